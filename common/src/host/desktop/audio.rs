//! The sound device.

use super::options::Options;
use crate::game::Speaker;

pub struct Audio;

impl Audio {
    pub fn new(_options: &Options) -> Audio {
        Audio
    }

    /// Call this once a frame, after its ticks.
    pub fn play(&mut self, _speaker: &mut Speaker) {}
}
