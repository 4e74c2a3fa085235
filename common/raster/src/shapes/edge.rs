//! One side of a polygon, and how much of a pixel lies below it.

use super::Number;
use super::slope::Slope;
use crate::Vec2;

/// In the canvas's pixels.
#[derive(Clone, Copy)]
pub struct Edge {
    pub left: Vec2,
    pub right: Vec2,
    /// How far it goes down for each pixel across.
    pub slope: f64,
    /// 1 if the polygon goes along it to the right, and −1 if to the left.
    pub sign: f64,
}

impl Edge {
    /// An upright side has nothing below it, and so is no edge.
    pub fn new(from: Vec2, to: Vec2) -> Option<Edge> {
        let (left, right, sign) = if from.x < to.x {
            (from, to, 1.0)
        } else {
            (to, from, -1.0)
        };
        let slope = (right.y - left.y) / (right.x - left.x);
        (right.x - left.x > 1e-9).then_some(Edge {
            left,
            right,
            slope,
            sign,
        })
    }

    /// The piece of it that is in the column of pixels whose middle is at `x`: the y of its own
    /// middle, and its slope. What lies behind that is straight below it, and counts `sign` times.
    #[inline(always)]
    pub fn in_column<N: Number>(&self, x: N) -> (N, Slope<N>) {
        let from = (x - 0.5).at_least(self.left.x).at_most(self.right.x);
        let to = (x + 0.5).at_least(self.left.x).at_most(self.right.x);
        let y = ((from + to) * 0.5 - self.left.x) * self.slope + self.left.y;
        let steepness = self.slope.abs() + 1e-15;
        (y, Slope::of_strip(to - from, steepness, self.sign))
    }
}
