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

/// Everywhere to draw something: where it is, and its three copies.
pub fn places(position: Vec2) -> [Vec2; 4] {
    let [across, down, both] = copies(position);
    [position, across, down, both]
}

/// An arrow of length 1, in a direction chosen by chance.
pub fn any_way(random: &mut common::Random) -> Vec2 {
    Vec2::from_angle(random.between(0.0, std::f64::consts::TAU))
}

/// The shortest arrow that leads to the same place as `gap`. It may cross an edge.
fn shortest(gap: Vec2) -> Vec2 {
    let half = Vec2::new(WIDTH, HEIGHT) / 2.0;
    wrapped(gap + half) - half
}

/// When, from 0 to 1 tick, two things first came within `reach` of each other.
/// `start` led from one to the other as the tick began, and has changed by `motion`.
pub fn time_of_touch(start: Vec2, motion: Vec2, reach: f64) -> Option<f64> {
    // Look every 4 pixels or less, so that no speed can jump over a rock.
    let steps = (motion.length() / 4.0) as u32 + 1;
    for step in 1..=steps {
        let time = f64::from(step) / f64::from(steps);
        if shortest(start + motion * time).length() < reach {
            return Some(time);
        }
    }
    None
}
