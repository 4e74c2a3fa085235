//! Adds up what lies below a polygon's edges, down *strips* that are 8 pixels wide.
//!
//! Far below an edge, every block gets the same from it. So each edge notes only how its share
//! changes from block to block, where it passes through, and a running sum gives the coverage.

use std::cell::Cell;

use fearless_simd::prelude::*;

use super::area::Area;
use super::brush::Brush;
use super::lanes::Lanes;
use super::with_simd;
use crate::shapes::Edge;
use crate::{Canvas, Color};

/// A number for each pixel of a strip in two rows.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Pair([f32; 16]);

/// The edges must lie within `area`.
pub fn paint(canvas: &mut Canvas, edges: &[Edge], area: Area, color: Color) {
    // Kept from one polygon to the next. A walk leaves it as it found it, all zeros.
    thread_local!(static CHANGES: Cell<Vec<Pair>> = const { Cell::new(Vec::new()) });
    let mut changes = CHANGES.take();
    changes.resize(changes.len().max(area.height() / 2 + 3), Pair::default());
    with_simd!(canvas.level, simd => walk(simd, canvas, edges, &mut changes, area, color));
    CHANGES.set(changes);
}

#[inline(always)]
fn walk<S: Simd>(
    simd: S,
    canvas: &mut Canvas,
    edges: &[Edge],
    changes: &mut [Pair],
    area: Area,
    color: Color,
) {
    let (corner, pairs) = (area.corners().0, area.height().div_ceil(2));
    let mut brush = Brush::new(canvas, area, corner + 0.5, color);
    let (lanes, zero) = (S::f32s::LEN, S::f32s::splat(simd, 0.0));
    // Every processor adds up the same numbers, in 1, 2 or 4 parts.
    let parts = (0..16 / lanes).map(|part| part * lanes);
    for column in (0..area.width()).step_by(8) {
        let left = corner.x + column as i32 as f64;
        let (mut first, mut last) = (pairs, 0);
        for &edge in edges
            .iter()
            .filter(|edge| edge.left.x < left + 8.0 && edge.right.x > left)
        {
            let pair_at = |x: f64| {
                let y = edge.left.y - corner.y + (x - edge.left.x) * edge.slope;
                (y as u32 as usize / 2).min(pairs)
            };
            let (a, b) = (
                pair_at(edge.left.x.max(left)),
                pair_at(edge.right.x.min(left + 8.0)),
            );
            // The last is wholly below the edge.
            let (top, bottom) = (a.min(b), a.max(b) + 1);
            for lane in parts.clone() {
                let ((x, mut y), mut above) = (
                    brush.places(simd, column + lane % 8, 2 * top + lane / 8),
                    zero,
                );
                for change in &mut changes[top..bottom + 1] {
                    let (change, below) = (
                        &mut change.0[lane..lane + lanes],
                        edge.coverage(Lanes::<S>(x), Lanes(y)).0,
                    );
                    (S::f32s::from_slice(simd, change) + (below - above)).store_slice(change);
                    (above, y) = (below, y + 2.0);
                }
            }
            (first, last) = (first.min(top), last.max(bottom));
        }
        for lane in parts.clone() {
            let (column, mut row) = (column + lane % 8, 2 * first + lane / 8);
            let ((x, mut y), mut sum) = (brush.places(simd, column, row), zero);
            for change in &mut changes[first.min(last)..last] {
                sum += S::f32s::from_slice(simd, &change.0[lane..lane + lanes]);
                zero.store_slice(&mut change.0[lane..lane + lanes]);
                brush.paint_block::<S>(column, row, brush.rest::<S>(x, y, sum.abs()));
                (row, y) = (row + 2, y + 2.0);
            }
        }
        changes[last] = Pair::default();
    }
}
