//! Measuring from a pixel near the shape.
//!
//! A processor works on twice as many `f32`s at once as `f64`s, but an `f32` has only seven
//! digits. So a shape does its large sums once, in `f64`, for one pixel: its origin. For all other
//! pixels, only the short way from there is left.

/// How far off the canvas an origin may be. Within this, clipping changes no rounding.
const MARGIN: u32 = 256;

/// A column, or a row, to measure from.
#[derive(Clone, Copy)]
pub struct Origin(i32);

impl Origin {
    /// The pixel that `at` is in, or the nearest that is not far outside `0..count`.
    #[inline(always)]
    pub fn near(at: f64, count: usize) -> Origin {
        // `as` rounds down, and turns negative numbers into 0.
        let shifted = (at + f64::from(MARGIN)) as u32;
        Origin(shifted.min(count as u32 + 2 * MARGIN) as i32 - MARGIN as i32)
    }

    /// Where its middle is.
    #[inline(always)]
    pub fn middle(self) -> f64 {
        f64::from(self.0) + 0.5
    }

    /// The way from here to pixel number `index`.
    #[inline(always)]
    pub fn to(self, index: usize) -> f32 {
        (index as i32).wrapping_sub(self.0) as f32
    }
}
