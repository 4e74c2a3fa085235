//! Where the hedges leave room for an animal.

use common::Vec2;

use crate::cell::{CORNERS, Cell, SIDES};
use crate::maze::Maze;

/// To a hedge, an animal is a circle of this radius.
const RADIUS: f64 = 12.0;
/// Less than `RADIUS`, so that no step takes an animal's centre into a hedge.
pub const TOP_SPEED: f64 = 8.0;

/// Where an animal at `position` ends up, once the hedges have pushed it out.
pub fn push_out(maze: &Maze, mut position: Vec2) -> Vec2 {
    let home = Cell::at(position);
    // Sides first: a corner in the middle of a flat hedge would trip the animal.
    for (across, down) in SIDES.into_iter().chain(CORNERS) {
        let cell = home.moved(across, down);
        let nearest = position.clamp(cell.rect().top_left(), cell.rect().bottom_right());
        if maze.is_hedge(cell) && position.distance(nearest) < RADIUS {
            position = nearest + (position - nearest).normalize_or_zero() * RADIUS;
        }
    }
    position
}

/// Whether a new hedge in `cell` would land on an animal at `position`.
pub fn would_bury(maze: &Maze, cell: Cell, position: Vec2) -> bool {
    !maze.is_hedge(cell) && cell.rect().grown(RADIUS).contains(position)
}

/// Whether an animal can go straight from one point to another, touching no hedge.
pub fn is_clear(maze: &Maze, from: Vec2, to: Vec2) -> bool {
    let count = (from.distance(to) / 4.0).ceil();
    for step in 1..=count as u32 {
        let point = from.lerp(to, f64::from(step) / count);
        if push_out(maze, point) != point {
            return false;
        }
    }
    true
}
