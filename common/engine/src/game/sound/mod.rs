//! Sound.

/// What [`Game::sound`](crate::Game::sound) plays its sounds on.
#[derive(Default)]
pub struct Speaker {}

impl Speaker {
    /// Call this before each `Game::sound`.
    #[doc(hidden)]
    pub fn begin_tick(&mut self) {}

    /// Drops what has been asked for, and lets all that is sounding die away.
    #[doc(hidden)]
    pub fn hush(&mut self) {}
}
