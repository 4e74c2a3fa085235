//! A sprite sheet holds every pose, and an animation shows them in turn.

mod animation;
mod hero;

use common::{Canvas, Color, Game, Input, Inspector, Key, Rect, Sprite, Vec2};

use hero::Hero;

const WIDTH: f64 = 600.0;
const HEIGHT: f64 = 600.0;
const BACKGROUND: Color = Color::rgb(122, 184, 98);
const BORDER: Color = Color::rgb(64, 64, 64);
/// The border is 2 pixels in from the window's edges.
const FRAME: Rect = Rect::new(2.0, 2.0, WIDTH - 4.0, HEIGHT - 4.0);
/// How many pixels of the window one pixel of the art takes, each way.
const SCALE: usize = 4;

fn main() {
    common::run(env!("CARGO_BIN_NAME"), World::new);
}

/// Everything that the game remembers from one tick to the next.
#[derive(Clone)]
struct World {
    meadow: Sprite,
    hero: Hero,
    /// How far the hero walks in one tick.
    speed: f64,
}

impl World {
    fn new(_seed: u64) -> World {
        World {
            meadow: Sprite::from_png(include_bytes!("../../../assets/meadow.png")),
            hero: Hero::new(Vec2::new(300.0, 300.0)),
            speed: 3.0,
        }
    }

    fn keep_hero_inside(&mut self) {
        let half = Vec2::splat((hero::CELL * SCALE) as f64 / 2.0);
        self.hero.position = self.hero.position.clamp(half, World::SIZE - half);
    }
}

impl Game for World {
    const SIZE: Vec2 = Vec2::new(WIDTH, HEIGHT);
    const CONTROLS: &str = "WASD or arrows: walk";

    fn update(&mut self, input: &Input) {
        let velocity = direction(input) * self.speed;
        self.hero.update(velocity);
        self.keep_hero_inside();
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(BACKGROUND);
        canvas.draw_pixel_art(&self.meadow, Rect::new(0.0, 0.0, WIDTH, HEIGHT));
        canvas.outline_rect(FRAME, 1.0, BORDER);
        self.hero.draw(canvas, SCALE);
    }

    fn inspect(&mut self, show: &mut Inspector) {
        show.point("hero", &mut self.hero.position);
        show.readout("hero.frame", self.hero.animation.frame);
        show.readout("hero.cell", self.hero.cell);
        show.setting("frame_delay", &mut self.hero.frame_delay, 1..=120);
        show.setting("speed", &mut self.speed, 0.0..=20.0);
    }
}

/// The way that the keys point: a vector of length 1, or zero.
fn direction(input: &Input) -> Vec2 {
    let held = |letter, arrow| f64::from(input.is_down(letter) || input.is_down(arrow));
    // Subtracting makes opposite keys cancel.
    let x = held(Key::D, Key::Right) - held(Key::A, Key::Left);
    let y = held(Key::S, Key::Down) - held(Key::W, Key::Up);
    // (1, 1) is 1.41 long, and would make a diagonal faster.
    Vec2::new(x, y).normalize_or_zero()
}
