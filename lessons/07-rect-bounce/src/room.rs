//! Finding room for a ball that has been put in a wall or in the rectangle.

use common::{Rect, Vec2};
use sweep::corners;

use crate::{COURT, RADIUS, World};

/// An overlap no deeper than this comes from rounding, and counts as touching.
const TOUCHING: f64 = 1e-7;

/// The point of `rect` that is nearest to `point`.
pub fn closest_point(rect: Rect, point: Vec2) -> Vec2 {
    point.clamp(rect.top_left(), rect.bottom_right())
}

pub fn overlaps(rect: Rect, center: Vec2) -> bool {
    center.distance(closest_point(rect, center)) < RADIUS - TOUCHING
}

impl World {
    pub fn find_room(&mut self) {
        self.ball.position = closest_point(COURT.grown(-RADIUS), self.ball.position);
        if overlaps(self.bat.rect, self.ball.position) {
            self.ball.position = nearest_way_out(self.bat.rect, self.ball.position);
        }
    }
}

/// The nearest way out where the ball fits, or `center` if there is none.
fn nearest_way_out(rect: Rect, center: Vec2) -> Vec2 {
    let mut nearest = center;
    let mut shortest = f64::INFINITY;
    for place in ways_out(rect, center) {
        let fits = COURT.grown(-RADIUS).contains(place) && !overlaps(rect, place);
        if fits && place.distance(center) < shortest {
            nearest = place;
            shortest = place.distance(center);
        }
    }
    nearest
}

/// Straight away from the closest point, or out through one of the four sides.
fn ways_out(rect: Rect, center: Vec2) -> Vec<Vec2> {
    let edge = closest_point(rect, center);
    let mut places = vec![
        edge + (center - edge).normalize_or_zero() * RADIUS,
        Vec2::new(rect.left() - RADIUS, center.y),
        Vec2::new(rect.right() + RADIUS, center.y),
        Vec2::new(center.x, rect.top() - RADIUS),
        Vec2::new(center.x, rect.bottom() + RADIUS),
    ];
    // If there is room anywhere, there is room in a corner of the court.
    places.extend(corners(COURT.grown(-RADIUS)));
    places
}
