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
    /// A `rounding` of 0 rounds down, 128 to the nearest and 255 up.
    #[inline(always)]
    pub fn mix<const N: usize>(rounding: u16, parts: [(Self, S::u16s); N]) -> Self {
        let start = S::u16s::splat(parts[0].1.token(), rounding);
        let (mut blue_red, mut green_alpha) = (start, start);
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

    /// Each channel multiplied by the same one of `tint`, and all of them by its alpha.
    #[inline(always)]
    pub fn tinted(self, tint: Color) -> Self {
        let (simd, alpha) = (self.blue_red.token(), u32::from(weight(tint.a)));
        let faded = |channel| (u32::from(weight(channel)) * alpha + 128) >> 8;
        let blue_red = S::u32s::splat(simd, faded(tint.r) << 16 | faded(tint.b));
        let green_alpha = S::u32s::splat(simd, alpha << 16 | faded(tint.g));
        Channels {
            blue_red: (self.blue_red * blue_red.bitcast::<S::u16s>() + 128) >> 8,
            green_alpha: (self.green_alpha * green_alpha.bitcast::<S::u16s>() + 128) >> 8,
        }
    }
}

#[inline(always)]
pub fn tint_all<S: Simd>(simd: S, paint: &mut [u32], tint: Color) {
    if tint != Color::WHITE {
        for group in paint.chunks_exact_mut(S::u32s::LEN) {
            Channels::<S>::of(S::u32s::from_slice(simd, group))
                .tinted(tint)
                .pixels()
                .store_slice(group);
        }
    }
}

/// Lays premultiplied `paint` over as many `pixels` of the canvas: it dims those, and adds.
#[inline(always)]
pub fn lay<S: Simd>(paint: S::u32s, pixels: &mut [u32]) {
    // This weight is a little too large, which makes up for rounding down.
    let rest = S::u16s::splat(paint.token(), FULL) - doubled::<S>(paint >> 24);
    let under = Channels::<S>::of(S::u32s::from_slice(paint.token(), pixels));
    let dimmed = ((under.blue_red * rest) >> 8) | ((under.green_alpha * rest) & 0xFF00);
    (dimmed.bitcast::<S::u32s>() + (paint & 0x00FF_FFFF)).store_slice(pixels);
}

/// The same for the first `count` pixels of two rows, which must have room for a vector more.
#[inline(always)]
pub fn lay_row<S: Simd>(simd: S, paint: &[u32], pixels: &mut [u32], count: usize) {
    let (lanes, full) = (S::u32s::LEN, count - count % S::u32s::LEN);
    let (paint, last_paint) = paint[..full + lanes].split_at(full);
    let (pixels, last_pixels) = pixels[..full + lanes].split_at_mut(full);
    for (paint, pixels) in paint
        .chunks_exact(lanes)
        .zip(pixels.chunks_exact_mut(lanes))
    {
        let paint = S::u32s::from_slice(simd, paint);
        // In a short row, sixteen pixels are too seldom all solid to be worth asking.
        if (lanes < 16 || count > 128) && (paint >> 24u32).simd_eq(255).all_true() {
            (paint & 0x00FF_FFFF).store_slice(pixels);
        } else {
            lay::<S>(paint, pixels);
        }
    }
    if full < count {
        let inside = counting(simd).simd_lt((count - full) as i32);
        let paint = S::u32s::from_slice(simd, last_paint);
        lay::<S>(inside.select(paint, S::u32s::splat(simd, 0)), last_pixels);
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
pub fn counting<S: Simd>(simd: S) -> S::i32s {
    S::i32s::from_fn(simd, |lane| lane as i32)
}

/// The pixels that are in these `lanes` of a vector. None leaves its own group of `reach` lanes.
#[inline(always)]
pub fn pick<S: Simd>(pixels: S::u32s, lanes: S::u32s, reach: usize) -> S::u32s {
    // SSE2 has no instruction for it, and would move one byte at a time.
    if cfg!(target_arch = "x86_64") && S::u32s::LEN == 4 {
        return S::u32s::from_fn(pixels.token(), |lane| pixels[lanes[lane] as usize % 4]);
    }
    if reach <= 4 {
        return pixels
            .swizzle_dyn_within_blocks(((lanes & 3) * 0x0404_0404 + 0x0302_0100).to_bytes());
    }
    pixels.swizzle_dyn((lanes * 0x0404_0404 + 0x0302_0100).to_bytes())
}
