//! One end of the court: a paddle, its score, and the keys that move it.

use crate::COURT;
use crate::paddle::Paddle;
use common::{Canvas, Color, Input, Key, Rect, TextSize, Vec2};

/// The furthest that a paddle slides in one tick.
const SPEED: f64 = 6.0;

/// How far a pair of keys asks a paddle to slide. Held together, they cancel.
pub fn keys(input: &Input, up: Key, down: Key) -> f64 {
    match (input.is_down(up), input.is_down(down)) {
        (true, false) => -SPEED,
        (false, true) => SPEED,
        _ => 0.0,
    }
}

#[derive(Clone)]
pub struct Player {
    pub paddle: Paddle,
    pub score: usize,
    /// How far down the paddle really went in the last tick.
    pub motion: f64,
}

impl Player {
    /// A player whose paddle has its centre at `x`, half way down the court.
    pub fn new(x: f64) -> Player {
        let center = Vec2::new(x, COURT.center().y);
        // However wide `--set` makes the paddles, they stay far apart.
        let bounds = Rect::around(center, 200.0, COURT.h);
        Player {
            paddle: Paddle::new(Rect::around(center, 12.0, 80.0), Vec2::Y, bounds),
            score: 0,
            motion: 0.0,
        }
    }

    pub fn slide(&mut self, distance: f64) {
        // A paddle that `--set` left in a wall gets out first: that is no swing.
        self.paddle.stay_in_bounds();
        let old_y = self.paddle.rect.y;
        let step = Vec2::Y * distance.clamp(-SPEED, SPEED);
        self.paddle.center_on(self.paddle.rect.center() + step);
        self.paddle.stay_in_bounds();
        self.motion = self.paddle.rect.y - old_y;
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.fill_rect(self.paddle.rect, Color::WHITE);
        let score = self.score.to_string();
        let above = Vec2::new(self.paddle.rect.center().x, 60.0);
        canvas.draw_text_centered(&score, above, TextSize::Huge, Color::WHITE);
    }
}
