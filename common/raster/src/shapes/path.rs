//! Paths, and the outlines of polygons: one polygon that goes out along the left side of the line
//! and back along its right. Being one shape, it has no gaps at its corners, and no overlaps.

use super::is_size;
use crate::{Canvas, Color, Vec2};

/// A sharp corner's point reaches this many half widths out at most. A sharper one is cut flat.
const LONGEST_POINT: f64 = 4.0;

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

/// The corners of the line that keeps `gap` to one side of the points.
fn side(points: &[Vec2], is_closed: bool, gap: f64) -> Vec<Vec2> {
    let (last, mut corners) = (points.len() - 1, Vec::with_capacity(2 * points.len()));
    for (index, &point) in points.iter().enumerate() {
        let before = point - points[if index == 0 { last } else { index - 1 }];
        let after = points[if index == last { 0 } else { index + 1 }] - point;
        let (old, new) = (before.normalize().perp(), after.normalize().perp());
        if !is_closed && (index == 0 || index == last) {
            corners.push(point + gap * if index == 0 { new } else { old });
            continue;
        }
        // The two sides meet halfway between their directions, further out the sharper the turn.
        let meeting = (old + new) / (1.0 + old.dot(new));
        let is_outer = before.perp_dot(after) <= 0.0;
        let shorter = before.length_squared().min(after.length_squared());
        let longest = if is_outer {
            LONGEST_POINT * LONGEST_POINT
        } else {
            shorter / (4.0 * gap * gap)
        };
        if meeting.length_squared() <= longest {
            corners.push(point + meeting * gap);
        } else if is_outer {
            corners.extend([point + old * gap, point + new * gap]);
        } else {
            // They would meet beyond a short piece's end. This little loop lies inside the line.
            corners.extend([point + old * gap, point, point + new * gap]);
        }
    }
    corners
}
