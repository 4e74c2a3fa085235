//! The target, which swings from side to side.

use common::{Canvas, Color, Inspector, Vec2};

const RADIUS: f64 = 35.0;
const COLOR: Color = Color::rgb(192, 192, 192);
/// The x that it swings about.
const MIDDLE: f64 = 300.0;
/// The speed toward the middle that it gains in one tick.
const PULL: f64 = 0.3;

/// The fields are not `pub`, so only this file can move the target.
#[derive(Clone)]
pub struct Target {
    position: Vec2,
    velocity: Vec2,
}

impl Target {
    pub fn new() -> Target {
        Target {
            position: Vec2::new(40.0, 100.0),
            velocity: Vec2::ZERO,
        }
    }

    pub fn position(&self) -> Vec2 {
        self.position
    }

    pub fn velocity(&self) -> Vec2 {
        self.velocity
    }

    pub fn swing(&mut self) {
        if self.position.x < MIDDLE {
            self.velocity.x += PULL;
        } else if self.position.x > MIDDLE {
            self.velocity.x -= PULL;
        }
        self.position += self.velocity;
    }

    /// Undoes the last part of a move. `time` is from 0 to 1 tick.
    pub fn go_back(&mut self, time: f64) {
        self.position -= self.velocity * time;
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.fill_circle(self.position, RADIUS, COLOR);
    }

    pub fn inspect(&mut self, show: &mut Inspector) {
        show.point("target", &mut self.position);
        show.state("target.vx", &mut self.velocity.x, -1000.0..=1000.0);
    }
}
