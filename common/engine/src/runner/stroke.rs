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
    /// The key with this name: as in a replay, or a function key.
    pub fn named(name: &str) -> Option<Stroke> {
        Some(match name {
            "F6" => Stroke::Pause,
            "F2" => Stroke::Overlay,
            "F1" => Stroke::ListKeys,
            "F3" => Stroke::SlowMotion,
            "F5" => Stroke::Restart,
            _ => Stroke::Game(Key::named(name)?),
        })
    }

    /// What it stands for in a game that leaves some letters to the runner.
    pub fn with_letters(self) -> Stroke {
        match self {
            Stroke::Game(Key::P) => Stroke::Pause,
            Stroke::Game(Key::O) => Stroke::Overlay,
            Stroke::Game(Key::H) => Stroke::ListKeys,
            Stroke::Game(Key::L) => Stroke::SlowMotion,
            Stroke::Game(Key::Backspace) => Stroke::Restart,
            other => other,
        }
    }
}
