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
use crate::{Canvas, Color, Vec2};

/// A number for each pixel of a strip in two rows.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Pair([f32; 16]);

/// How many strips are worked on together. Most polygons have no more.
const STRIPS: usize = 16;

/// The edges must lie within `area`.
pub fn paint(canvas: &mut Canvas, edges: &[Edge], area: Area, color: Color) {
    // Kept from one polygon to the next. Painting leaves it as it found it, all zeros.
    thread_local!(static CHANGES: Cell<Vec<Pair>> = const { Cell::new(Vec::new()) });
    let (mut changes, pairs) = (CHANGES.take(), area.height().div_ceil(2));
    changes.resize(changes.len().max(STRIPS * (pairs + 1)), Pair::default());
    with_simd!(canvas.level, simd => {
        let mut brush = Brush::new(canvas, area, area.corners().0 + 0.5, color);
        for column in (0..area.width()).step_by(8 * STRIPS) {
            let mut strips = Strips { column, pairs, changes: &mut changes, used: [(pairs, 0); STRIPS] };
            for &edge in edges {
                strips.add(simd, &brush, edge);
            }
            strips.paint(simd, &mut brush);
        }
    });
    CHANGES.set(changes);
}

/// Every processor adds up the same numbers: a [`Pair`] is 1, 2 or 4 of its vectors.
struct Strips<'a> {
    /// Where the first begins, in the area.
    column: usize,
    /// How many pairs of rows the area has. Each strip has one more.
    pairs: usize,
    changes: &'a mut [Pair],
    /// The first and the last pair of each strip that has a change.
    used: [(usize, usize); STRIPS],
}

impl Strips<'_> {
    #[inline(always)]
    fn add<S: Simd>(&mut self, simd: S, brush: &Brush, edge: Edge) {
        let corner = brush.area.corners().0 + Vec2::X * f64::from(self.column as u32);
        let (left, right) = (edge.left - corner, edge.right - corner);
        let pair_at =
            |x: f64| ((left.y + (x - left.x) * edge.slope) as u32 as usize / 2).min(self.pairs - 1);
        let (mut strip, mut from) = (left.x as u32 as usize / 8, left.x.max(0.0));
        let mut entry = pair_at(from);
        while strip < STRIPS && from < right.x {
            from = f64::from(8 * strip as u32 + 8);
            let exit = pair_at(from.min(right.x));
            // The pair at the bottom is wholly below the edge.
            let (top, bottom) = (entry.min(exit), entry.max(exit) + 1);
            let changes = &mut self.changes[strip * (self.pairs + 1)..][top..bottom + 1];
            for lane in (0..16).step_by(S::f32s::LEN) {
                let (x, mut y) =
                    brush.places(simd, self.column + 8 * strip + lane % 8, 2 * top + lane / 8);
                let (piece, mut above) = (edge.in_column(Lanes::<S>(x)), S::f32s::splat(simd, 0.0));
                for change in &mut changes[..bottom - top] {
                    let below = piece.coverage(Lanes(y)).0;
                    change.add::<S>(lane, below - above);
                    (above, y) = (below, y + 2.0);
                }
                changes[bottom - top].add::<S>(lane, piece.whole().0 - above);
            }
            let (first, last) = &mut self.used[strip];
            (*first, *last) = (top.min(*first), bottom.max(*last));
            (strip, entry) = (strip + 1, exit);
        }
    }

    #[inline(always)]
    fn paint<S: Simd>(&mut self, simd: S, brush: &mut Brush) {
        let (lanes, zero) = (S::f32s::LEN, S::f32s::splat(simd, 0.0));
        let count = (brush.area.width() - self.column).div_ceil(8) + 1;
        for (strip, &(first, last)) in self.used.iter().enumerate().take(count) {
            let changes = &mut self.changes[strip * (self.pairs + 1)..];
            for lane in (0..16).step_by(lanes) {
                let (column, mut row) = (self.column + 8 * strip + lane % 8, 2 * first + lane / 8);
                let ((x, mut y), mut sum) = (brush.places(simd, column, row), zero);
                for change in &mut changes[first.min(last)..last] {
                    sum += S::f32s::from_slice(simd, &change.0[lane..lane + lanes]);
                    zero.store_slice(&mut change.0[lane..lane + lanes]);
                    let rest = brush.rest::<S>(brush.inside::<S>(x, y, sum.abs()));
                    brush.paint_block::<S>(column, row, rest);
                    (row, y) = (row + 2, y + 2.0);
                }
            }
            changes[last] = Pair::default();
        }
    }
}

impl Pair {
    #[inline(always)]
    fn add<S: Simd>(&mut self, lane: usize, change: S::f32s) {
        let numbers = &mut self.0[lane..lane + S::f32s::LEN];
        (S::f32s::from_slice(change.token(), numbers) + change).store_slice(numbers);
    }
}
