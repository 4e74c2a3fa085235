//! The hero's sprite sheet, enlarged, with the number of each cell.

use common::{Canvas, Color, Game, Rect, Sprite, TextSize, Vec2};

fn main() {
    common::run("sheet", |_| Sheet);
}

#[derive(Clone)]
struct Sheet;

impl Game for Sheet {
    const SIZE: Vec2 = Vec2::new(600.0, 420.0);

    fn draw(&self, canvas: &mut Canvas) {
        let sheet = Sprite::from_png(include_bytes!("../../../assets/hero.png"));
        canvas.clear(Color::rgb(220, 230, 230));
        for number in 0..32 {
            let (column, row) = (number % 8, number / 8);
            let center = Vec2::new(41.0 + 74.0 * column as f64, 66.0 + 96.0 * row as f64);
            let cell = sheet.part(column * 16, row * 16, 16, 16);
            canvas.draw_pixel_art(&cell, Rect::around(center, 64.0, 64.0));
            let below = center + Vec2::new(0.0, 44.0);
            canvas.draw_text_centered(&number.to_string(), below, TextSize::Small, Color::BLACK);
        }
    }
}
