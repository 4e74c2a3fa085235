//! Find the exact moment of a hit, bounce there, and spend the rest of the tick.

mod bat;
mod room;
mod squeeze;
mod tick;

use bat::Bat;
use common::{Canvas, Color, Game, Input, Inspector, Rect, Vec2};

const WIDTH: f64 = 800.0;
const HEIGHT: f64 = 600.0;
const COURT: Rect = Rect::new(0.0, 0.0, WIDTH, HEIGHT);
const BACKGROUND: Color = Color::rgb(0, 0, 0);
const YELLOW: Color = Color::rgb(255, 255, 0);
const RED: Color = Color::rgb(255, 0, 0);
const RADIUS: f64 = 15.0;

fn main() {
    common::run(env!("CARGO_BIN_NAME"), World::new);
}

/// Everything that the game remembers from one tick to the next.
#[derive(Clone)]
struct World {
    ball: Ball,
    bat: Bat,
}

impl World {
    fn new(_seed: u64) -> World {
        World {
            ball: Ball::new(),
            bat: Bat::new(),
        }
    }
}

impl Game for World {
    const SIZE: Vec2 = Vec2::new(WIDTH, HEIGHT);
    const CONTROLS: &str = "Click or drag to move the rectangle";

    fn update(&mut self, input: &Input) {
        self.bat.steer(input);
        self.find_room();
        self.ease_squeeze();
        self.play();
        // If there was no room before the rectangle moved, there may be now.
        self.find_room();
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(BACKGROUND);
        canvas.outline_rect(self.bat.rect, 2.0, RED);
        canvas.fill_circle(self.ball.position, RADIUS, YELLOW);
    }

    fn inspect(&mut self, show: &mut Inspector) {
        show.body("ball", &mut self.ball.position, &mut self.ball.velocity);
        let corner = self.bat.rect.top_left();
        show.rect("rect", &mut self.bat.rect);
        if self.bat.rect.top_left() != corner {
            // It has been put somewhere new, and shouldn't glide back.
            self.bat.target = self.bat.rect.top_left();
        }
        show.setting("rect.speed", &mut self.bat.speed, 0.0..=1000.0);
    }
}

#[derive(Clone)]
struct Ball {
    /// Where its centre is.
    position: Vec2,
    /// How far it moves in one tick.
    velocity: Vec2,
}

impl Ball {
    fn new() -> Ball {
        Ball {
            position: Vec2::new(225.0, 145.0),
            velocity: Vec2::new(-1.0, 2.0),
        }
    }
}
