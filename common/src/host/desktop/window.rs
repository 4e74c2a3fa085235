//! The window: minifb, with its traps stepped around.

use std::sync::LazyLock;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::sleep;
use std::time::{Duration, Instant};

use minifb::{InputCallback, MouseButton, MouseMode, Window, WindowOptions};

use super::failure::Failure;
use super::options::Options;
use super::outputs::Outputs;
use crate::runner::{Player, Session};
use crate::{Canvas, Vec2};

/// Seconds between looks at the mouse. minifb tells us only whether the button is down now, and a
/// tap on a touchpad lasts about 5 ms, so looking once a frame would miss most of them.
const POLL: f64 = 0.0015;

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

/// Plays until Esc is pressed or the window is closed.
///
/// `canvas` is borrowed because it must outlive the window: Windows repaints from its address.
pub fn play(
    title: &str,
    options: &Options,
    session: Session,
    outputs: &mut Outputs,
    canvas: &mut Canvas,
) -> Result<Session, Failure> {
    let mut screen = Screen::open(title, canvas, options.scale.unwrap_or(1.0))?;
    let mut player = Player::new(session, clock);
    player.overlay = options.overlay;
    player.paused = options.pause_at.is_some();
    outputs.open(&mut player.session)?;
    let first_tick = options.pause_at.unwrap_or(0);
    while player.session.tick() < first_tick {
        // A second of play at a time, so that the window can be closed on the way to a far tick.
        if screen.is_dismissed() {
            return Ok(player.session);
        }
        let ticks = (first_tick - player.session.tick()).min(60);
        run_ticks(ticks, &mut player, outputs)?;
    }
    while screen.read_input(&mut player) {
        if let Some(ticks) = player.due() {
            run_ticks(ticks, &mut player, outputs)?;
            player.draw(canvas);
            screen.show(canvas)?;
        } else {
            sleep(Duration::from_secs_f64(player.wait().min(POLL)));
            screen.window.update();
        }
    }
    outputs.record(&player.session, player.played_until())?;
    Ok(player.session)
}

fn run_ticks(ticks: u64, player: &mut Player, outputs: &mut Outputs) -> Result<(), Failure> {
    for _ in 0..ticks {
        player.prepare();
        let end = player.played_until().max(player.session.tick() + 1);
        outputs.record(&player.session, end)?;
        player.step();
        outputs.after_tick(&mut player.session)?;
    }
    outputs.flush(player.session.tick())
}

/// Seconds since it was first asked.
fn clock() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64()
}

struct Screen {
    window: Window,
    scale: f64,
    keys: Receiver<(minifb::Key, bool)>,
    // What the last look found.
    pointer: Option<Vec2>,
    button: bool,
    focused: bool,
}

impl Screen {
    fn open(title: &str, canvas: &Canvas, scale: f64) -> Result<Screen, Failure> {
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

    fn show(&mut self, canvas: &Canvas) -> Result<(), Failure> {
        (self.window)
            .update_with_buffer(canvas.pixels(), canvas.width(), canvas.height())
            .map_err(|error| Failure::Other(format!("cannot draw in the window: {error:?}")))
    }

    /// Whether Esc was pressed or the window closed. Any other key is dropped.
    fn is_dismissed(&mut self) -> bool {
        self.window.update();
        let escape = (minifb::Key::Escape, true);
        self.keys.try_iter().any(|key| key == escape) || !self.window.is_open()
    }

    /// Passes on what has changed since the last look. Answers whether to go on playing.
    fn read_input(&mut self, player: &mut Player) -> bool {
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
