//! A game with its type hidden.
//!
//! Generic code is compiled again with every lesson, on every edit. Behind this boundary the
//! runner is compiled once.

use std::any::Any;
use std::fmt::Display;

use super::{Replay, Session};
use crate::{Canvas, Game, Input, Inspector, Level, LevelFormat, Speaker, Vec2};

/// [`Game`], in a form that can be boxed.
pub trait AnyGame: Any {
    fn use_level(&mut self, level: Level);
    fn update(&mut self, input: &Input);
    fn draw(&self, canvas: &mut Canvas);
    fn sound(&self, speaker: &mut Speaker);
    fn inspect(&mut self, show: &mut Inspector);
    fn copy(&self) -> Box<dyn AnyGame>;
}

impl Clone for Box<dyn AnyGame> {
    fn clone(&self) -> Self {
        self.copy()
    }
}

impl<G: Game> AnyGame for G {
    fn use_level(&mut self, level: Level) {
        Game::use_level(self, level);
    }

    fn update(&mut self, input: &Input) {
        Game::update(self, input);
    }

    fn draw(&self, canvas: &mut Canvas) {
        Game::draw(self, canvas);
    }

    fn sound(&self, speaker: &mut Speaker) {
        Game::sound(self, speaker);
    }

    fn inspect(&mut self, show: &mut Inspector) {
        Game::inspect(self, show);
    }

    fn copy(&self) -> Box<dyn AnyGame> {
        Box::new(self.clone())
    }
}

/// What is known about a game before it starts, and how to start it from a seed.
pub struct Program {
    pub name: String,
    pub size: Vec2,
    pub scale: u32,
    pub controls: &'static str,
    pub takes_all_keys: bool,
    /// Whether it was exported: then the runner has no keys, and draws nothing.
    pub is_for_players: bool,
    pub level_format: Option<LevelFormat>,
    /// The player's own level, and the text that it was read from.
    pub level: Option<(Level, String)>,
    start: Box<dyn Fn(u64) -> Box<dyn AnyGame> + Sync>,
}

impl Program {
    pub fn new<G: Game>(name: &str, start: fn(u64) -> G) -> Program {
        Program {
            name: name.to_owned(),
            size: G::SIZE,
            scale: G::SCALE,
            controls: G::CONTROLS,
            takes_all_keys: G::TAKES_ALL_KEYS,
            is_for_players: false,
            level_format: G::LEVELS,
            level: None,
            start: Box::new(move |seed| Box::new(start(seed))),
        }
    }

    pub fn start(&self, seed: u64) -> Box<dyn AnyGame> {
        let mut game = (self.start)(seed);
        if let Some((level, _)) = &self.level {
            game.use_level(level.clone());
        }
        game
    }

    /// From now on, the game starts with the level in `text`. `source` is where that came from.
    pub fn use_level(&mut self, text: String, source: &dyn Display) -> Result<(), String> {
        let Some(format) = &self.level_format else {
            return Err(format!(
                "{} takes no levels, so it cannot play the one in {source}",
                self.name
            ));
        };
        let level = format
            .read(&text)
            .map_err(|cause| format!("{source}, {cause}"))?;
        self.level = Some((level, text));
        Ok(())
    }

    /// Reads a replay for this game, and from now on starts with the level that it carries.
    pub fn read_replay(&mut self, text: &str) -> Result<Replay, String> {
        if let Some(level) = Replay::level_in(text) {
            self.use_level(level, &"the replay")?;
        }
        Replay::parse(text, Session::new(self, 0, Vec::new()).values())
    }

    /// A canvas for a whole frame: the game's picture at its scale.
    pub fn canvas(&self) -> Canvas {
        let side = |pixels: f64| pixels as usize * self.scale as usize;
        Canvas::new(side(self.size.x), side(self.size.y))
    }
}
