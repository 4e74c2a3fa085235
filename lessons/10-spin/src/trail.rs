//! The fading copies that follow the ball. They are for show: no rule reads them.

use crate::RADIUS;
use common::{Canvas, Color, Vec2};

/// How much fainter each copy is than the last, out of 255.
const FADE: u8 = 50;
/// As many as there can be before they fade to nothing.
const COPIES: usize = 5;
/// Ticks from one copy to the next. With fewer, the ball would overlap one.
const GAP: usize = 3;

#[derive(Clone)]
pub struct Trail {
    /// Where the ball was 1 tick ago, 2 ticks ago, and so on.
    places: Vec<Vec2>,
}

impl Trail {
    pub fn new() -> Trail {
        Trail { places: Vec::new() }
    }

    pub fn remember(&mut self, place: Vec2) {
        self.places.insert(0, place);
        self.places.truncate(COPIES * GAP);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let mut alpha = 255;
        for index in (GAP - 1..self.places.len()).step_by(GAP) {
            alpha -= FADE;
            let color = Color::WHITE.with_alpha(alpha);
            canvas.fill_circle(self.places[index], RADIUS / 2.0, color);
        }
    }
}
