//! Polygons that cross themselves.
//!
//! Go down a column and add up the signs of the edges that you pass: the sum is the *winding
//! number*, and wherever it is not 0 you are inside. Only the pieces of edges at which it leaves 0
//! or comes back to it are the shape's true rim. The rest would count some of a pixel twice.

use super::Edge;
use crate::Vec2;

/// Beyond this much work the edges are left as they are, and a pixel where two cross may get a
/// little too much or too little colour.
const MOST_PAIRS: usize = 200_000;
const MOST_CROSSINGS: usize = 2000;

/// A quick look that spares most polygons the rest: is this one loop, or a loop and its hole?
pub fn are_plain(contours: &[&[Vec2]]) -> bool {
    match contours {
        [corners] => corners.len() <= 3 || way_round(corners) != 0,
        [outer, inner] => way_round(outer) * way_round(inner) == -1,
        _ => false,
    }
}

/// 1 or −1 if the corners go once round their middle and never turn back. Otherwise 0.
fn way_round(corners: &[Vec2]) -> i32 {
    let middle = corners.iter().sum::<Vec2>() / corners.len() as f64;
    let mut from = corners.last().map_or(Vec2::ZERO, |&last| last - middle);
    let (mut clockwise, mut half_turns) = (0, 0);
    for to in corners.iter().map(|&corner| corner - middle) {
        clockwise += usize::from(from.perp_dot(to) > 0.0);
        half_turns += usize::from((from.y < 0.0) != (to.y < 0.0));
        from = to;
    }
    i32::from(half_turns == 2) * (i32::from(clockwise == corners.len()) - i32::from(clockwise == 0))
}

/// Edges with the same inside, and none within it.
pub fn untangle(mut edges: Vec<Edge>) -> Vec<Edge> {
    edges.sort_unstable_by(|a, b| a.left.x.total_cmp(&b.left.x));
    let Some(mut stops) = crossings(&edges).filter(|found| !found.is_empty()) else {
        return edges;
    };
    stops.extend(edges.iter().flat_map(|edge| [edge.left.x, edge.right.x]));
    stops.sort_by(f64::total_cmp);
    stops.dedup();
    // Between two stops no edge begins, ends or crosses another, so they keep their order.
    let (mut waiting, mut here) = (edges.iter().peekable(), Vec::<(&Edge, usize)>::new());
    let mut rim: Vec<Edge> = Vec::new();
    for (&from, &to) in stops.iter().zip(&stops[1..]) {
        here.retain(|(edge, _)| edge.right.x > from);
        while let Some(edge) = waiting.next_if(|edge| edge.left.x <= from) {
            here.push((edge, usize::MAX));
        }
        let height = |edge: &Edge| edge.at((from + to) / 2.0).y;
        here.sort_by(|a, b| height(a.0).total_cmp(&height(b.0)));
        let mut winding = 0.0;
        for (edge, last_piece) in &mut here {
            let sign = f64::from(winding + edge.sign != 0.0) - f64::from(winding != 0.0);
            winding += edge.sign;
            let (left, right) = (edge.at(from), edge.at(to));
            match rim.get_mut(*last_piece) {
                Some(piece) if piece.sign == sign && piece.right == left => piece.right = right,
                _ if sign == 0.0 => {}
                _ => {
                    *last_piece = rim.len();
                    rim.push(Edge {
                        left,
                        right,
                        sign,
                        ..**edge
                    });
                }
            }
        }
    }
    rim
}

/// The x of each place where two edges cross, or go the same way within a pixel of each other,
/// unless there are too many.
fn crossings(edges: &[Edge]) -> Option<Vec<f64>> {
    let (mut found, mut pairs) = (Vec::new(), 0);
    for (index, a) in edges.iter().enumerate() {
        for b in edges[index + 1..]
            .iter()
            .take_while(|b| b.left.x < a.right.x)
        {
            // How far `a` is below `b`, at each end of the columns that they share.
            let (from, to) = (b.left.x, a.right.x.min(b.right.x));
            let (first, last) = (a.at(from).y - b.left.y, a.at(to).y - b.at(to).y);
            if first * last < 0.0 {
                found.push(from + (to - from) * (first / (first - last)).min(1.0));
            } else if a.sign == b.sign
                && first.abs().min(last.abs()) < 1.0 + a.slope.abs().min(b.slope.abs())
            {
                found.push(from);
            }
            pairs += 1;
            if pairs > MOST_PAIRS || found.len() > MOST_CROSSINGS {
                return None;
            }
        }
    }
    Some(found)
}
