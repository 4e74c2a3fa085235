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
    /// # let mut canvas = Canvas::new(200, 120);
    /// canvas.fill_rect(Rect::new(30.0, 20.0, 100.5, 60.0), Color::rgb(200, 0, 0));
    /// canvas.fill_rect(Rect::new(90.0, 50.0, 80.0, 50.0), Color::CYAN.with_alpha(128));
    /// # assert_eq!(canvas.pixel(129, 25), Some(Color::rgb(200, 0, 0)));
    /// # assert_eq!(canvas.pixel(130, 25), Some(Color::rgb(100, 0, 0)));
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
    /// # let mut canvas = Canvas::new(200, 120);
    /// let rect = Rect::new(30.0, 20.0, 140.0, 80.0);
    /// canvas.outline_rect(rect, 6.0, Color::CYAN);
    /// # assert_eq!(canvas.pixel(35, 60), Some(Color::CYAN));
    /// # assert_eq!(canvas.pixel(36, 60), Some(Color::BLACK));
    /// ```
    pub fn outline_rect(&mut self, rect: Rect, thickness: f64, color: Color) {
        if has_size(rect) && is_size(thickness) {
            let shape = Rect::new(0.0, 0.0, rect.w, rect.h);
            let hole = shape.grown(-thickness);
            self.paint_outline(Outline { shape, hole }, rect.top_left(), color);
        }
    }
}
