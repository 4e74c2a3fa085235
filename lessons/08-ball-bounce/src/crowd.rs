//! Adding balls, and shrinking them all to make room.

use std::f64::consts::PI;

use common::{Random, Vec2};

use crate::{Ball, HEIGHT, RADIUS, WIDTH, World};

pub const MOST_BALLS: usize = 20_000;
/// The largest share of the window that the balls may cover.
const COVER: f64 = 0.36;
/// A turn of 137.5 degrees: the one from each seed of a sunflower to the next.
const TURN: Vec2 = Vec2::new(-0.737_368_878, 0.675_490_294);
/// How loosely the seeds lie. Below 1.25 they would overlap.
const SPACING: f64 = 1.3;

/// The radius at which `count` balls fit.
fn radius_for(count: usize) -> f64 {
    let area = COVER * WIDTH * HEIGHT / count as f64;
    (area / PI).sqrt().min(RADIUS)
}

/// What a new count replaces: all the balls but `a` and `b`, and the random numbers.
#[derive(Clone)]
pub struct Crowd {
    others: Vec<Ball>,
    random: Random,
}

impl World {
    /// Keeps `a` and `b`, and makes the others afresh, unless the count is changed back.
    pub fn set_count(&mut self, count: usize) {
        let others = self.balls.split_off(2);
        if let Some(old) = self.old_crowd.clone() {
            self.random = old.random;
            if count == 2 + old.others.len() {
                self.balls.extend(old.others);
            }
        } else {
            let random = self.random.clone();
            self.old_crowd = Some(Crowd { others, random });
        }
        self.add_balls(count - self.balls.len(), Vec2::new(WIDTH, HEIGHT) / 2.0);
    }

    /// Adds half as many balls again, so that a click shows in a crowd of any size.
    pub fn add_burst(&mut self, pointer: Vec2) {
        let wanted = (self.balls.len() / 2).max(10);
        self.add_balls(wanted.min(MOST_BALLS - self.balls.len()), pointer);
    }

    /// Lays out new balls like a sunflower's seeds, as near to `place` as the walls allow.
    fn add_balls(&mut self, number: usize, place: Vec2) {
        self.radius = radius_for(self.balls.len() + number);
        let reach = Vec2::splat(self.radius * (SPACING * (number as f64).sqrt() + 1.0));
        let center = place.clamp(reach, Vec2::new(WIDTH, HEIGHT) - reach);
        let mut direction = Vec2::X;
        for seed in 1..=number {
            let distance = self.radius * SPACING * (seed as f64).sqrt();
            let speed = self.radius * self.random.between(0.1, 0.3);
            let ball = Ball::new(center + direction * distance, direction * speed);
            self.balls.push(ball);
            direction = direction.rotate(TURN);
        }
    }
}
