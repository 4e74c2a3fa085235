//! The one tick loop behind every host. It touches no window, file or clock.

mod any_game;
mod pace;
mod replay;
mod session;
mod trace;
mod words;

pub use any_game::Program;
pub use pace::Pace;
pub use replay::{Event, Replay};
pub use session::Session;
pub use trace::Trace;
pub use words::{number, quoted, setting, whole_number};
