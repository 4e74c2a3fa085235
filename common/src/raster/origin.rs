//! Measuring from a pixel near the shape.
//!
//! A processor works on twice as many `f32`s at once as `f64`s, but an `f32` has only seven
//! digits. So a shape does its large sums once, in `f64`, for one pixel: its origin. For all other
//! pixels, only the short way from there is left.

use super::span::{max, middle, min};

/// How far off the canvas an origin may be. Within this, clipping changes no rounding.
const MARGIN: f64 = 256.0;

/// A column, or a row, to measure from.
#[derive(Clone, Copy)]
pub struct Origin(i32);

impl Origin {
    /// The pixel that `at` is in, or the nearest that is not far outside `0..count`.
    #[inline(always)]
    pub fn near(at: f64, count: usize) -> Origin {
        let at = min(max(at, -MARGIN), middle(count) + MARGIN);
        Origin(at.floor() as i32)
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
