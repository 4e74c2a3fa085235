//! Balls bounce off each other: two at first, and then thousands.

mod crowd;
mod grid;
mod hit;
mod paint;

use common::{Canvas, Color, Game, Input, Inspector, Random, Rect, Vec2};

const WIDTH: f64 = 600.0;
const HEIGHT: f64 = 600.0;
const BACKGROUND: Color = Color::rgb(14, 16, 32);
const BORDER: Color = Color::rgb(64, 64, 64);
/// The border is 2 pixels in from the window's edges.
const FRAME: Rect = Rect::new(2.0, 2.0, WIDTH - 4.0, HEIGHT - 4.0);
const RADIUS: f64 = 25.0;
const MOST_BALLS: usize = 20_000;
/// The furthest that a ball should go in one step, as a share of its radius.
const STRIDE: f64 = 0.5;
/// The most work that a tick may do, in balls times steps, so that it ends in time.
const MOST_MOVES: usize = 40_000;
/// Up to this many balls, testing every pair is less work than making a grid.
const FEW: usize = 20;

fn main() {
    common::run(env!("CARGO_BIN_NAME"), World::new);
}

/// Everything that the game remembers from one tick to the next.
#[derive(Clone)]
struct World {
    /// There are always at least two: `a` and `b`.
    balls: Vec<Ball>,
    /// All the balls are the same size, and weigh the same.
    radius: f64,
    /// How many steps the last tick was cut into.
    steps: usize,
    /// How many pairs of balls the last step tested.
    pairs: usize,
    random: Random,
}

impl World {
    fn new(seed: u64) -> World {
        let a = Ball::new(Vec2::new(40.0, 75.0), Vec2::new(4.0, 3.0));
        let b = Ball::new(Vec2::new(560.0, 495.0), Vec2::new(-2.0, -1.5));
        World {
            balls: vec![a, b],
            radius: RADIUS,
            steps: 1,
            pairs: 0,
            random: Random::new(seed),
        }
    }

    /// The kinetic energy of all the balls together. Each has a mass of 1.
    fn energy(&self) -> f64 {
        let mut energy = 0.0;
        for ball in &self.balls {
            energy += ball.velocity.length_squared() / 2.0;
        }
        energy
    }

    fn add_balls(&mut self, number: usize, place: Vec2) {
        self.radius = crowd::radius_for(self.balls.len() + number);
        let burst = crowd::sunflower(number, place, self.radius, &mut self.random);
        self.balls.extend(burst);
    }

    /// Enough steps that one ball cannot jump over another.
    fn steps_needed(&self) -> usize {
        let mut fastest = 0.0;
        for ball in &self.balls {
            fastest = ball.velocity.length().max(fastest);
        }
        let steps = (fastest / (STRIDE * self.radius)).ceil() as usize;
        steps.min(MOST_MOVES / self.balls.len()).max(1)
    }

    fn step(&mut self) {
        for ball in &mut self.balls {
            ball.position += ball.velocity / self.steps as f64;
        }
        self.pairs = self.collide_pairs();
        // Walls come last, so that no ball is left in one.
        for ball in &mut self.balls {
            ball.bounce_off_walls(self.radius);
        }
    }

    /// Returns how many pairs it tested.
    fn collide_pairs(&mut self) -> usize {
        if self.balls.len() > FEW {
            return grid::collide_neighbors(&mut self.balls, self.radius);
        }
        hit::collide_all(&mut self.balls, self.radius)
    }
}

impl Game for World {
    const SIZE: Vec2 = Vec2::new(WIDTH, HEIGHT);
    const CONTROLS: &str = "Click: add balls";

    fn update(&mut self, input: &Input) {
        for pointer in input.clicks() {
            // Half as many again, so that a click shows in a crowd of any size.
            let wanted = (self.balls.len() / 2).max(10);
            self.add_balls(wanted.min(MOST_BALLS - self.balls.len()), pointer);
        }
        self.steps = self.steps_needed();
        for _ in 0..self.steps {
            self.step();
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(BACKGROUND);
        canvas.outline_rect(FRAME, 1.0, BORDER);
        paint::balls(canvas, &self.balls, self.radius, self.energy());
        paint::names(canvas, &self.balls, self.radius);
    }

    fn inspect(&mut self, show: &mut Inspector) {
        for (name, ball) in ["a", "b"].into_iter().zip(&mut self.balls) {
            show.body(name, &mut ball.position, &mut ball.velocity);
        }
        let mut count = self.balls.len();
        if show.setting("count", &mut count, 2..=MOST_BALLS) {
            self.balls.truncate(2);
            self.add_balls(count - 2, World::SIZE / 2.0);
        }
        show.readout("radius", self.radius);
        show.readout("energy", self.energy());
        show.readout("steps", self.steps);
        show.readout("pairs", self.pairs);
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
    fn new(position: Vec2, velocity: Vec2) -> Ball {
        Ball { position, velocity }
    }

    fn bounce_off_walls(&mut self, radius: f64) {
        // Only a ball that is heading into a wall is turned. One that is
        // already leaving would be turned back in, and would shiver there.
        let hits_left = self.position.x < radius && self.velocity.x < 0.0;
        let hits_right = self.position.x > WIDTH - radius && self.velocity.x > 0.0;
        if hits_left || hits_right {
            self.velocity.x = -self.velocity.x;
        }
        let hits_top = self.position.y < radius && self.velocity.y < 0.0;
        let hits_bottom = self.position.y > HEIGHT - radius && self.velocity.y > 0.0;
        if hits_top || hits_bottom {
            self.velocity.y = -self.velocity.y;
        }
        self.position.x = self.position.x.clamp(radius, WIDTH - radius);
        self.position.y = self.position.y.clamp(radius, HEIGHT - radius);
    }
}
