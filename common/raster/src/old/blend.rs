//! Blending: the arithmetic of mixing two pixels.
//!
//! A *weight* says how much of a pixel goes into a mix. It runs from 0 to 256, since dividing by
//! 256 is only a shift.

/// The weight that takes all of a pixel.
pub const FULL: u32 = 256;

/// With every other byte masked out, each channel has room to grow to 16 bits, and one
/// multiplication serves two channels.
const MASK: u32 = 0x00FF_00FF;

/// Added to both channels before they are divided by 256, so that they round to the nearest.
const HALF: u32 = 0x0080_0080;

/// Stretches an alpha, 0 to 255, to a weight, 0 to 256.
#[inline(always)]
pub fn weight(alpha: u8) -> u32 {
    u32::from(alpha) + u32::from(alpha >> 7)
}

/// `fraction` of the weight `whole`, rounded. A fraction of NaN counts as 0.
#[inline(always)]
pub fn share(whole: u32, fraction: f32) -> u32 {
    let fraction = if fraction > 0.0 { fraction } else { 0.0 };
    let fraction = if fraction < 1.0 { fraction } else { 1.0 };
    nearest_weight(fraction * whole as i32 as f32)
}

/// Rounds a number, which must be from 0 to 256.
#[inline(always)]
pub fn nearest_weight(number: f32) -> u32 {
    // From 2²³ to 2²⁴ an f32 has no bits left for fractions, so adding 1.5 × 2²³ rounds a small
    // number and leaves it in the low bits. `as u32` would stop the compiler doing eight at a time.
    const ROUNDER: f32 = 12_582_912.0;
    (number + ROUNDER).to_bits().wrapping_sub(ROUNDER.to_bits())
}

/// A pixel's red and blue, and its alpha and green: two *pairs* of channels, with room to grow.
#[inline(always)]
pub fn split(pixel: u32) -> [u32; 2] {
    [pixel & MASK, (pixel >> 8) & MASK]
}

/// The pixel that was [`split`] into these pairs.
#[inline(always)]
pub fn join(red_blue: u32, alpha_green: u32) -> u32 {
    (alpha_green << 8) | red_blue
}

/// So much of pair `a` plus so much of pair `b`. The weights add up to `FULL` at most.
#[inline(always)]
pub fn mix_pairs(a: u32, a_weight: u32, b: u32, b_weight: u32) -> u32 {
    // Nothing can wrap; saying so spares the checks.
    let (a, b) = (a.wrapping_mul(a_weight), b.wrapping_mul(b_weight));
    (a.wrapping_add(b).wrapping_add(HALF) >> 8) & MASK
}

/// The same for whole pixels.
#[inline(always)]
pub fn mix(a: u32, a_weight: u32, b: u32, b_weight: u32) -> u32 {
    let (a, b) = (split(a), split(b));
    join(
        mix_pairs(a[0], a_weight, b[0], b_weight),
        mix_pairs(a[1], a_weight, b[1], b_weight),
    )
}

/// The pixel `under`, moved `weight` of the way toward `paint`.
#[inline(always)]
pub fn blend(under: u32, paint: u32, weight: u32) -> u32 {
    // Start from the paint, which is the same for every pixel, and go back the rest of the way.
    let rest = FULL.wrapping_sub(weight);
    let moved = |under: u32, paint: u32| {
        let way_back = (under & MASK).wrapping_sub(paint & MASK);
        let start = ((paint & MASK) << 8) | HALF;
        start.wrapping_add(way_back.wrapping_mul(rest))
    };
    let red_blue = (moved(under, paint) >> 8) & MASK;
    let green = moved(under >> 8, paint >> 8) & !MASK;
    green | red_blue
}

/// The pixel `under` with a sprite's pixel laid over it.
///
/// That pixel is `0xAARRGGBB` and *premultiplied*: its colour has been scaled by its alpha
/// already, so all that is left is to dim what lies under it, and add.
#[inline(always)]
pub fn over(under: u32, premultiplied: u32) -> u32 {
    let alpha = (premultiplied >> 24) as u8;
    blend(under, 0, weight(alpha)).wrapping_add(premultiplied) & 0x00FF_FFFF
}
