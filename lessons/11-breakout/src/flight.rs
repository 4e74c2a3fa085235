//! A ball's flight among the bricks, from one hit to the next.

use crate::{Ball, RADIUS, World};
use sweep::{Hit, Sweep};

impl World {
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
        self.score += 1;
        if brick.tile == '*' {
            self.balls.push(Ball {
                position: brick.rect.center(),
                velocity: -ball.velocity,
            });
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
