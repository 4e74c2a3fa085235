//! One tick, played from hit to hit.

use common::Vec2;
use sweep::{Hit, Sweep, earlier};

use crate::{COURT, RADIUS, World};

/// A ball in a tight gap could bounce for ever, and the tick would never end.
const MAX_BOUNCES: u32 = 64;
/// Batting never takes the ball above this speed.
const MAX_SPEED: f64 = 30.0;

impl World {
    /// Plays one tick. Returns how much of it was dropped, which is usually 0.
    pub fn play(&mut self) -> f64 {
        let mut time_left = 1.0;
        let mut bounces = 0;
        while let Some(hit) = self.next_hit(time_left) {
            if bounces == MAX_BOUNCES {
                return time_left;
            }
            self.bounce(hit);
            time_left -= hit.time;
            bounces += 1;
        }
        self.advance(time_left);
        0.0
    }

    /// The first hit, if it comes soon enough.
    fn next_hit(&self, within: f64) -> Option<Hit> {
        let sweep = Sweep::new(self.ball.position, self.ball.velocity, RADIUS);
        let mut first = sweep.hit_walls(COURT);
        first = earlier(first, self.hit_bat());
        if first?.time <= within { first } else { None }
    }

    fn hit_bat(&self) -> Option<Hit> {
        // A ball with no room anywhere is left in the rectangle, and ignores it.
        if crate::room::overlaps(self.bat.rect, self.ball.position) {
            return None;
        }
        let mut velocity = self.ball.velocity;
        // Seen from the rectangle, it stands still and only the ball moves.
        velocity -= self.bat.velocity;
        Sweep::new(self.ball.position, velocity, RADIUS).hit_rect(self.bat.rect)
    }

    fn advance(&mut self, time: f64) {
        self.ball.position += self.ball.velocity * time;
        self.bat.rect = self.bat.rect.moved(self.bat.velocity * time);
    }

    /// Moves on to the hit, and turns the ball there.
    fn bounce(&mut self, hit: Hit) {
        let on_bat = Some(hit) == self.hit_bat();
        self.advance(hit.time);
        let outward = self.ball.velocity.dot(hit.normal);
        self.ball.velocity -= 2.0 * outward * hit.normal;
        if on_bat {
            self.bat_ball(hit.normal);
        }
    }

    /// Adds what the rectangle's own motion gives to a bounce.
    fn bat_ball(&mut self, normal: Vec2) {
        let limit = self.ball.velocity.length().max(MAX_SPEED);
        let push = self.bat.velocity.dot(normal);
        self.ball.velocity += 2.0 * push * normal;
        self.ball.velocity = self.ball.velocity.clamp_length_max(limit);
        // A rectangle that would run the ball down waits for the next tick.
        if push > self.ball.velocity.dot(normal).max(0.0) {
            self.bat.velocity = Vec2::ZERO;
        }
    }
}
