//! A colour, and the pixels that it may be painted on.

use fearless_simd::{Level, prelude::*};

use super::area::Area;
use super::blend::{FULL, blend, blend_block, block_places, block_size, doubled, weight};
use crate::{Canvas, Color, Vec2};

/// A loop along a shorter row than this spends longer on counting than on filling.
const NARROW: usize = 96;

/// Its columns and rows count from the top left of its area.
pub struct Brush<'a> {
    pub area: Area,
    /// The x and the y that a shape knows the area's first pixel by, and those just past its last.
    pub start: [f32; 2],
    end: [f32; 2],
    pixels: &'a mut [u32],
    width: usize,
    pub level: Level,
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

    /// The same brush, as a loop's own copy, which the compiler can keep at hand.
    #[inline(always)]
    pub fn lend(&mut self) -> Brush<'_> {
        Brush {
            pixels: self.pixels,
            ..*self
        }
    }

    /// How many rows to paint together, so that they stay in the processor's fastest cache.
    #[inline(always)]
    pub fn tallest(&self) -> usize {
        // Rows that are a multiple of 2 kB apart all compete for the same few places in it.
        if self.width.is_multiple_of(512) {
            8
        } else {
            usize::MAX
        }
    }

    /// The x and the y of each pixel of the block at (`column`, `row`).
    #[inline(always)]
    pub fn places<S: Simd>(&self, simd: S, column: usize, row: usize) -> (S::f32s, S::f32s) {
        let (x, y) = block_places(simd);
        (
            x + self.start[0] + column as i32 as f32,
            y + self.start[1] + row as i32 as f32,
        )
    }

    /// The coverage of the pixels at `x` and `y`, kept from 0 to 1, and to 0 outside the area.
    #[inline(always)]
    pub fn inside<S: Simd>(&self, x: S::f32s, y: S::f32s, coverage: S::f32s) -> S::f32s {
        let end = |axis: usize| S::f32s::splat(x.token(), self.end[axis]);
        coverage.min((end(0) - x).min(1.0).min(end(1) - y)).max(0.0)
    }

    /// The weights that are left to pixels of which it covers these shares, from 0 to 1.
    #[inline(always)]
    pub fn rest<S: Simd>(&self, shares: S::f32s) -> S::u16s {
        let rest = S::f32s::splat(shares.token(), 256.5) - shares * f32::from(self.weight);
        doubled::<S>(rest.to_int::<S::i32s>().bitcast())
    }

    #[inline(always)]
    pub fn paint_block<S: Simd>(&mut self, column: usize, row: usize, rest: S::u16s) {
        let pixels = &mut self.pixels[row * self.width + column..];
        blend_block::<S>(pixels, self.width, self.paint, rest);
    }

    /// Paints a box of whole blocks, each by the same weights.
    #[inline(always)]
    pub fn paint_box<S: Simd>(
        &mut self,
        [column, row]: [usize; 2],
        [width, height]: [usize; 2],
        rest: S::u16s,
    ) {
        let (across, down) = block_size::<S>();
        if width > across && height > down {
            // The middle of a shape is all of one weight: filled, or a hole.
            if rest.simd_lt(FULL).any_true() {
                self.fill(rest.token(), [column, row], [width, height]);
            }
            return;
        }
        let (mut at, count) = (
            row * self.width + column,
            (width / across).max(height / down),
        );
        let stride = if width > across {
            across
        } else {
            down * self.width
        };
        for _ in 0..count {
            blend_block::<S>(&mut self.pixels[at..], self.width, self.paint, rest);
            at += stride;
        }
    }

    /// Paints all of a box of whole blocks.
    #[inline(always)]
    pub fn fill<S: Simd>(
        &mut self,
        simd: S,
        [column, row]: [usize; 2],
        [width, height]: [usize; 2],
    ) {
        let (paint, rest) = (
            S::u32s::splat(simd, self.paint),
            S::u16s::splat(simd, FULL - self.weight),
        );
        let (lanes, (across, down)) = (S::u32s::LEN, block_size::<S>());
        let (first, whole) = (row * self.width + column, width - width % lanes);
        if self.weight == FULL && width < NARROW {
            let (mut x, end) = (0, first + height * self.width);
            while x < width {
                let mut at = first + x;
                while at < end {
                    self.pixels[at..at + across].fill(self.paint);
                    at += self.width;
                }
                x += across;
            }
            return;
        }
        for y in 0..height {
            let pixels = &mut self.pixels[first + y * self.width..][..whole];
            for pixels in pixels.chunks_exact_mut(lanes) {
                match self.weight {
                    FULL => paint.store_slice(pixels),
                    _ => blend::<S>(S::u32s::from_slice(simd, pixels), paint, rest)
                        .store_slice(pixels),
                }
            }
            if whole < width && y % down == 0 {
                self.paint_block::<S>(column + whole, row + y, rest);
            }
        }
    }
}
