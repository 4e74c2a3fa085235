//! What a game is, and the pieces that games are given to work with.

mod body;
mod button;
mod input;
mod inspect;
mod key;
mod level;
mod random;
mod sound;
mod value;

pub use body::Body;
pub use button::Button;
pub(crate) use input::BACKSPACE;
pub use input::Input;
pub use inspect::{Inspector, Number};
pub use key::Key;
pub use level::{Field, Level, LevelFormat, Tile};
pub use random::Random;
#[doc(hidden)]
pub use sound::Mixer;
pub use sound::{Sound, Speaker, Wave};
#[doc(hidden)]
pub use value::{Keep, Kind, Value};

use crate::{Canvas, Vec2};

/// A game: something that can move on by one tick, and draw itself.
///
/// Hand it to `run`, which calls [`update`](Game::update) 60 times a second and
/// [`draw`](Game::draw) for every frame.
///
/// Let a game depend on nothing but its seed and its [`Input`]: no clock, no files. Then the same
/// replay always gives the same game. Write `#[derive(Clone)]` above its struct.
pub trait Game: Clone + 'static {
    /// The width and height of the picture, in pixels: from 1 to 4,096 each.
    const SIZE: Vec2;

    /// How many times as large the window opens. Each of the game's pixels is then a square block,
    /// which suits a small game of pixel art.
    const SCALE: u32 = 1;

    /// Whether P, O, H, L and Backspace are the game's, as they must be for [`Input::type_into`]. The
    /// runner then answers only to F1, F2, F3, F5 and F6.
    const TAKES_ALL_KEYS: bool = false;

    /// One line that tells the player what to press. It is shown on screen and by `--help`.
    const CONTROLS: &str = "";

    /// What its level files may hold, if it takes any. A game that has this gets `--level FILE`.
    const LEVELS: Option<LevelFormat> = None;

    /// Swaps the game's own levels for the player's. It is called before the first tick.
    fn use_level(&mut self, _level: Level) {}

    /// Moves the game on by one tick, a sixtieth of a second.
    fn update(&mut self, _input: &Input) {}

    /// Paints the game as it is now. The canvas may still hold an old frame, so clear it first.
    fn draw(&self, canvas: &mut Canvas);

    /// Plays the sounds of the tick that has just run.
    ///
    /// It is asked once after each tick that is played for real, and never on a rewind.
    fn sound(&self, _speaker: &mut Speaker) {}

    /// Lists the values that `--set` can change and `--trace` writes down.
    ///
    /// List the same names in the same order every time.
    fn inspect(&mut self, _show: &mut Inspector) {}
}
