//! What a person's key stands for: one of the game's, or one that the runner keeps for itself.

use crate::Key;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stroke {
    Game(Key),
    Pause,
    Overlay,
    ListKeys,
    SlowMotion,
    Restart,
}

impl Stroke {
    /// The key with this name: as in a replay, or `P`, `O`, `H`, `L`, `Backspace` or a function key.
    pub fn named(name: &str) -> Option<Stroke> {
        Some(match name {
            "P" | "F6" => Stroke::Pause,
            "O" | "F2" => Stroke::Overlay,
            "H" | "F1" => Stroke::ListKeys,
            "L" | "F3" => Stroke::SlowMotion,
            "Backspace" | "F5" => Stroke::Restart,
            _ => Stroke::Game(Key::named(name)?),
        })
    }

    /// The key with this capital letter on it.
    pub fn letter(letter: char) -> Option<Stroke> {
        Stroke::named(letter.encode_utf8(&mut [0; 4]))
    }
}
