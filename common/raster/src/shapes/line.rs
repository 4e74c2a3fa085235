//! Lines. A line with a width is a rectangle, turned to point from one end to the other.

use super::is_size;
use crate::{Canvas, Color, Rect, Vec2};

impl Canvas {
    /// Paints a straight line, `width` pixels wide, cut off square at `from` and at `to`.
    ///
    /// Half of the width lies on each side. So for a sharp line one pixel wide, go through the
    /// middles of the pixels, at 10.5 and not at 10.
    ///
    /// ```
    /// # use common::{Canvas, Color, Vec2};
    /// # let mut canvas = Canvas::new(200, 120);
    /// canvas.draw_line(Vec2::new(30.0, 20.5), Vec2::new(170.0, 20.5), 1.0, Color::WHITE);
    /// canvas.draw_line(Vec2::new(30.0, 95.0), Vec2::new(170.0, 50.0), 12.0, Color::GREEN);
    /// # assert_eq!(canvas.pixel(50, 20), Some(Color::WHITE));
    /// # assert_eq!(canvas.pixel(50, 21), Some(Color::BLACK));
    /// ```
    pub fn draw_line(&mut self, from: Vec2, to: Vec2, width: f64, color: Color) {
        // The larger a number, the coarser it is, so an enormous line is measured from its near end.
        if from.abs().max_element() > to.abs().max_element() + 1e6 {
            return self.draw_line(to, from, width, color);
        }
        let way = to - from;
        let length = match way.length() {
            // Its square was too large for an `f64`.
            f64::INFINITY => libm::hypot(way.x, way.y),
            length => length,
        };
        if is_size(length) && is_size(width) {
            let shape = Rect::new(0.0, -width / 2.0, length, width);
            self.paint(&shape, from, way / length, color);
        }
    }
}
