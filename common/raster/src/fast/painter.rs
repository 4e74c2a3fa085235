//! The painter, which paints any [`Shape`].
//!
//! It cuts the shape's box into *cells* of 8 by 4 pixels, and asks for the distance at the middle
//! of each, 16 at once. A cell that is far outside is skipped, and one far inside is filled. Only
//! for the rest, along the rim, does it ask for the coverage of each pixel.

use fearless_simd::{f32x16, i32x16, prelude::*};

use super::area::Area;
use super::blend::block_places;
use super::brush::Brush;
use super::probe::{Near, Probe, Vast};
use super::with_simd;
use crate::camera::Axes;
use crate::shapes::Shape;
use crate::{Canvas, Color};

/// From the middle of a cell to its corners, in pixels, and a little over.
const CELL_REACH: f32 = 4.6;

pub fn paint<T: Shape>(canvas: &mut Canvas, shape: &T, axes: Axes, color: Color) {
    let bounds = shape.bounds();
    let [from, to] = axes.box_round(bounds);
    let is_visible = bounds.size().min_element() * axes.zoom > 1e-4;
    let Some(area) = canvas.clip.touched_by(from, to).filter(|_| is_visible) else {
        return;
    };
    match Near::new(shape, axes, area, [from, to]) {
        Some(near) => walk_at_level(canvas, &near, area, color),
        None => walk_at_level(canvas, &Vast::new(shape, axes, area), area, color),
    }
}

fn walk_at_level(canvas: &mut Canvas, probe: &impl Probe, area: Area, color: Color) {
    with_simd!(canvas.level, simd => walk(simd, canvas, probe, area, color));
}

#[inline(always)]
fn walk<S: Simd>(simd: S, canvas: &mut Canvas, probe: &impl Probe, area: Area, color: Color) {
    let probe = &probe.clone();
    let mut brush = Brush::new(simd, canvas, area, color);
    let (across, down) = (area.width().div_ceil(8), area.height().div_ceil(4));
    // A *tile* is 64 cells, a bit each. It is only as wide as is needed, and so as tall as can be.
    let shift = across.min(64).next_power_of_two().trailing_zeros();
    let (tile_across, tile_down) = (1 << shift, 64 >> shift);
    let (block_x, block_y) = block_places(simd);
    let mut top = 0;
    while top < down {
        let mut left = 0;
        while left < across {
            let corner = |cell: u32| {
                let (column, row) = (cell as usize & (tile_across - 1), cell as usize >> shift);
                [(left + column) * 8, (top + row) * 4]
            };
            let (mut rim, mut solid) = (0, 0);
            let cells = ((down - top).min(tile_down) << shift) as i32;
            let mut first = 0;
            while first < cells {
                let cell = i32x16::from_fn(simd, |lane| lane as i32) + first;
                let x: f32x16<S> =
                    (((cell & (tile_across as i32 - 1)) + left as i32) << 3).to_float();
                let y: f32x16<S> = (((cell >> shift) + top as i32) << 2).to_float();
                let distance = probe.distance(x + 3.5, y + 1.5);
                let [width, height] = brush.size;
                let touched = x.simd_lt(width) & y.simd_lt(height) & distance.simd_lt(CELL_REACH);
                let filled = x.simd_le(width - 8.0)
                    & y.simd_le(height - 4.0)
                    & distance.simd_lt(-CELL_REACH);
                rim |= (touched & !filled).to_bitmask() << first;
                solid |= filled.to_bitmask() << first;
                first += 16;
            }
            while solid != 0 {
                let cell = solid.trailing_zeros();
                let to_row_end = tile_across as u32 - (cell & (tile_across as u32 - 1));
                let run = (solid >> cell).trailing_ones().min(to_row_end);
                brush.fill_band(corner(cell), run as usize * 8);
                solid &= !(u64::MAX >> (64 - run) << cell);
            }
            while rim != 0 {
                let [column, row] = corner(rim.trailing_zeros());
                let x = block_x + column as i32 as f32;
                let y = block_y + row as i32 as f32;
                let [upper, lower] = probe.coverage(x, [y, y + 2.0]);
                brush.paint_block([column, row], [x, y], upper);
                brush.paint_block([column, row + 2], [x, y + 2.0], lower);
                rim &= rim - 1;
            }
            left += tile_across;
        }
        top += tile_down;
    }
}
