//! Two see-through squares, painted in both orders.

use common::{Canvas, Color, Game, Rect, Vec2};

const RED: Color = Color::rgba(255, 0, 0, 128);
const BLUE: Color = Color::rgba(0, 0, 255, 128);

fn main() {
    common::run("layers", |_seed| Figure);
}

#[derive(Clone)]
struct Figure;

impl Game for Figure {
    const SIZE: Vec2 = Vec2::new(64.0, 64.0);

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::WHITE);
        let back = Rect::new(2.0, 32.0, 9.0, 9.0);
        let front = Rect::new(6.0, 35.0, 9.0, 9.0);
        canvas.fill_rect(back, RED);
        canvas.fill_rect(front, BLUE);

        let right = Vec2::new(19.0, 0.0);
        canvas.fill_rect(front.moved(right), BLUE);
        canvas.fill_rect(back.moved(right), RED);
    }
}
