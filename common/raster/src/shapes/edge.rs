//! One side of a polygon, and how much of a pixel lies below it.

use super::Number;
use super::pixel::behind_slope;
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

    /// How much of the pixel whose middle is at (`x`, `y`) lies straight below it, times its sign.
    #[inline(always)]
    pub fn coverage<N: Number>(&self, x: N, y: N) -> N {
        // The piece of the edge that is in the pixel's column.
        let from = (x - 0.5).at_least(self.left.x).at_most(self.right.x);
        let to = (x + 0.5).at_least(self.left.x).at_most(self.right.x);
        let middle_y = ((from + to) * 0.5 - self.left.x) * self.slope + self.left.y;
        let width = to - from;
        width * self.sign * behind_slope(middle_y - y, width * self.slope, x.like(1.0))
    }

    /// Its point at this `x`, measured from the nearer end, in case the other is vastly far away.
    pub fn at(&self, x: f64) -> Vec2 {
        let is_left_nearer = x - self.left.x < self.right.x - x;
        let end = if is_left_nearer {
            self.left
        } else {
            self.right
        };
        Vec2::new(x, end.y + (x - end.x) * self.slope)
    }

    /// What takes its place within the box from `min` to `max`. Beside the box it is cut off.
    /// Above or below, it is pressed flat onto the box's side, which keeps what lies below it.
    pub fn within(self, min: Vec2, max: Vec2) -> impl Iterator<Item = Edge> {
        let [left, right] = [self.left.x, self.right.x].map(|x| self.at(x.clamp(min.x, max.x)));
        let enters_at = |end: Vec2| match end.y.clamp(min.y, max.y) {
            y if y == end.y => end,
            y => Vec2::new((end.x + (y - end.y) / self.slope).clamp(left.x, right.x), y),
        };
        let (first, last) = (enters_at(left), enters_at(right));
        let points = [first.with_x(left.x), first, last, last.with_x(right.x)];
        let pieces = (0..3).filter_map(move |i| Edge::new(points[i], points[i + 1]));
        pieces.map(move |piece| Edge {
            sign: piece.sign * self.sign,
            ..piece
        })
    }
}
