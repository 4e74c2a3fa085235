//! Shows the latest thud, for a player who cannot hear it.

use common::{Canvas, Color, Sound, Vec2};

use crate::{RADIUS, scope};

const GLOW: Color = Color::rgb(255, 160, 40);
/// How many seconds the rings last.
const LIFE: f64 = 0.5;

#[derive(Clone)]
pub struct Ripple {
    center: Vec2,
    volume: f64,
    /// The seconds since the thud began.
    age: f64,
}

impl Ripple {
    pub fn new() -> Ripple {
        Ripple {
            center: Vec2::ZERO,
            volume: 0.0,
            age: 0.0,
        }
    }

    /// Grows older, or starts again at `center` if this tick has a thud.
    pub fn update(&mut self, volume: f64, center: Vec2) {
        self.age += 1.0 / 60.0;
        if volume > 0.0 {
            self.center = center;
            self.volume = volume;
            self.age = 0.0;
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, samples: &[f64]) {
        let played = (self.age * Sound::RATE) as usize;
        if self.volume > 0.0 {
            scope::plot(canvas, samples, played, self.volume, GLOW);
        }
        if self.age < LIFE {
            let thickness = 12.0 * self.volume * (1.0 - self.age / LIFE);
            for speed in [200.0, 400.0, 600.0] {
                let radius = RADIUS + speed * self.volume * self.age;
                canvas.outline_circle(self.center, radius, thickness, GLOW);
            }
        }
    }
}
