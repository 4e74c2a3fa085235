//! The lessons' ball, over a dark and a light background.

use common::{Canvas, Color, Game, Rect, Sprite, Vec2};

fn main() {
    common::run("rim", |_seed| Figure {
        ball: Sprite::from_png(include_bytes!("../../../assets/ball.png")),
    });
}

#[derive(Clone)]
struct Figure {
    ball: Sprite,
}

impl Game for Figure {
    const SIZE: Vec2 = Vec2::new(64.0, 90.0);

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::WHITE);
        canvas.fill_rect(Rect::new(0.0, 0.0, 30.0, 90.0), Color::rgb(20, 30, 60));
        canvas.draw_sprite(&self.ball, Rect::new(5.0, 32.0, 50.0, 50.0));
    }
}
