//! A game with a bug, for tests of recording: it panics on the second press of Space.
//! Q makes it leave at once, as Cmd-Q does on macOS, and S makes it stick.

use common::{Canvas, Color, Game, Input, Inspector, Key, Vec2};

fn main() {
    common::run("fragile", |_seed| Fragile::default());
}

#[derive(Clone, Default)]
struct Fragile {
    age: usize,
    presses: usize,
}

impl Game for Fragile {
    const SIZE: Vec2 = Vec2::new(200.0, 200.0);

    fn update(&mut self, input: &Input) {
        self.age += 1;
        self.presses += usize::from(input.pressed(Key::Space));
        if input.pressed(Key::Q) {
            std::process::exit(0);
        }
        while input.pressed(Key::S) {
            std::thread::park();
        }
        assert!(self.presses < 2, "broke at the age of {}", self.age);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::rgb(self.age as u8, 255, 255));
    }

    fn inspect(&mut self, show: &mut Inspector) {
        show.state("presses", &mut self.presses, 0..=2);
    }
}
