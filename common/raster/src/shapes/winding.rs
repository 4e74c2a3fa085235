//! Polygons that cross themselves.
//!
//! Go down a column and add up the signs of the edges that you pass: the sum is the *winding
//! number*, and wherever it is not 0 you are inside. Only the pieces of edges at which it leaves 0
//! or comes back to it are the shape's true rim. The rest would count some of a pixel twice.

use super::Edge;
use super::crossing::crossings;

/// Edges with the same inside, and none within it. An upright side is no edge, and may cross unseen.
pub fn untangle(edges: Vec<Edge>, has_upright_side: bool) -> Vec<Edge> {
    let edges = sorted(&edges, |edge| edge.left.x);
    let Some(mut stops) = crossings(&edges).filter(|found| has_upright_side || !found.is_empty())
    else {
        return edges;
    };
    stops.extend(edges.iter().flat_map(|edge| [edge.left.x, edge.right.x]));
    stops = sorted(&stops, |&x| x);
    stops.dedup();
    // Between two stops no edge begins, ends or crosses another, so they keep their order.
    let (mut waiting, mut here) = (edges.iter().peekable(), Vec::<(&Edge, usize)>::new());
    let mut rim: Vec<Edge> = Vec::new();
    for (&from, &to) in stops.iter().zip(stops.iter().skip(1)) {
        here.retain(|(edge, _)| edge.right.x > from);
        while let Some(edge) = waiting.next_if(|edge| edge.left.x <= from) {
            here.push((edge, usize::MAX));
        }
        here = sorted(&here, |(edge, _)| edge.at((from + to) / 2.0).y);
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

/// Sorts only the keys, so that one copy of the sorting code serves every kind of item.
fn sorted<T: Copy>(items: &[T], key: impl Fn(&T) -> f64) -> Vec<T> {
    let mut keys: Vec<(f64, usize)> = items.iter().map(key).zip(0..).collect();
    sort_keys(&mut keys);
    keys.iter().map(|&(_, index)| items[index]).collect()
}

fn sort_keys(keys: &mut [(f64, usize)]) {
    keys.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
}
