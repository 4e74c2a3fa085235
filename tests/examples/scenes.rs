//! Pictures that are hard to put in a GIF. `--set scene=N` chooses one.

use common::{Canvas, Color, Game, Input, Inspector, Rect, Vec2};

fn main() {
    common::run("scenes", |_seed| Scenes::default());
}

#[derive(Clone, Default)]
struct Scenes {
    scene: f64,
    tick: u32,
}

impl Game for Scenes {
    const SIZE: Vec2 = Vec2::new(600.0, 600.0);

    fn update(&mut self, _input: &Input) {
        self.tick += 1;
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::BLACK);
        match self.scene as u32 {
            1 => self.draw_fading_trail(canvas),
            2 => self.draw_crowd(canvas),
            3 => self.draw_pixel_art(canvas),
            _ => {}
        }
    }

    fn inspect(&mut self, show: &mut Inspector) {
        show.setting("scene", &mut self.scene, 0.0..=3.0);
    }
}

impl Scenes {
    fn draw_fading_trail(&self, canvas: &mut Canvas) {
        for step in 0..64 {
            let time = f64::from(self.tick + step);
            let center = Vec2::new(40.0 + 4.0 * time, 300.0 + 90.0 * (time / 9.0).sin());
            let alpha = (step * step / 16) as u8;
            canvas.fill_circle(center, 14.0, Color::rgba(255, 170, 40, alpha));
        }
    }

    fn draw_crowd(&self, canvas: &mut Canvas) {
        for ball in 0..10_000 {
            let [x, y, vx, vy] = [0, 1, 2, 3].map(|n| f64::from(scramble(5 * ball + n) % 600));
            let center = Vec2::new(x, y) + Vec2::new(vx, vy) * f64::from(self.tick) / 300.0;
            let color = Color::from_pixel(scramble(5 * ball + 4));
            canvas.fill_circle(center % 600.0, 4.0, color);
        }
    }

    /// Scrolling tiles in 200 colours, which are all replaced on tick 30.
    fn draw_pixel_art(&self, canvas: &mut Canvas) {
        for tile in 0..10_000 {
            let color = scramble(scramble(tile + self.tick) % 200 + self.tick / 30 * 200);
            let [x, y] = [tile % 100, tile / 100].map(|n| f64::from(100 + 4 * n));
            canvas.fill_rect(Rect::new(x, y, 4.0, 4.0), Color::from_pixel(color));
        }
    }
}

fn scramble(n: u32) -> u32 {
    (0..3).fold(n, |n, _| (n ^ (n >> 15)).wrapping_mul(0x9E37_79B1)) >> 8
}
