//! A game with its type hidden.
//!
//! Generic code is compiled again with every lesson, on every edit. Behind this boundary the
//! runner is compiled once, and optimised.

use crate::{Canvas, Game, Input, Inspector, Vec2};

/// [`Game`], in a form that can be boxed.
pub trait AnyGame {
    fn update(&mut self, input: &Input);
    fn draw(&self, canvas: &mut Canvas);
    fn inspect(&mut self, show: &mut Inspector);
    fn copy(&self) -> Box<dyn AnyGame>;
}

impl Clone for Box<dyn AnyGame> {
    fn clone(&self) -> Self {
        self.copy()
    }
}

impl<G: Game> AnyGame for G {
    fn update(&mut self, input: &Input) {
        Game::update(self, input);
    }

    fn draw(&self, canvas: &mut Canvas) {
        Game::draw(self, canvas);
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
    pub controls: &'static str,
    pub start: Box<dyn Fn(u64) -> Box<dyn AnyGame>>,
}

impl Program {
    pub fn new<G: Game>(name: &str, start: fn(u64) -> G) -> Program {
        Program {
            name: name.to_owned(),
            size: G::SIZE,
            controls: G::CONTROLS,
            start: Box::new(move |seed| Box::new(start(seed))),
        }
    }

    /// A canvas of the game's size.
    pub fn canvas(&self) -> Canvas {
        Canvas::new(self.size.x as usize, self.size.y as usize)
    }
}
