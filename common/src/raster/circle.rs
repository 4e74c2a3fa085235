//! Circles and rings.
//!
//! A point at a distance d from the centre is inside if r² − d² is above zero, which needs no
//! square root. Within one pixel the rim is nearly straight, so it is treated as a slanted edge,
//! with r² − d² as the depth.

use super::shape::{Shape, fill, fill_around, is_size};
use super::span::{Coverage, GROUP, Span, group, max};
use super::{Canvas, Color, edge};
use crate::geometry::Vec2;

/// Below this radius the rim bends too much within a pixel to pass for straight.
const TINY: f64 = 2.0;

/// Over a whole pixel, d² is on average this much more than at the pixel's middle.
const AVERAGE_EXCESS: f64 = 1.0 / 6.0;

/// At a pixel's corners, the straightened rim lies where d² is this much more than r².
const CORNER_EXCESS: f64 = 0.5 - AVERAGE_EXCESS;

/// The number of slices that a tiny circle's share of a row is cut into.
const SLICES: usize = 8;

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
        if center.is_finite() && is_size(radius) {
            fill(self, &Disc { center, radius }, color);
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
        if center.is_finite() && is_size(radius) && is_size(thickness) {
            let disc = Disc { center, radius };
            if thickness < radius {
                let radius = radius - thickness;
                fill_around(self, &disc, &Disc { center, radius }, color);
            } else {
                fill(self, &disc, color);
            }
        }
    }
}

struct Disc {
    center: Vec2,
    radius: f64,
}

impl Disc {
    /// Half of the circle's width at `dy` from its centre, with `extra` added to r².
    #[inline(always)]
    fn half_chord(&self, dy: f64, extra: f64) -> f64 {
        max(self.radius * self.radius + extra - dy * dy, 0.0).sqrt()
    }

    /// Coverage the slow way: cut the row into thin slices, and add each up as a rectangle.
    // Inlined, its square roots get worked out ahead for every circle, tiny or not.
    #[inline(never)]
    fn sliced_coverage(&self, first: usize, y: f64) -> Coverage {
        let row = Span::around(self.center.y, self.radius).intersect(Span::around(y, 0.5));
        let height = max(row.to - row.from, 0.0) / SLICES as f64;
        let mut total = [0.0; GROUP];
        for slice in 0..SLICES {
            let y = row.from + (slice as f64 + 0.5) * height;
            let chord = Span::around(self.center.x, self.half_chord(y - self.center.y, 0.0));
            let areas = group(first, |x| (chord.coverage(x) * height) as f32);
            for (total, area) in total.iter_mut().zip(areas) {
                *total += area;
            }
        }
        total
    }
}

impl Shape for Disc {
    #[inline(always)]
    fn rows(&self) -> Span {
        Span::around(self.center.y, self.half_chord(0.0, CORNER_EXCESS) + 0.5)
    }

    /// The pixels whose nearest corner is inside.
    #[inline(always)]
    fn touched(&self, y: f64) -> Span {
        let half = self.half_chord((y - self.center.y).abs() - 0.5, CORNER_EXCESS);
        if half > 0.0 {
            Span::around(self.center.x, half + 0.5)
        } else {
            Span::EMPTY
        }
    }

    /// The pixels whose farthest corner is inside.
    #[inline(always)]
    fn solid(&self, y: f64) -> Span {
        // A run shorter than a group is no use, so a small circle is spared the square root.
        if 2.0 * self.radius <= GROUP as f64 {
            return Span::EMPTY;
        }
        let half = self.half_chord((y - self.center.y).abs() + 0.5, CORNER_EXCESS);
        Span::around(self.center.x, half - 0.5)
    }

    #[inline(always)]
    fn coverage(&self, first: usize, y: f64) -> Coverage {
        if self.radius < TINY {
            return self.sliced_coverage(first, y);
        }
        let dy = y - self.center.y;
        let room = self.radius * self.radius - AVERAGE_EXCESS - dy * dy;
        group(
            first,
            #[inline(always)]
            |x| {
                // In f64, because for a huge circle the depth is a small gap between large numbers.
                let dx = x - self.center.x;
                edge::coverage((room - dx * dx) as f32, 2.0 * dx as f32, 2.0 * dy as f32)
            },
        )
    }
}
