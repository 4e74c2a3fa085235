//! The window itself: minifb, with its traps stepped around.

// What minifb leaves undone differs from system to system. Each file has the same `System`.
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "x11.rs")]
#[allow(unsafe_code)]
mod system;

use std::sync::mpsc::{Receiver, Sender, channel};

use minifb::{InputCallback, Key, MouseButton, MouseMode, ScaleMode, Window, WindowOptions};
use output::Fit;

use super::failure::Failure;
use crate::runner::{Player, Stroke};
use crate::{Canvas, Vec2};
pub use system::System;

/// Must be called before the game is made, since a game might start a thread.
pub fn prepare() {
    // Opening a window crashes on X11 if this names an input method that isn't running. Xlib's
    // own will do for typing a name.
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
    heard: Receiver<Heard>,
    /// Two keys can stand for one, as the Shifts do, which is down until both are up.
    held: Vec<Key>,
    /// What minifb has counted since the last look. It forgets at every update.
    wheel: f32,
    // What the last look found.
    pointer: Option<Vec2>,
    buttons: [bool; 2],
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
        let (sender, heard) = channel();
        window.set_input_callback(Box::new(KeySender(sender)));
        // minifb says that the pointer is at (0, 0) until its first update, or on macOS its second.
        window.update();
        window.update();
        Ok(Screen {
            system: System::attach(&window),
            window,
            fit: Fit::new(game, [width, height]),
            heard,
            held: Vec::new(),
            wheel: 0.0,
            pointer: None,
            buttons: [false; 2],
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
            .map_err(|error| Failure::Other(format!("cannot draw in the window: {error:?}")))?;
        self.count_wheel();
        Ok(())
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
        self.count_wheel();
    }

    fn count_wheel(&mut self) {
        self.wheel += self.window.get_scroll_wheel().map_or(0.0, |(_, up)| up);
    }

    /// Whether Esc was pressed or the window closed. Any other key is dropped.
    pub fn is_dismissed(&mut self) -> bool {
        self.window.update();
        self.system.missed_keys();
        self.heard
            .try_iter()
            .any(|heard| heard == Heard::Key(Key::Escape, true))
            || !self.window.is_open()
    }

    /// Passes on what has changed since the last look. Answers whether to go on playing.
    pub fn read_input(&mut self, player: &mut Player) -> bool {
        self.read_mouse(player);
        while let Ok(heard) = self.heard.try_recv() {
            match heard {
                Heard::Key(Key::Escape, true) => return false,
                // Command begins the system's own shortcuts, which may keep a release from us.
                Heard::Key(Key::LeftSuper | Key::RightSuper, true) if cfg!(target_os = "macos") => {
                    self.release_all(player)
                }
                Heard::Key(key, down) => {
                    self.held.retain(|&held| held != key);
                    self.held.extend(down.then_some(key));
                    if let Some(meant) = stroke(key) {
                        player.key(
                            meant,
                            self.held.iter().any(|&held| stroke(held) == Some(meant)),
                        );
                    }
                }
                Heard::Letter(letter) => player.type_letter(letter),
            }
        }
        for (letter, down) in self.system.missed_keys() {
            if let Some(stroke) = Stroke::named(&letter.to_string()) {
                player.key(stroke, down);
            }
        }
        // A key that comes up in another window would stay down in ours.
        let focused = System::has_keyboard(&self.window);
        if self.focused && !focused {
            self.release_all(player);
        }
        self.focused = focused;
        self.window.is_open()
    }

    fn release_all(&mut self, player: &mut Player) {
        self.held.clear();
        player.release_all();
    }

    fn read_mouse(&mut self, player: &mut Player) {
        let buttons = [MouseButton::Left, MouseButton::Right]
            .map(|button| System::is_down(&self.window, button));
        let pressed = [0, 1].map(|which| buttons[which] && !self.buttons[which]);
        self.buttons = buttons;
        if pressed.contains(&true) {
            // minifb looks at the pointer before the button, so its place may be from before a jump.
            self.poll();
        }
        player.turn_wheel(f64::from(std::mem::take(&mut self.wheel) / System::NOTCH));
        let Some((x, y)) = self.window.get_mouse_pos(MouseMode::Pass) else {
            return;
        };
        let (place, is_over) = self.fit.place_in_game(Vec2::new(x.into(), y.into()));
        // A pointer counts once it has been over the game, and then even if it overshoots. A replay
        // may have left the game's pointer somewhere else, so a press says where it is.
        if (is_over || self.pointer.is_some())
            && (pressed.contains(&true) || self.pointer != Some(place))
        {
            self.pointer = Some(place);
            player.point_at(place);
        }
        for (which, key) in [crate::Key::Mouse, crate::Key::RightMouse]
            .into_iter()
            .enumerate()
        {
            // A click beside the picture is on nothing.
            if !buttons[which] || (pressed[which] && is_over) {
                player.key(Stroke::Game(key), buttons[which]);
            }
        }
    }
}

/// minifb's names are ours, but for a beginning such as that of `Key1`, `NumPad1` or `LeftShift`.
fn stroke(key: Key) -> Option<Stroke> {
    let name = format!("{key:?}");
    let short = ["Key", "NumPad", "Left", "Right"]
        .iter()
        .find_map(|start| name.strip_prefix(start));
    Stroke::named(&name).or_else(|| Stroke::named(short?))
}

#[derive(PartialEq)]
enum Heard {
    Key(Key, bool),
    Letter(char),
}

/// Hears every key as it goes down or up. Asking minifb for the keys now would miss short taps.
struct KeySender(Sender<Heard>);

// Sending fails only once the screen has gone, when the key no longer matters.
impl InputCallback for KeySender {
    fn add_char(&mut self, code: u32) {
        let _ = char::from_u32(code).map(|letter| self.0.send(Heard::Letter(letter)));
    }

    fn set_key_state(&mut self, key: Key, down: bool) {
        let _ = self.0.send(Heard::Key(key, down));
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
