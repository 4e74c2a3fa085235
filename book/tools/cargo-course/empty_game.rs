//! An empty game: a window, and nothing in it.

use common::{Canvas, Game, Vec2};

const WIDTH: f64 = 600.0;
const HEIGHT: f64 = 600.0;

fn main() {
    common::run(env!("CARGO_BIN_NAME"), World::new);
}

/// Everything that the game remembers from one tick to the next.
#[derive(Clone)]
struct World {}

impl World {
    fn new(_seed: u64) -> World {
        World {}
    }
}

impl Game for World {
    const SIZE: Vec2 = Vec2::new(WIDTH, HEIGHT);

    fn draw(&self, _canvas: &mut Canvas) {}
}
