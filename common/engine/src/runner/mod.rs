//! The one tick loop behind every host. It touches no window, file or clock.
//!
//! A [`Session`] is a game and its events, and is all that a run without a window needs. A
//! [`Player`] adds a person: real time, live input, pausing and rewinding.

mod any_game;
mod captions;
mod faults;
mod history;
mod live_input;
mod names;
mod overlay;
mod pace;
mod play_replay;
mod player;
mod replay;
mod saved;
mod session;
mod stroke;

pub use any_game::Program;
pub use captions::runner_keys;
pub use names::setting;
pub use play_replay::play_replay;
pub use player::{Player, Standing};
pub use replay::{Event, Replay, level_lines};
pub use saved::{Store, restore, save};
pub use session::Session;
pub use stroke::Stroke;
