use crate::{Canvas, Color};

mod bilinear;
mod blend;
mod blit;
mod brush;
mod glyph;
mod rect;
mod span;
mod sprite;
mod sprite_row;
mod stretch;
mod text;

pub use sprite::Sprite;
pub use text::TextSize;
