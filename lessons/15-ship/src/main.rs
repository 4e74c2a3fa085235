//! Angles: a ship that turns, and flies the way that it points.

mod angle;
mod ship;
mod space;
mod stars;

use common::{Canvas, Color, Game, Input, Inspector, Vec2};
use ship::Ship;
use stars::Stars;

const WIDTH: f64 = 800.0;
const HEIGHT: f64 = 600.0;
const BACKGROUND: Color = Color::rgb(8, 10, 28);

fn main() {
    common::run(env!("CARGO_BIN_NAME"), World::new);
}

/// Everything that the game remembers from one tick to the next.
#[derive(Clone)]
struct World {
    stars: Stars,
    ship: Ship,
    /// The angle that the ship can turn through in one tick.
    turn_speed: f64,
    /// The speed that the engine adds in one tick.
    thrust: f64,
    /// The share of its velocity that the ship loses in one tick.
    drag: f64,
    rumble: common::Sound,
}

impl World {
    fn new(seed: u64) -> World {
        World {
            stars: Stars::new(seed),
            ship: Ship::new(),
            turn_speed: 0.075,
            thrust: 0.12,
            drag: 0.01,
            rumble: common::Sound::tone(common::Wave::Noise, 500.0, 500.0, 2.0),
        }
    }
}

impl Game for World {
    const SIZE: Vec2 = Vec2::new(WIDTH, HEIGHT);
    const CONTROLS: &str = "Left/Right: turn   Up: thrust   Hold the mouse: aim";

    fn update(&mut self, input: &Input) {
        self.ship.steer(input, self.turn_speed);
        self.ship.fly(input, self.thrust, self.drag);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(BACKGROUND);
        self.stars.draw(canvas);
        self.ship.draw(canvas);
    }

    fn sound(&self, speaker: &mut common::Speaker) {
        if self.ship.burn_ticks > 0 {
            speaker.keep_playing(&self.rumble, 0.3, 1.0);
        }
    }

    fn inspect(&mut self, show: &mut Inspector) {
        show.body("ship", &mut self.ship.position, &mut self.ship.velocity);
        show.state("ship.angle", &mut self.ship.angle, -10.0..=10.0);
        show.setting("turn_speed", &mut self.turn_speed, 0.0..=0.5);
        show.setting("thrust", &mut self.thrust, 0.0..=1.0);
        show.setting("drag", &mut self.drag, 0.0..=1.0);
    }
}
