//! The rasterizer: it turns shapes, sprites and text into numbers in a [`Canvas`].
//!
//! It is easiest to read in this order:
//!
//! | module | the idea |
//! |---|---|
//! | `color`, `canvas` | a pixel is a number, and a picture is an array of them |
//! | `blend` | mixing a colour into a pixel |
//! | `span` | a stretch of a row or a column, and which pixels are in it |
//! | `brush` | the painting loops, which ask a shape how much of a pixel it covers |
//! | `rect`, `edge`, `line`, `circle` | the answers, from the easiest to the hardest |
//! | `rim`, `dot`, `origin` | the sums for a circle's rim, for tiny circles, and for vast shapes |
//! | `sprite`, `sprite_row`, `blit` | keeping a picture, and drawing it pixel for pixel |
//! | `stretch`, `bilinear` | drawing it smoothly, at any size |
//! | `text`, `glyph` | letters, whose coverage comes from a font |
//!
//! Only `+ - * /` and square roots are used, which every processor rounds alike, so a frame has
//! the same pixels everywhere.
//!
//! The hot loops are compiled twice by `multiversion`, once for processors with AVX2. What they
//! call is marked `#[inline(always)]`, so that it becomes part of both copies. Under `cfg(test)`
//! there is only the plain copy, which `tests/baseline.rs` compares with the other.

mod bilinear;
mod blend;
mod blit;
mod brush;
mod canvas;
mod circle;
mod color;
mod dot;
mod edge;
mod glyph;
mod line;
mod origin;
mod rect;
mod rim;
mod span;
mod sprite;
mod sprite_row;
mod stretch;
mod text;

pub use canvas::Canvas;
pub use color::Color;
pub use sprite::Sprite;
pub use text::TextSize;
