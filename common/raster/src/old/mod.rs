use crate::{Canvas, Color};

mod blend;
mod brush;
mod circle;
mod dot;
mod edge;
mod glyph;
mod line;
mod origin;
mod rect;
mod rim;
mod span;
mod sprite_row;
mod text;

pub use text::TextSize;
