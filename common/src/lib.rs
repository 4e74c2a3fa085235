//! Everything that the lessons share: a canvas to draw on, and a loop to run in.
//!
//! Write a struct, make it a [`Game`], and hand it to [`run`]:
//!
//! ```no_run
//! use common::{Canvas, Color, Game, Input, Vec2};
//!
//! #[derive(Clone)]
//! struct World {
//!     spot: Vec2,
//! }
//!
//! impl World {
//!     fn new(_seed: u64) -> World {
//!         World { spot: Vec2::ZERO }
//!     }
//! }
//!
//! impl Game for World {
//!     const SIZE: Vec2 = Vec2::new(600.0, 600.0);
//!
//!     fn update(&mut self, input: &Input) {
//!         self.spot = input.mouse();
//!     }
//!
//!     fn draw(&self, canvas: &mut Canvas) {
//!         canvas.clear(Color::BLACK);
//!         canvas.fill_circle(self.spot, 20.0, Color::WHITE);
//!     }
//! }
//!
//! common::run("spot", World::new);
//! ```
//!
//! Units are pixels and ticks, there are 60 ticks in a second, and y points down.

#![warn(missing_docs)]

mod host;

use engine::{game, runner};

#[doc(hidden)]
pub use engine::tools;
pub use game::{
    Button, Field, Game, Input, Inspector, Key, Level, LevelFormat, Number, Random, Sound, Speaker,
    Tile, Wave,
};
pub use host::run;
pub use raster::{Camera, Canvas, Color, Font, Rect, Sprite, SpriteStyle, TextSize, Vec2};
pub use runner::play_replay;
