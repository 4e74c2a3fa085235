//! How much of a pixel lies behind a straight edge, at any slant.
//!
//! Slide the edge over the pixel. First it cuts off a corner, a triangle. Then it crosses two
//! opposite sides, and what it has passed grows steadily. The second half mirrors the first.

use super::Number;

/// How an edge lies to the pixels. Any unit of distance will do, if it is the same throughout.
#[derive(Clone, Copy)]
pub struct Slope<N> {
    /// How far the edge slides from touching the pixel to reaching its middle,
    to_middle: N,
    /// and to reaching its second corner.
    to_corner: N,
    /// What the whole pixel counts for.
    pub whole: N,
    /// Turns twice an area, in those units, into a share of that.
    scale: N,
}

impl<N: Number> Slope<N> {
    /// From one pixel to the next, the distance from the edge changes by `across` or by `down`.
    #[inline(always)]
    pub fn new(across: N, down: N) -> Slope<N> {
        // Along an upright edge it doesn't change at all. The lower limit saves dividing by zero.
        let (across, down) = (across.abs().at_least(1e-15), down.abs().at_least(1e-15));
        Slope {
            to_middle: (across + down) * 0.5,
            to_corner: across.min(down),
            whole: across.like(1.0),
            scale: across.like(0.5) / (across * down),
        }
    }

    /// The same for a strip of the pixel that is only so `wide`, and counts `sign` times its area.
    /// The edge goes down by `steepness` for each pixel across.
    #[inline(always)]
    pub fn of_strip(wide: N, steepness: f64, sign: f64) -> Slope<N> {
        let across = wide * steepness;
        Slope {
            to_middle: across * 0.5 + 0.5,
            to_corner: across.at_most(1.0),
            whole: wide * sign,
            scale: wide.like(0.5 * sign / steepness),
        }
    }

    /// How much of a pixel is behind the edge, if its middle is `depth` behind it.
    #[inline(always)]
    pub fn behind(self, depth: N) -> N {
        let passed = (self.to_middle - depth.abs()).at_least(0.0);
        let triangle = passed.min(self.to_corner);
        let cut_off = triangle * self.scale * (passed + passed - triangle);
        depth.if_positive(self.whole - cut_off, cut_off)
    }
}
