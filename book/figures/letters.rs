//! A word in the smallest size of text.

use common::{Canvas, Color, Game, TextSize, Vec2};

fn main() {
    common::run("letters", |_seed| Figure);
}

#[derive(Clone)]
struct Figure;

impl Game for Figure {
    const SIZE: Vec2 = Vec2::new(64.0, 64.0);

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::WHITE);
        canvas.draw_text("Score", Vec2::new(1.0, 30.0), TextSize::Small, Color::BLACK);
    }
}
