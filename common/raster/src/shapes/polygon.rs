//! Polygons. Walk round one, and add up what lies below each side: plus where you go right, and
//! minus where you go left. Below the polygon the two cancel, and just its inside is left.

use super::Edge;
use super::crossing::are_plain;
use super::winding::untangle;
use crate::camera::Axes;
use crate::{Canvas, Color, Vec2};

/// A corner that is further out is taken to be here, where multiplying two cannot overflow.
const FAR: Vec2 = Vec2::splat(1e150);

impl Canvas {
    /// Paints the polygon with these corners. It may have dents, go either way round, or cross
    /// itself: a point is inside if the sides go round it at all.
    ///
    /// ```
    /// # use common::{Canvas, Color, Vec2};
    /// # let mut canvas = Canvas::new(200, 120);
    /// let corners = [(40.0, 20.0), (170.0, 60.0), (40.0, 100.0), (75.0, 60.0)].map(Vec2::from);
    /// canvas.fill_polygon(&corners, Color::YELLOW);
    /// # assert_eq!(canvas.pixel(100, 60), Some(Color::YELLOW));
    /// # assert_eq!(canvas.pixel(50, 60), Some(Color::BLACK));
    /// ```
    pub fn fill_polygon(&mut self, corners: &[Vec2], color: Color) {
        if let Some(axes) = self.axes_at(Vec2::ZERO, Vec2::X) {
            self.fill_contours(axes, &[corners], color);
        }
    }

    /// Paints several polygons as one. One that goes the other way round inside another is a hole.
    pub(crate) fn fill_contours(&mut self, axes: Axes, contours: &[&[Vec2]], color: Color) {
        let place = |corner: &Vec2| axes.to_canvas(*corner).clamp(-FAR, FAR);
        let sides = contours.iter().map(|corners| corners.len()).sum();
        let mut edges = Vec::with_capacity(sides);
        let (mut min, mut max) = (FAR, -FAR);
        for corners in contours {
            let mut from = corners.last().map(place).unwrap_or_default();
            for corner in *corners {
                if !corner.is_finite() {
                    return;
                }
                let to = place(corner);
                edges.extend(Edge::new(from, to));
                (min, max, from) = (min.min(to), max.max(to), to);
            }
        }
        let Some(area) = self.clip.touched_by(min, max) else {
            return;
        };
        let ((first, last), has_upright_side) = (area.corners(), edges.len() < sides);
        if min.cmplt(first).any() || max.cmpgt(last).any() {
            edges = edges
                .iter()
                .flat_map(|edge| edge.within(first, last))
                .collect();
        }
        if !are_plain(contours) {
            edges = untangle(edges, has_upright_side);
        }
        crate::fast::edges::paint(self, &edges, area, color);
    }
}
