//! Asteroids: bullets, rocks and sparks, which come and go.

mod angle;
mod bullet;
mod effects;
mod phase;
mod rock;
mod ship;
mod sounds;
mod space;
mod stars;
mod words;

use bullet::Bullet;
use common::{Canvas, Color, Game, Input, Inspector, Key, Vec2};
use effects::Effects;
use phase::Phase;
use rock::Rock;
use ship::Ship;
use sounds::{Event, Sounds};
use stars::Stars;

const WIDTH: f64 = 800.0;
const HEIGHT: f64 = 600.0;
const BACKGROUND: Color = Color::rgb(8, 10, 28);
const WAVE_SIZE: u32 = 4;
/// The most large rocks that a wave can have.
const MOST_ROCKS: u32 = 12;
/// The ticks of rest after a wave, and after a crash.
const PAUSE: u32 = 90;
const LIVES: u32 = 3;
/// The ticks for which a new ship cannot be hurt.
const SHIELD: u32 = 150;
/// Less than the ship looks, so that a near miss is a miss.
const SHIP_RADIUS: f64 = 11.0;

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
    bullets: Vec<Bullet>,
    bullet_speed: f64,
    /// The ticks from one shot to the next.
    reload: u32,
    /// The ticks until the gun can fire again.
    gun_wait: u32,
    rocks: Vec<Rock>,
    random: common::Random,
    score: u32,
    best: u32,
    wave: u32,
    /// How many rocks the first wave has.
    wave_size: u32,
    /// How long there have been no rocks.
    calm_ticks: u32,
    phase: Phase,
    lives: u32,
    /// The ticks until the ship can be hurt.
    shield: u32,
    effects: Effects,
    sounds: Sounds,
    events: Vec<Event>,
}

impl World {
    fn new(seed: u64) -> World {
        let mut random = common::Random::new(seed);
        World {
            stars: Stars::new(seed),
            ship: Ship::new(),
            turn_speed: 0.075,
            thrust: 0.12,
            drag: 0.01,
            rumble: common::Sound::tone(common::Wave::Noise, 500.0, 500.0, 2.0),
            bullets: Vec::new(),
            bullet_speed: 10.0,
            reload: 10,
            gun_wait: 0,
            rocks: rock::scatter(WAVE_SIZE, Ship::new().position, &mut random),
            random,
            score: 0,
            best: 0,
            wave: 1,
            wave_size: WAVE_SIZE,
            calm_ticks: 0,
            phase: Phase::Title,
            lives: LIVES,
            shield: SHIELD,
            effects: Effects::new(seed),
            sounds: Sounds::new(),
            events: Vec::new(),
        }
    }

    fn change_phase(&mut self, input: &Input) {
        self.phase = match self.phase {
            Phase::Title if input.pressed(Key::Space) => Phase::Flying,
            Phase::Over if input.pressed(Key::Space) => {
                self.new_game();
                Phase::Flying
            }
            // A last shot has ended the wave: its banner must go before ours comes.
            Phase::Wrecked(0) if self.rocks.is_empty() => Phase::Wrecked(0),
            Phase::Wrecked(0) if self.lives == 0 => Phase::Over,
            Phase::Wrecked(0) => Phase::Flying,
            Phase::Wrecked(ticks) => Phase::Wrecked(ticks - 1),
            other => other,
        };
    }

    fn new_game(&mut self) {
        self.score = 0;
        self.lives = LIVES;
        self.wave = 1;
        self.start_wave();
    }

    fn control_ship(&mut self, input: &Input) {
        if self.phase != Phase::Flying {
            return;
        }
        self.ship.steer(input, self.turn_speed);
        self.fire(input);
        self.ship.fly(input, self.thrust, self.drag);
    }

    fn fire(&mut self, input: &Input) {
        self.gun_wait = self.gun_wait.saturating_sub(1);
        if input.is_down(Key::Space) && self.gun_wait == 0 {
            let bullet = Bullet::new(&self.ship, self.bullet_speed);
            self.bullets.push(bullet);
            self.gun_wait = self.reload;
            self.events.push(Event::Fired);
        }
    }

    fn shoot_rocks(&mut self) {
        let mut broken = Vec::new();
        for shot in &mut self.bullets {
            let hit = rock::first_hit(&self.rocks, shot.position, shot.velocity, bullet::RADIUS);
            if let Some(index) = hit {
                shot.ticks_left = 0;
                // It leaves at once, so that no other bullet can score it too.
                broken.push(self.rocks.remove(index));
            }
        }
        // The pieces come last: they were not there while these bullets flew.
        for rock in broken {
            self.rocks.extend(rock.pieces(&mut self.random));
            self.score += rock.points();
            self.best = self.best.max(self.score);
            self.effects.explode(rock.position, rock.color, rock.size);
            self.events.push(Event::Broke(rock.size));
        }
    }

    fn look_for_crash(&mut self) {
        if self.phase != Phase::Flying {
            return;
        }
        self.shield = self.shield.saturating_sub(1);
        let (position, velocity) = (self.ship.position, self.ship.velocity);
        if rock::first_hit(&self.rocks, position, velocity, SHIP_RADIUS).is_none() {
            return;
        }
        if self.shield > 0 {
            // A shield that ran out inside a rock would leave no time to escape.
            self.shield = self.shield.max(30);
            return;
        }
        self.lives -= 1;
        self.phase = Phase::Wrecked(PAUSE);
        self.ship = Ship::new();
        self.shield = SHIELD;
        self.effects.explode(position, Color::CYAN, 6);
        self.events.push(Event::Crashed);
    }

    fn wait_for_wave(&mut self) {
        if !self.rocks.is_empty() {
            return;
        }
        if self.calm_ticks == 0 {
            self.wave += 1;
            self.events.push(Event::Cleared);
        }
        self.calm_ticks += 1;
        if self.calm_ticks > PAUSE {
            self.start_wave();
        }
    }

    fn start_wave(&mut self) {
        let count = (self.wave_size + self.wave - 1).min(MOST_ROCKS);
        self.rocks = rock::scatter(count, self.ship.position, &mut self.random);
        self.calm_ticks = 0;
    }

    fn draw_ship(&self, canvas: &mut Canvas) {
        if self.phase == Phase::Flying {
            self.ship.draw(canvas);
            ship::draw_shield(canvas, self.ship.position, self.shield);
        }
    }

    fn draw_phase(&self, canvas: &mut Canvas) {
        for life in 0..self.lives {
            ship::draw_life(canvas, Vec2::new(34.0 + 24.0 * f64::from(life), 96.0));
        }
        match self.phase {
            Phase::Title => words::draw_banner(canvas, "ASTEROIDS", "Press Space to start"),
            Phase::Over => words::draw_banner(canvas, "GAME OVER", "Press Space to play again"),
            Phase::Flying | Phase::Wrecked(_) => {}
        }
    }
}

impl Game for World {
    const SIZE: Vec2 = Vec2::new(WIDTH, HEIGHT);
    const CONTROLS: &str = "Left/Right: turn   Up: thrust   Space: fire   Hold the mouse: aim";

    fn update(&mut self, input: &Input) {
        self.events.clear();
        self.effects.fade();
        self.change_phase(input);
        self.control_ship(input);
        for bullet in &mut self.bullets {
            bullet.fly();
        }
        for rock in &mut self.rocks {
            rock.drift();
        }
        self.shoot_rocks();
        // Spent bullets leave only now, when nothing is walking their list.
        self.bullets.retain(|bullet| bullet.ticks_left > 0);
        self.look_for_crash();
        self.wait_for_wave();
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(BACKGROUND);
        canvas.set_camera(self.effects.camera());
        self.stars.draw(canvas);
        for rock in &self.rocks {
            rock.draw(canvas);
        }
        self.effects.draw(canvas);
        for bullet in &self.bullets {
            bullet.draw(canvas);
        }
        self.draw_ship(canvas);
        // Words that shook would be hard to read.
        canvas.reset_camera();
        words::draw_score(canvas, self.score, self.best);
        if self.rocks.is_empty() {
            words::draw_banner(canvas, &format!("WAVE {}", self.wave), "");
        }
        self.draw_phase(canvas);
    }

    fn sound(&self, speaker: &mut common::Speaker) {
        if self.ship.burn_ticks > 0 {
            speaker.keep_playing(&self.rumble, 0.3, 1.0);
        }
        for &event in &self.events {
            self.sounds.play(event, speaker);
        }
    }

    fn inspect(&mut self, show: &mut Inspector) {
        show.body("ship", &mut self.ship.position, &mut self.ship.velocity);
        show.state("ship.angle", &mut self.ship.angle, -10.0..=10.0);
        show.setting("turn_speed", &mut self.turn_speed, 0.0..=0.5);
        show.setting("thrust", &mut self.thrust, 0.0..=1.0);
        show.setting("drag", &mut self.drag, 0.0..=1.0);
        bullet::inspect(&mut self.bullets, show);
        show.setting("bullet_speed", &mut self.bullet_speed, 1.0..=200.0);
        show.setting("reload", &mut self.reload, 1..=60);
        if show.setting("wave_size", &mut self.wave_size, 1..=MOST_ROCKS) {
            self.start_wave();
        }
        rock::inspect(&mut self.rocks, show);
        show.state("score", &mut self.score, 0..=1_000_000);
        show.best("best", &mut self.best, 0..=1_000_000_000);
        show.readout("wave", self.wave);
        show.state("lives", &mut self.lives, 1..=9);
        show.state("shield", &mut self.shield, 0..=36_000);
        show.readout("playing", self.phase.is_playing());
        self.effects.inspect(show);
    }
}
