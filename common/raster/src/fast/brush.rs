//! A colour, and the pixels that it may be painted on.

use fearless_simd::{f32x16, prelude::*, u16x32, u32x8, u32x16};

use super::area::Area;
use super::blend::{FULL, blend, load_block, store_block, weight, weights};
use crate::{Canvas, Color};

/// Its places count from the top left of its area.
pub struct Brush<'a, S: Simd> {
    pixels: &'a mut [u32],
    width: usize,
    paint: u32x16<S>,
    weight: u16,
    /// The size of the area.
    pub size: [f32; 2],
}

impl<'a, S: Simd> Brush<'a, S> {
    #[inline(always)]
    pub fn new(simd: S, canvas: &'a mut Canvas, area: Area, color: Color) -> Self {
        let width = canvas.width();
        Brush {
            pixels: &mut canvas.pixels[area.top * width + area.left..],
            width,
            paint: u32x16::splat(simd, color.to_pixel()),
            weight: weight(color.a),
            size: [area.width() as f32, area.height() as f32],
        }
    }

    /// Paints the block at (`column`, `row`), whose pixels are at the places `x` and `y`.
    #[inline(always)]
    pub fn paint_block(
        &mut self,
        [column, row]: [usize; 2],
        [x, y]: [f32x16<S>; 2],
        coverage: f32x16<S>,
    ) {
        let simd = x.token();
        // What overhangs the area is written back as it was. So is any NaN.
        let shows = x.simd_lt(self.size[0]) & y.simd_lt(self.size[1]) & coverage.simd_gt(0.0);
        let share = shows.select(
            coverage.min(1.0) * f32::from(self.weight),
            f32x16::splat(simd, 0.0),
        );
        let at = row * self.width + column;
        let under = load_block(simd, self.pixels, at, self.width);
        store_block(
            blend(under, self.paint, weights(share)),
            self.pixels,
            at,
            self.width,
        );
    }

    /// Paints four whole rows from (`column`, `row`), `length` pixels long: a multiple of 8.
    #[inline(always)]
    pub fn fill_band(&mut self, [column, row]: [usize; 2], length: usize) {
        let simd = self.paint.token();
        let weights = u16x32::splat(simd, self.weight);
        for row in [row, row + 2] {
            let at = row * self.width + column;
            let (upper, lower) = self.pixels[at..].split_at_mut(self.width);
            let pairs = upper[..length]
                .chunks_exact_mut(8)
                .zip(lower[..length].chunks_exact_mut(8));
            for (upper, lower) in pairs {
                let mut block = self.paint;
                if self.weight < FULL {
                    let under =
                        u32x8::from_slice(simd, upper).combine(u32x8::from_slice(simd, lower));
                    block = blend(under, block, weights);
                }
                block.split().0.store_slice(upper);
                block.split().1.store_slice(lower);
            }
        }
    }
}
