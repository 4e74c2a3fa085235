//! What happens when two balls meet.

use common::Vec2;

use crate::Ball;

/// Centres that are closer than this count as one point.
const HAIR: f64 = 0.000_001;

/// Tests every pair of balls, and returns how many pairs that was.
pub fn collide_all(balls: &mut [Ball], radius: f64) -> usize {
    let mut pairs = 0;
    for b in 0..balls.len() {
        for a in 0..b {
            collide(balls, a, b, radius);
            pairs += 1;
        }
    }
    pairs
}

/// If the balls numbered `a` and `b` overlap, bounces them and parts them.
pub fn collide(balls: &mut [Ball], a: usize, b: usize, radius: f64) {
    let mut gap = balls[b].position - balls[a].position;
    // Comparing squares saves a square root for each of the many pairs that miss.
    if gap.length_squared() >= 4.0 * radius * radius {
        return;
    }
    if gap.length() < HAIR {
        // One point has no line of centres, so any direction will do.
        gap = Vec2::new(HAIR, 0.0);
    }
    exchange(balls, a, b, gap);
    push_apart(balls, a, b, gap, radius);
}

fn exchange(balls: &mut [Ball], a: usize, b: usize, gap: Vec2) {
    let closing = (balls[a].velocity - balls[b].velocity).dot(gap);
    // Balls that are already parting would be turned back into each other.
    if closing > 0.0 {
        // A ball can push only along the line of centres.
        let kick = gap * closing / gap.length_squared();
        balls[a].velocity -= kick;
        balls[b].velocity += kick;
    }
}

/// Moves each ball back by half of the overlap, so that they just touch.
fn push_apart(balls: &mut [Ball], a: usize, b: usize, gap: Vec2, radius: f64) {
    let overlap = 2.0 * radius - gap.length();
    let push = gap.normalize() * overlap / 2.0;
    balls[a].position -= push;
    balls[b].position += push;
}
