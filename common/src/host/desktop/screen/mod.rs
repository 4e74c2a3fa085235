//! The window itself: minifb, with its traps stepped around.

// What minifb leaves undone differs from system to system. Each file has the same `System`.
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "x11.rs")]
#[allow(unsafe_code)]
mod system;

use std::sync::mpsc::{Receiver, Sender, channel};

use minifb::{InputCallback, Key, MouseMode, ScaleMode, Window, WindowOptions};
use output::Fit;

use super::failure::Failure;
use crate::runner::{Player, Stroke};
use crate::{Canvas, Vec2};
use system::System;

/// Must be called before the game is made, since a game might start a thread.
pub fn prepare() {
    // Opening a window crashes on X11 if this names an input method that isn't running. We take
    // no text, so we need none.
    #[allow(unsafe_code)]
    // SAFETY: the program has only just started, so no other thread is reading the environment.
    unsafe {
        std::env::set_var("XMODIFIERS", "@im=none");
    }
}

pub struct Screen {
    system: System,
    window: Window,
    /// After the window, so that it is dropped later: Windows repaints from its pixels' address.
    fit: Fit,
    keys: Receiver<(Key, bool)>,
    // What the last look found.
    pointer: Option<Vec2>,
    button: bool,
    focused: bool,
}

impl Screen {
    pub fn open(title: &str, canvas: &Canvas, size: [usize; 2]) -> Result<Screen, Failure> {
        let game = [canvas.width(), canvas.height()];
        let [width, height] = size;
        let options = WindowOptions {
            resize: true,
            // minifb's stretching is uneven, so it is given a picture of the window's own size.
            scale_mode: ScaleMode::UpperLeft,
            ..WindowOptions::default()
        };
        let mut window = Window::new(title, width, height, options).map_err(no_window)?;
        // minifb's own waiting runs slow, and would make every look at the mouse last a frame.
        window.set_target_fps(0);
        let (sender, keys) = channel();
        window.set_input_callback(Box::new(KeySender(sender)));
        // minifb says that the pointer is at (0, 0) until its first update, or on macOS its second.
        window.update();
        window.update();
        Ok(Screen {
            system: System::attach(&window),
            window,
            fit: Fit::new(game, [width, height]),
            keys,
            pointer: None,
            button: false,
            focused: false,
        })
    }

    pub fn show(&mut self, canvas: &Canvas) -> Result<(), Failure> {
        let game = [canvas.width(), canvas.height()];
        let size: [usize; 2] = self.window.get_size().into();
        // A minimised window has no size on Windows.
        if size != self.fit.window() && !size.contains(&0) {
            self.fit = Fit::new(game, size);
        }
        let [width, height] = self.fit.window();
        (self.window)
            .update_with_buffer(self.fit.draw(canvas.pixels()), width, height)
            .map_err(|error| Failure::Other(format!("cannot draw in the window: {error:?}")))
    }

    /// Its left, top, width and height on the desktop.
    pub fn place(&self) -> [isize; 4] {
        let ((x, y), [width, height]) = (self.window.get_position(), self.fit.window());
        [x, y, width as isize, height as isize]
    }

    pub fn move_to(&mut self, x: isize, y: isize) {
        self.window.set_position(x, y);
    }

    /// Lets the system tell us what has happened, without drawing.
    pub fn poll(&mut self) {
        self.window.update();
    }

    /// Whether Esc was pressed or the window closed. Any other key is dropped.
    pub fn is_dismissed(&mut self) -> bool {
        self.window.update();
        self.system.missed_keys();
        self.keys.try_iter().any(|key| key == (Key::Escape, true)) || !self.window.is_open()
    }

    /// Passes on what has changed since the last look. Answers whether to go on playing.
    pub fn read_input(&mut self, player: &mut Player) -> bool {
        self.read_mouse(player);
        for (key, down) in self.keys.try_iter() {
            match key {
                Key::Escape if down => return false,
                // Command begins the system's own shortcuts, which may keep a release from us.
                Key::LeftSuper | Key::RightSuper if down && cfg!(target_os = "macos") => {
                    player.release_all()
                }
                _ => stroke(key)
                    .into_iter()
                    .for_each(|stroke| player.key(stroke, down)),
            }
        }
        for (letter, down) in self.system.missed_keys() {
            Stroke::letter(letter)
                .into_iter()
                .for_each(|stroke| player.key(stroke, down));
        }
        // A key that comes up in another window would stay down in ours.
        let focused = System::has_keyboard(&self.window);
        if self.focused && !focused {
            player.release_all();
        }
        self.focused = focused;
        self.window.is_open()
    }

    fn read_mouse(&mut self, player: &mut Player) {
        let button = System::button_is_down(&self.window);
        let pressed = button && !self.button;
        self.button = button;
        if pressed {
            // minifb looks at the pointer before the button, so its place may be from before a jump.
            self.window.update();
        }
        let Some((x, y)) = self.window.get_mouse_pos(MouseMode::Pass) else {
            return;
        };
        let (place, is_over) = self.fit.place_in_game(Vec2::new(x.into(), y.into()));
        // A pointer counts once it has been over the game, and then even if it overshoots. A replay
        // may have left the game's pointer somewhere else, so a press says where it is.
        if (is_over || self.pointer.is_some()) && (pressed || self.pointer != Some(place)) {
            self.pointer = Some(place);
            player.point_at(place);
        }
        // A click beside the picture is on nothing.
        if !button || (pressed && is_over) {
            player.key(Stroke::Game(crate::Key::Mouse), button);
        }
    }
}

fn stroke(key: Key) -> Option<Stroke> {
    Some(match key {
        Key::Space => Stroke::Game(crate::Key::Space),
        Key::Enter => Stroke::Game(crate::Key::Enter),
        Key::Left => Stroke::Game(crate::Key::Left),
        Key::Right => Stroke::Game(crate::Key::Right),
        Key::Up => Stroke::Game(crate::Key::Up),
        Key::Down => Stroke::Game(crate::Key::Down),
        Key::F1 => Stroke::ListKeys,
        Key::F2 => Stroke::Overlay,
        Key::F3 => Stroke::SlowMotion,
        Key::F5 | Key::Backspace => Stroke::Restart,
        Key::F6 => Stroke::Pause,
        // minifb numbers the letters in order.
        _ => Stroke::letter(('A'..='Z').nth((key as usize).checked_sub(Key::A as usize)?)?)?,
    })
}

/// Hears every key as it goes down or up. Asking minifb for the keys now would miss short taps.
struct KeySender(Sender<(Key, bool)>);

impl InputCallback for KeySender {
    fn add_char(&mut self, _character: u32) {}

    fn set_key_state(&mut self, key: Key, down: bool) {
        // This fails only once the screen has gone, when the key no longer matters.
        let _ = self.0.send((key, down));
    }
}

fn no_window(error: minifb::Error) -> Failure {
    let cause = match error {
        minifb::Error::WindowCreate(cause) => cause,
        other => other.to_string(),
    };
    Failure::Other(format!(
        "cannot open a window ({cause}).\n{}\n\
         To see a frame with no window, add the options: --ticks 60 --screenshot frame.png",
        System::advice(&cause)
    ))
}
