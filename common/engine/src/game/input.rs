//! What the player did during one tick.

use crate::{Key, Vec2};

/// The mouse and the keyboard, as [`Game::update`](crate::Game::update) sees them for one tick.
///
/// It looks the same whether a person or a replay file is playing.
#[derive(Clone, Debug)]
pub struct Input {
    mouse: Vec2,
    held: Vec<Key>,
    presses: Vec<Key>,
    clicks: Vec<Vec2>,
}

impl Input {
    /// Where the pointer is. Until it first moves, that is the middle of the window.
    pub fn mouse(&self) -> Vec2 {
        self.mouse
    }

    /// Where the mouse button went down during this tick: usually nowhere, sometimes one place.
    ///
    /// ```
    /// # fn update(input: &common::Input) {
    /// for pointer in input.clicks() {
    ///     println!("a click at {}, {}", pointer.x, pointer.y);
    /// }
    /// # }
    /// ```
    pub fn clicks(&self) -> Vec<Vec2> {
        self.clicks.clone()
    }

    /// Whether `key` is being held. A tap shorter than a tick counts for that tick.
    pub fn is_down(&self, key: Key) -> bool {
        self.held.contains(&key) || self.pressed(key)
    }

    /// Whether `key` went down during this tick. Holding it gives one press, not many.
    pub fn pressed(&self, key: Key) -> bool {
        self.presses.contains(&key)
    }

    /// Every key that went down during this tick, in order.
    pub fn presses(&self) -> Vec<Key> {
        self.presses.clone()
    }

    pub(crate) fn new(mouse: Vec2) -> Input {
        Input {
            mouse,
            held: Vec::new(),
            presses: Vec::new(),
            clicks: Vec::new(),
        }
    }

    pub(crate) fn held(&self) -> &[Key] {
        &self.held
    }

    pub(crate) fn move_to(&mut self, mouse: Vec2) {
        self.mouse = mouse;
    }

    pub(crate) fn press(&mut self, key: Key) {
        // A held key repeats, and those repeats are not presses.
        if self.held.contains(&key) {
            return;
        }
        self.held.push(key);
        self.presses.push(key);
        if key == Key::Mouse {
            self.clicks.push(self.mouse);
        }
    }

    pub(crate) fn release(&mut self, key: Key) {
        self.held.retain(|&held| held != key);
    }

    /// Forgets the presses, now that an update has seen them.
    pub(crate) fn end_tick(&mut self) {
        self.presses.clear();
        self.clicks.clear();
    }
}
