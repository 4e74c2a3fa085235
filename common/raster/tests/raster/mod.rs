//! Tests of the rasterizer, through its public calls. They are compiled into the crate, which then
//! has its copy for every kind of processor.

mod angles;
mod blending;
mod clipping;
mod colors;
mod coverage;
mod fonts;
mod polygons;
mod sprite_styles;
mod sprite_sums;
mod sprites;
mod text;
mod views;

use crate::{Canvas, Sprite, Vec2};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

type Rng = Xoshiro256PlusPlus;

/// Ordinary numbers, and those at which arithmetic goes wrong.
const MAGNITUDES: [f64; 15] = [
    0.0,
    5e-324,
    1e-300,
    1e-20,
    0.3,
    1.0,
    7.5,
    13.0,
    2e4,
    5e9,
    2e19,
    1e300,
    f64::MAX,
    f64::INFINITY,
    f64::NAN,
];

fn seeded(seed: u64) -> Rng {
    Rng::seed_from_u64(seed)
}

/// A point with x and y both between `low` and `high`.
fn point(rng: &mut Rng, low: f64, high: f64) -> Vec2 {
    Vec2::new(rng.random_range(low..high), rng.random_range(low..high))
}

/// A sprite of random colours and alphas.
fn noise(rng: &mut Rng, width: usize, height: usize) -> Sprite {
    let bytes: Vec<u8> = (0..width * height * 4).map(|_| rng.random()).collect();
    Sprite::from_rgba(width, height, &bytes).unwrap()
}

/// A black canvas, after `draw` has been at it.
fn drawn(width: usize, height: usize, draw: impl FnOnce(&mut Canvas)) -> Canvas {
    let mut canvas = Canvas::new(width, height);
    draw(&mut canvas);
    canvas
}

/// The blue of every pixel. For white drawn on black, that is its coverage out of 255.
fn blues(canvas: &Canvas) -> Vec<u8> {
    canvas.pixels().iter().map(|&pixel| pixel as u8).collect()
}

/// How many pixels' worth of white there is.
fn ink(canvas: &Canvas) -> f64 {
    blues(canvas).into_iter().map(f64::from).sum::<f64>() / 255.0
}
