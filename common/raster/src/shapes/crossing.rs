//! Whether a polygon crosses itself, and where.

use super::Edge;
use crate::Vec2;

/// Beyond this much work the edges are left as they are, and a pixel where two cross may get a
/// little too much or too little colour.
const MOST_PAIRS: usize = 200_000;
const MOST_CROSSINGS: usize = 20_000;

/// A quick look that spares most polygons their untangling: is this one loop, or a loop and its hole?
pub fn are_plain(contours: &[&[Vec2]]) -> bool {
    match contours {
        [corners] => corners.len() <= 3 || way_round(corners) != 0,
        [outer, inner] => way_round(outer) * way_round(inner) == -1,
        _ => false,
    }
}

/// 1 or −1 if the corners go once round their middle and never turn back. Otherwise 0.
fn way_round(corners: &[Vec2]) -> i32 {
    let middle = corners.iter().sum::<Vec2>() / corners.len() as f64;
    let mut from = corners.last().map_or(Vec2::ZERO, |&last| last - middle);
    let (mut clockwise, mut half_turns) = (0, 0);
    for to in corners.iter().map(|&corner| corner - middle) {
        clockwise += usize::from(from.perp_dot(to) > 0.0);
        half_turns += usize::from((from.y < 0.0) != (to.y < 0.0));
        from = to;
    }
    i32::from(half_turns == 2) * (i32::from(clockwise == corners.len()) - i32::from(clockwise == 0))
}

/// The x of each place where two edges cross, or go the same way within a pixel of each other,
/// unless there are too many. The edges are in the order of their left ends.
pub fn crossings(edges: &[Edge]) -> Option<Vec<f64>> {
    let (mut found, mut pairs) = (Vec::new(), 0);
    for (index, a) in edges.iter().enumerate() {
        for b in edges[index + 1..]
            .iter()
            .take_while(|b| b.left.x < a.right.x)
        {
            // How far `a` is below `b`, at each end of the columns that they share.
            let (from, to) = (b.left.x, a.right.x.min(b.right.x));
            let (first, last) = (a.at(from).y - b.left.y, a.at(to).y - b.at(to).y);
            if first * last < 0.0 {
                found.push(from + (to - from) * (first / (first - last)).min(1.0));
            } else if a.sign == b.sign
                && first.abs().min(last.abs()) < 1.0 + a.slope.abs().min(b.slope.abs())
            {
                found.push(from);
            }
            pairs += 1;
            if pairs > MOST_PAIRS || found.len() > MOST_CROSSINGS {
                return None;
            }
        }
    }
    Some(found)
}
