//! A circle painted by a yes-or-no test, beside one painted by coverage.

use common::{Canvas, Color, Game, Vec2};

const BLUE: Color = Color::rgb(30, 90, 200);

fn main() {
    common::run("staircase", |_seed| Figure);
}

#[derive(Clone)]
struct Figure;

impl Game for Figure {
    const SIZE: Vec2 = Vec2::new(64.0, 64.0);

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::WHITE);
        fill_circle_roughly(canvas, Vec2::new(9.0, 39.0), 7.0, BLUE);
        canvas.fill_circle(Vec2::new(27.0, 39.0), 7.0, BLUE);
    }
}

fn fill_circle_roughly(canvas: &mut Canvas, center: Vec2, radius: f64, color: Color) {
    for y in 0..canvas.height() as i32 {
        for x in 0..canvas.width() as i32 {
            let middle = Vec2::new(x as f64 + 0.5, y as f64 + 0.5);
            if middle.distance(center) < radius {
                canvas.set_pixel(x, y, color);
            }
        }
    }
}
