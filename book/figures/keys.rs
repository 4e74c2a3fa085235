//! What `is_down` and `pressed` answer for Space, tick by tick.

use common::{Canvas, Color, Game, Input, Key, Rect, TextSize, Vec2};

const BLUE: Color = Color::rgb(30, 90, 200);

fn main() {
    common::run("keys", |_seed| Figure {
        answers: Vec::new(),
    });
}

#[derive(Clone)]
struct Figure {
    answers: Vec<[bool; 2]>,
}

impl Game for Figure {
    const SIZE: Vec2 = Vec2::new(420.0, 130.0);

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::WHITE);
        for (row, label) in ["tick", "is_down", "pressed"].into_iter().enumerate() {
            let corner = Vec2::new(10.0, 35.0 + 30.0 * row as f64);
            canvas.draw_text(label, corner, TextSize::Medium, Color::BLACK);
        }
        for (index, answers) in self.answers.iter().enumerate() {
            let x = 110.0 + 32.0 * index as f64;
            let tick = (index + 1).to_string();
            canvas.draw_text_centered(&tick, Vec2::new(x, 45.0), TextSize::Medium, Color::BLACK);
            for (row, &yes) in answers.iter().enumerate() {
                let square = Rect::around(Vec2::new(x, 75.0 + 30.0 * row as f64), 24.0, 24.0);
                if yes {
                    canvas.fill_rect(square, BLUE);
                } else {
                    canvas.outline_rect(square, 1.0, BLUE);
                }
            }
        }
    }

    fn update(&mut self, input: &Input) {
        self.answers
            .push([input.is_down(Key::Space), input.pressed(Key::Space)]);
    }
}
