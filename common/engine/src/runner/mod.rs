//! The one tick loop behind every host. It touches no window, file or clock.
//!
//! A [`Session`] is a game and its events, and is all that a run without a window needs. A
//! [`Player`] adds a person: real time, live input, pausing and rewinding.

mod any_game;
mod captions;
mod fit;
#[cfg(not(target_arch = "wasm32"))]
mod gif;
mod history;
mod live_input;
mod names;
mod overlay;
mod pace;
mod player;
#[cfg(not(target_arch = "wasm32"))]
mod png;
mod replay;
mod session;
mod stroke;
mod trace;

pub use any_game::Program;
pub use captions::KEYS;
pub use fit::Fit;
#[cfg(not(target_arch = "wasm32"))]
pub use gif::{GIF_MARK, Gif};
pub use names::setting;
pub use player::{Player, Standing};
#[cfg(not(target_arch = "wasm32"))]
pub use png::png;
pub use replay::{Event, Replay};
pub use session::Session;
pub use stroke::Stroke;
pub use trace::{Trace, is_trace};
