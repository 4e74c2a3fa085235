//! A pixel as a shape sees it, and how much of it lies behind a straight edge.

use super::Number;
use crate::Vec2;

/// A little square, somewhere along a shape's own axes.
#[derive(Clone, Copy)]
pub struct Pixel<N> {
    /// Its middle.
    pub x: N,
    pub y: N,
    /// The length of its sides: 1, unless the camera zooms.
    pub size: f64,
    /// The way to the pixel on its right: (`size`, 0), unless the shape or the camera is turned.
    pub step: Vec2,
    pub is_upright: bool,
}

impl<N: Number> Pixel<N> {
    /// How much of it lies between two parallel edges. `middle` is its `x` or its `y`.
    #[inline(always)]
    pub fn between(self, middle: N, from: f64, to: f64) -> N {
        if self.is_upright {
            // Upright edges: the length that the pixel and the gap have in common,
            // with both of its ends measured from the pixel's middle.
            let start = (-middle + from).at_least(-self.size / 2.0);
            let end = (-middle + to).at_most(self.size / 2.0);
            (end - start).at_least(0.0) * (1.0 / self.size)
        } else {
            let (across, down) = (middle.like(self.step.x), middle.like(self.step.y));
            if to - from > 1.5 * self.size {
                return behind_slope((middle - to).max(-middle + from), across, down);
            }
            behind_slope(middle - to, across, down) - behind_slope(middle - from, across, down)
        }
    }

    /// How much of it lies behind an edge that its middle is `distance` in front of.
    ///
    /// The arrow (`out_x`, `out_y`) points straight out of the edge. If it is longer or shorter
    /// than 1, multiply `distance` by its length.
    #[inline(always)]
    pub fn behind(self, distance: N, out_x: N, out_y: N) -> N {
        if self.is_upright {
            return behind_slope(distance * (1.0 / self.size), out_x, out_y);
        }
        let across = out_x * self.step.x + out_y * self.step.y;
        let down = out_y * self.step.x - out_x * self.step.y;
        behind_slope(distance, across, down)
    }
}

/// The same, given how much the distance changes from one pixel to the next, `across` and `down`.
///
/// Slide the edge over the pixel. First it cuts off a corner, a triangle. Then it crosses two
/// opposite sides, and what it has passed grows steadily. The second half mirrors the first.
#[inline(always)]
pub fn behind_slope<N: Number>(distance: N, across: N, down: N) -> N {
    // Along an upright edge it doesn't change at all. The lower limit saves dividing by zero.
    let (across, down) = (across.abs().at_least(1e-15), down.abs().at_least(1e-15));
    let to_first_corner = (across + down) * 0.5;
    let passed = (to_first_corner - distance.abs()).at_least(0.0);
    let triangle = passed.min(across.min(down));
    let cut_off = triangle * (distance.like(1.0) / (across * down)) * (passed - triangle * 0.5);
    distance.if_positive(cut_off, distance.like(1.0) - cut_off)
}
