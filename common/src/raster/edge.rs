//! How much of a pixel lies behind a straight edge, at any slant. Lines and circles both ask.
//!
//! Slide the edge over the pixel. While it crosses two opposite sides, coverage grows steadily: a
//! ramp. Before and after, it cuts off a corner, a triangle, which rounds the ramp's two bends.

use super::span::{max, min};

/// The coverage of a pixel whose middle is `depth` behind an edge, or in front if that is negative.
///
/// One pixel to the right the depth differs by `per_x`, and one pixel down by `per_y`. So any unit
/// will do, if it is the same for all three.
#[inline(always)]
pub fn coverage(depth: f32, per_x: f32, per_y: f32) -> f32 {
    // An upright edge cuts off no corners; the lower limit saves dividing by zero.
    let (per_x, per_y) = (max(per_x.abs(), 1e-6), max(per_y.abs(), 1e-6));
    let (ramp, bend) = (max(per_x, per_y), min(per_x, per_y));
    // Dividing is slow, so this one division serves both the ramp and the triangle.
    let scale = 1.0 / (ramp * bend);

    let straight = min(depth.abs() * (bend * scale), 0.5);
    let corner = max(0.5 * bend - (depth.abs() - 0.5 * ramp).abs(), 0.0);
    let beyond_half = straight - corner * corner * (0.5 * scale);
    0.5 + if depth > 0.0 {
        beyond_half
    } else {
        -beyond_half
    }
}
