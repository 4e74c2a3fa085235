//! A student's program that draws a busy frame many times, and prints its best time in seconds.

use std::hint::black_box;
use std::time::Instant;

use common::{Canvas, Color, Random, Rect, Sprite, TextSize, Vec2};

fn main() {
    let ball = Sprite::from_png(include_bytes!("../../../assets/ball.png"));
    let mut canvas = Canvas::new(600, 600);
    let mut best = f64::MAX;
    for _ in 0..200 {
        let mut random = Random::new(1);
        let start = Instant::now();
        canvas.clear(Color::BLACK);
        for _ in 0..300 {
            let at = Vec2::new(random.between(0.0, 600.0), random.between(0.0, 600.0));
            canvas.fill_circle(at, 15.0, Color::WHITE);
            canvas.fill_circle(at, 4.0, Color::BLACK);
            canvas.fill_rect(Rect::around(at, 50.0, 20.0), Color::rgba(255, 0, 0, 128));
            canvas.draw_line(at, at + Vec2::new(80.0, 60.0), 2.0, Color::WHITE);
            canvas.draw_sprite(&ball, Rect::around(at, 50.0, 50.0));
            canvas.draw_text("Score", at, TextSize::Small, Color::WHITE);
        }
        black_box(&canvas);
        best = best.min(start.elapsed().as_secs_f64());
    }
    println!("{best}");
}
