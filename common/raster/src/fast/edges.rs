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
            let count = (area.width() - column).div_ceil(8).min(STRIPS);
            let mut strips = Strips { column, count, pairs, changes: &mut changes, used: [[pairs as u32, 0]; STRIPS] };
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
    /// Where the first begins, in the area, and how many there are.
    column: usize,
    count: usize,
    /// How many pairs of rows the area has. Each strip has one more.
    pairs: usize,
    changes: &'a mut [Pair],
    /// The first and the last pair of each strip that has a change.
    used: [[u32; 2]; STRIPS],
}

impl Strips<'_> {
    #[inline(always)]
    fn add<S: Simd>(&mut self, simd: S, brush: &Brush, edge: Edge) {
        let corner = brush.area.corners().0 + Vec2::X * f64::from(self.column as u32);
        let (left, right) = (edge.left - corner, edge.right - corner);
        if right.x <= 0.0 {
            return;
        }
        let [first, last] = [left.x, right.x - 1e-9].map(|x| x as u32 as usize / 8);
        // Heights are whole numbers here, 2³² to a pair, which leaves the vectors' circuits free.
        let height = |y: f64| (y * 2_147_483_648.0) as i64;
        let height_at = |x: f64| height(left.y + (x - left.x) * edge.slope);
        let pair = |height: i64| ((height >> 32).max(0) as usize).min(self.pairs - 1);
        let (mut entry, end) = (pair(height_at(left.x.max(0.0))), height(right.y));
        let mut crossing = height_at(f64::from(8 * first as u32 + 8));
        for strip in first..self.count.min(last + 1) {
            let exit = pair(if strip == last { end } else { crossing });
            // The pair at the bottom is wholly below the edge.
            let (top, bottom) = (entry.min(exit), entry.max(exit) + 1);
            let changes = &mut self.changes[strip * (self.pairs + 1)..][top..bottom + 1];
            for lane in (0..16).step_by(S::f32s::LEN) {
                let (x, y) =
                    brush.places(simd, self.column + 8 * strip + lane % 8, 2 * top + lane / 8);
                let (edge_y, slope) = edge.in_column(Lanes::<S>(x));
                let (mut depth, mut above) = (Lanes(y) - edge_y, S::f32s::splat(simd, 0.0));
                for change in &mut changes[..bottom - top] {
                    let below = slope.behind(depth).0;
                    change.add::<S>(lane, below - above);
                    (above, depth) = (below, depth + 2.0);
                }
                changes[bottom - top].add::<S>(lane, slope.whole.0 - above);
            }
            let [from, to] = self.used[strip];
            self.used[strip] = [from.min(top as u32), to.max(bottom as u32)];
            (entry, crossing) = (exit, crossing.wrapping_add(height(8.0 * edge.slope)));
        }
    }

    #[inline(always)]
    fn paint<S: Simd>(&mut self, simd: S, brush: &mut Brush) {
        let (lanes, zero) = (S::f32s::LEN, S::f32s::splat(simd, 0.0));
        for (strip, used) in self.used.iter().enumerate().take(self.count) {
            let [first, last] = used.map(|pair| pair as usize);
            let changes = &mut self.changes[strip * (self.pairs + 1)..];
            for lane in (0..16).step_by(lanes) {
                let (column, mut row) = (self.column + 8 * strip + lane % 8, 2 * first + lane / 8);
                let mut sum = zero;
                for change in &mut changes[first.min(last)..last] {
                    sum += S::f32s::from_slice(simd, &change.0[lane..lane + lanes]);
                    zero.store_slice(&mut change.0[lane..lane + lanes]);
                    // Beyond the area the edges cancel, so the overhang needs no mask.
                    brush.paint_block::<S>(column, row, brush.rest::<S>(sum.abs().min(1.0)));
                    row += 2;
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
