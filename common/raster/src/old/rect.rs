use super::span::{Span, is_size};
use crate::Rect;

/// Whether a rectangle has a real place and a real size.
pub fn is_drawable(rect: Rect) -> bool {
    rect.top_left().is_finite() && is_size(rect.w) && is_size(rect.h)
}

/// A rectangle, as the stretch that it takes of each axis.
pub struct Block {
    pub across: Span,
    pub down: Span,
}

impl Block {
    pub fn new(rect: Rect) -> Block {
        Block {
            across: Span::new(rect.left(), rect.right()),
            down: Span::new(rect.top(), rect.bottom()),
        }
    }
}
