use crate::{Canvas, Color};

mod bilinear;
mod blend;
mod blit;
mod brush;
mod rect;
mod span;
mod sprite;
mod sprite_row;
mod stretch;

pub use sprite::Sprite;
