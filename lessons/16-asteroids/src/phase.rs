//! The phases of a game, from its title to its end.

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Title,
    Flying,
    /// The ship has crashed, and there are this many ticks to wait.
    Wrecked(u32),
    Over,
}

impl Phase {
    /// Whether a game has begun, and not yet ended.
    pub fn is_playing(self) -> bool {
        self != Phase::Title && self != Phase::Over
    }
}
