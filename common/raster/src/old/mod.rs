use crate::{Canvas, Color};

mod blend;
mod brush;
mod glyph;
mod rect;
mod span;
mod sprite_row;
mod text;

pub use text::TextSize;
