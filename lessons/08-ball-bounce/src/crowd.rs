//! How large the balls of a crowd are, and where new ones go.

use common::{Random, Vec2};

use crate::{Ball, HEIGHT, RADIUS, WIDTH};

/// The largest share of the window that the balls may cover.
const COVER: f64 = 0.36;
/// A turn of 137.5 degrees: the one from each seed of a sunflower to the next.
const TURN: Vec2 = Vec2::new(-0.737_368_878, 0.675_490_294);
/// How loosely the seeds lie. Below 1.25 they would overlap.
const SPACING: f64 = 1.3;

pub fn radius_for(count: usize) -> f64 {
    let area = COVER * WIDTH * HEIGHT / count as f64;
    (area / std::f64::consts::PI).sqrt().min(RADIUS)
}

/// New balls, laid out like a sunflower's seeds around `place`.
pub fn sunflower(number: usize, place: Vec2, radius: f64, random: &mut Random) -> Vec<Ball> {
    let reach = Vec2::splat(radius * (SPACING * (number as f64).sqrt() + 1.0));
    let place = place.clamp(reach, Vec2::new(WIDTH, HEIGHT) - reach);
    let mut balls = Vec::new();
    let mut direction = Vec2::X;
    for seed in 1..=number {
        let distance = radius * SPACING * (seed as f64).sqrt();
        let speed = radius * random.between(0.1, 0.3);
        balls.push(Ball::new(place + direction * distance, direction * speed));
        direction = direction.rotate(TURN);
    }
    balls
}
