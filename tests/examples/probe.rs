//! A game that only counts its input, so that the window tests can see exactly what arrived.

use common::{Canvas, Color, Game, Input, Inspector, Key, Vec2};

fn main() {
    common::run("probe", |_seed| Probe::default());
}

#[derive(Clone, Default)]
struct Probe {
    mouse: Vec2,
    clicks: usize,
    /// Of any key but the mouse button.
    presses: usize,
    left_is_down: bool,
    w_is_down: bool,
    button_is_down: bool,
}

impl Game for Probe {
    const SIZE: Vec2 = Vec2::new(600.0, 600.0);

    fn update(&mut self, input: &Input) {
        self.mouse = input.mouse();
        self.clicks += input.clicks().len();
        self.presses += input.presses().len() - input.clicks().len();
        self.left_is_down = input.is_down(Key::Left);
        self.w_is_down = input.is_down(Key::W);
        self.button_is_down = input.is_down(Key::Mouse);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::BLACK);
    }

    fn inspect(&mut self, show: &mut Inspector) {
        show.point("mouse", &mut self.mouse);
        show.readout("clicks", self.clicks);
        show.readout("presses", self.presses);
        show.readout("left", self.left_is_down);
        show.readout("w", self.w_is_down);
        show.readout("button", self.button_is_down);
    }
}
