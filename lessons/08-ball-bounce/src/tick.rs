//! A tick is played in steps, so short that one ball cannot jump over another.

use crate::World;

/// The furthest that a ball should go in one step, as a share of its radius.
const STRIDE: f64 = 0.5;
/// The most work that a tick may do, in balls times steps, so that it ends in time.
const MOST_MOVES: usize = 40_000;
/// Up to this many balls, testing every pair is less work than making a grid.
const FEW: usize = 20;

impl World {
    pub fn steps_needed(&self) -> usize {
        let mut fastest = 0.0;
        for ball in &self.balls {
            fastest = ball.velocity.length().max(fastest);
        }
        let steps = (fastest / (STRIDE * self.radius)).ceil() as usize;
        steps.min(MOST_MOVES / self.balls.len()).max(1)
    }

    pub fn step(&mut self) {
        for ball in &mut self.balls {
            ball.position += ball.velocity / self.steps as f64;
        }
        self.collide_pairs();
        // Walls come last, because a hit can push a ball into one.
        for ball in &mut self.balls {
            ball.bounce_off_walls(self.radius);
        }
    }

    fn collide_pairs(&mut self) {
        self.pairs = 0;
        if self.balls.len() > FEW {
            self.collide_neighbors();
            return;
        }
        for b in 0..self.balls.len() {
            for a in 0..b {
                self.collide(a, b);
                self.pairs += 1;
            }
        }
    }
}
