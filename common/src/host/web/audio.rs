//! Sound in the page. The other half is `common/web/sound.js`.

use crate::game::Speaker;

#[derive(Default)]
pub struct Audio {}

impl Audio {
    /// Call this for every frame of the screen, after its ticks.
    pub fn play(&mut self, _speaker: &mut Speaker) {}
}
