//! The computer opponent. It is late, slow and a little careless, so it can lose.

use crate::{Ball, COURT};
use common::{Random, Rect};

/// The furthest that it slides in one tick. A steep ball is faster.
const SPEED: f64 = 3.8;
/// How far from its paddle's centre it may take the ball. The end is 1.
const DARING: f64 = 0.7;

#[derive(Clone)]
pub struct Computer {
    /// Where it means to take the ball: -1 at the paddle's top end, 1 at its bottom.
    place: f64,
}

impl Computer {
    pub fn new() -> Computer {
        Computer { place: 0.0 }
    }

    /// It changes its mind until the ball turns toward it, and then keeps to it.
    pub fn plan(&mut self, ball: &Ball, random: &mut Random) {
        if ball.velocity.x < 0.0 {
            self.place = random.between(-DARING, DARING);
        }
    }

    /// How far to slide its paddle in this tick.
    pub fn chase(&self, ball: &Ball, paddle: Rect) -> f64 {
        let mut goal = COURT.center().y;
        if ball.velocity.x > 0.0 && ball.position.x > COURT.center().x {
            goal = ball.position.y - self.place * paddle.h / 2.0;
        }
        // A whole step would overshoot a goal that is near, and then come back.
        (goal - paddle.center().y).clamp(-SPEED, SPEED)
    }
}
