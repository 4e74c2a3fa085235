//! Circles and rings.
//!
//! A pixel whose middle is on the rim is about half covered. Half a pixel further in it is wholly
//! covered, and half a pixel further out not at all. So at a distance d from the centre, coverage
//! is about ½ + (r − d). Near the rim, r − d is close to (r² − d²) / 2r, which needs no square
//! root and adds up to the circle's true area.

use super::shape::{Shape, fill, fill_around, is_size};
use super::span::{Coverage, GROUP, Span, group, max, min};
use super::{Canvas, Color};
use crate::geometry::Vec2;

/// Below this radius the rim bends too much within a pixel for the formula to hold.
const TINY: f64 = 2.0;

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
            fill(self, &Disc::new(center, radius), color);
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
            let disc = Disc::new(center, radius);
            if thickness < radius {
                fill_around(self, &disc, &Disc::new(center, radius - thickness), color);
            } else {
                fill(self, &disc, color);
            }
        }
    }
}

struct Disc {
    center: Vec2,
    radius: f64,
    /// 1 / 2r, worked out once because dividing is slow.
    per_diameter: f64,
}

impl Disc {
    fn new(center: Vec2, radius: f64) -> Disc {
        Disc {
            center,
            radius,
            per_diameter: 0.5 / radius,
        }
    }

    /// Where the line at height `y` lies within a distance √`squared` of the centre.
    #[inline(always)]
    fn chord(&self, y: f64, squared: f64) -> Span {
        let dy = y - self.center.y;
        Span::around(self.center.x, max(squared - dy * dy, 0.0).sqrt())
    }

    /// Coverage the slow way: cut the row into thin slices, and add each up as a rectangle.
    #[inline(always)]
    fn sliced_coverage(&self, x: f64, y: f64) -> Coverage {
        let row = Span::around(self.center.y, self.radius).intersect(Span::around(y, 0.5));
        let height = max(row.to - row.from, 0.0) / SLICES as f64;
        let mut total = [0.0; GROUP];
        for slice in 0..SLICES {
            let y = row.from + (slice as f64 + 0.5) * height;
            let chord = self.chord(y, self.radius * self.radius);
            let areas = group(x, |x| (chord.coverage(x) * height) as f32);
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
        Span::around(self.center.y, self.radius + 0.5)
    }

    #[inline(always)]
    fn touched(&self, y: f64) -> Span {
        if self.radius < TINY {
            return Span::around(self.center.x, self.radius + 0.5);
        }
        // The formula gives 0 where d² = r² + r.
        self.chord(y, self.radius * (self.radius + 1.0))
    }

    #[inline(always)]
    fn solid(&self, y: f64) -> Span {
        if self.radius < TINY {
            return Span::EMPTY;
        }
        // The formula gives 1 where d² = r² − r.
        self.chord(y, self.radius * (self.radius - 1.0))
    }

    #[inline(always)]
    fn coverage(&self, x: f64, y: f64) -> Coverage {
        if self.radius < TINY {
            return self.sliced_coverage(x, y);
        }
        group(x, |x| {
            let (dx, dy) = (x - self.center.x, y - self.center.y);
            // In f64, because for a huge circle this is a small gap between two large numbers.
            let depth = (self.radius * self.radius - dy * dy - dx * dx) * self.per_diameter;
            min(max(0.5 + depth as f32, 0.0), 1.0)
        })
    }
}
