//! Mixing a sprite's pixels, as many at once as the processor's own vectors hold.

use fearless_simd::prelude::*;

use super::blend::{FULL, weight};
use crate::Color;

/// Pixels with each channel in 16 bits, where it has room to be multiplied by a weight.
#[derive(Clone, Copy)]
pub struct Channels<S: Simd> {
    blue_red: S::u16s,
    green_alpha: S::u16s,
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

    /// The sum of some pixels, each by its weight. The weights add up to `FULL` at most.
    #[inline(always)]
    pub fn mix<const N: usize>(parts: [(Self, S::u16s); N]) -> Self {
        let half = S::u16s::splat(parts[0].1.token(), FULL / 2);
        let (mut blue_red, mut green_alpha) = (half, half);
        for (part, weight) in parts {
            blue_red += part.blue_red * weight;
            green_alpha += part.green_alpha * weight;
        }
        Channels {
            blue_red: blue_red >> 8,
            green_alpha: green_alpha >> 8,
        }
    }

    #[inline(always)]
    pub fn pixels(self) -> S::u32s {
        (self.blue_red | (self.green_alpha << 8)).bitcast()
    }

    /// The weights that multiply premultiplied pixels by `tint`, unless it changes nothing.
    #[inline(always)]
    pub fn of_tint(simd: S, tint: Color) -> Option<Self> {
        let alpha = u32::from(weight(tint.a));
        let faded = |channel| (u32::from(weight(channel)) * alpha + 128) >> 8;
        (tint != Color::WHITE).then_some(Channels {
            blue_red: S::u32s::splat(simd, faded(tint.r) << 16 | faded(tint.b)).bitcast(),
            green_alpha: S::u32s::splat(simd, alpha << 16 | faded(tint.g)).bitcast(),
        })
    }

    /// The pixels, with each channel scaled by its weight. A `half` of 128 rounds to the nearest.
    #[inline(always)]
    fn scaled(self, weights: Self, half: u16) -> S::u32s {
        let blue_red = (self.blue_red * weights.blue_red + half) >> 8;
        (blue_red | ((self.green_alpha * weights.green_alpha + half) & 0xFF00)).bitcast()
    }
}

/// Lays premultiplied `paint` over as many `pixels` of the canvas: it dims those, and adds.
#[inline(always)]
pub fn lay<S: Simd>(mut paint: S::u32s, tint: Option<Channels<S>>, pixels: &mut [u32]) {
    if let Some(tint) = tint {
        paint = Channels::of(paint).scaled(tint, 128);
    }
    let (simd, mut laid) = (paint.token(), paint & 0x00FF_FFFF);
    if paint.simd_lt(0xFF00_0000).any_true() {
        // This weight is a little too large, which makes up for rounding down.
        let rest = S::u16s::splat(simd, FULL) - doubled::<S>(paint >> 24);
        let (blue_red, green_alpha) = (rest, rest);
        let under = Channels::<S>::of(S::u32s::from_slice(simd, pixels));
        laid += under.scaled(Channels { blue_red, green_alpha }, 0);
    }
    laid.store_slice(pixels);
}

/// The same for the first `count` pixels of two rows, which must have room for a vector more.
#[inline(always)]
pub fn lay_row<S: Simd>(simd: S, paint: &[u32], tint: Option<Channels<S>>, pixels: &mut [u32], count: usize) {
    let lanes = S::u32s::LEN;
    let (full, rest) = (count - count % lanes, count % lanes);
    let (paint, last_paint) = paint[..full + lanes].split_at(full);
    let (pixels, last_pixels) = pixels[..full + lanes].split_at_mut(full);
    for (paint, pixels) in paint.chunks_exact(lanes).zip(pixels.chunks_exact_mut(lanes)) {
        lay(S::u32s::from_slice(simd, paint), tint, pixels);
    }
    if rest > 0 {
        let inside = S::u32s::from_fn(simd, |lane| lane as u32).simd_lt(rest as u32);
        let paint = inside.select(S::u32s::from_slice(simd, last_paint), S::u32s::splat(simd, 0));
        lay(paint, tint, last_pixels);
    }
}

/// Each pixel's number in both its halves, as a weight must be.
#[inline(always)]
pub fn doubled<S: Simd>(numbers: S::u32s) -> S::u16s {
    (numbers | (numbers << 16)).bitcast()
}

/// Shares `whole` between two neighbours, for a place that is `past` 256ths beyond the first.
#[inline(always)]
pub fn share<S: Simd>(whole: S::u16s, past: S::u16s) -> [S::u16s; 2] {
    let second = (whole * past + 128) >> 8;
    [whole - second, second]
}

/// Numbers that are not negative, rounded down.
#[inline(always)]
pub fn whole<S: Simd>(numbers: S::f32s) -> S::u32s {
    numbers.to_int::<S::i32s>().bitcast()
}

/// 0, 1, 2 and so on.
#[inline(always)]
pub fn counting<S: Simd>(simd: S) -> S::f32s {
    S::f32s::from_fn(simd, |lane| lane as f32)
}

/// The pixels that are in these `lanes` of a vector.
#[inline(always)]
pub fn pick<S: Simd>(pixels: S::u32s, lanes: S::u32s) -> S::u32s {
    // SSE2 has no instruction for it, and would move one byte at a time.
    if cfg!(target_arch = "x86_64") && S::u32s::LEN == 4 {
        return S::u32s::from_fn(pixels.token(), |lane| pixels[lanes[lane] as usize % 4]);
    }
    pixels.swizzle_dyn((lanes * 0x0404_0404 + 0x0302_0100).to_bytes())
}
