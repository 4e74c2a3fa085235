//! Three lines, each one pixel wide: between two rows, along a row, and at a slant.

use common::{Canvas, Color, Game, Vec2};

const BLUE: Color = Color::rgb(30, 90, 200);

fn main() {
    common::run("lines", |_seed| Figure);
}

#[derive(Clone)]
struct Figure;

impl Game for Figure {
    const SIZE: Vec2 = Vec2::new(64.0, 64.0);

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::WHITE);
        canvas.draw_line(Vec2::new(1.0, 35.0), Vec2::new(9.0, 35.0), 1.0, BLUE);
        canvas.draw_line(Vec2::new(11.0, 35.5), Vec2::new(19.0, 35.5), 1.0, BLUE);
        canvas.draw_line(Vec2::new(21.0, 38.0), Vec2::new(35.0, 32.0), 1.0, BLUE);
    }
}
