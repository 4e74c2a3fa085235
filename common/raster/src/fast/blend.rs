//! Blending: the arithmetic of mixing pixels, 16 at once.
//!
//! A *weight* says how much of a pixel goes into a mix. It runs from 0 to 256, since dividing by
//! 256 is only a shift. With every other byte of a pixel masked out, each channel has room to grow
//! to 16 bits, so two multiplications serve a whole pixel.

use fearless_simd::{f32x16, i32x16, prelude::*, u16x32, u32x8, u32x16};

/// The weight that takes all of a pixel.
pub const FULL: u16 = 256;

/// Stretches an alpha, 0 to 255, to a weight.
#[inline(always)]
pub fn weight(alpha: u8) -> u16 {
    u16::from(alpha) + u16::from(alpha >> 7)
}

/// Numbers from 0 to 256, rounded, as the weights of 16 pixels: each stands in both its halves.
#[inline(always)]
pub fn weights<S: Simd>(numbers: f32x16<S>) -> u16x32<S> {
    let whole: i32x16<S> = (numbers + 0.5).to_int();
    (whole | (whole << 16)).bitcast()
}

/// The pixels `under`, each moved its weight of the way toward `paint`.
#[inline(always)]
pub fn blend<S: Simd>(under: u32x16<S>, paint: u32x16<S>, weights: u16x32<S>) -> u32x16<S> {
    let (under, paint): (u16x32<S>, u16x32<S>) = (under.bitcast(), paint.bitcast());
    // Start from the paint, which is mostly the same for every pixel, and go back the rest.
    let rest = u16x32::splat(under.token(), FULL) - weights;
    let red_blue = ((under & 0xFF) - (paint & 0xFF)) * rest + ((paint << 8) | 0x80);
    let green = ((under >> 8) - (paint >> 8)) * rest + ((paint & 0xFF00) | 0x80);
    ((red_blue >> 8) | (green & 0xFF00)).bitcast()
}

/// A *block* is 8 pixels of one row and the 8 below them. This reads the one at index `at`.
#[inline(always)]
pub fn load_block<S: Simd>(simd: S, pixels: &[u32], at: usize, width: usize) -> u32x16<S> {
    let upper = u32x8::from_slice(simd, &pixels[at..at + 8]);
    upper.combine(u32x8::from_slice(simd, &pixels[at + width..at + width + 8]))
}

#[inline(always)]
pub fn store_block<S: Simd>(block: u32x16<S>, pixels: &mut [u32], at: usize, width: usize) {
    let (upper, lower) = block.split();
    upper.store_slice(&mut pixels[at..at + 8]);
    lower.store_slice(&mut pixels[at + width..at + width + 8]);
}

/// The column and the row of each pixel within a block.
#[inline(always)]
pub fn block_places<S: Simd>(simd: S) -> (f32x16<S>, f32x16<S>) {
    (
        f32x16::from_fn(simd, |lane| (lane % 8) as f32),
        f32x16::from_fn(simd, |lane| (lane / 8) as f32),
    )
}
