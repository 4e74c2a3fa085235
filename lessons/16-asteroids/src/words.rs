//! What is written over the game.

use crate::{HEIGHT, WIDTH};
use common::{Canvas, Color, TextSize, Vec2};

const INK: Color = Color::rgb(235, 240, 255);
const GOLD: Color = Color::rgb(255, 205, 100);

pub fn draw_score(canvas: &mut Canvas, score: u32, best: u32) {
    let (left, right) = (Vec2::new(24.0, 32.0), Vec2::new(WIDTH - 90.0, 48.0));
    canvas.draw_text(&format!("{score}"), left, TextSize::Height(44.0), INK);
    canvas.draw_text_centered(&format!("Best {best}"), right, TextSize::Large, GOLD);
}

pub fn draw_banner(canvas: &mut Canvas, large: &str, small: &str) {
    let middle = Vec2::new(WIDTH / 2.0, HEIGHT / 3.0);
    let (shadow, below) = (middle + Vec2::new(4.0, 4.0), middle + Vec2::new(0.0, 190.0));
    canvas.draw_text_centered(large, shadow, TextSize::Height(120.0), Color::BLACK);
    canvas.draw_text_centered(large, middle, TextSize::Height(120.0), GOLD);
    canvas.draw_text_centered(small, below, TextSize::Huge, INK);
}
