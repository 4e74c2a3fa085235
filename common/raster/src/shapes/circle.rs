//! Circles: all the points that are within `radius` of the centre.

use super::outline::Outline;
use super::{Number, Pixel, Shape, is_size, length};
use crate::{Canvas, Color, Rect, Vec2};

#[derive(Clone, Copy)]
pub struct Circle {
    pub radius: f64,
    pub is_whole: bool,
}

impl Shape for Circle {
    fn bounds(&self) -> Rect {
        Rect::around(Vec2::ZERO, 2.0 * self.radius, 2.0 * self.radius)
    }

    #[inline(always)]
    fn distance<N: Number>(&self, x: N, y: N) -> N {
        length(x, y) - self.radius
    }

    /// Within one pixel the rim is nearly straight, and (`x`, `y`) points straight out of it.
    #[inline(always)]
    fn coverage<N: Number>(&self, pixel: Pixel<N>) -> N {
        let Pixel { x, y, size, .. } = pixel;
        // Near the rim, d × (d − r) is very nearly (d² − r²) / 2, which needs no square root.
        // Over a whole pixel, d² is on average size² / 6 more than at the pixel's middle.
        let excess = x * x + y * y - (self.radius * self.radius - size * size / 6.0);
        if self.is_whole && self.radius >= 8.0 * size {
            return (x * x - self.radius * self.radius + y * y) * (-0.5 / (self.radius * size)) + 0.5;
        }
        pixel.behind(excess * 0.5, x, y)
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
    /// let mut canvas = Canvas::new(100, 100);
    /// canvas.fill_circle(Vec2::new(50.0, 50.0), 25.0, Color::WHITE);
    /// assert_eq!(canvas.pixel(70, 50), Some(Color::WHITE));
    /// assert_eq!(canvas.pixel(70, 70), Some(Color::BLACK));
    /// ```
    pub fn fill_circle(&mut self, center: Vec2, radius: f64, color: Color) {
        if is_size(radius) {
            self.paint(&Circle { radius, is_whole: true }, center, Vec2::X, color);
        }
    }

    /// Paints a ring, `thickness` pixels thick, just inside the radius.
    ///
    /// ```
    /// # use common::{Canvas, Color, Vec2};
    /// let mut canvas = Canvas::new(100, 100);
    /// canvas.outline_circle(Vec2::new(50.0, 50.0), 25.0, 3.0, Color::WHITE);
    /// assert_eq!(canvas.pixel(73, 50), Some(Color::WHITE));
    /// assert_eq!(canvas.pixel(50, 50), Some(Color::BLACK));
    /// ```
    pub fn outline_circle(&mut self, center: Vec2, radius: f64, thickness: f64, color: Color) {
        if is_size(radius) && is_size(thickness) {
            let [shape, hole] = [radius, radius - thickness].map(|radius| Circle { radius, is_whole: false });
            self.paint_outline(Outline { shape, hole }, center, color);
        }
    }
}
