//! The ball thuds when it hits a wall, and louder for a harder hit.

mod ripple;
mod scope;
mod wave;

use common::{Canvas, Color, Game, Input, Inspector, Key, Rect, Sound, Speaker, Sprite, Vec2};
use ripple::Ripple;

const WIDTH: f64 = 600.0;
const HEIGHT: f64 = 600.0;
const BACKGROUND: Color = Color::rgb(220, 230, 230);
const BORDER: Color = Color::rgb(64, 64, 64);
/// The border is 2 pixels in from the window's edges.
const FRAME: Rect = Rect::new(2.0, 2.0, WIDTH - 4.0, HEIGHT - 4.0);
const RADIUS: f64 = 25.0;
/// A hit that changes the velocity by this much is as loud as any can be.
const HARD_HIT: f64 = 40.0;

fn main() {
    common::run(env!("CARGO_BIN_NAME"), World::new);
}

/// Everything that the game remembers from one tick to the next.
#[derive(Clone)]
struct World {
    ball: Ball,
    sprite: Sprite,
    /// The downward speed that the ball gains in one tick.
    gravity: f64,
    /// The share of its velocity that the air takes in one tick.
    drag: f64,
    /// The share of its speed into a wall that the ball gets back.
    bounciness: f64,
    /// The share of the way to the pointer that a click adds to the velocity.
    push: f64,
    /// How many times a second the thud swings up and down.
    pitch: f64,
    /// How long the thud lasts.
    seconds: f64,
    thud: Sound,
    /// How loudly this tick plays the thud, from 0 for not at all to 1.
    volume: f64,
    ripple: Ripple,
}

impl World {
    fn new(_seed: u64) -> World {
        let pitch = 185.0;
        let seconds = 0.25;
        World {
            ball: Ball::new(),
            sprite: Sprite::from_png(include_bytes!("../../../assets/ball.png")),
            gravity: 0.5,
            drag: 0.01,
            bounciness: 0.8,
            push: 0.1,
            pitch,
            seconds,
            thud: wave::thud(pitch, seconds),
            volume: 0.0,
            ripple: Ripple::new(),
        }
    }
}

impl Game for World {
    const SIZE: Vec2 = Vec2::new(WIDTH, HEIGHT);
    const CONTROLS: &str = "Click: throw the ball   Space: play the sound";

    fn update(&mut self, input: &Input) {
        // The last tick's thud is playing already, and must not be started again.
        self.volume = 0.0;
        for pointer in input.clicks() {
            self.ball.throw_toward(pointer, self.push);
        }
        self.ball.velocity.y += self.gravity;
        self.ball.velocity *= 1.0 - self.drag;
        self.ball.position += self.ball.velocity;
        let arriving = self.ball.velocity;
        // Walls come after moving, so that the ball is never drawn inside one.
        self.ball.bounce_off_walls(self.bounciness);
        self.ball.settle(self.gravity);
        let mut impact = (self.ball.velocity - arriving).length();
        // The floor undoes a tick of gravity even for a ball at rest. That is not a hit.
        impact -= self.gravity.abs();
        if impact > 0.0 {
            self.volume = (impact / HARD_HIT).min(1.0);
        }
        if input.pressed(Key::Space) {
            self.volume = 1.0;
        }
        self.ripple.update(self.volume, self.ball.position);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(BACKGROUND);
        canvas.outline_rect(FRAME, 1.0, BORDER);
        scope::draw(canvas, self.thud.samples());
        self.ripple.draw(canvas, self.thud.samples());
        canvas.draw_sprite(&self.sprite, self.ball.bounds());
    }

    fn sound(&self, speaker: &mut Speaker) {
        if self.volume > 0.0 {
            speaker.play(&self.thud, self.volume);
        }
    }

    fn inspect(&mut self, show: &mut Inspector) {
        show.body("ball", &mut self.ball.position, &mut self.ball.velocity);
        show.setting("gravity", &mut self.gravity, -5.0..=5.0);
        show.setting("drag", &mut self.drag, 0.0..=1.0);
        show.setting("bounciness", &mut self.bounciness, 0.0..=1.0);
        show.setting("push", &mut self.push, 0.0..=1.0);
        let new_pitch = show.setting("pitch", &mut self.pitch, 40.0..=2000.0);
        let new_length = show.setting("seconds", &mut self.seconds, 0.005..=1.0);
        // The samples were worked out from the old numbers.
        if new_pitch || new_length {
            self.thud = wave::thud(self.pitch, self.seconds);
        }
        show.readout("volume", self.volume);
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
            position: Vec2::new(300.0, 300.0),
            velocity: Vec2::new(5.0, 0.0),
        }
    }

    /// The square that the ball just fits in.
    fn bounds(&self) -> Rect {
        Rect::around(self.position, 2.0 * RADIUS, 2.0 * RADIUS)
    }

    fn throw_toward(&mut self, pointer: Vec2, push: f64) {
        let way = pointer - self.position;
        // Adding keeps the motion that the ball already has, as a real kick does.
        self.velocity += way * push;
    }

    fn bounce_off_walls(&mut self, bounciness: f64) {
        // Only a ball that is heading into a wall is turned. One that is
        // already leaving would be turned back in, and would shiver there.
        let hits_left = self.position.x < RADIUS && self.velocity.x < 0.0;
        let hits_right = self.position.x > WIDTH - RADIUS && self.velocity.x > 0.0;
        if hits_left || hits_right {
            self.velocity.x = -self.velocity.x * bounciness;
        }
        let hits_top = self.position.y < RADIUS && self.velocity.y < 0.0;
        let hits_bottom = self.position.y > HEIGHT - RADIUS && self.velocity.y > 0.0;
        if hits_top || hits_bottom {
            self.velocity.y = -self.velocity.y * bounciness;
        }
        self.position.x = self.position.x.clamp(RADIUS, WIDTH - RADIUS);
        self.position.y = self.position.y.clamp(RADIUS, HEIGHT - RADIUS);
    }

    /// Ends a bounce that is too weak to beat even one tick of gravity.
    fn settle(&mut self, gravity: f64) {
        let on_floor = gravity > 0.0 && self.position.y == HEIGHT - RADIUS;
        let on_ceiling = gravity < 0.0 && self.position.y == RADIUS;
        if (on_floor || on_ceiling) && self.velocity.y.abs() <= gravity.abs() {
            self.velocity.y = 0.0;
        }
    }
}
