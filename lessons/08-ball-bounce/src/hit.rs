//! What happens when two balls meet.

use common::Vec2;

use crate::World;

/// Centres that are closer than this count as one point.
const HAIR: f64 = 0.000_001;

impl World {
    /// If the balls numbered `a` and `b` overlap, bounces them and parts them.
    pub fn collide(&mut self, a: usize, b: usize) {
        let mut gap = self.balls[b].position - self.balls[a].position;
        // Comparing squares saves a square root for each of the many pairs that miss.
        if gap.length_squared() >= 4.0 * self.radius * self.radius {
            return;
        }
        if gap.length() < HAIR {
            // One point has no line of centres, so any direction will do.
            gap = Vec2::new(HAIR, 0.0);
        }
        self.exchange(a, b, gap);
        self.push_apart(a, b, gap);
    }

    fn exchange(&mut self, a: usize, b: usize, gap: Vec2) {
        let closing = (self.balls[a].velocity - self.balls[b].velocity).dot(gap);
        // Balls that are already parting would be turned back into each other.
        if closing > 0.0 {
            // A ball can push only along the line of centres.
            let kick = gap * closing / gap.length_squared();
            self.balls[a].velocity -= kick;
            self.balls[b].velocity += kick;
        }
    }

    /// Moves each ball back by half of the overlap, so that they just touch.
    fn push_apart(&mut self, a: usize, b: usize, gap: Vec2) {
        let overlap = 2.0 * self.radius - gap.length();
        let push = gap.normalize() * overlap / 2.0;
        self.balls[a].position -= push;
        self.balls[b].position += push;
    }
}
