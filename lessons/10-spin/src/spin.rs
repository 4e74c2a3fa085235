//! How spin bends the ball's path. It changes the direction, and never the speed.

use crate::{Ball, aim};
use common::Vec2;

/// The share of its spin that the ball turns into a bend in each tick.
const GRIP: f64 = 0.02;

impl Ball {
    pub fn curve(&mut self) {
        if self.spin == 0.0 {
            return;
        }
        let bend = self.spin * GRIP;
        self.spin -= bend;
        let speed = self.velocity.length();
        self.velocity.y += self.velocity.x.abs() * bend;
        self.velocity = self.velocity.normalize_or_zero() * speed;
        self.velocity = aim::flatten(self.velocity, Vec2::Y);
    }
}
