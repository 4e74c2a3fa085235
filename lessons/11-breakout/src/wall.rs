//! The wall, and a ball's flight among its bricks, from one hit to the next.

use crate::{Ball, RADIUS};
use sweep::{Hit, Sweep};

/// The most ticks that play may stay quiet: two minutes.
const PATIENCE: f64 = 2.0 * 60.0 * 60.0;
/// More pixels than even a flat ball needs to go up, come down, and go up again.
const LONGEST_TRIP: f64 = 3000.0;

#[derive(Clone, Default)]
pub struct Wall {
    /// The bricks that are still standing.
    pub bricks: Vec<crate::brick::Brick>,
    /// The balls that broken bricks have let out in this tick.
    pub freed: Vec<Ball>,
}

impl Wall {
    /// Moves `ball` on by `time`, which is one tick or a part of one.
    pub fn fly(&mut self, ball: &mut Ball, time: f64) {
        let mut time_left = time;
        // Every hit takes a brick away, so this loop must end.
        while let Some((index, hit)) = self.first_hit(ball, time_left) {
            ball.position += ball.velocity * hit.time;
            ball.bounce_off_brick(hit);
            self.break_brick(index, ball);
            time_left -= hit.time;
        }
        ball.position += ball.velocity * time_left;
    }

    /// Which brick the ball hits first, and how, if that comes soon enough.
    fn first_hit(&self, ball: &Ball, within: f64) -> Option<(usize, Hit)> {
        let sweep = Sweep::new(ball.position, ball.velocity, RADIUS);
        let mut first = None;
        let mut soonest = within;
        for (index, brick) in self.bricks.iter().enumerate() {
            if let Some(hit) = sweep.hit_rect(brick.rect)
                && hit.time <= soonest
            {
                first = Some((index, hit));
                soonest = hit.time;
            }
        }
        first
    }

    fn break_brick(&mut self, index: usize, ball: &Ball) {
        let brick = self.bricks.remove(index);
        if brick.tile == '*' {
            self.freed.push(Ball {
                position: brick.rect.center(),
                velocity: -ball.velocity,
            });
        }
    }

    /// Aims `ball` at a brick, if play has been `quiet` so long that it is the last chance.
    pub fn end_stall(&self, ball: &mut Ball, quiet: f64) {
        let speed = ball.velocity.length();
        if quiet + LONGEST_TRIP / speed > PATIENCE
            && let Some(brick) = self.bricks.last()
        {
            let way = brick.rect.center() - ball.position;
            ball.velocity = way.normalize() * speed;
        }
    }
}

impl Ball {
    fn bounce_off_brick(&mut self, hit: Hit) {
        self.velocity -= 2.0 * self.velocity.dot(hit.normal) * hit.normal;
        // A brick's corner can flatten the ball, just as the paddle's can.
        self.velocity = crate::aim::steepen(self.velocity, hit.normal);
    }
}
