//! A square that slides a quarter of a pixel each tick.

use common::{Canvas, Color, Game, Input, Inspector, Rect, Vec2};

fn main() {
    common::run("sliding", |_seed| Figure { left: 2.0 });
}

#[derive(Clone)]
struct Figure {
    left: f64,
}

impl Game for Figure {
    const SIZE: Vec2 = Vec2::new(64.0, 64.0);

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::WHITE);
        canvas.fill_rect(Rect::new(self.left, 31.0, 4.0, 4.0), Color::BLACK);
    }

    fn update(&mut self, _input: &Input) {
        self.left += 0.25;
    }

    fn inspect(&mut self, show: &mut Inspector) {
        let mut canvas = Canvas::new(64, 64);
        self.draw(&mut canvas);
        let shade = |x| canvas.pixel(x, 32).map_or(0, |color| u32::from(color.g));
        show.readout("left", self.left);
        show.readout("column_2", shade(2));
        show.readout("column_6", shade(6));
    }
}
