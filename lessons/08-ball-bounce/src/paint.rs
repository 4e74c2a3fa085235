//! Drawing the balls, each in a colour that shows its speed.

use common::{Canvas, Color};

use crate::Ball;

pub fn balls(canvas: &mut Canvas, balls: &[Ball], radius: f64, energy: f64) {
    // A ball with an even share of the energy has this speed, and the middle shade.
    let usual = (2.0 * energy / balls.len() as f64).sqrt();
    let shade_width = (usual / 3.5).max(0.001);
    for ball in balls {
        let color = match (ball.velocity.length() / shade_width) as usize {
            0 => Color::rgb(45, 75, 200),
            1 => Color::rgb(40, 125, 235),
            2 => Color::rgb(50, 195, 225),
            3 => Color::rgb(150, 230, 190),
            4 => Color::rgb(255, 220, 100),
            5 => Color::rgb(255, 150, 60),
            _ => Color::rgb(255, 80, 80),
        };
        canvas.fill_circle(ball.position, radius, color);
    }
}

/// Marks `a` and `b`, so that the eye can follow them through a crowd.
pub fn names(canvas: &mut Canvas, balls: &[Ball], radius: f64) {
    for (name, ball) in ["a", "b"].into_iter().zip(balls) {
        canvas.outline_circle(ball.position, radius, 2.0, Color::WHITE);
        let above = ball.position - common::Vec2::new(0.0, radius + 10.0);
        canvas.draw_text_centered(name, above, common::TextSize::Medium, Color::WHITE);
    }
}
