//! Paths, and the outlines of polygons: one polygon that goes out along the left side of the line
//! and back along its right. Being one shape, it has no gaps at its corners, and no overlaps.

use super::is_size;
use super::side::side;
use crate::{Canvas, Color, Vec2};

impl Canvas {
    /// Paints a line through the points, `width` pixels wide, with half of that on each side.
    ///
    /// ```
    /// # use common::{Canvas, Color, Vec2};
    /// # let mut canvas = Canvas::new(200, 120);
    /// let points = [(40.0, 20.0), (170.0, 60.0), (40.0, 100.0), (75.0, 60.0)].map(Vec2::from);
    /// canvas.draw_path(&points, 5.0, Color::YELLOW);
    /// # assert_eq!(canvas.pixel(105, 40), Some(Color::YELLOW));
    /// # assert_eq!(canvas.pixel(57, 40), Some(Color::BLACK));
    /// ```
    pub fn draw_path(&mut self, points: &[Vec2], width: f64, color: Color) {
        self.stroke(points, false, width, color);
    }

    /// Paints a path through the corners and back to the first, with half its thickness each side.
    ///
    /// ```
    /// # use common::{Canvas, Color, Vec2};
    /// # let mut canvas = Canvas::new(200, 120);
    /// let corners = [(40.0, 20.0), (170.0, 60.0), (40.0, 100.0), (75.0, 60.0)].map(Vec2::from);
    /// canvas.outline_polygon(&corners, 5.0, Color::YELLOW);
    /// # assert_eq!(canvas.pixel(57, 40), Some(Color::YELLOW));
    /// # assert_eq!(canvas.pixel(100, 60), Some(Color::BLACK));
    /// ```
    pub fn outline_polygon(&mut self, corners: &[Vec2], thickness: f64, color: Color) {
        self.stroke(corners, true, thickness, color);
    }

    fn stroke(&mut self, points: &[Vec2], is_closed: bool, width: f64, color: Color) {
        let mut points = points.to_vec();
        // Between two equal points there is no direction.
        points.dedup();
        if is_closed && points.first() == points.last() {
            points.pop();
        }
        let axes = self.axes_at(Vec2::ZERO, Vec2::X);
        if let Some(axes) = axes.filter(|_| points.len() > 1 && is_size(width)) {
            let out = side(&points, is_closed, width / 2.0);
            points.reverse();
            let back = side(&points, is_closed, width / 2.0);
            if is_closed {
                self.fill_contours(axes, &[&out, &back], color);
            } else {
                self.fill_contours(axes, &[&[out, back].concat()], color);
            }
        }
    }
}
