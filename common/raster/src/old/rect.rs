//! Rectangles. What one covers of a pixel is a smaller rectangle: width times height, exactly.

use std::ops::Range;

use super::brush::{Brush, Strip};
use super::span::{Span, group, is_size, max, min};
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
            fill_block(self, &Block::new(rect), color);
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
                fill_frame(self, &block, &hole, color);
            } else {
                fill_block(self, &block, color);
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

    #[inline(always)]
    fn sides(&self, brush: &Brush) -> (Side, Side) {
        (
            Side::new(self.across, brush.width),
            Side::new(self.down, brush.height),
        )
    }
}

/// All the rows of a strip are alike, so their coverage is worked out only once.
#[cfg_attr(not(test), multiversion::multiversion(targets("x86_64+avx2")))]
fn fill_block(canvas: &mut Canvas, block: &Block, color: Color) {
    let mut brush = Brush::new(canvas, color);
    let (across, down) = block.sides(&brush);
    let mut top = down.touched.start;
    while top < down.touched.end {
        let height = down.coverage(top);
        let strip = Strip {
            rows: top..down.next_change(top).min(top + brush.tallest()),
            touched: across.touched.clone(),
            flat: across.whole.clone(),
            level: height,
        };
        brush.paint_strip(
            &strip,
            #[inline(always)]
            |x, _| group(|i| across.coverage(x + i) * height),
        );
        top = strip.rows.end;
    }
}

/// Paints `block` but for `hole`, which lies inside it.
#[cfg_attr(not(test), multiversion::multiversion(targets("x86_64+avx2")))]
fn fill_frame(canvas: &mut Canvas, block: &Block, hole: &Block, color: Color) {
    let mut brush = Brush::new(canvas, color);
    let (across, down) = block.sides(&brush);
    let (hole_across, hole_down) = hole.sides(&brush);
    let mut top = down.touched.start;
    while top < down.touched.end {
        let (height, hole_height) = (down.coverage(top), hole_down.coverage(top));
        let next_change = down.next_change(top).min(hole_down.next_change(top));
        let strip = Strip {
            rows: top..next_change.min(top + brush.tallest()),
            touched: across.touched.clone(),
            flat: hole_across.whole.clone(),
            level: height - hole_height,
        };
        let coverage = |x| across.coverage(x) * height - hole_across.coverage(x) * hole_height;
        brush.paint_strip(
            &strip,
            #[inline(always)]
            |x, _| group(|i| coverage(x + i)),
        );
        top = strip.rows.end;
    }
}

/// A rectangle along one axis of the canvas: whole pixels, with perhaps part of one at each end.
struct Side {
    from: f32,
    to: f32,
    touched: Range<usize>,
    whole: Range<usize>,
}

impl Side {
    #[inline(always)]
    fn new(span: Span, count: usize) -> Side {
        let on_canvas = |edge: f64| min(max(edge, 0.0), count as f64);
        let (from, to) = (on_canvas(span.from), on_canvas(span.to));
        Side {
            from: from as f32,
            to: to as f32,
            touched: from as u32 as usize..to.ceil() as u32 as usize,
            whole: from.ceil() as u32 as usize..to as u32 as usize,
        }
    }

    /// How much of pixel number `index` lies between the ends.
    #[inline(always)]
    fn coverage(&self, index: usize) -> f32 {
        let start = index as i32 as f32;
        max(min(self.to, start + 1.0) - max(self.from, start), 0.0)
    }

    /// The first pixel after `index` that may have another coverage.
    #[inline(always)]
    fn next_change(&self, index: usize) -> usize {
        if index < self.touched.start {
            self.touched.start
        } else if self.whole.contains(&index) {
            self.whole.end
        } else if index < self.touched.end {
            index + 1
        } else {
            usize::MAX
        }
    }
}
