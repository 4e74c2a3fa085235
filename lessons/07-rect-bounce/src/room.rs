//! Finding room for a ball that has been put in a wall or in the rectangle.

use common::{Rect, Vec2};
use sweep::corners;

use crate::{COURT, RADIUS};

/// An overlap no deeper than this comes from rounding, and counts as touching.
const TOUCHING: f64 = 1e-7;

/// The point of `rect` that is closest to `point`.
pub fn closest(rect: Rect, point: Vec2) -> Vec2 {
    point.clamp(rect.top_left(), rect.bottom_right())
}

pub fn overlaps(rect: Rect, center: Vec2) -> bool {
    center.distance(closest(rect, center)) < RADIUS - TOUCHING
}

/// A place near `center` where the ball fits. If there is none, it is at least
/// between the walls.
pub fn find(rect: Rect, center: Vec2) -> Vec2 {
    let between_walls = COURT.grown(-RADIUS);
    let center = closest(between_walls, center);
    if !overlaps(rect, center) {
        return center;
    }
    let mut places = ways_out(rect, center);
    // If there is room anywhere, there is room in a corner of the court.
    places.extend(corners(between_walls));
    places.retain(|&place| between_walls.contains(place) && !overlaps(rect, place));
    places.sort_by(|a, b| a.distance(center).total_cmp(&b.distance(center)));
    if places.is_empty() { center } else { places[0] }
}

/// Straight away from the closest point, or out through one of the four sides.
fn ways_out(rect: Rect, center: Vec2) -> Vec<Vec2> {
    let edge = closest(rect, center);
    vec![
        edge + (center - edge).normalize_or_zero() * RADIUS,
        Vec2::new(rect.left() - RADIUS, center.y),
        Vec2::new(rect.right() + RADIUS, center.y),
        Vec2::new(center.x, rect.top() - RADIUS),
        Vec2::new(center.x, rect.bottom() + RADIUS),
    ]
}
