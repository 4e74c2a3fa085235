//! How much of a pixel lies behind a straight edge, at any slant. Lines and circles both ask.
//!
//! Slide the edge over the pixel. First it cuts off a corner, a triangle. Then it crosses two
//! opposite sides, and what it has passed grows steadily. The second half mirrors the first.

use super::span::{max, min};

/// How fast depth changes along an axis, given its `change` from one pixel to the next.
#[inline(always)]
pub fn rate(change: f32) -> f32 {
    // Along an upright edge it doesn't change at all. The lower limit saves dividing by zero.
    max(change.abs(), 1e-12)
}

/// How an edge lies to the pixels. Any unit of depth will do, if it is the same throughout.
pub struct Slant {
    /// The depth from a pixel's middle to its farthest corner.
    reach: f32,
    /// The depth from that corner to the next.
    corner: f32,
    /// Turns a depth times a depth into an area.
    scale: f32,
}

impl Slant {
    /// The slant of an edge whose depth changes at these [`rate`]s, across and down.
    #[inline(always)]
    pub fn new(across: f32, down: f32) -> Slant {
        Slant {
            reach: 0.5 * (across + down),
            corner: min(across, down),
            scale: 1.0 / (across * down),
        }
    }

    /// The coverage of a pixel whose middle is `depth` behind the edge, or in front if negative.
    #[inline(always)]
    pub fn coverage(&self, depth: f32) -> f32 {
        let cut_off = self.cut_off(depth.abs());
        if depth > 0.0 { 1.0 - cut_off } else { cut_off }
    }

    /// The part of a pixel that lies beyond an edge at `distance` from its middle.
    #[inline(always)]
    pub fn cut_off(&self, distance: f32) -> f32 {
        let passed = max(self.reach - distance, 0.0);
        let corner = min(passed, self.corner);
        (corner * self.scale) * (passed - 0.5 * corner)
    }
}
