//! A sprite sheet holds every pose, and an animation shows them in turn.

mod animation;
mod hero;

use common::{Canvas, Color, Game, Input, Inspector, Key, Rect, Sprite, Vec2};

use hero::Hero;

const WIDTH: f64 = 600.0;
const HEIGHT: f64 = 600.0;
const BACKGROUND: Color = Color::rgb(122, 184, 98);
const BORDER: Color = Color::rgb(64, 64, 64);
/// How many pixels lie between the window's edge and the border.
const MARGIN: usize = 2;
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
    /// How many ticks each frame of an animation lasts.
    frame_delay: u32,
    /// How far the hero walks in one tick.
    speed: f64,
}

impl World {
    fn new(_seed: u64) -> World {
        World {
            meadow: Sprite::from_png(include_bytes!("../../../assets/meadow.png")),
            hero: Hero::new(Vec2::new(300.0, 300.0)),
            frame_delay: 8,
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
        self.hero.update(velocity, self.frame_delay);
        self.keep_hero_inside();
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(BACKGROUND);
        canvas.draw_pixel_art(&self.meadow, Rect::new(0.0, 0.0, WIDTH, HEIGHT));
        draw_border(canvas);
        self.hero.draw(canvas, SCALE);
    }

    fn inspect(&mut self, show: &mut Inspector) {
        show.point("hero", &mut self.hero.position);
        show.readout("hero.frame", self.hero.animation.frame);
        show.readout("hero.cell", self.hero.cell());
        show.setting("frame_delay", &mut self.frame_delay, 1..=120);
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

fn draw_border(canvas: &mut Canvas) {
    // Pixels are counted from 0, so the last one is at the width less 1.
    let right = canvas.width() - 1 - MARGIN;
    let bottom = canvas.height() - 1 - MARGIN;
    for x in MARGIN..=right {
        put_pixel(canvas, x, MARGIN, BORDER);
        put_pixel(canvas, x, bottom, BORDER);
    }
    for y in MARGIN..=bottom {
        put_pixel(canvas, MARGIN, y, BORDER);
        put_pixel(canvas, right, y, BORDER);
    }
}

fn put_pixel(canvas: &mut Canvas, x: usize, y: usize, color: Color) {
    let width = canvas.width();
    // The rows lie end to end: skip y whole rows, then x more pixels.
    canvas.pixels_mut()[y * width + x] = color.to_pixel();
}
