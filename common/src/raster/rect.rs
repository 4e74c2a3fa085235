//! Rectangles. What one covers of a pixel is a smaller rectangle: width times height, exactly.

use super::shape::{Shape, fill, fill_around, is_size};
use super::span::{Coverage, Span, group};
use super::{Canvas, Color};
use crate::geometry::Rect;

impl Canvas {
    /// Paints a rectangle. Edges at whole numbers are sharp; others are shared between pixels.
    ///
    /// ```
    /// # use common::{Canvas, Color, Rect};
    /// let mut canvas = Canvas::new(100, 100);
    /// canvas.fill_rect(Rect::new(10.0, 10.0, 50.5, 20.0), Color::rgb(200, 0, 0));
    /// assert_eq!(canvas.pixel(59, 15), Some(Color::rgb(200, 0, 0)));
    /// // The right edge runs through the middle of this pixel.
    /// assert_eq!(canvas.pixel(60, 15), Some(Color::rgb(100, 0, 0)));
    /// ```
    pub fn fill_rect(&mut self, rect: Rect, color: Color) {
        if is_drawable(rect) {
            fill(self, &Block::new(rect), color);
        }
    }

    /// Paints a frame, `thickness` pixels thick, just inside the rectangle.
    ///
    /// ```
    /// # use common::{Canvas, Color, Rect};
    /// let mut canvas = Canvas::new(100, 100);
    /// canvas.outline_rect(Rect::new(10.0, 10.0, 50.0, 20.0), 2.0, Color::WHITE);
    /// assert_eq!(canvas.pixel(11, 20), Some(Color::WHITE));
    /// assert_eq!(canvas.pixel(12, 20), Some(Color::BLACK));
    /// ```
    pub fn outline_rect(&mut self, rect: Rect, thickness: f64, color: Color) {
        if is_drawable(rect) && is_size(thickness) {
            let block = Block::new(rect);
            let hole = Block {
                across: block.across.grown(-thickness),
                down: block.down.grown(-thickness),
            };
            if 2.0 * thickness < rect.w.min(rect.h) {
                fill_around(self, &block, &hole, color);
            } else {
                fill(self, &block, color);
            }
        }
    }
}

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

impl Shape for Block {
    #[inline(always)]
    fn rows(&self) -> Span {
        self.down.grown(0.5)
    }

    #[inline(always)]
    fn touched(&self, y: f64) -> Span {
        if self.down.coverage(y) > 0.0 {
            self.across.grown(0.5)
        } else {
            Span::EMPTY
        }
    }

    #[inline(always)]
    fn solid(&self, y: f64) -> Span {
        if self.down.coverage(y) == 1.0 {
            self.across.grown(-0.5)
        } else {
            Span::EMPTY
        }
    }

    #[inline(always)]
    fn coverage(&self, first: usize, y: f64) -> Coverage {
        let height = self.down.coverage(y) as f32;
        group(first, |x| self.across.coverage(x) as f32 * height)
    }
}
