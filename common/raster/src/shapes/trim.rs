//! Cutting an edge down to what shows, so that an enormous polygon costs no more than that.

use super::Edge;
use crate::Vec2;

impl Edge {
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
