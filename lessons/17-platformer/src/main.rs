//! A world of tiles, larger than the window, to run and jump through.

mod animation;
mod backdrop;
mod coins;
mod hero;
mod jump;
mod level;
mod map;
mod sounds;

use common::{Canvas, Color, Game, Input, Inspector, Key, Rect, Vec2};

use backdrop::Backdrop;
use coins::Coins;
use hero::Hero;
use jump::Jump;
use map::Map;
use sounds::{Event, Sounds};

const WIDTH: f64 = 768.0;
const HEIGHT: f64 = 576.0;
const BACKGROUND: Color = Color::rgb(150, 208, 240);
/// How many pixels of the window one pixel of the art takes, each way.
const SCALE: usize = 3;
/// How far the hero may stray from the middle of the window before the camera follows.
const SLACK: Vec2 = Vec2::new(32.0, 96.0);
const INK: Color = Color::rgb(56, 30, 44);
const FADE_TICKS: u8 = 25;

fn main() {
    common::run(env!("CARGO_BIN_NAME"), World::at_first_level);
}

/// Everything that the game remembers from one tick to the next.
#[derive(Clone)]
struct World {
    levels: Vec<common::Level>,
    /// Which level is being played, counted from 1.
    level: usize,
    map: Map,
    /// The place in the world that is in the middle of the window.
    camera: Vec2,
    backdrop: Backdrop,
    hero: Hero,
    /// How far the hero runs in one tick.
    speed: f64,
    gravity: f64,
    jump: Jump,
    coins: Coins,
    /// How many ticks of darkness are left, after the hero was hurt.
    fade: u8,
    won: bool,
    /// What happened in the latest tick.
    events: Vec<Event>,
    sounds: Sounds,
}

impl World {
    fn new(_seed: u64) -> World {
        let levels = level::built_in();
        let map = Map::new(&levels[0]);
        World {
            coins: Coins::new(&map),
            levels,
            level: 1,
            map,
            camera: World::SIZE / 2.0,
            backdrop: Backdrop::new(),
            hero: Hero::new(Vec2::new(300.0, 300.0)),
            speed: 5.5,
            gravity: 0.75,
            jump: Jump::new(),
            fade: 0,
            won: false,
            events: Vec::new(),
            sounds: Sounds::new(),
        }
    }

    fn at_first_level(seed: u64) -> World {
        let mut world = World::new(seed);
        world.start_level();
        world
    }

    fn start_level(&mut self) {
        self.map = Map::new(&self.levels[self.level - 1]);
        self.coins = Coins::new(&self.map);
        self.won = false;
        self.back_to_start();
    }

    fn back_to_start(&mut self) {
        self.hero.position = self.map.find("@", self.map.bounds())[0].center();
        self.hero.velocity = Vec2::ZERO;
        self.hero.face(Vec2::X);
        self.camera = self.hero.position;
        self.follow_hero();
    }

    fn keep_hero_inside(&mut self) {
        let half = self.hero.hitbox().w / 2.0;
        let right = self.map.bounds().right();
        self.hero.position.x = self.hero.position.x.clamp(half, right - half);
    }

    fn follow_hero(&mut self) {
        // Rounded just as the hero is when it is drawn, so that the two move as one.
        let hero = self.hero.position.round();
        self.camera = self.camera.clamp(hero - SLACK, hero + SLACK);
        // Not `clamp`, which would panic in a level that is smaller than the window.
        let half = World::SIZE / 2.0;
        self.camera = self.camera.max(half).min(self.map.bounds().size() - half);
    }

    fn touch_things(&mut self) {
        let hitbox = self.hero.hitbox();
        let had = self.coins.taken;
        self.coins.update(hitbox);
        if self.coins.taken > had {
            self.events.push(Event::TookCoin);
        }
        if !self.won && self.map.has("F|", hitbox) {
            self.won = true;
            self.events.push(Event::Won);
        }
        // A smaller box for the spikes: a near miss should be a miss.
        let spiked = self.map.has("^", hitbox.grown(-12.0));
        if spiked || hitbox.top() > self.map.bounds().bottom() {
            self.back_to_start();
            self.fade = FADE_TICKS;
            self.events.push(Event::Hurt);
        }
    }

    fn draw_messages(&self, canvas: &mut Canvas) {
        let name = self.map.level.text("name");
        let all = self.coins.taken + self.coins.left.len();
        let score = format!("{name}   COINS {}/{all}", self.coins.taken);
        draw_sign(canvas, score.trim(), 52.0, 26.0);
        if self.won {
            let last = self.level == self.levels.len();
            let cheer = if last { "YOU WIN!" } else { "LEVEL CLEAR!" };
            draw_sign(canvas, cheer, 140.0, 56.0);
            draw_sign(canvas, "Press Enter", 202.0, 24.0);
        }
    }
}

impl Game for World {
    const SIZE: Vec2 = Vec2::new(WIDTH, HEIGHT);
    const CONTROLS: &str = "Left/Right: run   Space: jump   Enter: next level";
    const LEVELS: Option<common::LevelFormat> = Some(level::FORMAT);

    fn use_level(&mut self, level: common::Level) {
        self.levels = vec![level];
        self.start_level();
    }

    fn update(&mut self, input: &Input) {
        self.events.clear();
        self.fade = self.fade.saturating_sub(1);
        if self.won && input.pressed(Key::Enter) {
            self.level = self.level % self.levels.len() + 1;
            self.start_level();
        }
        self.jump.update(input, &mut self.hero);
        if self.jump.took_off {
            self.events.push(Event::Jumped);
        }
        let run = direction(input) * self.speed;
        self.hero.update(run, self.gravity, &self.map);
        self.keep_hero_inside();
        self.touch_things();
        // Last, so that it sees the hero where it will be drawn.
        self.follow_hero();
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(BACKGROUND);
        let dusk = self.map.level.number("dusk");
        self.backdrop.draw(canvas, self.camera.x, dusk);
        canvas.set_camera(common::Camera::looking_at(self.camera, World::SIZE));
        let view = Rect::around(self.camera, WIDTH, HEIGHT);
        self.map.draw(canvas, view);
        self.coins.draw(canvas);
        self.hero.draw(canvas, SCALE);
        canvas.reset_camera();
        let window = Rect::new(0.0, 0.0, WIDTH, HEIGHT);
        canvas.fill_rect(window, INK.with_alpha(self.fade * 10));
        self.draw_messages(canvas);
    }

    fn sound(&self, speaker: &mut common::Speaker) {
        for &event in &self.events {
            self.sounds.play(event, speaker);
        }
    }

    fn inspect(&mut self, show: &mut Inspector) {
        if show.state("level", &mut self.level, 1..=self.levels.len()) {
            self.start_level();
        }
        show.world(self.map.bounds());
        show.body("hero", &mut self.hero.position, &mut self.hero.velocity);
        show.readout("on_ground", self.hero.on_ground);
        show.readout("hero.frame", self.hero.animation.frame);
        show.readout("hero.cell", self.hero.cell);
        show.readout("camera.x", self.camera.x);
        show.readout("camera.y", self.camera.y);
        show.readout("coins", self.coins.taken);
        show.readout("won", self.won);
        show.setting("frame_delay", &mut self.hero.frame_delay, 1..=120);
        show.setting("speed", &mut self.speed, 0.0..=20.0);
        show.setting("gravity", &mut self.gravity, 0.05..=5.0);
        show.setting("jump_speed", &mut self.jump.speed, 0.0..=20.0);
        show.setting("grace", &mut self.jump.grace, 0..=60);
        show.setting("memory", &mut self.jump.memory, 0..=60);
    }
}

/// The way that the keys point: 1 for right, -1 for left, or 0.
fn direction(input: &Input) -> f64 {
    let held = |letter, arrow| f64::from(input.is_down(letter) || input.is_down(arrow));
    // Subtracting makes opposite keys cancel.
    held(Key::D, Key::Right) - held(Key::A, Key::Left)
}

/// Draws `words` on a dark plate, in the middle of the window's width.
fn draw_sign(canvas: &mut Canvas, words: &str, y: f64, height: f64) {
    let size = common::TextSize::Height(height);
    let center = Vec2::new(WIDTH / 2.0, y);
    let plate = Rect::around(center, size.measure(words).x + height, height + 8.0);
    canvas.fill_rect(plate, INK.with_alpha(210));
    canvas.draw_text_centered(words, center, size, Color::rgb(255, 232, 160));
}
