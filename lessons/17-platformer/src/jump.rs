//! When the hero jumps, and how high: what the player meant, and not just what they did.

use common::{Input, Key};

use crate::hero::Hero;

/// The fastest that the hero goes on rising once the key is let go.
const LET_GO_SPEED: f64 = 6.0;

#[derive(Clone)]
pub struct Jump {
    /// How fast the hero leaves the ground.
    pub speed: f64,
    /// For how many ticks after leaving a ledge the hero may still jump.
    pub grace: u32,
    grace_left: u32,
    /// For how many ticks a press that came too early is remembered.
    pub memory: u32,
    memory_left: u32,
    /// Whether the hero jumped in the latest tick.
    pub took_off: bool,
}

impl Jump {
    pub fn new() -> Jump {
        Jump {
            speed: 16.0,
            grace: 6,
            grace_left: 0,
            memory: 6,
            memory_left: 0,
            took_off: false,
        }
    }

    pub fn update(&mut self, input: &Input, hero: &mut Hero) {
        let mut able = hero.on_ground;
        if hero.on_ground {
            self.grace_left = self.grace;
        } else if self.grace_left > 0 {
            self.grace_left -= 1;
            able = true;
        }
        let mut wanted = input.pressed(Key::Space);
        if wanted {
            self.memory_left = self.memory;
        } else if self.memory_left > 0 {
            self.memory_left -= 1;
            wanted = true;
        }
        self.took_off = able && wanted;
        if self.took_off {
            hero.velocity.y = -self.speed;
            // Used up, or a second press would jump again in mid-air.
            self.grace_left = 0;
            self.memory_left = 0;
        }
        if !input.is_down(Key::Space) {
            hero.velocity.y = hero.velocity.y.max(-LET_GO_SPEED);
        }
    }
}
