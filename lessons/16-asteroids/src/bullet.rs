//! What the ship fires.

use crate::ship::Ship;
use crate::space;
use common::{Canvas, Color, Inspector, Vec2};

pub const RADIUS: f64 = 3.0;
/// How many ticks a bullet lasts. Space has no walls to stop it.
const LIFE: u32 = 45;
/// How far the ship's nose is from its centre.
const NOSE: f64 = 22.0;
const GLOW: Color = Color::rgb(70, 240, 180);

#[derive(Clone)]
pub struct Bullet {
    pub position: Vec2,
    pub velocity: Vec2,
    pub ticks_left: u32,
}

impl Bullet {
    pub fn new(ship: &Ship, speed: f64) -> Bullet {
        let forward = Vec2::from_angle(ship.angle);
        Bullet {
            position: ship.position + forward * NOSE,
            // Without the ship's own velocity, a fast ship would overtake its bullets.
            velocity: ship.velocity + forward * speed,
            ticks_left: LIFE,
        }
    }

    pub fn fly(&mut self) {
        self.position = space::wrapped(self.position + self.velocity);
        self.ticks_left -= 1;
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let forward = self.velocity.normalize_or_zero();
        let (tail, side) = (forward * 26.0, forward.perp() * RADIUS);
        for place in space::places(self.position) {
            canvas.fill_polygon(&[place + side, place - tail, place - side], GLOW);
            canvas.fill_circle(place, RADIUS, Color::WHITE);
        }
    }
}

/// Shows how many bullets there are, and the oldest one in full.
pub fn inspect(bullets: &mut [Bullet], show: &mut Inspector) {
    show.bodies("bullets", bullets, |one| (one.position, one.velocity));
    // A trace has the same columns in every row, so no bullet is shown as zeros.
    match bullets.first_mut() {
        Some(first) => show.body("bullet", &mut first.position, &mut first.velocity),
        None => show.body("bullet", &mut Vec2::default(), &mut Vec2::default()),
    };
}
