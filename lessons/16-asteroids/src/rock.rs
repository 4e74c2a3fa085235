//! The rocks, which drift, tumble and break in two.

use crate::{angle, space};
use common::{Canvas, Color, Inspector, Random, Vec2};
use std::f64::consts::TAU;

const CORNERS: u32 = 10;
const SHADOW: Color = Color::rgb(26, 22, 48);
/// The way to the sun, which is up and to the left.
const SUN: Vec2 = Vec2::new(-0.6, -0.8);

#[derive(Clone)]
pub struct Rock {
    pub position: Vec2,
    pub velocity: Vec2,
    /// 3 is large, 2 is middling and 1 is small.
    pub size: u32,
    pub color: Color,
    /// Its corners, for a radius of 1.
    outline: Vec<Vec2>,
    /// The angle that it turns through in one tick.
    spin: f64,
}

impl Rock {
    fn new(position: Vec2, velocity: Vec2, size: u32, color: Color, random: &mut Random) -> Rock {
        let mut outline = Vec::new();
        for corner in 0..CORNERS {
            let way = Vec2::from_angle(TAU * f64::from(corner) / f64::from(CORNERS));
            outline.push(way * random.between(0.75, 1.15));
        }
        Rock {
            position,
            velocity,
            size,
            color,
            outline,
            spin: random.between(-0.05, 0.05) / f64::from(size),
        }
    }

    pub fn radius(&self) -> f64 {
        16.0 * f64::from(self.size)
    }

    pub fn drift(&mut self) {
        self.position = space::wrapped(self.position + self.velocity);
        self.outline = angle::placed(&self.outline, self.spin, Vec2::ZERO);
    }

    /// What a hit leaves of it: two smaller rocks, or none.
    pub fn pieces(&self, random: &mut Random) -> Vec<Rock> {
        let mut pieces = Vec::new();
        if self.size > 1 {
            // Opposite kicks part them, while the pair drifts on as the rock did.
            let kick = space::any_way(random) * random.between(0.7, 1.4);
            for velocity in [self.velocity + kick, self.velocity - kick] {
                let piece = Rock::new(self.position, velocity, self.size - 1, self.color, random);
                pieces.push(piece);
            }
        }
        pieces
    }

    /// The smaller it is, the harder it is to hit.
    pub fn points(&self) -> u32 {
        match self.size {
            1 => 100,
            2 => 50,
            _ => 20,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for place in space::places(self.position) {
            let mut corners = Vec::new();
            for &corner in &self.outline {
                corners.push(place + corner * self.radius());
            }
            canvas.fill_polygon(&corners, SHADOW.mix(self.color, 0.3));
            let peak = place + self.outline[0] * self.radius() * 0.3;
            for i in 0..corners.len() {
                let (a, b) = (corners[i], corners[(i + 1) % corners.len()]);
                // A face is as bright as it is turned toward the sun.
                let light = (b - a).perp().normalize_or_zero().dot(-SUN);
                canvas.fill_polygon(&[peak, a, b], SHADOW.mix(self.color, 0.45 + 0.4 * light));
            }
            canvas.outline_polygon(&corners, 1.5, self.color);
        }
    }
}

/// Large rocks in a ring round `ship`, so that none is born on top of it.
pub fn scatter(count: u32, ship: Vec2, random: &mut Random) -> Vec<Rock> {
    let mut rocks = Vec::new();
    for _ in 0..count {
        let place = space::wrapped(ship + space::any_way(random) * random.between(220.0, 300.0));
        let velocity = space::any_way(random) * random.between(0.6, 1.3);
        let color = Color::hsv(random.between(260.0, 400.0), 0.45, 1.0);
        rocks.push(Rock::new(place, velocity, 3, color, random));
    }
    rocks
}

/// Which of the rocks a circle touched first, in the move that has brought it to `position`.
pub fn first_hit(rocks: &[Rock], position: Vec2, velocity: Vec2, radius: f64) -> Option<usize> {
    let mut first = None;
    let mut soonest = f64::INFINITY;
    for (index, rock) in rocks.iter().enumerate() {
        let motion = velocity - rock.velocity;
        let start = position - rock.position - motion;
        if let Some(time) = space::time_of_touch(start, motion, radius + rock.radius())
            && time < soonest
        {
            first = Some(index);
            soonest = time;
        }
    }
    first
}

/// Shows how many rocks there are, and the oldest one in full.
pub fn inspect(rocks: &mut [Rock], show: &mut Inspector) {
    show.bodies("rocks", rocks, |one| (one.position, one.velocity));
    let (position, velocity, size) = match rocks.first_mut() {
        Some(first) => (&mut first.position, &mut first.velocity, &mut first.size),
        None => (&mut Vec2::default(), &mut Vec2::default(), &mut 0),
    };
    show.body("rock", position, velocity);
    show.state("rock.size", size, 1..=3);
}
