//! The phases that a game goes through, from the Start button to game over.

use crate::BORDER;
use common::{Canvas, TextSize, Vec2};

/// One second, to get the mouse from the button back to the paddle.
pub const WAIT: u32 = 60;

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Ready,
    /// Holds the number of ticks left until the serve.
    Waiting(u32),
    Playing,
    Over,
}

impl Phase {
    pub fn one_tick_later(self) -> Phase {
        match self {
            Phase::Waiting(1) => Phase::Playing,
            Phase::Waiting(ticks) => Phase::Waiting(ticks - 1),
            other => other,
        }
    }

    /// Tells the player what is going on, in words centred on `center`.
    pub fn draw(self, canvas: &mut Canvas, center: Vec2) {
        let message = match self {
            Phase::Ready => "Press Start",
            Phase::Waiting(_) => "Get ready",
            Phase::Playing => "",
            Phase::Over => "Space for a rematch",
        };
        canvas.draw_text_centered(message, center, TextSize::Huge, BORDER);
    }
}
