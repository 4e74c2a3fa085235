//! A wolf searches a maze for the shortest way to the fox, and follows it.

mod animation;
mod berries;
mod bump;
mod cell;
mod hero;
mod maze;
mod search;
mod signs;
mod sounds;
mod wolf;

use common::{Canvas, Color, Game, Input, Inspector, Key, Rect, Sprite, Vec2};

use berries::Berries;
use cell::Cell;
use hero::Hero;
use maze::Maze;
use search::Search;
use sounds::{Event, Sounds};
use wolf::Wolf;

const WIDTH: f64 = 608.0;
const HEIGHT: f64 = 608.0;
const BACKGROUND: Color = Color::rgb(122, 184, 98);
const BORDER: Color = Color::rgb(64, 64, 64);
/// The border is 2 pixels in from the window's edges.
const FRAME: Rect = Rect::new(2.0, 2.0, WIDTH - 4.0, HEIGHT - 4.0);
/// How many pixels of the window one pixel of the art takes, each way.
const SCALE: usize = 2;
const PLAN: &str = include_str!("../../../assets/chase/maze.txt");
const FOX_START: Cell = Cell::new(9, 15);
const WOLF_START: Cell = Cell::new(9, 5);
/// The fox is caught when the wolf's centre is this near to its own.
const REACH: f64 = 20.0;
const WAYS: [&str; 3] = ["straight", "breadth-first", "A*"];

fn main() {
    common::run(env!("CARGO_BIN_NAME"), World::new);
}

/// Everything that the game remembers from one tick to the next.
#[derive(Clone)]
struct World {
    maze: Maze,
    hero: Hero,
    /// How far the hero walks in one tick.
    speed: f64,
    wolf: Wolf,
    caught: bool,
    /// Which of the `WAYS` the wolf hunts by.
    way: usize,
    search: Search,
    visits_shown: usize,
    berries: Berries,
    sounds: Sounds,
}

impl World {
    fn new(_seed: u64) -> World {
        let fox = Sprite::from_png(include_bytes!("../../../assets/hero.png"));
        World {
            maze: Maze::new(PLAN),
            hero: Hero::new(FOX_START.center(), &fox),
            speed: 3.0,
            wolf: Wolf::new(WOLF_START.center()),
            caught: false,
            way: 1,
            search: Search::default(),
            visits_shown: 0,
            berries: Berries::new(),
            sounds: Sounds::new(),
        }
    }

    fn keep_hero_inside(&mut self) {
        let half = Vec2::splat((hero::CELL * SCALE) as f64 / 2.0);
        self.hero.position = self.hero.position.clamp(half, World::SIZE - half);
    }

    fn find_path(&mut self) {
        let start = Cell::at(self.wolf.body.position);
        let goal = Cell::at(self.hero.position);
        self.search = match self.way {
            1 => search::breadth_first(&self.maze, start, goal),
            2 => search::a_star(&self.maze, start, goal),
            _ => Search::default(),
        };
        self.visits_shown += 2;
        self.wolf.path = self.search.path.iter().map(|cell| cell.center()).collect();
    }

    fn click(&mut self, cell: Cell) {
        for animal in [&self.hero, &self.wolf.body] {
            if bump::would_bury(&self.maze, cell, animal.position) {
                return;
            }
        }
        self.maze.set_hedge(cell, !self.maze.is_hedge(cell));
        self.visits_shown = 0;
        self.sounds.event = Some(Event::Rustle);
    }

    fn gather(&mut self) {
        if self.berries.pick(self.hero.position) {
            self.sounds.event = Some(Event::Pick(self.berries.score));
        }
        // Or the best plan would be to shut the wolf in.
        if self.search.path.is_empty() && self.berries.spoil() {
            self.sounds.event = Some(Event::Spoil);
        }
        self.wolf.haste = 1.0 + f64::from(self.berries.score) / 40.0;
    }

    fn start_again(&mut self) {
        self.maze = Maze::new(PLAN);
        self.hero.position = FOX_START.center();
        self.wolf.start_again(WOLF_START.center());
        self.berries.score = 0;
        self.caught = false;
        self.visits_shown = 0;
    }
}

impl Game for World {
    const SIZE: Vec2 = Vec2::new(WIDTH, HEIGHT);
    const CONTROLS: &str = "WASD or arrows: walk   Click: hedge   E: way   Space: again";

    fn update(&mut self, input: &Input) {
        self.sounds.event = None;
        if input.pressed(Key::Space) && self.caught {
            self.start_again();
        }
        if self.caught {
            return;
        }
        if input.pressed(Key::E) {
            self.way = (self.way + 1) % WAYS.len();
            self.visits_shown = 0;
        }
        for pointer in input.clicks() {
            self.click(Cell::at(pointer));
        }
        let velocity = direction(input) * self.speed;
        self.hero.update(velocity);
        self.keep_hero_inside();
        self.hero.position = bump::push_out(&self.maze, self.hero.position);
        self.find_path();
        self.wolf.update(&self.maze, self.hero.position);
        self.gather();
        self.caught = self.wolf.body.position.distance(self.hero.position) < REACH;
        if self.caught {
            self.sounds.event = Some(Event::Catch);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(BACKGROUND);
        self.maze.draw(canvas);
        canvas.outline_rect(FRAME, 1.0, BORDER);
        self.search.draw(canvas, self.visits_shown);
        self.berries.draw(canvas);
        self.wolf.body.draw(canvas, SCALE);
        self.hero.draw(canvas, SCALE);
        signs::draw_search(canvas, WAYS[self.way], &self.search);
        signs::draw_score(canvas, self.berries.score, self.berries.best);
        if self.caught {
            signs::draw_caught(canvas);
        }
    }

    fn sound(&self, speaker: &mut common::Speaker) {
        self.sounds.play(speaker);
    }

    fn inspect(&mut self, show: &mut Inspector) {
        show.point("hero", &mut self.hero.position);
        show.readout("hero.frame", self.hero.animation.frame);
        show.readout("hero.cell", self.hero.cell);
        show.setting("frame_delay", &mut self.hero.frame_delay, 1..=120);
        show.setting("speed", &mut self.speed, 0.0..=bump::TOP_SPEED);
        let wolf = &mut self.wolf;
        show.point("chaser", &mut wolf.body.position);
        show.setting("chaser.speed", &mut wolf.speed, 0.0..=bump::TOP_SPEED);
        show.readout("caught", self.caught);
        show.setting("way", &mut self.way, 0..=2);
        show.state("wait", &mut wolf.wait, 0..=3600);
        // In steps, so it is -1 when there is no path.
        show.readout("path_length", self.search.path.len() as i32 - 1);
        show.readout("visited", self.search.visited.len());
        show.setting("look_ahead", &mut wolf.look_ahead, 1..=12);
        show.setting("agility", &mut wolf.agility, 0.0..=1.0);
        show.state("score", &mut self.berries.score, 0..=9999);
        show.best("best", &mut self.berries.best, 0..=9999);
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
