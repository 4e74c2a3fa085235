//! What a game is, and the tick loop that moves one on. Games get it through `common`.
//!
//! It is a crate of its own so that the tools can use it without compiling a window.

// Each layer knows only those listed after it.
pub mod tools;

pub mod runner;

#[warn(missing_docs)]
pub mod game;

pub mod typed_text;

use game::{Game, Input, Inspector, Key, Level, LevelFormat, Speaker};
use raster::{Camera, Canvas, Color, Rect, TextSize, Vec2};
