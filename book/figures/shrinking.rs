//! Fine stripes made small, by picking pixels and by averaging them.

use common::{Canvas, Color, Game, Rect, Sprite, Vec2};

fn main() {
    common::run("shrinking", |_seed| Figure { stripes: stripes() });
}

#[derive(Clone)]
struct Figure {
    stripes: Sprite,
}

impl Game for Figure {
    const SIZE: Vec2 = Vec2::new(64.0, 64.0);

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::WHITE);
        canvas.draw_pixel_art(&self.stripes, Rect::new(2.0, 32.0, 15.0, 6.0));
        canvas.draw_sprite(&self.stripes, Rect::new(19.0, 32.0, 15.0, 6.0));
    }
}

/// 64 pixels in a row, black and white by turns.
fn stripes() -> Sprite {
    let black_and_white = [0, 0, 0, 255, 255, 255, 255, 255];
    Sprite::from_rgba(64, 1, &black_and_white.repeat(32)).expect("64 pixels take 256 bytes")
}
