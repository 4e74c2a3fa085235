//! The sky behind the game.

use crate::{HEIGHT, WIDTH};
use common::{Canvas, Color, Random, Vec2};

const COUNT: usize = 160;
const FAINT: Color = Color::rgb(50, 60, 120);
const BRIGHT: Color = Color::rgb(235, 230, 215);

#[derive(Clone)]
pub struct Stars {
    seed: u64,
}

impl Stars {
    pub fn new(seed: u64) -> Stars {
        Stars { seed }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        // The same seed gives the same numbers, so every frame has the same sky.
        let mut random = Random::new(self.seed);
        for _ in 0..COUNT {
            let place = Vec2::new(random.between(0.0, WIDTH), random.between(0.0, HEIGHT));
            // Two shares multiplied are usually small, so most stars are faint.
            let light = random.between(0.0, 1.0) * random.between(0.0, 1.0);
            canvas.fill_circle(place, 0.8 + light, FAINT.mix(BRIGHT, light));
        }
    }
}
