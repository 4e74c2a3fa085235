//! Noticing a ball that goes round and round, and sending it somewhere new.

use crate::phase::Phase;
use crate::{World, aim};
use common::Vec2;

/// How many ticks a rally may last with both paddles at rest: two minutes.
const PATIENCE: u32 = 2 * 60 * 60;

impl World {
    /// `old` is the world as it was before this tick.
    pub fn end_stall(&mut self, old: &World) {
        let left_rests = self.left.paddle.rect == old.left.paddle.rect;
        let right_rests = self.right.paddle.rect == old.right.paddle.rect;
        if left_rests && right_rests && self.phase == Phase::Playing {
            self.quiet += 1;
        } else {
            self.quiet = 0;
        }
        let turned = (self.ball.velocity.x < 0.0) != (old.ball.velocity.x < 0.0);
        if turned && self.quiet > PATIENCE {
            let steered = aim::steer(self.ball.velocity, self.random.between(-1.0, 1.0));
            self.ball.velocity = aim::flatten(steered, Vec2::Y);
        }
    }
}
