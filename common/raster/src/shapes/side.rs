//! One side of a wide line, and what it does at a corner.

use crate::Vec2;

/// A sharp corner's point reaches this many half widths out at most. A sharper one is cut flat.
const LONGEST_POINT: f64 = 4.0;

/// The corners of the line that keeps `gap` to one side of the points.
pub fn side(points: &[Vec2], is_closed: bool, gap: f64) -> Vec<Vec2> {
    let (last, mut corners) = (points.len() - 1, Vec::with_capacity(2 * points.len()));
    for (index, &point) in points.iter().enumerate() {
        let before = point - points[if index == 0 { last } else { index - 1 }];
        let after = points[if index == last { 0 } else { index + 1 }] - point;
        let (old, new) = (before.normalize().perp(), after.normalize().perp());
        if !is_closed && (index == 0 || index == last) {
            corners.push(point + gap * if index == 0 { new } else { old });
            continue;
        }
        // The two sides meet halfway between their directions, further out the sharper the turn.
        let straightness = 1.0 + old.dot(new);
        let is_outer = before.perp_dot(after) <= 0.0;
        let shorter = before.length_squared().min(after.length_squared());
        let longest = if is_outer {
            LONGEST_POINT * LONGEST_POINT
        } else {
            shorter / (4.0 * gap * gap)
        };
        // The square of how far out is 2 / straightness, and a line that turns straight back has 0.
        if 2.0 <= longest * straightness {
            corners.push(point + (old + new) / straightness * gap);
        } else if is_outer {
            corners.extend([point + old * gap, point + new * gap]);
        } else {
            // They would meet beyond a short piece's end. This little loop lies inside the line.
            corners.extend([point + old * gap, point, point + new * gap]);
        }
    }
    corners
}
