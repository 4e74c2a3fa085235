//! What happens when the round ball meets the paddle.

use crate::{Ball, RADIUS};
use common::{Rect, Vec2};

/// Rounding can leave a ball that was pushed out a hair inside. That is no hit.
const HAIR: f64 = 0.000_001;

/// The point of `rect` that is nearest to `point`.
fn closest_point(rect: Rect, point: Vec2) -> Vec2 {
    point.clamp(rect.top_left(), rect.bottom_right())
}

impl Ball {
    fn overlaps(&self, paddle: Rect) -> bool {
        self.position.distance(closest_point(paddle, self.position)) < RADIUS - HAIR
    }

    pub fn bounce_off_paddle(&mut self, paddle: Rect) {
        let closest = closest_point(paddle, self.position);
        let gap = self.position - closest;
        // A centre inside the paddle has no gap to show the way out.
        if self.overlaps(paddle) && gap.length() > HAIR {
            // The normal is 1 long, and points straight out of the paddle.
            let normal = gap / gap.length();
            self.position = closest + normal * RADIUS;
            self.rebound(paddle, normal);
        }
    }

    /// Frees a ball that is still in the paddle, because the paddle landed on
    /// its centre or a wall pushed it back. There is always room to one side.
    pub fn escape(&mut self, paddle: Rect) {
        if !self.overlaps(paddle) {
            return;
        }
        if self.position.x <= paddle.center().x {
            self.position.x = paddle.left() - RADIUS;
            self.rebound(paddle, -Vec2::X);
        } else {
            self.position.x = paddle.right() + RADIUS;
            self.rebound(paddle, Vec2::X);
        }
    }

    fn rebound(&mut self, paddle: Rect, normal: Vec2) {
        let outward = self.velocity.dot(normal);
        // As at a wall, a ball that is already leaving must not be turned.
        if outward < 0.0 {
            // Once would stop its motion into the paddle. Twice turns it round.
            self.velocity -= 2.0 * outward * normal;
        }
        if outward < 0.0 && normal.y == 0.0 {
            let place = (self.position.y - paddle.center().y) / (paddle.h / 2.0);
            self.velocity = crate::aim::steer(self.velocity, place);
        }
        self.velocity = crate::aim::flatten(self.velocity, normal);
    }
}
