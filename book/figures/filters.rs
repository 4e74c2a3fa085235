//! A piece of the lessons' ball, three times as large: as blocks, and smoothly.

use common::{Canvas, Color, Game, Rect, Sprite, Vec2};

fn main() {
    common::run("filters", |_seed| Figure {
        ball: Sprite::from_png(include_bytes!("../../../assets/ball.png")),
    });
}

#[derive(Clone)]
struct Figure {
    ball: Sprite,
}

impl Game for Figure {
    const SIZE: Vec2 = Vec2::new(64.0, 64.0);

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::WHITE);
        let piece = self.ball.part(4, 4, 6, 6);
        canvas.draw_pixel_art(&piece, Rect::new(1.0, 31.0, 18.0, 18.0));
        canvas.draw_sprite(&piece, Rect::new(21.0, 31.0, 18.0, 18.0));
    }
}
