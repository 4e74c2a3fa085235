//! A colour, and the pixels that it may be painted on.

use fearless_simd::{Level, f32x16, prelude::*, u16x32, u32x8, u32x16};

use super::area::Area;
use super::blend::{FULL, blend, block_places, load_block, store_block, weight, weights};
use super::with_simd;
use crate::{Canvas, Color, Vec2};

/// Its columns and rows count from the top left of its area.
pub struct Brush<'a> {
    pub area: Area,
    /// The x and the y that a shape knows the area's first pixel by, and those just past its last.
    pub start: [f32; 2],
    end: [f32; 2],
    pixels: &'a mut [u32],
    width: usize,
    level: Level,
    paint: u32,
    weight: u16,
}

impl Brush<'_> {
    #[inline(always)]
    pub fn new(canvas: &mut Canvas, area: Area, start: Vec2, color: Color) -> Brush<'_> {
        let (width, (from, to)) = (canvas.width(), area.corners());
        Brush {
            area,
            start: start.to_array().map(|place| place as f32),
            end: (start + to - from).to_array().map(|place| place as f32),
            pixels: &mut canvas.pixels[area.top * width + area.left..],
            width,
            level: canvas.level,
            paint: color.to_pixel(),
            weight: weight(color.a),
        }
    }

    /// The x and the y of each pixel of the area's first block.
    #[inline(always)]
    pub fn first_block<S: Simd>(&self, simd: S) -> (f32x16<S>, f32x16<S>) {
        let (x, y) = block_places(simd);
        (x + self.start[0], y + self.start[1])
    }

    /// The weights for the pixels at `x` and `y`. Those that overhang the area get none.
    #[inline(always)]
    pub fn weights<S: Simd>(&self, x: f32x16<S>, y: f32x16<S>, coverage: f32x16<S>) -> u16x32<S> {
        let most = (-x + self.end[0]).min(1.0).min(-y + self.end[1]);
        weights(coverage.min(most).max(0.0) * f32::from(self.weight))
    }

    #[inline(always)]
    pub fn paint_block<S: Simd>(&mut self, column: usize, row: usize, weights: u16x32<S>) {
        let (simd, at) = (weights.token(), row * self.width + column);
        let under = load_block(simd, self.pixels, at, self.width);
        let painted = blend(under, u32x16::splat(simd, self.paint), weights);
        store_block(painted, self.pixels, at, self.width);
    }

    /// Paints a box of whole blocks, each by the same weights.
    #[inline(always)]
    pub fn paint_box<S: Simd>(&mut self, column: usize, row: usize, width: usize, height: usize, weights: u16x32<S>) {
        if width > 8 && height > 2 && weights.simd_eq(self.weight).all_true() {
            self.fill(weights.token(), column, row, width, height);
        } else if weights.simd_gt(0).any_true() {
            let (mut x, mut y) = (0, 0);
            while y < height {
                self.paint_block(column + x, row + y, weights);
                (x, y) = if x + 8 < width { (x + 8, y) } else { (0, y + 2) };
            }
        }
    }

    /// Paints all of the cells of a tile that have a bit in `cells`.
    #[inline(never)]
    pub fn fill_cells(&mut self, left: usize, top: usize, shift: u32, mut cells: u64) {
        let across = 1 << shift;
        with_simd!(self.level, simd => while cells != 0 {
            let (cell, column) = (cells.trailing_zeros(), cells.trailing_zeros() & (across - 1));
            let run = (cells >> cell).trailing_ones().min(across - column);
            let (column, row) = (column as usize * 8, (cell >> shift) as usize * 4);
            self.fill(simd, left + column, top + row, run as usize * 8, 4);
            cells &= !(u64::MAX >> (64 - run) << cell);
        });
    }

    /// Paints all of a box of whole blocks.
    #[inline(always)]
    fn fill<S: Simd>(&mut self, simd: S, column: usize, row: usize, width: usize, height: usize) {
        let paint = u32x16::splat(simd, self.paint);
        let weights = u16x32::splat(simd, self.weight);
        let mut at = row * self.width + column;
        for _ in 0..height / 2 {
            let (upper, lower) = self.pixels[at..].split_at_mut(self.width);
            let (upper, lower) = (&mut upper[..width], &mut lower[..width]);
            let mut x = 0;
            if self.weight == FULL {
                while x < width {
                    u32x8::splat(simd, self.paint).store_slice(&mut upper[x..x + 8]);
                    u32x8::splat(simd, self.paint).store_slice(&mut lower[x..x + 8]);
                    x += 8;
                }
            } else {
                while x + 16 <= width {
                    for pixels in [&mut upper[x..x + 16], &mut lower[x..x + 16]] {
                        blend(u32x16::from_slice(simd, pixels), paint, weights).store_slice(pixels);
                    }
                    x += 16;
                }
                if x < width {
                    let under = load_block(simd, self.pixels, at + x, self.width);
                    store_block(blend(under, paint, weights), self.pixels, at + x, self.width);
                }
            }
            at += 2 * self.width;
        }
    }
}
