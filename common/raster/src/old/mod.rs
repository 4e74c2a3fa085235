use crate::{Canvas, Color};

mod bilinear;
mod blend;
mod blit;
mod brush;
mod circle;
mod dot;
mod edge;
mod line;
mod origin;
mod rect;
mod rim;
mod span;
mod sprite;
mod sprite_row;
mod stretch;

pub use sprite::Sprite;
