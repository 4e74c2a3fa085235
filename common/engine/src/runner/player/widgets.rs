//! What a web page's sliders and scrubber can do, and a window's keys cannot.

use std::ops::RangeInclusive;

use super::Player;

impl Player {
    /// Sets the value at `place` in the game's list, as from the next tick. This ends any replay.
    pub fn set(&mut self, place: usize, number: f64) {
        self.take_over();
        self.change_setting(place, number);
    }

    /// Gives the person the controls now, and drops the rest of the replay.
    pub fn take_over(&mut self) {
        self.replay_end = 0;
        self.drop_future();
    }

    /// The last tick of the replay, or 0 if there is none or it was taken over.
    pub fn replay_end(&self) -> u64 {
        self.replay_end
    }

    /// The ticks that can be gone to: those that are remembered, and the rest of the replay.
    pub fn ticks(&self) -> RangeInclusive<u64> {
        let played = self.history.ticks();
        *played.start()..=self.replay_end.max(*played.end())
    }

    /// Pauses on `tick`, or on the nearest of [`Player::ticks`].
    pub fn go_to(&mut self, tick: u64) {
        self.paused = true;
        self.history.go_to(&mut self.session, tick);
        while self.session.tick() < tick.min(self.replay_end) {
            self.step();
        }
    }
}
