//! Rewinding: a copy of the game for each second, from which its events are played again.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use super::session::{Moment, Session};

const TICKS_BETWEEN_COPIES: u64 = 60;
/// The first and the last of these are a minute apart.
const COPIES: usize = 61;

pub struct History {
    start: Moment,
    copies: VecDeque<Moment>,
    /// The latest tick that has been played.
    end: u64,
}

impl History {
    pub fn new(start: &Moment) -> History {
        History {
            start: start.clone(),
            copies: [start.clone()].into(),
            end: start.tick,
        }
    }

    /// The ticks that can be gone to.
    pub fn ticks(&self) -> RangeInclusive<u64> {
        self.copies[0].tick..=self.end
    }

    /// Call this after every tick.
    pub fn note(&mut self, now: &Moment) {
        if now.tick <= self.end {
            return;
        }
        self.end = now.tick;
        if now.tick.is_multiple_of(TICKS_BETWEEN_COPIES) {
            if self.copies.len() == COPIES {
                self.copies.pop_front();
            }
            self.copies.push_back(now.clone());
        }
    }

    /// Puts `session` at `tick`, or as near to it as the history reaches.
    pub fn go_to(&self, session: &mut Session, tick: u64) {
        let tick = tick.clamp(self.copies[0].tick, self.end);
        let copy = &self.copies[self.copies.partition_point(|copy| copy.tick <= tick) - 1];
        if !(copy.tick..=tick).contains(&session.tick()) {
            session.now = copy.clone();
        }
        while session.tick() < tick {
            session.step();
        }
    }

    /// Puts `session` at its start, however long ago that was, and forgets the rest.
    pub fn restart(&mut self, session: &mut Session) {
        session.now = self.start.clone();
        *self = History::new(&session.now);
    }

    /// Forgets all that came after `tick`.
    pub fn end_at(&mut self, tick: u64) {
        self.copies.retain(|copy| copy.tick <= tick);
        self.end = tick;
    }
}
