//! Circles and rings.
//!
//! They are painted in upright bars, one group wide. Down a bar, a circle has an edge, a solid
//! middle and another edge, and a square root says where each begins.

use std::ops::Range;

use super::brush::{Brush, pieces, plan_ahead};
use super::dot::{Dot, TINY, fill_dot};
use super::rim::Rim;
use super::span::{GROUP, Span, is_size, max, subtract};
use super::{Canvas, Color};
use crate::geometry::Vec2;

/// From this radius upward, the rim has so many pixels that the errors of a plain ramp cancel out.
const LARGE: f64 = 8.0;

/// From this radius upward, it pays to look for bars that have no edge at all.
const WIDE: f64 = 40.0;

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
            if radius < TINY {
                fill_dot(self, center, radius, 0.0, color);
            } else if radius < LARGE {
                fill_small_disc(self, Disc { center, radius }, color);
            } else {
                fill_disc(self, Disc { center, radius }, color);
            }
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
            let hole_radius = radius - thickness;
            if hole_radius <= 0.0 {
                self.fill_circle(center, radius, color);
            } else if radius < TINY {
                fill_dot(self, center, radius, hole_radius, color);
            } else {
                fill_ring(self, Disc { center, radius }, hole_radius, color);
            }
        }
    }
}

/// For so few pixels, asking them all is quicker than finding spans.
#[cfg_attr(not(test), multiversion::multiversion(targets("x86_64+avx2")))]
fn fill_small_disc(canvas: &mut Canvas, disc: Disc, color: Color) {
    let mut brush = Brush::new(canvas, color);
    let (columns, rows) = disc.bounds(&brush);
    let mut rim = Rim::new(disc.center, disc.radius, &brush);
    let depth = rim.depth_at_origin(disc.radius);
    rim.prepare(&rows);
    for columns in pieces(columns, GROUP) {
        let across = rim.across(columns.start);
        brush.paint_groups(
            columns,
            rows.clone(),
            #[inline(always)]
            |y| rim.slanted(depth, &across, y),
        );
    }
}

#[cfg_attr(not(test), multiversion::multiversion(targets("x86_64+avx2")))]
fn fill_disc(canvas: &mut Canvas, disc: Disc, color: Color) {
    let mut brush = Brush::new(canvas, color);
    let (columns, rows) = disc.bounds(&brush);
    let mut rim = Rim::new(disc.center, disc.radius, &brush);
    let depth = rim.depth_at_origin(disc.radius);
    for rows in pieces(rows, brush.tallest()) {
        rim.prepare(&rows);
        let middle = disc.middle(&columns, &rows);
        if !middle.is_empty() {
            brush.paint_flat(middle.clone(), rows.clone(), 1.0);
        }
        plan_ahead(
            pieces(columns.clone(), GROUP).filter(|bar| !middle.contains(&bar.start)),
            #[inline(always)]
            |columns| {
                let touched = disc.touched(&columns).within(&rows);
                let solid = disc.solid(&columns).within(&touched);
                (columns, touched, solid)
            },
            #[inline(always)]
            |(columns, touched, solid)| {
                let across = rim.across(columns.start);
                brush.paint_bar(
                    columns,
                    touched,
                    solid,
                    #[inline(always)]
                    |y| rim.ramp(depth, &across, y),
                );
            },
        );
    }
}

#[cfg_attr(not(test), multiversion::multiversion(targets("x86_64+avx2")))]
fn fill_ring(canvas: &mut Canvas, disc: Disc, hole_radius: f64, color: Color) {
    let hole = Disc {
        radius: hole_radius,
        ..disc
    };
    let mut brush = Brush::new(canvas, color);
    let tiny_hole = (hole.radius < TINY).then(|| Dot::new(hole.center, hole.radius, &brush));
    let (columns, rows) = disc.bounds(&brush);
    let mut rim = Rim::new(disc.center, disc.radius, &brush);
    let depth = rim.depth_at_origin(disc.radius);
    let hole_depth = rim.depth_at_origin(hole.radius);
    for rows in pieces(rows, brush.tallest()) {
        rim.prepare(&rows);
        for columns in pieces(columns.clone(), GROUP) {
            let across = rim.across(columns.start);
            let touched = disc.touched(&columns).within(&rows);
            let gap = hole.solid(&columns).within(&touched);
            let solid = disc.solid(&columns).within(&touched);
            let near_hole = hole.touched(&columns).within(&solid);
            // Above the hole and below it, there is again an edge, a solid middle and an edge.
            let above = (touched.start..gap.start, solid.start..near_hole.start);
            let below = (gap.end..touched.end, near_hole.end..solid.end);
            for (touched, solid) in [above, below] {
                brush.paint_bar(
                    columns.clone(),
                    touched,
                    solid,
                    #[inline(always)]
                    |y| {
                        let missing = match &tiny_hole {
                            Some(dot) => dot.coverage(columns.start, y),
                            None => rim.slanted(hole_depth, &across, y),
                        };
                        subtract(rim.slanted(depth, &across, y), missing)
                    },
                );
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Disc {
    center: Vec2,
    radius: f64,
}

impl Disc {
    /// The columns and the rows that the circle may touch.
    #[inline(always)]
    fn bounds(self, brush: &Brush) -> (Range<usize>, Range<usize>) {
        let pixels = |center, count| Span::around(center, self.radius + 0.5).pixels(count);
        (
            pixels(self.center.x, brush.width),
            pixels(self.center.y, brush.height),
        )
    }

    /// The rows that it may touch in any of these columns: those whose nearest corner is inside.
    #[inline(always)]
    fn touched(self, columns: &Range<usize>) -> Span {
        // A rim that is taken for straight reaches a little beyond the true one.
        const EXCESS: f64 = 1.0 / 3.0;
        let bar = Span::middles(columns).grown(0.5);
        let nearest = max(max(bar.from - self.center.x, self.center.x - bar.to), 0.0);
        Span::around(self.center.y, self.half_chord(nearest, EXCESS) + 0.5)
    }

    /// The rows that it wholly covers in all of these columns: their farthest corner is inside.
    #[inline(always)]
    fn solid(self, columns: &Range<usize>) -> Span {
        let bar = Span::middles(columns).grown(0.5);
        let farthest = max(self.center.x - bar.from, bar.to - self.center.x);
        Span::around(self.center.y, self.half_chord(farthest, 0.0) - 0.5)
    }

    /// The columns of the bars that are solid in all of these rows, if the circle is wide. They
    /// are quicker to paint along the rows.
    #[inline(always)]
    fn middle(self, columns: &Range<usize>, rows: &Range<usize>) -> Range<usize> {
        if self.radius < WIDE {
            return 0..0;
        }
        // With x and y swapped, `solid` takes rows and gives columns.
        let center = Vec2::new(self.center.y, self.center.x);
        let solid = Disc { center, ..self }.solid(rows).within(columns);
        let start_of_bar = |x: usize| x - (x - columns.start) % GROUP;
        start_of_bar(solid.start + GROUP - 1)..start_of_bar(solid.end)
    }

    /// Half of the circle's height at `dx` from its centre, with `extra` added to r².
    #[inline(always)]
    fn half_chord(self, dx: f64, extra: f64) -> f64 {
        max(self.radius * self.radius + extra - dx * dx, 0.0).sqrt()
    }
}
