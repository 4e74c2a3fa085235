//! A game on a grid, whose arithmetic is exact.

mod animation;
mod answer;
mod hero;
mod keys;
mod level;
mod puzzle;
mod view;

use common::{Canvas, Color, Game, Input, Inspector, Key, Level, LevelFormat, Rect, Sprite, Vec2};

use hero::Hero;
use keys::Repeater;
use puzzle::Puzzle;

const WIDTH: f64 = 600.0;
const HEIGHT: f64 = 600.0;
const BACKGROUND: Color = Color::rgb(122, 184, 98);
const BORDER: Color = Color::rgb(64, 64, 64);
/// The border is 2 pixels in from the window's edges.
const FRAME: Rect = Rect::new(2.0, 2.0, WIDTH - 4.0, HEIGHT - 4.0);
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
    /// How far the hero walks in one tick.
    speed: f64,
    levels: Vec<Level>,
    /// Which of them is being played, counted from 1.
    level: usize,
    puzzle: Puzzle,
    repeater: Repeater,
}

impl World {
    fn new(_seed: u64) -> World {
        let levels = level::built_in();
        let puzzle = Puzzle::new(&levels[0]);
        World {
            meadow: Sprite::from_png(include_bytes!("../../../assets/meadow.png")),
            hero: Hero::new(view::square(&puzzle, puzzle.place).center()),
            speed: 8.0,
            levels,
            level: 1,
            puzzle,
            repeater: Repeater::default(),
        }
    }

    /// The middle of the square that the rules say the hero is in.
    fn spot(&self) -> Vec2 {
        view::square(&self.puzzle, self.puzzle.place).center()
    }

    fn start_level(&mut self) {
        self.puzzle = Puzzle::new(&self.levels[self.level - 1]);
        self.hero.position = self.spot();
    }

    /// Plays the level again from its start, with all the moves but the last.
    fn undo(&mut self) {
        let mut moves = self.puzzle.moves.clone();
        moves.pop();
        self.start_level();
        for step in moves {
            self.puzzle.step(step);
        }
        self.hero.position = self.spot();
    }

    fn press(&mut self, key: Key) {
        if let Some((across, down)) = keys::direction(key) {
            // Finish the last step at once, or quick presses would cut through walls.
            self.hero.position = self.spot();
            self.hero.face(Vec2::new(across as f64, down as f64));
            self.puzzle.step((across, down));
        }
        if key == Key::Space && self.puzzle.is_won() {
            self.level = self.level % self.levels.len() + 1;
        }
        if key == Key::Space || key == Key::R {
            self.start_level();
        }
        if key == Key::U {
            self.undo();
        }
    }
}

impl Game for World {
    const SIZE: Vec2 = Vec2::new(WIDTH, HEIGHT);
    const CONTROLS: &str = "WASD or arrows: step   U: undo   R or Space: start again";
    const LEVELS: Option<LevelFormat> = Some(level::FORMAT);

    fn use_level(&mut self, level: Level) {
        self.levels = vec![level];
        self.level = 1;
        self.start_level();
    }

    fn update(&mut self, input: &Input) {
        for key in self.repeater.presses(input) {
            self.press(key);
        }
        let velocity = (self.spot() - self.hero.position).clamp_length_max(self.speed);
        self.hero.update(velocity);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(BACKGROUND);
        canvas.draw_pixel_art(&self.meadow, Rect::new(0.0, 0.0, WIDTH, HEIGHT));
        view::draw_grid(canvas, &self.puzzle);
        view::draw_hint(canvas, &self.levels[self.level - 1].text("hint"));
        view::draw_goal(canvas, &self.puzzle, self.level);
        view::draw_answer(canvas, &self.puzzle);
        if self.puzzle.is_won() {
            view::draw_win(canvas, self.level == self.levels.len());
        }
        canvas.outline_rect(FRAME, 1.0, BORDER);
        self.hero.draw(canvas, view::scale(&self.puzzle));
    }

    fn inspect(&mut self, show: &mut Inspector) {
        show.readout("hero.x", self.hero.position.x);
        show.readout("hero.y", self.hero.position.y);
        show.readout("hero.frame", self.hero.animation.frame);
        show.readout("hero.cell", self.hero.cell);
        show.setting("frame_delay", &mut self.hero.frame_delay, 1..=120);
        show.setting("speed", &mut self.speed, 1.0..=64.0);
        if show.state("level", &mut self.level, 1..=self.levels.len()) {
            self.start_level();
        }
        show.readout("column", self.puzzle.place.0);
        show.readout("row", self.puzzle.place.1);
        show.readout("numerator", self.puzzle.answer.parts().0);
        show.readout("denominator", self.puzzle.answer.parts().1);
        show.readout("length", self.puzzle.answer.text().len());
        show.readout("refused", !self.puzzle.refusal.is_empty());
        show.readout("open", self.puzzle.is_open());
        show.readout("won", self.puzzle.is_won());
    }
}
