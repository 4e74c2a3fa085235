//! The window itself: minifb, with its traps stepped around.

use std::sync::mpsc::{Receiver, Sender, channel};

use minifb::{InputCallback, MouseButton, MouseMode, Window, WindowOptions};

use super::failure::Failure;
use crate::runner::Player;
use crate::{Canvas, Vec2};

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
    window: Window,
    scale: f64,
    keys: Receiver<(minifb::Key, bool)>,
    // What the last look found.
    pointer: Option<Vec2>,
    button: bool,
    focused: bool,
}

impl Screen {
    pub fn open(title: &str, canvas: &Canvas, scale: f64) -> Result<Screen, Failure> {
        // minifb doesn't map the pointer through a resize, so the size is fixed, as by default.
        let [width, height] =
            [canvas.width(), canvas.height()].map(|side| (side as f64 * scale).round() as usize);
        let mut window =
            Window::new(title, width, height, WindowOptions::default()).map_err(no_window)?;
        // minifb's own waiting runs slow, and would make every look at the mouse last a frame.
        window.set_target_fps(0);
        let (sender, keys) = channel();
        window.set_input_callback(Box::new(KeySender(sender)));
        // Until its first update, minifb says that the pointer is at (0, 0).
        window.update();
        Ok(Screen {
            window,
            scale,
            keys,
            pointer: None,
            button: false,
            focused: false,
        })
    }

    pub fn show(&mut self, canvas: &Canvas) -> Result<(), Failure> {
        (self.window)
            .update_with_buffer(canvas.pixels(), canvas.width(), canvas.height())
            .map_err(|error| Failure::Other(format!("cannot draw in the window: {error:?}")))
    }

    /// Lets the system tell us what has happened, without drawing.
    pub fn poll(&mut self) {
        self.window.update();
    }

    /// Whether Esc was pressed or the window closed. Any other key is dropped.
    pub fn is_dismissed(&mut self) -> bool {
        self.window.update();
        let escape = (minifb::Key::Escape, true);
        self.keys.try_iter().any(|key| key == escape) || !self.window.is_open()
    }

    /// Passes on what has changed since the last look. Answers whether to go on playing.
    pub fn read_input(&mut self, player: &mut Player) -> bool {
        self.read_mouse(player);
        for (key, down) in self.keys.try_iter() {
            if key == minifb::Key::Escape && down {
                return false;
            }
            // Our keys have the same names as minifb's.
            player.key(&format!("{key:?}"), down);
        }
        // A key that comes up in another window would stay down in ours. On macOS minifb reports
        // the focus wrongly, so there we cannot tell.
        let focused = cfg!(target_os = "macos") || self.window.is_active();
        if self.focused && !focused {
            player.release_all();
        }
        self.focused = focused;
        self.window.is_open()
    }

    fn read_mouse(&mut self, player: &mut Player) {
        // A pointer counts once it has been over the game, and then even if it overshoots.
        let mode = if self.pointer.is_some() {
            MouseMode::Clamp
        } else {
            MouseMode::Discard
        };
        let pointer = self.window.get_mouse_pos(mode);
        let pointer = pointer.map(|(x, y)| Vec2::new(x.into(), y.into()) / self.scale);
        let button = self.window.get_mouse_down(MouseButton::Left);
        // A replay may have left the game's pointer somewhere else, so a press says where it is.
        if let Some(to) = pointer
            && (pointer != self.pointer || (button && !self.button))
        {
            player.point_at(to);
        }
        if button != self.button {
            player.key("Mouse", button);
        }
        (self.pointer, self.button) = (pointer, button);
    }
}

/// Hears every key as it goes down or up. Asking minifb for the keys now would miss short taps.
struct KeySender(Sender<(minifb::Key, bool)>);

impl InputCallback for KeySender {
    fn add_char(&mut self, _character: u32) {}

    fn set_key_state(&mut self, key: minifb::Key, down: bool) {
        // This fails only once the screen has gone, when the key no longer matters.
        let _ = self.0.send((key, down));
    }
}

fn no_window(error: minifb::Error) -> Failure {
    let cause = match error {
        minifb::Error::WindowCreate(cause) => cause,
        other => other.to_string(),
    };
    let meaning = if cause.contains("XOpenDisplay") {
        "There is no display here, as over SSH or in a container: use a terminal on a desktop."
    } else {
        "On Linux, a window needs the libraries libX11 and libXcursor."
    };
    Failure::Other(format!(
        "cannot open a window ({cause}).\n{meaning}\n\
         To see a frame with no window, add the options: --ticks 60 --screenshot frame.png"
    ))
}
