//! Telling at a glance that a polygon does not cross itself.

use crate::Vec2;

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
