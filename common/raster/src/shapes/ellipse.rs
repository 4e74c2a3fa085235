//! Ellipses: a circle of radius 1, stretched by one radius across and by another down.

use super::{Number, Outline, Pixel, Shape, has_size, is_size, length};
use crate::{Canvas, Color, Rect, Vec2};

#[derive(Clone, Copy)]
struct Ellipse {
    radii: Vec2,
}

impl Shape for Ellipse {
    fn bounds(&self) -> Rect {
        Rect::around(Vec2::ZERO, 2.0 * self.radii.x, 2.0 * self.radii.y)
    }

    /// The distance from the circle, stretched by no more than it is in every direction.
    #[inline(always)]
    fn distance<N: Number>(&self, x: N, y: N) -> N {
        (length(x / self.radii.x, y / self.radii.y) - 1.0) * self.radii.min_element()
    }

    /// As for a circle, once the stretching is undone.
    #[inline(always)]
    fn coverage<N: Number>(&self, pixel: Pixel<N>) -> N {
        let shrink = self.radii.recip();
        let (x, y) = (pixel.x * shrink.x, pixel.y * shrink.y);
        let excess = x * x + y * y - (1.0 - (shrink * pixel.size).length_squared() / 12.0);
        pixel.behind(excess * 0.5, x * shrink.x, y * shrink.y)
    }

    fn tightest_curve(&self) -> f64 {
        self.radii.min_element()
    }
}

impl Canvas {
    /// Paints the ellipse that just fits in `rect`.
    ///
    /// ```
    /// # use common::{Canvas, Color, Rect};
    /// # let mut canvas = Canvas::new(200, 120);
    /// let rect = Rect::new(30.0, 20.0, 140.0, 80.0);
    /// canvas.fill_ellipse(rect, Color::PINK);
    /// # assert_eq!(canvas.pixel(35, 60), Some(Color::PINK));
    /// # assert_eq!(canvas.pixel(35, 21), Some(Color::BLACK));
    /// ```
    pub fn fill_ellipse(&mut self, rect: Rect, color: Color) {
        if has_size(rect) {
            let radii = rect.size() / 2.0;
            self.paint(&Ellipse { radii }, rect.center(), Vec2::X, color);
        }
    }

    /// Paints the same ellipse, but for a hole whose radii are less by `thickness`.
    ///
    /// ```
    /// # use common::{Canvas, Color, Rect};
    /// # let mut canvas = Canvas::new(200, 120);
    /// let rect = Rect::new(30.0, 20.0, 140.0, 80.0);
    /// canvas.outline_ellipse(rect, 6.0, Color::PINK);
    /// # assert_eq!(canvas.pixel(100, 22), Some(Color::PINK));
    /// # assert_eq!(canvas.pixel(100, 60), Some(Color::BLACK));
    /// ```
    pub fn outline_ellipse(&mut self, rect: Rect, thickness: f64, color: Color) {
        if has_size(rect) && is_size(thickness) {
            let radii = rect.size() / 2.0;
            let [shape, hole] = [radii, radii - thickness].map(|radii| Ellipse { radii });
            self.paint_outline(Outline { shape, hole }, rect.center(), color);
        }
    }
}
