//! What to do when the ball is squeezed between the rectangle and a wall.

use common::Vec2;

use crate::{World, room};

impl World {
    pub fn ease_squeeze(&mut self) {
        if self.is_squeezed() {
            self.stop_bat();
            self.turn_if_wedged();
        }
    }

    /// The ball must get through this tick, and be left room for another.
    fn is_squeezed(&self) -> bool {
        let mut trial = self.clone();
        let dropped = trial.play();
        trial.bat.velocity = Vec2::ZERO;
        dropped > 0.0 || trial.play() > 0.0
    }

    fn stop_bat(&mut self) {
        let edge = room::closest_point(self.bat.rect, self.ball.position);
        // Backing away is always safe, so the player can let the ball go.
        if self.bat.velocity.dot(self.ball.position - edge) <= 0.0 {
            self.bat.rect = self.bat.rect.moved(self.bat.velocity);
        }
        self.bat.velocity = Vec2::ZERO;
    }

    /// Keeps the ball's velocity if it can, or else turns it along the gap.
    fn turn_if_wedged(&mut self) {
        let speed = self.ball.velocity.length();
        let across = Vec2::X * speed * self.ball.velocity.x.signum();
        let upright = Vec2::Y * speed * self.ball.velocity.y.signum();
        for velocity in [self.ball.velocity, across, upright, -across, -upright] {
            if self.can_move(velocity) {
                self.ball.velocity = velocity;
                return;
            }
        }
    }

    /// Would the ball finish the tick, or at least go one pixel?
    fn can_move(&self, velocity: Vec2) -> bool {
        let mut trial = self.clone();
        trial.ball.velocity = velocity;
        let dropped = trial.play();
        dropped == 0.0 || (1.0 - dropped) * velocity.length() >= 1.0
    }
}
