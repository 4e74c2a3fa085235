//! Blending: the arithmetic of mixing pixels, many at once.
//!
//! A *weight* says how much of a pixel goes into a mix. It runs from 0 to 256, since dividing by
//! 256 is only a shift. With every other byte of a pixel masked out, each channel has room to grow
//! to 16 bits, so two multiplications serve a whole pixel.

use fearless_simd::{prelude::*, u32x8};

/// The weight that takes all of a pixel.
pub const FULL: u16 = 256;

/// Stretches an alpha, 0 to 255, to a weight.
#[inline(always)]
pub fn weight(alpha: u8) -> u16 {
    u16::from(alpha) + u16::from(alpha >> 7)
}

/// Each pixel's number in both its halves, as a weight must be.
#[inline(always)]
pub fn doubled<S: Simd>(numbers: S::u32s) -> S::u16s {
    // The mask changes nothing, but lets all this be one instruction.
    ((numbers & 0xFFFF) | (numbers << 16)).bitcast()
}

/// The pixels `under`, each moved toward `paint` until only its weight in `rest` is left of it.
#[inline(always)]
pub fn blend<S: Simd>(under: S::u32s, paint: S::u32s, rest: S::u16s) -> S::u32s {
    let (under, paint): (S::u16s, S::u16s) = (under.bitcast(), paint.bitcast());
    // Start from the paint, which is the same for every pixel, and go back the rest of the way.
    let red_blue = ((under & 0xFF) - (paint & 0xFF)) * rest + ((paint << 8) | 0x80);
    let green = ((under >> 8) - (paint >> 8)) * rest + ((paint & 0xFF00) | 0x80);
    ((red_blue >> 8) | (green & 0xFF00)).bitcast()
}

/// A *block* is the pixels of one vector: 4 or 8 of a row, or with AVX-512, 8 of each of two rows.
/// Shapes are small, so 16 of one row would mostly overhang. This is its width and its height.
#[inline(always)]
pub fn block_size<S: Simd>() -> (usize, usize) {
    const {
        if S::u32s::LEN == 16 {
            (8, 2)
        } else {
            (S::u32s::LEN, 1)
        }
    }
}

/// The column and the row of each pixel within a block.
#[inline(always)]
pub fn block_places<S: Simd>(simd: S) -> (S::f32s, S::f32s) {
    const COLUMNS: [f32; 16] = [
        0., 1., 2., 3., 4., 5., 6., 7., 0., 1., 2., 3., 4., 5., 6., 7.,
    ];
    const ROWS: [f32; 16] = [
        0., 0., 0., 0., 0., 0., 0., 0., 1., 1., 1., 1., 1., 1., 1., 1.,
    ];
    let lanes = S::f32s::LEN;
    (
        S::f32s::from_slice(simd, &COLUMNS[..lanes]),
        S::f32s::from_slice(simd, &ROWS[..lanes]),
    )
}

/// Blends `paint` into the block that begins `pixels`, whose rows are `width` apart.
#[inline(always)]
pub fn blend_block<S: Simd>(pixels: &mut [u32], width: usize, paint: u32, rest: S::u16s) {
    let (simd, lanes) = (rest.token(), S::u32s::LEN);
    let paint = S::u32s::splat(simd, paint);
    if const { S::u32s::LEN == 16 } {
        let pixels = &mut pixels[..width + 8];
        let under = u32x8::from_slice(simd, &pixels[..8])
            .combine(u32x8::from_slice(simd, &pixels[width..]));
        let painted = blend::<S>(S::u32s::from_slice(simd, under.as_slice()), paint, rest);
        let (upper, lower) = fearless_simd::u32x16::from_slice(simd, painted.as_slice()).split();
        upper.store_slice(&mut pixels[..8]);
        lower.store_slice(&mut pixels[width..]);
    } else {
        let pixels = &mut pixels[..lanes];
        blend::<S>(S::u32s::from_slice(simd, pixels), paint, rest).store_slice(pixels);
    }
}
