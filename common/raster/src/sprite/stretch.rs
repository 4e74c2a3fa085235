//! How a picture is stretched along one of its axes.

/// A picture's columns, or its rows, stretched from `from` to `to` in canvas pixels.
///
/// The place `x` falls `(x - start) * scale` pixels into the picture.
#[derive(Clone, Copy)]
pub struct Stretch {
    pub from: f64,
    pub to: f64,
    pub start: f64,
    pub scale: f64,
    /// The number of the last column or row.
    pub last: f64,
}

impl Stretch {
    pub fn new(from: f64, length: f64, count: usize, flipped: bool) -> Stretch {
        // The limit keeps the scale finite, however small the sprite.
        let (to, scale) = (from + length, (count as f64 / length).min(1e9));
        Stretch {
            from,
            to,
            // A flipped picture starts at the far end, and runs backward.
            start: if flipped { to } else { from },
            scale: if flipped { -scale } else { scale },
            last: count as f64 - 1.0,
        }
    }
}
