//! The rectangle, which glides to wherever the player points.

use common::{Input, Key, Rect, Vec2};
use sweep::{Hit, Sweep};

use crate::{Ball, RADIUS};

/// Batting never takes the ball above this speed.
const MAX_SPEED: f64 = 30.0;

#[derive(Clone)]
pub struct Bat {
    pub rect: Rect,
    /// How fast it is moving just now.
    pub velocity: Vec2,
    /// Where its top left corner is going.
    pub target: Vec2,
    /// The furthest that it may move in one tick.
    pub speed: f64,
}

impl Bat {
    pub fn new() -> Bat {
        let rect = Rect::new(100.0, 200.0, 80.0, 200.0);
        Bat {
            rect,
            velocity: Vec2::ZERO,
            target: rect.top_left(),
            speed: 6.0,
        }
    }

    /// Chooses its velocity for this tick.
    pub fn steer(&mut self, input: &Input, court: Rect) {
        // With its top left corner here, it touches the right and bottom walls.
        let furthest = court.bottom_right() - Vec2::new(self.rect.w, self.rect.h);
        if input.is_down(Key::Mouse) {
            self.target = input.mouse().clamp(court.top_left(), furthest);
        }
        // The pointer may have moved on since a quick click.
        for pointer in input.clicks() {
            self.target = pointer.clamp(court.top_left(), furthest);
        }
        self.velocity = (self.target - self.rect.top_left()).clamp_length_max(self.speed);
    }

    /// When and where `ball` will hit it, if neither changes course.
    pub fn hit(&self, ball: &Ball) -> Option<Hit> {
        // A ball with no room anywhere is left in the rectangle, and ignores it.
        if crate::room::overlaps(self.rect, ball.position) {
            return None;
        }
        let velocity = ball.velocity;
        // Seen from the rectangle, it stands still and only the ball moves.
        let velocity = velocity - self.velocity;
        Sweep::new(ball.position, velocity, RADIUS).hit_rect(self.rect)
    }

    /// Adds what its own motion gives to a bounce.
    pub fn strike(&mut self, ball: &mut Ball, normal: Vec2) {
        let limit = ball.velocity.length().max(MAX_SPEED);
        let push = self.velocity.dot(normal);
        ball.velocity += 2.0 * push * normal;
        ball.velocity = ball.velocity.clamp_length_max(limit);
        // A rectangle that would run the ball down waits for the next tick.
        if push > ball.velocity.dot(normal).max(0.0) {
            self.velocity = Vec2::ZERO;
        }
    }
}
