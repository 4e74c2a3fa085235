//! The rasterizer: it turns shapes, sprites and text into numbers in a [`Canvas`].
//!
//! Games get all of it through `common`. It is easiest to read in this order:
//!
//! | where | the idea |
//! |---|---|
//! | `color`, `canvas` | a pixel is a number, and a picture is an array of them |
//! | `shapes/` | one file for each shape, which says how much of a pixel it covers |
//! | `camera` | from the game's world to the canvas, and back |
//! | `sprite/`, `text/` | pictures and letters |
//! | `fast/` | the loops that paint many pixels at once. You may skip it: nothing else needs you to know it |
//!
//! Only `+ - * /`, square roots and `libm` are used, which give the same digits on every
//! processor. So a frame has the same pixels everywhere. `Vec2` goes through `libm` too, whose
//! `floor` and `ceil` are slow, so what runs for every shape writes `.map(f64::floor)`.

#![warn(missing_docs)]

mod camera;
mod canvas;
mod color;
mod fast;
mod fault;
mod geometry;
mod shapes;
mod sprite;
mod text;

#[cfg(test)]
#[path = "../tests/raster/mod.rs"]
mod tests;

pub use camera::Camera;
pub use canvas::Canvas;
pub use color::Color;
pub use fault::{on_fault, or_stop, stop};
pub use geometry::{Rect, Vec2};
pub use sprite::{Sprite, SpriteStyle};
pub use text::{Font, TextSize};
