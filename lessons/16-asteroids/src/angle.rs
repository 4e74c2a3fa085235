//! Sums with angles. An angle is in radians: 0 points right, and more is clockwise.

use common::Vec2;
use std::f64::consts::{PI, TAU};

/// Where `point` ends up when it is turned by `angle` about (0, 0).
pub fn turned(point: Vec2, angle: f64) -> Vec2 {
    let forward = Vec2::from_angle(angle);
    let (cos, sin) = (forward.x, forward.y);
    // Both sums need the point as it was, so the answers get names of their own.
    let x = point.x * cos - point.y * sin;
    let y = point.x * sin + point.y * cos;
    Vec2::new(x, y)
}

/// The corners of `shape`, turned by `angle` and then moved to `position`.
pub fn placed(shape: &[Vec2], angle: f64, position: Vec2) -> Vec<Vec2> {
    let mut corners = Vec::new();
    for &corner in shape {
        corners.push(position + turned(corner, angle));
    }
    corners
}

/// The angle from -PI to PI that points the same way as `angle`.
pub fn shortest(angle: f64) -> f64 {
    let clockwise = angle.rem_euclid(TAU);
    // Past half a turn, it is nearer to go the other way.
    if clockwise > PI {
        clockwise - TAU
    } else {
        clockwise
    }
}
