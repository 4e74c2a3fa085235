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

    /// The weights that multiply premultiplied pixels by `tint`, unless it changes nothing.
    #[inline(always)]
    pub fn of_tint(simd: S, tint: Color) -> Option<Self> {
        let [r, g, b, a] = [tint.r, tint.g, tint.b, tint.a].map(|c| u32::from(weight(c)));
        let [r, g, b] = [r, g, b].map(|channel| (channel * a + 128) >> 8);
        (tint != Color::WHITE).then_some(Channels {
            blue_red: S::u32s::splat(simd, r << 16 | b).bitcast(),
            green_alpha: S::u32s::splat(simd, a << 16 | g).bitcast(),
        })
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
    pub fn pixels(self, tint: Option<Self>) -> S::u32s {
        let Some(tint) = tint else {
            return (self.blue_red | (self.green_alpha << 8)).bitcast();
        };
        let blue_red = (self.blue_red * tint.blue_red + 128) >> 8;
        (blue_red | ((self.green_alpha * tint.green_alpha + 128) & 0xFF00)).bitcast()
    }
}

/// Lays premultiplied pixels over the canvas's from index `at`: it dims those, and adds.
#[inline(always)]
pub fn lay<S: Simd>(paint: S::u32s, pixels: &mut [u32], at: usize) {
    let (simd, pixels) = (paint.token(), &mut pixels[at..at + S::u32s::LEN]);
    let clear = doubled::<S>(!paint >> 24);
    let rest = clear + (clear >> 7);
    let under = Channels::<S>::of(S::u32s::from_slice(simd, pixels));
    let blue_red = (under.blue_red * rest + 128) >> 8;
    let green = (under.green_alpha * rest + 128) & 0xFF00;
    let dimmed: S::u32s = (blue_red | green).bitcast();
    (dimmed + (paint & 0x00FF_FFFF)).store_slice(pixels);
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

/// The pixels at these indices.
#[inline(always)]
pub fn gather<S: Simd>(pixels: &[u32], indices: S::u32s) -> S::u32s {
    let mut found = indices;
    for lane in 0..S::u32s::LEN {
        found[lane] = pixels[indices[lane] as usize];
    }
    found
}

/// The same, for pixels that are in a vector already.
#[inline(always)]
pub fn pick<S: Simd>(pixels: S::u32s, lanes: S::u32s) -> S::u32s {
    // SSE2 has no instruction for it, and would move one byte at a time.
    if cfg!(target_arch = "x86_64") && S::u32s::LEN == 4 {
        return gather::<S>(pixels.as_slice(), lanes & 3);
    }
    pixels.swizzle_dyn((lanes * 0x0404_0404 + 0x0302_0100).to_bytes())
}
