//! Circles: all the points that are within `radius` of the centre.

use super::{Number, Outline, Pixel, Shape, is_size, length};
use crate::{Canvas, Color, Rect, Vec2};

#[derive(Clone, Copy)]
pub struct Circle {
    radius: f64,
    /// Whether a quick ramp will do for its rim. Only round a large disc do the errors cancel out.
    is_ramped: bool,
}

impl Circle {
    pub fn exact(radius: f64) -> Circle {
        let is_ramped = false;
        Circle { radius, is_ramped }
    }
}

impl Shape for Circle {
    fn bounds(&self) -> Rect {
        Rect::around(Vec2::ZERO, 2.0 * self.radius, 2.0 * self.radius)
    }

    #[inline(always)]
    fn distance<N: Number>(&self, x: N, y: N) -> N {
        length(x, y) - self.radius
    }

    /// Near the rim, d − r is very nearly (d² − r²) / 2r, which has no square root.
    #[inline(always)]
    fn coverage<N: Number>(&self, pixel: Pixel<N>) -> N {
        let (Pixel { x, y, size, .. }, r) = (pixel, self.radius);
        let excess = x * x - r * r + y * y;
        if self.is_ramped {
            return excess * (-0.5 / (r * size)) + 0.5;
        }
        // Over a pixel, d² is on average size² / 6 more than at its middle.
        pixel.behind((excess + size * size / 6.0) * 0.5, x, y)
    }

    fn tightest_curve(&self) -> f64 {
        self.radius
    }
}

impl Canvas {
    /// Paints a circle. The radius is half of its width.
    ///
    /// ```
    /// # use common::{Canvas, Color, Vec2};
    /// # let mut canvas = Canvas::new(200, 120);
    /// canvas.fill_circle(Vec2::new(100.0, 60.0), 45.0, Color::ORANGE);
    /// # assert_eq!(canvas.pixel(140, 60), Some(Color::ORANGE));
    /// # assert_eq!(canvas.pixel(140, 100), Some(Color::BLACK));
    /// ```
    pub fn fill_circle(&mut self, center: Vec2, radius: f64, color: Color) {
        if is_size(radius) {
            let is_ramped = radius * self.zoom() >= 8.0;
            self.paint(&Circle { radius, is_ramped }, center, Vec2::X, color);
        }
    }

    /// Paints a ring, `thickness` pixels thick, just inside the radius.
    ///
    /// ```
    /// # use common::{Canvas, Color, Vec2};
    /// # let mut canvas = Canvas::new(200, 120);
    /// canvas.outline_circle(Vec2::new(100.0, 60.0), 45.0, 6.0, Color::ORANGE);
    /// # assert_eq!(canvas.pixel(142, 60), Some(Color::ORANGE));
    /// # assert_eq!(canvas.pixel(100, 60), Some(Color::BLACK));
    /// ```
    pub fn outline_circle(&mut self, center: Vec2, radius: f64, thickness: f64, color: Color) {
        if is_size(radius) && is_size(thickness) {
            let [shape, hole] = [radius, radius - thickness].map(Circle::exact);
            self.paint_outline(Outline { shape, hole }, center, color);
        }
    }
}
