//! Loading for lessons, which have no error handling of their own.

use std::panic::Location;

use super::stop;
use crate::{Level, LevelFormat};

impl LevelFormat {
    /// The level in `text`, which `include_str!` can build into the program.
    ///
    /// If the level has a fault, the program stops and says so; [`LevelFormat::read`] lets you go on.
    #[track_caller]
    pub fn load(&self, text: &str) -> Level {
        let caller = Location::caller();
        self.read(text)
            .unwrap_or_else(|cause| stop(&format!("the level loaded at {caller}, {cause}")))
    }
}
