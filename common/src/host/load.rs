//! Loading for lessons, which have no error handling of their own.

use std::panic::Location;

use super::stop;
use crate::{Level, LevelFormat, Sprite};

impl Sprite {
    /// The picture in a PNG file, given as the file's bytes.
    ///
    /// `include_bytes!` builds the file into the program, so that it runs from any folder. If the
    /// bytes are not a PNG, the program stops and says so; [`Sprite::decode`] lets you go on.
    ///
    /// ```
    /// # use common::Sprite;
    /// let ball = Sprite::from_png(include_bytes!("../../../assets/ball.png"));
    /// assert_eq!(ball.width(), 50);
    /// ```
    #[track_caller]
    pub fn from_png(png: &[u8]) -> Sprite {
        let caller = Location::caller();
        Sprite::decode(png).unwrap_or_else(|cause| stop(&format!("{caller}: {cause}")))
    }
}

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
