//! What the player did during one tick.

use std::cell::Cell;

use crate::{Key, Vec2};

/// What Backspace types.
pub(crate) const BACKSPACE: char = '\u{8}';

/// The mouse and the keyboard, as [`Game::update`](crate::Game::update) sees them for one tick.
///
/// It looks the same whether a person or a replay file is playing.
#[derive(Clone, Debug)]
pub struct Input {
    mouse: Vec2,
    held: Vec<Key>,
    presses: Vec<Key>,
    releases: Vec<Key>,
    clicks: Vec<Vec2>,
    wheel: f64,
    /// There is none for a game that leaves some letters to the runner.
    typed: Option<String>,
    is_reading: Cell<bool>,
}

impl Input {
    /// Where the pointer is. Until it first moves, that is the middle of the window.
    pub fn mouse(&self) -> Vec2 {
        self.mouse
    }

    /// Where the left button went down during this tick: usually nowhere, sometimes one place.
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

    /// Whether `key` came up during this tick.
    pub fn released(&self, key: Key) -> bool {
        self.releases.contains(&key)
    }

    /// How many notches the wheel turned during this tick: more than 0 is up, away from the player.
    /// A touchpad gives fractions.
    pub fn wheel(&self) -> f64 {
        self.wheel
    }

    /// Adds what was typed during this tick to `text`, with its capitals and accents. Backspace
    /// takes a letter off. A game that calls this needs [`TAKES_ALL_KEYS`](crate::Game::TAKES_ALL_KEYS).
    /// Call it only while it wants text, since a phone then offers its keyboard.
    ///
    /// ```
    /// # fn update(name: &mut String, input: &common::Input) {
    /// input.type_into(name);
    /// *name = name.chars().take(12).collect();
    /// # }
    /// ```
    pub fn type_into(&self, text: &mut String) {
        let Some(typed) = &self.typed else {
            raster::stop(
                "`type_into` needs every letter: add `const TAKES_ALL_KEYS: bool = true;` under `SIZE`",
            )
        };
        self.is_reading.set(true);
        for letter in typed.chars() {
            match letter {
                BACKSPACE => _ = text.pop(),
                _ => text.push(letter),
            }
        }
    }

    /// Whether the latest tick asked for text.
    #[doc(hidden)]
    pub fn is_reading(&self) -> bool {
        self.is_reading.get()
    }

    pub(crate) fn begin_tick(&mut self) {
        self.is_reading.set(false);
    }

    pub(crate) fn new(mouse: Vec2, takes_text: bool) -> Input {
        Input {
            mouse,
            held: Vec::new(),
            presses: Vec::new(),
            releases: Vec::new(),
            clicks: Vec::new(),
            wheel: 0.0,
            typed: takes_text.then(String::new),
            is_reading: Cell::new(false),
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
        if self.held.contains(&key) {
            self.held.retain(|&held| held != key);
            self.releases.push(key);
        }
    }

    pub(crate) fn turn_wheel(&mut self, notches: f64) {
        self.wheel += notches;
    }

    pub(crate) fn takes_text(&self) -> bool {
        self.typed.is_some()
    }

    pub(crate) fn type_letter(&mut self, letter: char) {
        if let Some(typed) = &mut self.typed {
            typed.push(letter);
        }
    }

    /// Forgets what happened in the tick, now that an update has seen it.
    pub(crate) fn end_tick(&mut self) {
        self.presses.clear();
        self.releases.clear();
        self.clicks.clear();
        self.wheel = 0.0;
        if let Some(typed) = &mut self.typed {
            typed.clear();
        }
    }
}
