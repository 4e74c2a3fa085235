//! The player's ship.

use crate::{HEIGHT, WIDTH, angle};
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
            let gap = angle::shortest(way.to_angle() - self.angle);
            // The last step is only as big as the gap, so the nose stops on the pointer.
            turn = gap.clamp(-turn_speed, turn_speed);
        }
        self.angle += turn;
        self.angle = angle::shortest(self.angle);
    }

    pub fn fly(&mut self, input: &Input, thrust: f64, drag: f64) {
        if input.is_down(Key::Up) {
            self.velocity += Vec2::from_angle(self.angle) * thrust;
            self.burn_ticks += 1;
        } else {
            self.burn_ticks = 0;
        }
        self.velocity *= 1.0 - drag;
        self.position += self.velocity;
        self.position = crate::space::wrapped(self.position);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.draw_at(canvas, self.position);
        for copy in crate::space::copies(self.position) {
            self.draw_at(canvas, copy);
        }
    }

    fn draw_at(&self, canvas: &mut Canvas, position: Vec2) {
        if self.burn_ticks > 0 {
            // It grows for eight ticks, and flickers all the time.
            let length = f64::from(4 * self.burn_ticks.min(8) + 3 * (self.burn_ticks % 4));
            let outer = angle::placed(&flame(length), self.angle, position);
            let inner = angle::placed(&flame(length * 0.6), self.angle, position);
            canvas.fill_polygon(&outer, FIRE);
            canvas.fill_polygon(&inner, HOT_FIRE);
        }
        let corners = angle::placed(&OUTLINE, self.angle, position);
        canvas.fill_polygon(&corners, HULL);
        canvas.outline_polygon(&corners, 2.0, TRIM);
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

/// A small ship that stands for one life.
pub fn draw_life(canvas: &mut Canvas, position: Vec2) {
    let small = OUTLINE.map(|corner| corner * 0.55);
    canvas.fill_polygon(&angle::placed(&small, -TAU / 4.0, position), TRIM);
}

/// A bubble round the ship, which fades in the last second of `ticks_left`.
pub fn draw_shield(canvas: &mut Canvas, position: Vec2, ticks_left: u32) {
    let strength = ticks_left.min(60) as u8;
    for place in crate::space::places(position) {
        canvas.fill_circle(place, 30.0, TRIM.with_alpha(strength / 2));
        canvas.outline_circle(place, 30.0, 2.0, TRIM.with_alpha(strength * 3));
    }
}
