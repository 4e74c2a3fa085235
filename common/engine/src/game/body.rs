//! The things among a game's values that have a place.

use super::Value;
use crate::Vec2;

/// Any `name.x` that has a `name.y`, however `inspect` listed them: the places of its numbers.
#[derive(Clone, Copy)]
pub struct Body {
    position: [Option<usize>; 2],
    velocity: [Option<usize>; 2],
}

impl Body {
    /// Each one in a game's list of values.
    pub fn all_in(values: &[Value]) -> Vec<Body> {
        let body = |value: &Value| {
            let name = value.to_string();
            let stem = name.strip_suffix(".x")?;
            let place = |part| {
                values
                    .iter()
                    .position(|value| value.is_called(&format!("{stem}.{part}")))
            };
            place("y").map(|y| Body {
                position: [place("x"), Some(y)],
                velocity: [place("vx"), place("vy")],
            })
        };
        values.iter().filter_map(body).collect()
    }

    /// Where it is, by a later list.
    pub fn position(self, values: &[Value]) -> Vec2 {
        vector(values, self.position)
    }

    /// Zero, if the game lists none.
    pub fn velocity(self, values: &[Value]) -> Vec2 {
        vector(values, self.velocity)
    }
}

fn vector(values: &[Value], places: [Option<usize>; 2]) -> Vec2 {
    let number = |place: Option<usize>| Some(values.get(place?)?.number);
    places.map(|place| number(place).unwrap_or(0.0)).into()
}
