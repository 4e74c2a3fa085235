//! A colour, and the pixels that it may be painted on.

use fearless_simd::{f32x16, prelude::*, u16x32, u32x16};

use super::area::Area;
use super::blend::{FULL, blend, block_places, load_block, store_block, weight, weights};
use crate::Color;

/// Its columns and rows count from the top left of its area.
pub struct Brush<'a, S: Simd> {
    pixels: &'a mut [u32],
    width: usize,
    paint: u32x16<S>,
    weight: u16,
    /// How many columns and rows the area has, from each pixel of its first block on.
    room: [f32x16<S>; 2],
}

impl<'a, S: Simd> Brush<'a, S> {
    #[inline(always)]
    pub fn new(simd: S, pixels: &'a mut [u32], width: usize, area: Area, color: Color) -> Self {
        let (x, y) = block_places(simd);
        Brush {
            pixels: &mut pixels[area.top * width + area.left..],
            width,
            paint: u32x16::splat(simd, color.to_pixel()),
            weight: weight(color.a),
            room: [
                -x + area.width() as i32 as f32,
                -y + area.height() as i32 as f32,
            ],
        }
    }

    /// The weights for the block at (`column`, `row`). What overhangs the area gets none.
    #[inline(always)]
    pub fn weights(&self, column: f32, row: f32, coverage: f32x16<S>) -> u16x32<S> {
        let inside = (self.room[0] - column).min(1.0).min(self.room[1] - row);
        weights(coverage.min(inside).max(0.0) * f32::from(self.weight))
    }

    /// Whether these are the weights of a block that is wholly covered.
    #[inline(always)]
    pub fn is_whole(&self, weights: u16x32<S>) -> bool {
        weights.simd_eq(self.weight).all_true() && self.weight > 0
    }

    #[inline(always)]
    pub fn paint_block(&mut self, column: usize, row: usize, weights: u16x32<S>) {
        let at = row * self.width + column;
        let under = load_block(weights.token(), self.pixels, at, self.width);
        store_block(
            blend(under, self.paint, weights),
            self.pixels,
            at,
            self.width,
        );
    }

    /// Paints all of a box, whose width is a multiple of 8, and its height of 2.
    #[inline(always)]
    pub fn fill(&mut self, column: usize, row: usize, width: usize, height: usize) {
        let simd = self.paint.token();
        let weights = u16x32::splat(simd, self.weight);
        let mut at = row * self.width + column;
        for _ in 0..height {
            let (sixteens, rest) = self.pixels[at..at + width].as_chunks_mut::<16>();
            if self.weight == FULL {
                sixteens.iter_mut().for_each(
                    #[inline(always)]
                    |pixels| self.paint.store_slice(pixels),
                );
                if let Some(pixels) = rest.first_chunk_mut::<8>() {
                    self.paint.split().0.store_slice(pixels);
                }
            } else {
                for pixels in sixteens {
                    blend(u32x16::from_slice(simd, pixels), self.paint, weights)
                        .store_slice(pixels);
                }
            }
            at += self.width;
        }
        if self.weight < FULL && width % 16 == 8 {
            for pair in 0..height / 2 {
                self.paint_block(column + width - 8, row + 2 * pair, weights);
            }
        }
    }
}
