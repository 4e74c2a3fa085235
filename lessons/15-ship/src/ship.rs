//! The player's ship.

use crate::angle::{placed, shortest};
use crate::space::{copies, wrapped};
use crate::{HEIGHT, WIDTH};
use common::{Canvas, Color, Input, Key, Vec2};
use std::f64::consts::TAU;

/// The corners, measured from the ship's centre, when its angle is 0.
const OUTLINE: [Vec2; 4] = [
    Vec2::new(22.0, 0.0),
    Vec2::new(-16.0, 15.0),
    Vec2::new(-8.0, 0.0),
    Vec2::new(-16.0, -15.0),
];
const HULL: Color = Color::rgb(24, 70, 120);
const TRIM: Color = Color::rgb(150, 235, 255);
const FIRE: Color = Color::rgb(255, 120, 40);
const HOT_FIRE: Color = Color::rgb(255, 240, 170);

#[derive(Clone)]
pub struct Ship {
    /// Where its centre is.
    pub position: Vec2,
    /// How far it moves in one tick, which need not be the way that it points.
    pub velocity: Vec2,
    /// Which way its nose points.
    pub angle: f64,
    /// How long the engine has been on. It is 0 while the engine is off.
    pub burn_ticks: u32,
}

impl Ship {
    pub fn new() -> Ship {
        Ship {
            position: Vec2::new(WIDTH / 2.0, HEIGHT / 2.0),
            velocity: Vec2::ZERO,
            // A quarter turn anticlockwise from the right is straight up.
            angle: -TAU / 4.0,
            burn_ticks: 0,
        }
    }

    pub fn steer(&mut self, input: &Input, turn_speed: f64) {
        let mut turn = 0.0;
        if input.is_down(Key::Left) {
            turn -= turn_speed;
        }
        if input.is_down(Key::Right) {
            turn += turn_speed;
        }
        let way = input.mouse() - self.position;
        // A pointer right on the ship's centre lies in no direction.
        if input.is_down(Key::Mouse) && way != Vec2::ZERO {
            let gap = shortest(way.to_angle() - self.angle);
            // The last step is only as big as the gap, so the nose stops on the pointer.
            turn = gap.clamp(-turn_speed, turn_speed);
        }
        self.angle = shortest(self.angle + turn);
    }

    pub fn fly(&mut self, input: &Input, thrust: f64, drag: f64) {
        if input.is_down(Key::Up) {
            self.velocity += Vec2::from_angle(self.angle) * thrust;
            self.burn_ticks += 1;
        } else {
            self.burn_ticks = 0;
        }
        self.velocity *= 1.0 - drag;
        self.position = wrapped(self.position + self.velocity);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for position in copies(self.position) {
            if self.burn_ticks > 0 {
                // It grows for eight ticks, and flickers all the time.
                let length = f64::from(4 * self.burn_ticks.min(8) + 3 * (self.burn_ticks % 4));
                canvas.fill_polygon(&placed(&flame(length), self.angle, position), FIRE);
                let core = flame(length * 0.6);
                canvas.fill_polygon(&placed(&core, self.angle, position), HOT_FIRE);
            }
            let corners = placed(&OUTLINE, self.angle, position);
            canvas.fill_polygon(&corners, HULL);
            canvas.outline_polygon(&corners, 2.0, TRIM);
        }
    }
}

/// The corners of a flame that starts in the notch of the ship's tail.
fn flame(length: f64) -> [Vec2; 4] {
    [
        Vec2::new(-8.0, 0.0),
        Vec2::new(-8.0 - length * 0.3, length * 0.2),
        Vec2::new(-8.0 - length, 0.0),
        Vec2::new(-8.0 - length * 0.3, -length * 0.2),
    ]
}
