//! Spans: runs of neighbouring pixels. All clipping happens here, before any pixel is visited.

use std::ops::Range;

use super::Color;
use super::blend::{FULL, blend, share, weight};

/// Edge pixels are painted this many at a time, which is as many as AVX2 works on at once.
pub const GROUP: usize = 8;

/// How much of each pixel of a group a shape covers, from 0 to 1.
pub type Coverage = [f32; GROUP];

/// A stretch along x or y. It may reach off the canvas, and is empty unless `from < to`.
#[derive(Clone, Copy)]
pub struct Span {
    pub from: f64,
    pub to: f64,
}

impl Span {
    pub const EMPTY: Span = Span::new(0.0, 0.0);
    pub const ENDLESS: Span = Span::new(f64::NEG_INFINITY, f64::INFINITY);

    #[inline(always)]
    pub const fn new(from: f64, to: f64) -> Span {
        Span { from, to }
    }

    #[inline(always)]
    pub fn around(middle: f64, reach: f64) -> Span {
        Span::new(middle - reach, middle + reach)
    }

    /// The span with both ends `margin` further out, or further in if that is negative.
    #[inline(always)]
    pub fn grown(self, margin: f64) -> Span {
        Span::new(self.from - margin, self.to + margin)
    }

    /// The part that lies in both spans.
    #[inline(always)]
    pub fn intersect(self, other: Span) -> Span {
        Span::new(max(self.from, other.from), min(self.to, other.to))
    }

    /// How much of the pixel with its middle at `middle` lies in the span, from 0 to 1.
    #[inline(always)]
    pub fn coverage(self, middle: f64) -> f64 {
        let shared = self.intersect(Span::around(middle, 0.5));
        max(shared.to - shared.from, 0.0)
    }

    /// Which of the pixels `0..count` have their middles in the span.
    #[inline(always)]
    pub fn pixels(self, count: usize) -> Range<usize> {
        // `as` turns negative numbers and NaN into 0, and huge ones into the largest u32.
        let first_from = |edge: f64| ((edge - 0.5).ceil() as u32 as usize).min(count);
        let start = first_from(self.from);
        start..first_from(self.to).max(start)
    }
}

/// The smaller number, or `b` if either is NaN. That takes one instruction; `f64::min` takes three.
#[inline(always)]
pub fn min<T: PartialOrd>(a: T, b: T) -> T {
    if a < b { a } else { b }
}

/// The larger number, or `b` if either is NaN.
#[inline(always)]
pub fn max<T: PartialOrd>(a: T, b: T) -> T {
    if a > b { a } else { b }
}

/// Where the middle of pixel number `index` is.
#[inline(always)]
pub fn middle(index: usize) -> f64 {
    f64::from(index as u32) + 0.5
}

/// Calls `coverage` with the middle of each pixel in the group that starts at column `first`.
#[inline(always)]
pub fn group(first: usize, coverage: impl Fn(f64) -> f32) -> Coverage {
    let left = f64::from(first as u32);
    let mut group = [0.0; GROUP];
    for (i, pixel) in group.iter_mut().enumerate() {
        *pixel = coverage(left + middle(i));
    }
    group
}

/// Paints a run of pixels that are wholly covered.
#[inline(always)]
pub fn paint_solid(pixels: &mut [u32], color: Color) {
    let (paint, weight) = (color.to_pixel(), weight(color.a));
    if weight == FULL {
        pixels.fill(paint);
    } else {
        for pixel in pixels {
            *pixel = blend(*pixel, paint, weight);
        }
    }
}

/// Paints the first group of `pixels`, each by as much as it is covered.
#[inline(always)]
pub fn paint_group(pixels: &mut [u32], coverage: Coverage, color: Color) {
    let (paint, weight) = (color.to_pixel(), weight(color.a));
    // The compiler works on a whole group at once only if it always is whole, so the short one at
    // the end of a row is painted in a padded copy.
    let mut padded = [0; GROUP];
    let length = pixels.len();
    let group = match pixels.first_chunk_mut() {
        Some(group) => group,
        None => {
            padded[..length].copy_from_slice(pixels);
            &mut padded
        }
    };
    for (pixel, covered) in group.iter_mut().zip(coverage) {
        *pixel = blend(*pixel, paint, share(weight, covered));
    }
    if length < GROUP {
        pixels.copy_from_slice(&padded[..length]);
    }
}
