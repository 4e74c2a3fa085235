//! A picture is an array of numbers, shown in a loop.

use common::{Canvas, Color, Game, Vec2};

const WIDTH: f64 = 600.0;
const HEIGHT: f64 = 600.0;
const BACKGROUND: Color = Color::rgb(220, 230, 230);
const BORDER: Color = Color::rgb(64, 64, 64);
/// How many pixels lie between the window's edge and the border.
const MARGIN: usize = 2;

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

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(BACKGROUND);
        draw_border(canvas);
    }
}

fn draw_border(canvas: &mut Canvas) {
    // Pixels are counted from 0, so the last one is at the width less 1.
    let right = canvas.width() - 1 - MARGIN;
    let bottom = canvas.height() - 1 - MARGIN;
    for x in MARGIN..=right {
        put_pixel(canvas, x, MARGIN, BORDER);
        put_pixel(canvas, x, bottom, BORDER);
    }
    for y in MARGIN..=bottom {
        put_pixel(canvas, MARGIN, y, BORDER);
        put_pixel(canvas, right, y, BORDER);
    }
}

fn put_pixel(canvas: &mut Canvas, x: usize, y: usize, color: Color) {
    let width = canvas.width();
    // The rows lie end to end: skip y whole rows, then x more pixels.
    canvas.pixels_mut()[y * width + x] = color.to_pixel();
}
