//! Two ways to go over a shape's pixels, asking it about as few as can be.

use fearless_simd::prelude::*;

use super::blend::block_size;
use super::brush::Brush;
use super::probe::Probe;
use super::with_simd;
use crate::Vec2;

/// From the middle of a cell to its corners, in pixels, and a little over.
const CELL_REACH: f64 = 4.5;
/// In a box no larger than this each way, too few cells could be skipped to pay for looking.
const SMALL: usize = 34;

/// Up to 64 *cells*, which are 8 pixels wide, so that a set of them is one bit each of a `u64`.
pub struct Tile {
    /// Its first column and row, and the x and y that the shape knows them by.
    corner: [usize; 2],
    place: [f32; 2],
    /// It has 2 to the power of this many cells in a row.
    shift: u32,
    count: usize,
    cell_height: usize,
}

impl Tile {
    #[inline(always)]
    fn corner_of(&self, cell: u32) -> [usize; 2] {
        let (across, down) = (cell & ((1 << self.shift) - 1), cell >> self.shift);
        [
            self.corner[0] + across as usize * 8,
            self.corner[1] + down as usize * 4,
        ]
    }

    /// Its cells that are in the first `columns` of its first `rows`.
    fn cells(&self, columns: usize, rows: usize) -> u64 {
        let first = |count: usize| {
            u64::MAX
                .checked_shl(count.min(64) as u32)
                .map_or(u64::MAX, |rest| !rest)
        };
        // For each width, the first cell of every row.
        const STARTS: [u64; 7] = [
            !0,
            !0 / 3,
            !0 / 15,
            !0 / 255,
            !0 / 0xFFFF,
            !0 / 0xFFFF_FFFF,
            1,
        ];
        (first(columns.min(1 << self.shift)) * STARTS[self.shift as usize])
            & first(rows << self.shift)
    }
}

/// Cuts the box into cells that are 4 pixels high, and has them sorted by the distance at the
/// middle of each. One that is far outside is skipped, and one far inside is filled. Only the rest,
/// along the rim, are painted pixel by pixel.
#[inline(always)]
pub fn paint_in_tiles(
    brush: &mut Brush,
    sort: &dyn Fn(&Tile) -> [u64; 2],
    paint: &dyn Fn(&mut Brush, &Tile, u64),
) {
    let (width, height) = (brush.area.width(), brush.area.height());
    let tile = Tile {
        corner: [0, 0],
        place: brush.start,
        shift: 6,
        count: 0,
        cell_height: height,
    };
    if width <= SMALL && height <= SMALL {
        paint(brush, &tile, (1 << width.div_ceil(8)) - 1);
    } else {
        paint_sorted(brush, sort, paint);
    }
}

fn paint_sorted(
    brush: &mut Brush,
    sort: &dyn Fn(&Tile) -> [u64; 2],
    paint: &dyn Fn(&mut Brush, &Tile, u64),
) {
    let (width, height) = (brush.area.width(), brush.area.height());
    // A tile is only as wide as is needed, and so as tall as can be.
    let shift = width
        .div_ceil(8)
        .min(64)
        .next_power_of_two()
        .trailing_zeros();
    let (across, mut left, mut top) = (1 << shift, 0, 0);
    while top < height {
        let (wide, high) = (width - left, height - top);
        let tile = Tile {
            corner: [left, top],
            place: [
                brush.start[0] + left as i32 as f32,
                brush.start[1] + top as i32 as f32,
            ],
            shift,
            count: (high.div_ceil(4) << shift).min(64),
            cell_height: 4,
        };
        let [touched, solid] = sort(&tile);
        let solid = solid & tile.cells(wide / 8, high / 4);
        paint(
            brush,
            &tile,
            touched & !solid & tile.cells(wide.div_ceil(8), high.div_ceil(4)),
        );
        if solid != 0 {
            with_simd!(brush.level, simd => fill_cells(simd, brush.lend(), &tile, solid));
        }
        left += across * 8;
        if left >= width {
            (left, top) = (0, top + (256 >> shift));
        }
    }
}

/// Fills the cells, each run of them along a row as one box.
#[inline(always)]
fn fill_cells<S: Simd>(simd: S, mut brush: Brush, tile: &Tile, mut cells: u64) {
    let across = 1 << tile.shift;
    while cells != 0 {
        let cell = cells.trailing_zeros();
        let run = (cells >> cell)
            .trailing_ones()
            .min(across - (cell & (across - 1)));
        brush.fill(simd, tile.corner_of(cell), [run as usize * 8, 4]);
        cells &= !(u64::MAX >> (64 - run) << cell);
    }
}

/// The cells that the shape may touch, and those that it covers. To it, a pixel's size is `pixel`.
#[inline(always)]
pub fn sort_cells<S: Simd>(simd: S, probe: impl Probe, tile: &Tile, pixel: f64) -> [u64; 2] {
    const COUNTING: [i32; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
    let reach = (CELL_REACH * pixel) as f32;
    let (mut touched, mut solid, mut first) = (0, 0, 0);
    while first < tile.count {
        let cell = S::i32s::from_slice(simd, &COUNTING[..S::i32s::LEN]) + first as i32;
        let x =
            (cell & ((1 << tile.shift) - 1)).to_float::<S::f32s>() * 8.0 + (tile.place[0] + 3.5);
        let y = (cell >> tile.shift).to_float::<S::f32s>() * 4.0 + (tile.place[1] + 1.5);
        let distance = probe.distance::<S>(x, y);
        touched |= distance.simd_lt(reach).to_bitmask() << first;
        solid |= distance.simd_lt(-reach).to_bitmask() << first;
        first += S::i32s::LEN;
    }
    [touched, solid]
}

#[inline(always)]
pub fn paint_cells<S: Simd>(
    simd: S,
    brush: &mut Brush,
    probe: impl Probe,
    tile: &Tile,
    mut cells: u64,
) {
    let (mut brush, (across, down)) = (brush.lend(), block_size::<S>());
    // Coverage is a long chain of sums, each waiting for the last. So every block is painted only
    // once the next has been begun.
    let mut waiting = None;
    while cells != 0 {
        let [left, top] = tile.corner_of(cells.trailing_zeros());
        for column in (0..8 / across).map(|part| left + part * across) {
            let ((x, mut y), mut row) = (brush.places(simd, column, top), top);
            loop {
                let shares = brush.inside::<S>(x, y, probe.coverage::<S>(x, y));
                if let Some((column, row, shares)) = waiting.replace((column, row, shares)) {
                    brush.paint_block::<S>(column, row, brush.rest::<S>(shares));
                }
                (row, y) = (row + down, y + down as f32);
                if row >= top + tile.cell_height {
                    break;
                }
            }
        }
        cells &= cells - 1;
    }
    if let Some((column, row, shares)) = waiting {
        brush.paint_block::<S>(column, row, brush.rest::<S>(shares));
    }
}

/// For an upright shape with a straight part, `from` and `to` its corners. Along that, one block's
/// coverage does for a whole *slice* of them.
#[inline(always)]
pub fn paint_in_slices<S: Simd>(
    simd: S,
    brush: &mut Brush,
    probe: impl Probe,
    [from, to]: [Vec2; 2],
) {
    let (mut brush, (across, down)) = (brush.lend(), block_size::<S>());
    let (width, height) = (brush.area.width(), brush.area.height());
    // The whole blocks of `step` pixels that are in the straight part: the first, and their length.
    let straight = |from: f64, to: f64, length: usize, step: usize| {
        let first = ((from + 0.999_999) as u32 as usize).next_multiple_of(step);
        let last = (to as u32 as usize).min(length) / step * step;
        (first, last.saturating_sub(first).max(step))
    };
    let (wide, tall) = (
        straight(from.x, to.x, width, across),
        straight(from.y, to.y, height, down),
    );
    let mut row = 0;
    while row < height {
        let is_straight = (tall.0..tall.0 + tall.1).contains(&row);
        let rows = if is_straight {
            (tall.0 + tall.1 - row).min(brush.tallest())
        } else {
            down
        };
        let mut column = 0;
        while column < width {
            let columns = if column == wide.0 { wide.1 } else { across };
            let (x, y) = brush.places(simd, column, row);
            let rest = brush.rest::<S>(brush.inside::<S>(x, y, probe.coverage::<S>(x, y)));
            brush.paint_box::<S>([column, row], [columns, rows], rest);
            column += columns;
        }
        row += rows;
    }
}
