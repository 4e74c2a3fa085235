//! Rectangles. What one covers of a pixel is a smaller rectangle: a width times a height.

use super::outline::Outline;
use super::{Number, Pixel, Shape, has_size, is_size};
use crate::{Canvas, Color, Rect, Vec2};

impl Shape for Rect {
    fn bounds(&self) -> Rect {
        *self
    }

    /// A point is as far outside as the side that it is furthest beyond.
    #[inline(always)]
    fn distance<N: Number>(&self, x: N, y: N) -> N {
        let beside = (x - self.right()).max(-x + self.left());
        let above_or_below = (y - self.bottom()).max(-y + self.top());
        beside.max(above_or_below)
    }

    #[inline(always)]
    fn coverage<N: Number>(&self, pixel: Pixel<N>) -> N {
        let width = pixel.between(pixel.x, self.left(), self.right());
        let height = pixel.between(pixel.y, self.top(), self.bottom());
        width * height
    }

    const HAS_STRAIGHT_PART: bool = true;
}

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
        if has_size(rect) {
            let shape = Rect::new(0.0, 0.0, rect.w, rect.h);
            self.paint(&shape, rect.top_left(), Vec2::X, color);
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
        if has_size(rect) && is_size(thickness) {
            let shape = Rect::new(0.0, 0.0, rect.w, rect.h);
            let hole = shape.grown(-thickness);
            self.paint_outline(Outline { shape, hole }, rect.top_left(), color);
        }
    }
}
