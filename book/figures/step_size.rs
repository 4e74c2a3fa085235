//! One throw, worked out in steps of three lengths.

use common::{Canvas, Color, Game, TextSize, Vec2};

const FLOOR: f64 = 250.0;
/// Steps a second, and the colour that each throw is drawn in.
const THROWS: [(f64, Color); 3] = [
    (60.0, Color::rgb(30, 90, 200)),
    (30.0, Color::rgb(0, 130, 70)),
    (15.0, Color::rgb(200, 40, 40)),
];

fn main() {
    common::run("step_size", |_seed| Figure);
}

#[derive(Clone)]
struct Figure;

impl Game for Figure {
    const SIZE: Vec2 = Vec2::new(480.0, 260.0);

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::WHITE);
        canvas.draw_line(
            Vec2::new(0.0, FLOOR),
            Vec2::new(480.0, FLOOR),
            2.0,
            Color::BLACK,
        );
        for (row, (rate, color)) in THROWS.into_iter().enumerate() {
            let height = draw_throw(canvas, 60.0 / rate, color);
            let label = format!("{rate} steps/s: {height} high");
            let corner = Vec2::new(145.0, 165.0 + 22.0 * row as f64);
            canvas.draw_text(&label, corner, TextSize::Medium, color);
        }
    }
}

/// Draws a dot for every step, each `ticks` long, and answers how high the throw went.
fn draw_throw(canvas: &mut Canvas, ticks: f64, color: Color) -> f64 {
    let mut position = Vec2::new(20.0, FLOOR);
    let mut velocity = Vec2::new(5.5, -10.0);
    let mut top = FLOOR;
    while position.y <= FLOOR {
        canvas.fill_circle(position, 2.5, color);
        top = top.min(position.y);
        velocity.y += 0.25 * ticks;
        position += velocity * ticks;
    }
    FLOOR - top
}
