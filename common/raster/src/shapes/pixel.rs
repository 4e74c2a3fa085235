//! A pixel as a shape sees it, and how much of it the shape's edges leave inside.

use super::Number;
use super::slope::Slope;
use crate::Vec2;

/// A little square, somewhere along a shape's own axes.
#[derive(Clone, Copy)]
pub struct Pixel<N> {
    /// Its middle.
    pub x: N,
    pub y: N,
    /// The length of its sides: 1, unless the camera zooms.
    pub size: f64,
    /// The way to the pixel on its right, and whether that is straight along x.
    pub step: Vec2,
    pub is_upright: bool,
}

impl<N: Number> Pixel<N> {
    /// How much of it lies between two parallel edges. `middle` is its `x` or its `y`.
    #[inline(always)]
    pub fn between(self, middle: N, from: f64, to: f64) -> N {
        // How far it is inside each.
        let (first, second) = (middle - from, middle.like(to) - middle);
        if self.is_upright {
            // What each edge leaves of its half of the pixel.
            let half = self.size / 2.0;
            return (first.at_most(half) + second.at_most(half)).at_least(0.0) * (1.0 / self.size);
        }
        let slope = Slope::new(middle.like(self.step.x), middle.like(self.step.y));
        let behind_nearer = slope.behind(first.min(second));
        // Only a gap that is narrower than the pixel's diagonal can have both edges in it.
        if to - from > 1.42 * self.size {
            behind_nearer
        } else {
            behind_nearer - slope.behind(-first.max(second))
        }
    }

    /// How much of it lies behind an edge that its middle is `distance` in front of.
    ///
    /// The arrow (`out_x`, `out_y`) points straight out of the edge. If it is longer or shorter
    /// than 1, multiply `distance` by its length.
    #[inline(always)]
    pub fn behind(self, distance: N, out_x: N, out_y: N) -> N {
        if self.is_upright {
            return Slope::new(out_x * self.size, out_y * self.size).behind(-distance);
        }
        let across = out_x * self.step.x + out_y * self.step.y;
        let down = out_y * self.step.x - out_x * self.step.y;
        Slope::new(across, down).behind(-distance)
    }
}
