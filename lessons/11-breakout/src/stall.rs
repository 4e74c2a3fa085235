//! Noticing a ball that goes round and round, and sending it somewhere new.

use crate::phase::Phase;
use crate::{Ball, World};
use common::Rect;

/// The most ticks that play may stay quiet: two minutes.
const PATIENCE: f64 = 2.0 * 60.0 * 60.0;
/// More pixels than even a flat ball needs to go up, come down, and go up again.
const LONGEST_TRIP: f64 = 3000.0;

impl World {
    /// Counts this tick if the ball was in play and nothing came of it.
    pub fn count_quiet(&mut self, old_paddle: Rect, old_bricks: usize) {
        let same = self.paddle.rect == old_paddle && self.bricks.len() == old_bricks;
        if same && self.phase == Phase::Playing {
            self.quiet += 1.0;
        } else {
            self.quiet = 0.0;
        }
    }

    /// Aims a ball that is leaving the paddle at a brick, if it is the last chance.
    pub fn end_stall(&self, ball: &mut Ball) {
        let speed = ball.velocity.length();
        if self.quiet + LONGEST_TRIP / speed > PATIENCE
            && let Some(brick) = self.bricks.last()
        {
            let way = brick.rect.center() - ball.position;
            ball.velocity = way.normalize() * speed;
        }
    }
}
