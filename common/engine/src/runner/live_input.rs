//! What a person is doing with the mouse and the keys, turned into the fewest events.

use super::replay::{Event, WHEEL_LIMIT};
use crate::game::BACKSPACE;
use crate::{Input, Key, Vec2};

#[derive(Default)]
pub struct LiveInput {
    pub pointer: Option<Vec2>,
    held: Vec<Key>,
    /// Keys that went down or up since the last tick, each with the pointer as it was then.
    changes: Vec<(Key, bool, Option<Vec2>)>,
    pub wheel: f64,
    typed: Vec<char>,
}

impl LiveInput {
    pub fn change(&mut self, key: Key, down: bool) {
        // A held key repeats, and those repeats are not changes.
        if self.held.contains(&key) != down {
            self.held.retain(|&held| held != key);
            self.held.extend(down.then_some(key));
            self.changes.push((key, down, self.pointer));
        }
    }

    pub fn type_letter(&mut self, letter: char) {
        match letter {
            // The second is macOS's.
            BACKSPACE | '\u{7f}' => self.typed.push(BACKSPACE),
            // macOS types one from this private range for each arrow and function key.
            '\u{f700}'..='\u{f8ff}' => {}
            _ => self
                .typed
                .extend(Some(letter).filter(|letter| !letter.is_control())),
        }
    }

    pub fn release_all(&mut self) {
        self.held.clear();
    }

    /// Forgets taps that no tick is going to see.
    pub fn forget_changes(&mut self) {
        self.changes.clear();
        self.typed.clear();
        self.wheel = 0.0;
    }

    /// The events that take the game's `input` through the changes, to where they are now.
    ///
    /// A replay, a pause or a rewind can leave the two apart, so this also closes any gap.
    pub fn take_events(&mut self, input: &Input) -> Vec<Event> {
        let let_go = input.held().iter().filter(|key| !self.held.contains(key));
        self.changes.extend(let_go.map(|&key| (key, false, None)));
        self.changes
            .extend(self.held.iter().map(|&key| (key, true, self.pointer)));

        let mut events = Vec::new();
        let mut input = input.clone();
        let point = |input: &mut Input, pointer: Option<Vec2>| {
            let to = pointer.filter(|&to| to != input.mouse())?;
            input.move_to(to);
            Some(Event::Move(to))
        };
        for (key, down, pointer) in self.changes.drain(..) {
            if input.held().contains(&key) == down {
                continue;
            }
            if down {
                events.extend(point(
                    &mut input,
                    pointer.filter(|_| matches!(key, Key::Mouse | Key::RightMouse)),
                ));
                events.push(Event::Press(key));
                input.press(key);
            } else {
                events.push(Event::Release(key));
                input.release(key);
                join_click(&mut events, input.mouse());
            }
        }
        events.extend(point(&mut input, self.pointer));
        let notches =
            two_decimals(std::mem::take(&mut self.wheel)).clamp(-WHEEL_LIMIT, WHEEL_LIMIT);
        events.extend((notches != 0.0).then_some(Event::Wheel(notches)));
        let typed = self.typed.drain(..).filter(|_| input.takes_text());
        events.extend(typed.map(Event::Type));
        events
    }
}

/// A recording is easier to read so, and no hand can feel the difference.
pub fn two_decimals(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}

/// If `events` ends in a whole click at `at`, says so in one event.
fn join_click(events: &mut Vec<Event>, at: Vec2) {
    if events.ends_with(&[Event::Press(Key::Mouse), Event::Release(Key::Mouse)]) {
        events.truncate(events.len() - 2);
        events.pop_if(|last| *last == Event::Move(at));
        events.push(Event::Click(at));
    }
}
