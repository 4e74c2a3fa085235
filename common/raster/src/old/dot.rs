//! Dots: circles so small that the rim bends too much within a pixel to pass for straight.
//!
//! Each row is cut into thin slices, which are added up as rectangles.

use std::ops::Range;

use super::brush::Brush;
use super::span::{Coverage, GROUP, Span, group, max, middle, min, subtract};
use super::{Canvas, Color};
use crate::geometry::Vec2;

/// A circle with a radius under this is a dot.
pub const TINY: f64 = 2.0;

/// The most rows that a dot can touch.
const ROWS: usize = 5;

/// Paints a dot, but for a hole in its middle, whose radius may be 0.
#[cfg_attr(not(test), multiversion::multiversion(targets("x86_64+avx2")))]
pub fn fill_dot(canvas: &mut Canvas, center: Vec2, radius: f64, hole_radius: f64, color: Color) {
    let mut brush = Brush::new(canvas, color);
    let dot = Dot::new(center, radius, &brush);
    let hole = if hole_radius > 0.0 {
        Some(Dot::new(center, hole_radius, &brush))
    } else {
        None
    };
    // A dot is never wider than one group.
    let columns = Span::around(center.x, radius + 0.5).pixels(brush.width);
    let x = columns.start;
    brush.paint_groups(
        columns,
        dot.rows.clone(),
        #[inline(always)]
        |y| match &hole {
            Some(hole) => subtract(dot.coverage(x, y), hole.coverage(x, y)),
            None => dot.coverage(x, y),
        },
    );
}

/// A dot, sliced.
pub struct Dot {
    center_x: f64,
    rows: Range<usize>,
    slices: [Slices; ROWS],
}

/// A dot's share of one row, in as many slices as a group has places.
#[derive(Default)]
struct Slices {
    half_widths: [f32; GROUP],
    height: f32,
}

impl Dot {
    #[inline(always)]
    pub fn new(center: Vec2, radius: f64, brush: &Brush) -> Dot {
        let rows = Span::around(center.y, radius + 0.5).pixels(brush.height);
        let radius = radius as f32;
        let mut slices: [Slices; ROWS] = Default::default();
        for (slices, row) in slices.iter_mut().zip(rows.clone()) {
            let dy = (middle(row) - center.y) as f32;
            let (top, bottom) = (max(dy - 0.5, -radius), min(dy + 0.5, radius));
            slices.height = max(bottom - top, 0.0) / GROUP as f32;
            slices.half_widths = group(|i| {
                let dy = top + (i as f32 + 0.5) * slices.height;
                max(radius * radius - dy * dy, 0.0).sqrt()
            });
        }
        Dot {
            center_x: center.x,
            rows,
            slices,
        }
    }

    /// How much it covers of the group that starts at (`column`, `row`).
    #[inline(always)]
    pub fn coverage(&self, column: usize, row: usize) -> Coverage {
        let Some(slices) = self.slices.get(row.wrapping_sub(self.rows.start)) else {
            return [0.0; GROUP];
        };
        let dx = (middle(column) - self.center_x) as f32;
        let left = slices.width_to(group(|i| dx + (i as f32 - 0.5)));
        let right = slices.width_to(group(|i| dx + (i as f32 + 0.5)));
        group(|i| (right[i] - left[i]) * slices.height)
    }
}

impl Slices {
    /// The width of them all from the centre to each `x`, negative if that is on the left.
    #[inline(always)]
    fn width_to(&self, x: [f32; GROUP]) -> [f32; GROUP] {
        let mut total = [0.0; GROUP];
        for half in self.half_widths {
            total = group(|i| total[i] + min(x[i].abs(), half));
        }
        group(|i| total[i].copysign(x[i]))
    }
}
