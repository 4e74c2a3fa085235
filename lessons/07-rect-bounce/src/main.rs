//! Find the exact moment of a hit, bounce there, and spend the rest of the tick.

mod bat;
mod room;

use bat::Bat;
use common::{Canvas, Color, Game, Input, Inspector, Rect, Vec2};
use sweep::{Hit, Sweep, earlier};

const WIDTH: f64 = 800.0;
const HEIGHT: f64 = 600.0;
const COURT: Rect = Rect::new(0.0, 0.0, WIDTH, HEIGHT);
const BACKGROUND: Color = Color::rgb(0, 0, 0);
const YELLOW: Color = Color::rgb(255, 255, 0);
const RED: Color = Color::rgb(255, 0, 0);
const RADIUS: f64 = 15.0;
/// A ball in a tight gap could bounce for ever, and the tick would never end.
const MAX_BOUNCES: u32 = 64;
/// Batting never takes the ball above this speed.
const MAX_SPEED: f64 = 30.0;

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

    /// Plays one tick, in which the rectangle moves by `step` unless that would
    /// crush the ball.
    fn glide(&mut self, step: Vec2) {
        let mut trial = self.clone();
        // The ball must get through this tick, and be left room for another.
        if trial.play(step) == 0.0 && trial.clone().play(Vec2::ZERO) == 0.0 {
            *self = trial;
            return;
        }
        self.play_squeezed();
        // Backing away is always safe, so the player can let the ball go.
        let edge = room::closest(self.bat.rect, self.ball.position);
        if step.dot(self.ball.position - edge) <= 0.0 {
            self.bat.rect = self.bat.rect.moved(step);
        }
    }

    /// Plays one tick with the rectangle still. A ball whose bounces run out
    /// before it has gone one pixel is wedged, and is turned along the gap.
    fn play_squeezed(&mut self) {
        let speed = self.ball.velocity.length();
        let across = Vec2::X * speed * self.ball.velocity.x.signum();
        let upright = Vec2::Y * speed * self.ball.velocity.y.signum();
        for velocity in [self.ball.velocity, across, upright, -across, -upright] {
            let mut trial = self.clone();
            trial.ball.velocity = velocity;
            let dropped = trial.play(Vec2::ZERO);
            if dropped == 0.0 || (1.0 - dropped) * speed >= 1.0 {
                *self = trial;
                return;
            }
        }
    }

    /// Plays one tick, from hit to hit. Returns how much of it was dropped.
    fn play(&mut self, step: Vec2) -> f64 {
        self.bat.velocity = step;
        let mut time_left = 1.0;
        let mut bounces = 0;
        while let Some((hit, surface)) = self.next_hit(time_left) {
            if bounces == MAX_BOUNCES {
                return time_left;
            }
            self.advance(hit.time);
            self.bounce(hit.normal, surface);
            time_left -= hit.time;
            bounces += 1;
        }
        self.advance(time_left);
        0.0
    }

    /// The first hit within `time_left`, and the velocity of what is hit.
    fn next_hit(&self, time_left: f64) -> Option<(Hit, Vec2)> {
        let on_bat = self.ball.hit_bat(&self.bat);
        let hit = earlier(self.ball.hit_walls(), on_bat)?;
        if hit.time > time_left {
            None
        } else if Some(hit) == on_bat {
            Some((hit, self.bat.velocity))
        } else {
            Some((hit, Vec2::ZERO))
        }
    }

    fn advance(&mut self, time: f64) {
        self.ball.position += self.ball.velocity * time;
        self.bat.rect = self.bat.rect.moved(self.bat.velocity * time);
    }

    /// Bounces the ball off something whose own velocity is `surface`.
    fn bounce(&mut self, normal: Vec2, surface: Vec2) {
        let limit = self.ball.velocity.length().max(MAX_SPEED);
        // Seen from the surface, the part along the normal is simply reversed.
        let closing_speed = (surface - self.ball.velocity).dot(normal);
        self.ball.velocity += 2.0 * closing_speed * normal;
        self.ball.velocity = self.ball.velocity.clamp_length_max(limit);
        // A rectangle that would run the ball down waits for the next tick.
        if surface.dot(normal) > self.ball.velocity.dot(normal).max(0.0) {
            self.bat.velocity = Vec2::ZERO;
        }
    }
}

impl Game for World {
    const SIZE: Vec2 = Vec2::new(WIDTH, HEIGHT);
    const CONTROLS: &str = "Click or drag to move the rectangle";

    fn update(&mut self, input: &Input) {
        self.bat.steer(input);
        self.ball.position = room::find(self.bat.rect, self.ball.position);
        self.glide(self.bat.step());
        // If there was no room before the rectangle moved, there may be now.
        self.ball.position = room::find(self.bat.rect, self.ball.position);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(BACKGROUND);
        canvas.outline_rect(self.bat.rect, 2.0, RED);
        canvas.fill_circle(self.ball.position, RADIUS, YELLOW);
    }

    fn inspect(&mut self, show: &mut Inspector) {
        show.body("ball", &mut self.ball.position, &mut self.ball.velocity);
        if show.rect("rect", &mut self.bat.rect) {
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

    fn hit_walls(&self) -> Option<Hit> {
        Sweep::new(self.position, self.velocity, RADIUS).hit_walls(COURT)
    }

    fn hit_bat(&self, bat: &Bat) -> Option<Hit> {
        // A ball with no room anywhere is left in the rectangle, and ignores it.
        if room::overlaps(bat.rect, self.position) {
            return None;
        }
        // Seen from the rectangle, it stands still and only the ball moves.
        Sweep::new(self.position, self.velocity - bat.velocity, RADIUS).hit_rect(bat.rect)
    }
}
