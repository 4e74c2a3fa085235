//! Space has no walls: what leaves by one edge comes in at the other.

use crate::{HEIGHT, WIDTH};
use common::Vec2;

/// The same place as `position`, but inside the window.
pub fn wrapped(position: Vec2) -> Vec2 {
    // Not `%`, which leaves a negative number negative.
    Vec2::new(position.x.rem_euclid(WIDTH), position.y.rem_euclid(HEIGHT))
}

/// Where else to draw something, so that what sticks out of one edge shows at the other.
pub fn copies(position: Vec2) -> [Vec2; 3] {
    let (x, y) = (position.x, position.y);
    // Something in the left half can only stick out on the left: its copy is to the right.
    let across = if x < WIDTH / 2.0 { WIDTH } else { -WIDTH };
    let down = if y < HEIGHT / 2.0 { HEIGHT } else { -HEIGHT };
    [
        position + Vec2::new(across, 0.0),
        position + Vec2::new(0.0, down),
        position + Vec2::new(across, down),
    ]
}
