//! Two pairs of rectangles: one pair meets between pixels, the other within a pixel.

use common::{Canvas, Color, Game, Rect, Vec2};

fn main() {
    common::run("seam", |_seed| Figure);
}

#[derive(Clone)]
struct Figure;

impl Game for Figure {
    const SIZE: Vec2 = Vec2::new(64.0, 64.0);

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::WHITE);
        canvas.fill_rect(Rect::new(2.0, 32.0, 7.0, 6.0), Color::BLACK);
        canvas.fill_rect(Rect::new(9.0, 32.0, 7.0, 6.0), Color::BLACK);

        canvas.fill_rect(Rect::new(20.0, 32.0, 7.5, 6.0), Color::BLACK);
        canvas.fill_rect(Rect::new(27.5, 32.0, 6.5, 6.0), Color::BLACK);
    }
}
