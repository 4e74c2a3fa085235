//! The words that are drawn over the maze.

use common::{Canvas, Color, Rect, TextSize, Vec2};

use crate::search::Search;

const PANEL: Color = Color::rgba(16, 30, 34, 220);
const BAR: Rect = Rect::new(0.0, crate::HEIGHT - 28.0, crate::WIDTH, 28.0);

pub fn draw_search(canvas: &mut Canvas, way: &str, search: &Search) {
    let visited = search.visited.len();
    let words = match search.path.len() {
        0 => format!("{way}: no path"),
        cells => format!("{way}: length {}, visited {visited}", cells - 1),
    };
    let corner = BAR.top_left() + Vec2::new(10.0, 4.0);
    canvas.fill_rect(BAR, PANEL);
    canvas.draw_text(&words, corner, TextSize::Medium, Color::WHITE);
}

pub fn draw_score(canvas: &mut Canvas, score: u32, best: u32) {
    let words = format!("berries {score}  best {best}");
    let corner = BAR.top_left() + Vec2::new(420.0, 4.0);
    canvas.draw_text(&words, corner, TextSize::Medium, Color::PINK);
}

pub fn draw_caught(canvas: &mut Canvas) {
    let sign = Rect::around(Vec2::new(crate::WIDTH / 2.0, 80.0), 420.0, 56.0);
    let words = "Caught! Space to try again";
    canvas.fill_rounded_rect(sign, 12.0, PANEL);
    canvas.draw_text_centered(words, sign.center(), TextSize::Huge, Color::WHITE);
}
