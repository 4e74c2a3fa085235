//! Turning keys into steps: one for each press, and more while a key is held.

use common::{Input, Key};

/// How many ticks a key is held before it repeats: longer than a slow tap.
const FIRST_REPEAT: u32 = 20;
const NEXT_REPEAT: u32 = 12;

/// The columns across and rows down that `key` stands for, if it is a key to walk with.
pub fn direction(key: Key) -> Option<(i32, i32)> {
    match key {
        Key::A | Key::Left => Some((-1, 0)),
        Key::D | Key::Right => Some((1, 0)),
        Key::W | Key::Up => Some((0, -1)),
        Key::S | Key::Down => Some((0, 1)),
        _ => None,
    }
}

#[derive(Clone, Default)]
pub struct Repeater {
    /// The key that was pressed last.
    key: Option<Key>,
    /// How many more ticks it must be held to count again.
    wait: u32,
}

impl Repeater {
    /// This tick's presses in order, or a repeat of the last one.
    pub fn presses(&mut self, input: &Input) -> Vec<Key> {
        let mut keys = input.presses();
        if let Some(&key) = keys.last() {
            self.key = Some(key);
            self.wait = FIRST_REPEAT;
        } else if let Some(key) = self.key
            && input.is_down(key)
            && direction(key).is_some()
        {
            self.wait -= 1;
            if self.wait == 0 {
                self.wait = NEXT_REPEAT;
                keys.push(key);
            }
        }
        keys
    }
}
