//! The painting loop that rectangles, circles and lines share.
//!
//! Along a row, a shape has an edge, a solid middle and another edge. Only at the edges is it
//! asked how much of each pixel it covers.

use std::ops::Range;

use multiversion::multiversion;

use super::span::{Coverage, GROUP, Span, middle, paint_group, paint_solid};
use super::{Canvas, Color};

/// A shape without dents or holes. Each `y` here is the middle of a row.
pub trait Shape {
    /// The rows that the shape may touch.
    fn rows(&self) -> Span;

    /// The pixels of row `y` that it may touch. All others must have a coverage of 0.
    fn touched(&self, y: f64) -> Span;

    /// Pixels of row `y` that are sure to have a coverage of 1.
    fn solid(&self, y: f64) -> Span;

    /// How much it covers of each pixel in the group that starts at column `first`.
    fn coverage(&self, first: usize, y: f64) -> Coverage;
}

/// Whether a size is one that can be drawn: above zero, and neither infinite nor NaN.
pub fn is_size(size: f64) -> bool {
    size > 0.0 && size.is_finite()
}

/// Paints all of `shape`.
#[multiversion(targets("x86_64+avx2"))]
pub fn fill<S: Shape>(canvas: &mut Canvas, shape: &S, color: Color) {
    let width = canvas.width();
    for index in shape.rows().pixels(canvas.height()) {
        let y = middle(index);
        let touched = shape.touched(y).pixels(width);
        let solid = shape.solid(y).pixels(width);
        paint_row(
            canvas.row(index),
            touched,
            solid,
            color,
            #[inline(always)]
            |x| shape.coverage(x, y),
        );
    }
}

/// Paints `shape` but for `hole`, which lies inside it.
#[multiversion(targets("x86_64+avx2"))]
pub fn fill_around<S: Shape>(canvas: &mut Canvas, shape: &S, hole: &S, color: Color) {
    let width = canvas.width();
    for index in shape.rows().pixels(canvas.height()) {
        let y = middle(index);
        let touched = shape.touched(y).pixels(width);
        let solid = shape.solid(y).pixels(width);
        let near_hole = hole.touched(y).pixels(width);
        let mut gap = hole.solid(y).pixels(width);
        if gap.len() < GROUP {
            // Too narrow to jump: a group from the left side could reach the right side.
            gap = touched.end..touched.end;
        }
        let left_solid = if near_hole.is_empty() {
            solid.clone()
        } else {
            solid.start..solid.end.min(near_hole.start)
        };
        let left = (touched.start..gap.start, left_solid);
        let right = (gap.end..touched.end, near_hole.end..solid.end);
        for (touched, solid) in [left, right] {
            paint_row(
                canvas.row(index),
                touched,
                solid,
                color,
                #[inline(always)]
                |x| subtract(shape.coverage(x, y), hole.coverage(x, y)),
            );
        }
    }
}

/// Paints the `touched` pixels of a row. The last group may run on, over pixels of coverage 0.
#[inline(always)]
fn paint_row(
    row: &mut [u32],
    touched: Range<usize>,
    solid: Range<usize>,
    color: Color,
    coverage: impl Fn(usize) -> Coverage,
) {
    let mut x = touched.start;
    while x < touched.end {
        if x >= solid.start && x + GROUP <= solid.end {
            // Whole groups only: a few odd pixels are painted sooner as part of the edge.
            let end = solid.end - (solid.end - x) % GROUP;
            paint_solid(&mut row[x..end], color);
            x = end;
        } else {
            paint_group(&mut row[x..], coverage(x), color);
            x += GROUP;
        }
    }
}

#[inline(always)]
fn subtract(mut shape: Coverage, hole: Coverage) -> Coverage {
    for (covered, missing) in shape.iter_mut().zip(hole) {
        *covered -= missing;
    }
    shape
}
