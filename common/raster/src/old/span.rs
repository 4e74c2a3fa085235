//! Spans: runs of neighbouring pixels. They are clipped before any pixel is visited.

use std::ops::Range;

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

    /// The span from the middle of the first of these pixels to the middle of the last.
    #[inline(always)]
    pub fn middles(pixels: &Range<usize>) -> Span {
        Span::new(middle(pixels.start), middle(pixels.end) - 1.0)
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
        self.within(&(0..count))
    }

    /// Which of these pixels have their middles in the span.
    #[inline(always)]
    pub fn within(self, pixels: &Range<usize>) -> Range<usize> {
        // `as` turns negative numbers and NaN into 0, and huge ones into the largest u32.
        let first_from = |edge: f64| ((edge - 0.5).ceil() as u32 as usize).min(pixels.end);
        let start = first_from(self.from).max(pixels.start);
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
    f64::from(index as i32) + 0.5
}

/// Whether a size is one that can be drawn: above zero, and neither infinite nor NaN.
pub fn is_size(size: f64) -> bool {
    size > 0.0 && size.is_finite()
}

/// The group that has `value(i)` in place `i`. The compiler works out all of them at once.
#[inline(always)]
pub fn group(value: impl Fn(usize) -> f32) -> [f32; GROUP] {
    let mut group = [0.0; GROUP];
    for (i, place) in group.iter_mut().enumerate() {
        *place = value(i);
    }
    group
}

/// The coverage of a shape with a hole in it.
#[inline(always)]
pub fn subtract(shape: Coverage, hole: Coverage) -> Coverage {
    group(|i| max(shape[i] - hole[i], 0.0))
}
