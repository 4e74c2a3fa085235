//! Two ways to go over a shape's pixels, asking it about as few as can be.

use fearless_simd::{f32x16, i32x16, prelude::*};

use super::brush::Brush;
use super::probe::Probe;
use crate::Vec2;

/// From the middle of a cell to its corners, in pixels, and a little over.
const CELL_REACH: f64 = 4.5;
/// In a box no larger than this each way, too few cells could be skipped to pay for looking.
const SMALL: usize = 34;

/// Cuts the box into *cells* of two blocks, 8 by 4 pixels, and asks for the distance at the middle
/// of each. One that is far outside is skipped, and one far inside is filled. Only for the rest,
/// along the rim, does it ask for the coverage. `pixel` is the size of one, to the shape.
///
/// A *tile* is 64 cells, a bit each. It is only as wide as is needed, and so as tall as can be.
#[inline(always)]
pub fn paint_in_tiles<S: Simd>(simd: S, mut brush: Brush, probe: impl Probe, pixel: f64) {
    let (width, height) = (brush.area.width(), brush.area.height());
    let [start_x, start_y] = brush.start;
    if width <= SMALL && height <= SMALL {
        let (first_x, first_y) = brush.first_block(simd);
        let (mut column, mut x) = (0, first_x);
        while column < width {
            let (mut row, mut y) = (0, first_y);
            while row < height {
                brush.paint_block(column, row, brush.weights(x, y, probe.coverage(x, y)));
                (row, y) = (row + 2, y + 2.0);
            }
            (column, x) = (column + 8, x + 8.0);
        }
        return;
    }
    let reach = (CELL_REACH * pixel) as f32;
    let shift = width.div_ceil(8).min(64).next_power_of_two().trailing_zeros();
    let across = 1 << shift;
    let (mut left, mut top) = (0, 0);
    let mut places = [[0.0; 64]; 2];
    while top < height {
        let count = ((height - top).div_ceil(4) << shift).min(64);
        let (mut rim, mut solid, mut first) = (0, 0, 0);
        while first < count {
            let cell = i32x16::from_fn(simd, |lane| lane as i32) + first as i32;
            let column = ((cell & (across as i32 - 1)) << 3) + left as i32;
            let row = ((cell >> shift) << 2) + top as i32;
            let room = (-column + width as i32).min((-row + height as i32) << 1);
            let (x, y) = (column.to_float::<f32x16<S>>(), row.to_float::<f32x16<S>>());
            x.store_slice(&mut places[0][first..first + 16]);
            y.store_slice(&mut places[1][first..first + 16]);
            let distance = probe.distance(x + (start_x + 3.5), y + (start_y + 1.5));
            rim |= (room.simd_gt(0) & distance.simd_lt(reach)).to_bitmask() << first;
            solid |= (room.simd_ge(8) & distance.simd_lt(-reach)).to_bitmask() << first;
            first += 16;
        }
        rim &= !solid;
        if solid != 0 {
            brush.fill_cells(left, top, shift, solid);
        }
        let (first_x, first_y) = brush.first_block(simd);
        while rim != 0 {
            let cell = rim.trailing_zeros() as usize;
            let (column, row) = (left + (cell & (across - 1)) * 8, top + (cell >> shift) * 4);
            let (x, y) = (first_x + places[0][cell], first_y + places[1][cell]);
            let upper = brush.weights(x, y, probe.coverage(x, y));
            let lower = brush.weights(x, y + 2.0, probe.coverage(x, y + 2.0));
            brush.paint_block(column, row, upper);
            brush.paint_block(column, row + 2, lower);
            rim &= rim - 1;
        }
        left += across * 8;
        if left >= width {
            (left, top) = (0, top + (256 >> shift));
        }
    }
}

/// For an upright shape with a straight part, `from` and `to` its corners. Along that, one block's
/// coverage does for a whole *slice* of them.
#[inline(always)]
pub fn paint_in_slices<S: Simd>(simd: S, mut brush: Brush, probe: impl Probe, [from, to]: [Vec2; 2]) {
    let (width, height) = (brush.area.width(), brush.area.height());
    // The whole blocks of `step` pixels that are in the straight part: the first, and their length.
    let straight = |from: f64, to: f64, length: usize, step: usize| {
        let first = (from.ceil() as u32 as usize).next_multiple_of(step);
        let last = (to as u32 as usize).min(length) / step * step;
        (first, last.saturating_sub(first).max(step))
    };
    let (across, down) = (straight(from.x, to.x, width, 8), straight(from.y, to.y, height, 2));
    let (first_x, first_y) = brush.first_block(simd);
    let mut row = 0;
    while row < height {
        let rows = if row == down.0 { down.1 } else { 2 };
        let y = first_y + row as i32 as f32;
        let mut column = 0;
        while column < width {
            let columns = if column == across.0 { across.1 } else { 8 };
            let x = first_x + column as i32 as f32;
            let weights = brush.weights(x, y, probe.coverage(x, y));
            if (columns, rows) == (8, 2) {
                brush.paint_block(column, row, weights);
            } else {
                brush.paint_box(column, row, columns, rows, weights);
            }
            column += columns;
        }
        row += rows;
    }
}
