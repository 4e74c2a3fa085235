//! Mixing a sprite's pixels, as many at once as the processor's own vectors hold.

use fearless_simd::prelude::*;

use super::blend::{FULL, doubled, weight};
use crate::Color;

/// In 256ths, from a pixel's middle, where its colour is, back to its start. The half is to round.
pub const FROM_MIDDLE: f64 = 0.5 - 128.0;

/// Pixels with each channel in 16 bits, where it has room to be multiplied by a weight.
#[derive(Clone, Copy)]
pub struct Channels<S: Simd> {
    pub blue_red: S::u16s,
    pub green_alpha: S::u16s,
}

impl<S: Simd> Channels<S> {
    #[inline(always)]
    pub fn of(pixels: S::u32s) -> Self {
        let halves: S::u16s = pixels.bitcast();
        Channels {
            blue_red: halves & 0xFF,
            green_alpha: halves >> 8,
        }
    }

    /// So much of `a` plus so much of `b`, in 256ths. The weights add up to `FULL` at most.
    #[inline(always)]
    pub fn sum(a: Self, b: Self, [a_weight, b_weight]: [S::u16s; 2]) -> Self {
        Channels {
            blue_red: a.blue_red * a_weight + b.blue_red * b_weight,
            green_alpha: a.green_alpha * a_weight + b.green_alpha * b_weight,
        }
    }

    /// From 256ths to whole numbers. A `rounding` of 0 goes down, 128 to the nearest and 255 up.
    #[inline(always)]
    pub fn rounded(self, rounding: u16) -> Self {
        Channels {
            blue_red: (self.blue_red + rounding) >> 8,
            green_alpha: (self.green_alpha + rounding) >> 8,
        }
    }

    #[inline(always)]
    pub fn pixels(self) -> S::u32s {
        (self.blue_red | (self.green_alpha << 8)).bitcast()
    }

    /// Each channel multiplied by the same one of `tint`, and all of them by its alpha.
    #[inline(always)]
    pub fn tinted(mut self, tint: Color) -> Self {
        let (simd, alpha) = (self.blue_red.token(), u32::from(weight(tint.a)));
        let faded = |channel| (u32::from(weight(channel)) * alpha + 128) >> 8;
        self.blue_red *= repeated(simd, faded(tint.r) << 16 | faded(tint.b));
        self.green_alpha *= repeated(simd, alpha << 16 | faded(tint.g));
        self.rounded(128)
    }
}

#[inline(always)]
pub fn tint_all<S: Simd>(simd: S, paint: &mut [u32], tint: Color) {
    if tint != Color::WHITE {
        for group in paint.chunks_exact_mut(S::u32s::LEN) {
            let tinted = Channels::<S>::of(load(simd, group)).tinted(tint);
            tinted.pixels().store_slice(group);
        }
    }
}

/// Lays premultiplied `paint` over as many `pixels` of the canvas: it dims those, and adds.
#[inline(always)]
pub fn lay<S: Simd>(paint: S::u32s, pixels: &mut [u32]) {
    // This weight is a little too large, which makes up for rounding down.
    let rest = S::u16s::splat(paint.token(), FULL) - doubled::<S>(paint >> 24);
    let under = Channels::<S>::of(load(paint.token(), pixels));
    let dimmed = ((under.blue_red * rest) >> 8) | ((under.green_alpha * rest) & 0xFF00);
    (dimmed.bitcast::<S::u32s>() + (paint & 0x00FF_FFFF)).store_slice(pixels);
}

/// The same for the first `count` pixels of two rows, which must have room for a vector more.
/// Solid paint need only be copied, but in a short or ragged row it is quicker not to `ask`.
#[inline(always)]
pub fn lay_row<S: Simd>(simd: S, paint: &[u32], pixels: &mut [u32], count: usize, ask: bool) {
    let (lanes, full) = (S::u32s::LEN, count - count % S::u32s::LEN);
    let (paint, last_paint) = paint[..full + lanes].split_at(full);
    let (pixels, last_pixels) = pixels[..full + lanes].split_at_mut(full);
    for (paint, pixels) in paint
        .chunks_exact(lanes)
        .zip(pixels.chunks_exact_mut(lanes))
    {
        let paint = load(simd, paint);
        if ask && (paint >> 24u32).simd_eq(255).all_true() {
            (paint & 0x00FF_FFFF).store_slice(pixels);
        } else {
            lay::<S>(paint, pixels);
        }
    }
    if full < count {
        let inside = S::i32s::from_fn(simd, |lane| lane as i32).simd_lt((count - full) as i32);
        let paint = load(simd, last_paint);
        lay::<S>(inside.select(paint, S::u32s::splat(simd, 0)), last_pixels);
    }
}

/// The first vector of `pixels`.
#[inline(always)]
pub fn load<S: Simd>(simd: S, pixels: &[u32]) -> S::u32s {
    S::u32s::from_slice(simd, &pixels[..S::u32s::LEN])
}

/// The same two weights for every pixel.
#[inline(always)]
pub fn repeated<S: Simd>(simd: S, pair: u32) -> S::u16s {
    S::u32s::splat(simd, pair).bitcast()
}

/// Shares `whole` between the two neighbours that each of these `places`, in 256ths, lies between.
#[inline(always)]
pub fn share<S: Simd>(whole: S::u16s, places: S::u32s) -> [S::u16s; 2] {
    let second = (whole * doubled::<S>(places & 0xFF) + 128) >> 8;
    [whole - second, second]
}

/// Numbers that are not negative, rounded down.
#[inline(always)]
pub fn whole<S: Simd>(numbers: S::f32s) -> S::u32s {
    numbers.to_int::<S::i32s>().bitcast()
}

/// `first`, and the numbers after it.
#[inline(always)]
pub fn counting<S: Simd>(simd: S, first: i32) -> S::f32s {
    (S::i32s::from_fn(simd, |lane| lane as i32) + first).to_float()
}

/// Replaces each of these `indices` by the pixel that is there.
#[inline(always)]
pub fn look_up(pixels: &[u32], indices: &mut [u32]) {
    for index in indices {
        *index = pixels[*index as usize];
    }
}

/// The pixels that are in these `lanes` of a vector. None leaves its own group of `reach` lanes.
#[inline(always)]
pub fn pick<S: Simd>(pixels: S::u32s, lanes: S::u32s, reach: usize) -> S::u32s {
    // SSE2 has no instruction for it, and would move one byte at a time.
    if cfg!(target_arch = "x86_64") && S::u32s::LEN == 4 {
        return S::u32s::from_fn(pixels.token(), |lane| pixels[lanes[lane] as usize % 4]);
    }
    let bytes = (lanes * 0x0404_0404 + 0x0302_0100).to_bytes();
    match reach {
        ..=4 => pixels.swizzle_dyn_within_blocks(bytes & 15),
        _ => pixels.swizzle_dyn(bytes),
    }
}
