//! Adds up what lies below a polygon's edges, down *strips* that are 8 pixels wide.
//!
//! Far below an edge, every block gets the same from it. So each edge notes only how its share
//! changes from block to block, where it passes through, and a running sum gives the coverage.

use fearless_simd::{f32x16, prelude::*};

use super::area::Area;
use super::brush::Brush;
use super::lanes::Lanes;
use super::with_simd;
use crate::shapes::Edge;
use crate::{Canvas, Color};

/// The edges must lie within `area`.
pub fn paint(canvas: &mut Canvas, edges: &[Edge], area: Area, color: Color) {
    with_simd!(canvas.level, simd => walk(simd, canvas, edges, area, color));
}

#[inline(always)]
fn walk<S: Simd>(simd: S, canvas: &mut Canvas, edges: &[Edge], area: Area, color: Color) {
    let (corner, blocks) = (area.corners().0, area.height().div_ceil(2));
    let mut brush = Brush::new(canvas, area, corner + 0.5, color);
    let (first_x, first_y) = brush.first_block(simd);
    let zero = f32x16::splat(simd, 0.0);
    let mut changes = vec![[0.0; 16]; blocks + 2];
    for column in (0..area.width()).step_by(8) {
        let left = corner.x + column as f64;
        let x = first_x + column as i32 as f32;
        let (mut first, mut last) = (usize::MAX, 0);
        for edge in edges {
            let (from, to) = (edge.left.x.max(left), edge.right.x.min(left + 8.0));
            if from >= to {
                continue;
            }
            let block_at = |x: f64| {
                let y = edge.left.y - corner.y + (x - edge.left.x) * edge.slope;
                (y as u32 as usize / 2).min(blocks)
            };
            let (a, b) = (block_at(from), block_at(to));
            // The last is wholly below the edge.
            let (top, bottom) = (a.min(b), a.max(b) + 1);
            let mut y = first_y + (2 * top as i32) as f32;
            let mut above = zero;
            for change in &mut changes[top..bottom + 1] {
                let below = edge.coverage(Lanes(x), Lanes(y)).0;
                (f32x16::from_slice(simd, change) + (below - above)).store_slice(change);
                (above, y) = (below, y + 2.0);
            }
            (first, last) = (first.min(top), last.max(bottom));
        }
        let mut sum = zero;
        let mut y = first_y + (2 * first.min(last) as i32) as f32;
        for block in first..last.min(blocks) {
            sum += f32x16::from_slice(simd, &std::mem::take(&mut changes[block]));
            brush.paint_block(column, 2 * block, brush.weights(x, y, sum.abs()));
            y += 2.0;
        }
        changes[last] = [0.0; 16];
    }
}
