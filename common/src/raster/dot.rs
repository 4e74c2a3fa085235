//! Dots: circles so small that the rim bends too much within a pixel to pass for straight.
//!
//! Each row is cut into thin slices, which are added up as rectangles.

use super::brush::Brush;
use super::span::{Coverage, GROUP, Span, group, max, middle, min, subtract};
use super::{Canvas, Color};
use crate::geometry::Vec2;

/// A circle with a radius under this is a dot.
pub const TINY: f64 = 2.0;

/// Paints a dot, but for a hole in its middle, whose radius may be 0.
#[cfg_attr(not(test), multiversion::multiversion(targets("x86_64+avx2")))]
pub fn fill_dot(canvas: &mut Canvas, center: Vec2, radius: f64, hole_radius: f64, color: Color) {
    let mut brush = Brush::new(canvas, color);
    let columns = Span::around(center.x, radius + 0.5).pixels(brush.width);
    let rows = Span::around(center.y, radius + 0.5).pixels(brush.height);
    // A dot is never wider than one group.
    let x = columns.start;
    brush.paint_groups(
        columns,
        rows,
        #[inline(always)]
        |y| {
            let dot = coverage(center, radius, x, y);
            if hole_radius > 0.0 {
                subtract(dot, coverage(center, hole_radius, x, y))
            } else {
                dot
            }
        },
    );
}

/// How much a dot covers of the group that starts at (`column`, `row`).
#[inline(always)]
pub fn coverage(center: Vec2, radius: f64, column: usize, row: usize) -> Coverage {
    let (dx, dy) = (
        (middle(column) - center.x) as f32,
        (middle(row) - center.y) as f32,
    );
    let radius = radius as f32;
    let (top, bottom) = (max(dy - 0.5, -radius), min(dy + 0.5, radius));
    // As many slices as a group has places, so that one instruction takes all the roots.
    let height = max(bottom - top, 0.0) / GROUP as f32;
    let half_widths = group(|slice| {
        let dy = top + (slice as f32 + 0.5) * height;
        max(radius * radius - dy * dy, 0.0).sqrt()
    });
    // The width of all the slices from the centre to `x`, negative if that is on the left.
    let width_to = |x: [f32; GROUP]| {
        let mut total = [0.0; GROUP];
        for half in half_widths {
            total = group(|i| total[i] + min(x[i].abs(), half));
        }
        group(|i| total[i].copysign(x[i]))
    };
    let left = width_to(group(|i| dx + (i as f32 - 0.5)));
    let right = width_to(group(|i| dx + (i as f32 + 0.5)));
    group(|i| (right[i] - left[i]) * height)
}
