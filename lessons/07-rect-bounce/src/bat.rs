//! The rectangle, which glides to wherever the player points.

use common::{Input, Key, Rect, Vec2};

use crate::{COURT, room};

#[derive(Clone)]
pub struct Bat {
    pub rect: Rect,
    /// How fast it is moving just now.
    pub velocity: Vec2,
    /// Where its top left corner is going.
    pub target: Vec2,
    /// The furthest that it may move in one tick.
    pub speed: f64,
}

impl Bat {
    pub fn new() -> Bat {
        let rect = Rect::new(100.0, 200.0, 80.0, 200.0);
        Bat {
            rect,
            velocity: Vec2::ZERO,
            target: rect.top_left(),
            speed: 6.0,
        }
    }

    /// Chooses its velocity for this tick.
    pub fn steer(&mut self, input: &Input) {
        if input.is_down(Key::Mouse) {
            // A drag can leave the window, but the rectangle mustn't follow.
            self.target = room::closest_point(COURT, input.mouse());
        }
        // The pointer may have moved on since a quick click.
        for pointer in input.clicks() {
            self.target = room::closest_point(COURT, pointer);
        }
        self.velocity = (self.target - self.rect.top_left()).clamp_length_max(self.speed);
    }
}
