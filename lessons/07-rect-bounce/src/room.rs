//! The room that the walls and the rectangle leave for the ball.

use common::{Rect, Vec2};
use sweep::{Sweep, earlier, time_of};

use crate::{Ball, Bat, COURT, RADIUS};

/// An overlap no deeper than this comes from rounding, and counts as touching.
const TOUCHING: f64 = 1e-7;
/// The rectangle leaves the ball this many pixels to move in.
const SPARE: f64 = 1.0;

/// The point of `rect` that is nearest to `point`.
fn closest_point(rect: Rect, point: Vec2) -> Vec2 {
    point.clamp(rect.top_left(), rect.bottom_right())
}

pub fn overlaps(rect: Rect, center: Vec2) -> bool {
    center.distance(closest_point(rect, center)) < RADIUS - TOUCHING
}

/// Moves a ball that is in a wall or in `rect` to the nearest place that fits.
pub fn find(ball: &mut Ball, rect: Rect) {
    let inside = COURT.grown(-RADIUS);
    let start = closest_point(inside, ball.position);
    ball.position = start;
    let mut shortest = f64::INFINITY;
    for y in [start.y, rect.top() - RADIUS, rect.bottom() + RADIUS] {
        for x in [start.x, rect.left() - RADIUS, rect.right() + RADIUS] {
            let place = closest_point(inside, Vec2::new(x, y));
            if !overlaps(rect, place) && place.distance(start) < shortest {
                ball.position = place;
                shortest = place.distance(start);
            }
        }
    }
}

/// Slows a bat that would crush `ball` against a wall in this tick.
pub fn leave(ball: &Ball, bat: &mut Bat) {
    let gap = ball.position - closest_point(bat.rect, ball.position);
    let away = gap.normalize_or_zero();
    // At 1 pixel a tick, the time to a hit is also the distance.
    let behind = time_of(Sweep::new(ball.position, away, RADIUS).hit_walls(COURT));
    let room = (gap.length() - RADIUS + behind - SPARE).max(0.0);
    let push = bat.velocity.dot(away);
    if push > room {
        bat.velocity *= room / push;
    }
}

/// Turns a wedged ball along its gap, at the same speed.
pub fn slide(ball: &mut Ball, rect: Rect) {
    let speed = ball.velocity.length();
    let across = Vec2::X * ball.velocity.x.signum();
    let upright = Vec2::Y * ball.velocity.y.signum();
    let mut longest = 0.0;
    for way in [across, upright, -across, -upright] {
        let sweep = Sweep::new(ball.position, way, RADIUS);
        let hit = earlier(sweep.hit_walls(COURT), sweep.hit_rect(rect));
        // Its own width is far enough, so that it turns back only if it must.
        let clear = time_of(hit).min(2.0 * RADIUS);
        if clear > longest {
            ball.velocity = way * speed;
            longest = clear;
        }
    }
}
