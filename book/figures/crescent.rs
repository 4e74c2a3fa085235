//! Crescents: a disc, less another that lies a little to its right.

use super::{Canvas, Color, Number, Rect, Shape, Vec2, is_size, length};

#[derive(Clone, Copy)]
struct Crescent {
    radius: f64,
    thickness: f64,
}

impl Shape for Crescent {
    fn bounds(&self) -> Rect {
        Rect::around(Vec2::ZERO, 2.0 * self.radius, 2.0 * self.radius)
    }

    #[inline(always)]
    fn distance<N: Number>(&self, x: N, y: N) -> N {
        let disc = length(x, y) - self.radius;
        let bite = length(x - self.thickness, y) - self.radius;
        disc.max(-bite)
    }
}

impl Canvas {
    /// Paints a crescent that opens to the right, and is `thickness` thick at its middle.
    pub fn fill_crescent(&mut self, at: Vec2, radius: f64, thickness: f64, color: Color) {
        if is_size(radius) && is_size(thickness) {
            self.paint(&Crescent { radius, thickness }, at, Vec2::X, color);
        }
    }
}
