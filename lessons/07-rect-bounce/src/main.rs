//! Find the exact moment of a hit, bounce there, and spend the rest of the tick.

mod bat;
mod room;

use bat::Bat;
use common::{Canvas, Color, Game, Input, Inspector, Rect, Vec2};
use sweep::{Hit, Sweep};

const WIDTH: f64 = 800.0;
const HEIGHT: f64 = 600.0;
const COURT: Rect = Rect::new(0.0, 0.0, WIDTH, HEIGHT);
const BACKGROUND: Color = Color::rgb(0, 0, 0);
const YELLOW: Color = Color::rgb(255, 255, 0);
const RED: Color = Color::rgb(255, 0, 0);
const RADIUS: f64 = 15.0;
/// A ball that bounces more often than this in one tick is wedged in a gap.
const WEDGED: u32 = 64;
/// A ball with no way out could bounce for ever, and the tick would never end.
const MAX_BOUNCES: u32 = 128;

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

    /// Plays every bounce that comes within `time`, and returns the time left.
    fn play_bounces(&mut self, time: f64) -> f64 {
        let mut time_left = time;
        let mut bounces = 0;
        while bounces < MAX_BOUNCES {
            match self.next_bounce(time_left) {
                Some(hit) => time_left -= hit.time,
                None => return time_left,
            }
            if bounces == WEDGED {
                room::slide(&mut self.ball, self.bat.rect);
                room::leave(&self.ball, &mut self.bat);
            }
            bounces += 1;
        }
        0.0
    }

    /// Plays the next bounce, if it comes soon enough.
    fn next_bounce(&mut self, within: f64) -> Option<Hit> {
        let path = Sweep::new(self.ball.position, self.ball.velocity, RADIUS);
        let on_wall = path.hit_walls(COURT);
        // A hit on the rectangle counts only if no wall comes first.
        let within = within.min(sweep::time_of(on_wall));
        if let Some(hit) = self.bat.hit(&self.ball)
            && hit.time <= within
        {
            self.bounce(hit);
            self.bat.strike(&mut self.ball, hit.normal);
            return Some(hit);
        }
        if let Some(hit) = on_wall
            && hit.time <= within
        {
            self.bounce(hit);
            return Some(hit);
        }
        None
    }

    /// Moves on to the hit, and turns the ball there.
    fn bounce(&mut self, hit: Hit) {
        self.advance(hit.time);
        let outward = self.ball.velocity.dot(hit.normal);
        self.ball.velocity -= 2.0 * outward * hit.normal;
    }

    fn advance(&mut self, time: f64) {
        self.ball.position += self.ball.velocity * time;
        self.bat.rect = self.bat.rect.moved(self.bat.velocity * time);
    }
}

impl Game for World {
    const SIZE: Vec2 = Vec2::new(WIDTH, HEIGHT);
    const CONTROLS: &str = "Click or drag to move the rectangle";

    fn update(&mut self, input: &Input) {
        self.bat.steer(input, COURT);
        room::find(&mut self.ball, self.bat.rect);
        room::leave(&self.ball, &mut self.bat);
        let time = 1.0;
        let time = self.play_bounces(time);
        self.advance(time);
        // If there was no room before the rectangle moved, there may be now.
        room::find(&mut self.ball, self.bat.rect);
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
