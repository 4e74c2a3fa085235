//! Rounded rectangles: all the points that are within `radius` of a smaller, sharp one.

use super::{Circle, Number, Outline, Pixel, Shape, has_size, is_size, length};
use crate::{Canvas, Color, Rect, Vec2};

#[derive(Clone, Copy)]
struct Rounded {
    rect: Rect,
    radius: f64,
}

impl Rounded {
    fn new(size: Vec2, radius: f64) -> Rounded {
        let rect = Rect::around(Vec2::ZERO, size.x, size.y);
        let radius = radius.min(size.min_element() / 2.0).max(0.0);
        Rounded { rect, radius }
    }

    /// The way to (`x`, `y`) from the closest point of the sharp rectangle.
    #[inline(always)]
    fn beyond_core<N: Number>(&self, x: N, y: N) -> (N, N) {
        let core = self.rect.grown(-self.radius);
        let closest_x = x.at_least(core.left()).at_most(core.right());
        let closest_y = y.at_least(core.top()).at_most(core.bottom());
        (x - closest_x, y - closest_y)
    }
}

impl Shape for Rounded {
    fn bounds(&self) -> Rect {
        self.rect
    }

    #[inline(always)]
    fn distance<N: Number>(&self, x: N, y: N) -> N {
        let (out_x, out_y) = self.beyond_core(x, y);
        let outside = length(out_x, out_y);
        outside.if_positive(outside - self.radius, self.rect.distance(x, y))
    }

    /// Beyond the core both ways, it is a circle. Elsewhere it is a rectangle.
    #[inline(always)]
    fn coverage<N: Number>(&self, pixel: Pixel<N>) -> N {
        let ((x, y), radius) = (self.beyond_core(pixel.x, pixel.y), self.radius);
        let corner = Circle::exact(radius).coverage(Pixel { x, y, ..pixel });
        ((x * y).abs() * radius).if_positive(corner, self.rect.coverage(pixel))
    }

    const HAS_STRAIGHT_PART: bool = true;

    fn straight_part(&self) -> Rect {
        self.rect.grown(-self.radius)
    }

    fn tightest_curve(&self) -> f64 {
        if self.radius > 0.0 {
            self.radius
        } else {
            f64::INFINITY
        }
    }
}

impl Canvas {
    /// Paints a rectangle whose corners have this radius, or the largest that fits.
    ///
    /// ```
    /// # use common::{Canvas, Color, Rect};
    /// # let mut canvas = Canvas::new(200, 120);
    /// let rect = Rect::new(30.0, 20.0, 140.0, 80.0);
    /// canvas.fill_rounded_rect(rect, 20.0, Color::CYAN);
    /// # assert_eq!(canvas.pixel(31, 60), Some(Color::CYAN));
    /// # assert_eq!(canvas.pixel(31, 21), Some(Color::BLACK));
    /// ```
    pub fn fill_rounded_rect(&mut self, rect: Rect, radius: f64, color: Color) {
        if has_size(rect) && radius.is_finite() {
            let shape = Rounded::new(rect.size(), radius);
            self.paint(&shape, rect.center(), Vec2::X, color);
        }
    }

    /// Paints a frame, `thickness` pixels thick, just inside such a rectangle.
    ///
    /// ```
    /// # use common::{Canvas, Color, Rect};
    /// # let mut canvas = Canvas::new(200, 120);
    /// let rect = Rect::new(30.0, 20.0, 140.0, 80.0);
    /// canvas.outline_rounded_rect(rect, 20.0, 6.0, Color::CYAN);
    /// # assert_eq!(canvas.pixel(32, 60), Some(Color::CYAN));
    /// # assert_eq!(canvas.pixel(100, 60), Some(Color::BLACK));
    /// ```
    pub fn outline_rounded_rect(&mut self, rect: Rect, radius: f64, thickness: f64, color: Color) {
        if has_size(rect) && radius.is_finite() && is_size(thickness) {
            let shape = Rounded::new(rect.size(), radius);
            let hole = Rounded::new(rect.size() - 2.0 * thickness, shape.radius - thickness);
            self.paint_outline(Outline { shape, hole }, rect.center(), color);
        }
    }
}
