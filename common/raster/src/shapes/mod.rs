//! Shapes. Each file is the geometry of one, for one pixel, and the calls that draw it.
//!
//! To add a shape, copy `book/figures/crescent.rs` here, list it below, and change its formulas.
//! It needs only `bounds` and `distance`. The `min` of two distances joins two shapes, `max` keeps
//! what they share, and `a.max(-b)` cuts the second out of the first.

mod circle;
mod ellipse;
mod line;
mod outline;
mod path;
mod polygon;
mod rect;
mod rounded;

mod crossing;
mod edge;
mod number;
mod pixel;
mod side;
mod slope;
mod trim;
mod winding;

pub use edge::Edge;
pub use number::{Number, length};
pub use pixel::Pixel;

use circle::Circle;
use outline::Outline;

use crate::{Canvas, Color, Rect, Vec2};

/// What the painter asks of a shape. It is all along the shape's own axes: the painter sees to
/// where it is, to the camera and to the clip.
///
/// The painter runs `distance` and `coverage` on up to 16 pixels at once. That needs
/// `#[inline(always)]` above them and whatever they call. Without it they draw the same, but many
/// times more slowly.
pub trait Shape: Copy {
    /// A rectangle that it lies within.
    fn bounds(&self) -> Rect;

    /// How far the point (`x`, `y`) is outside it, or minus how far inside. y points down.
    ///
    /// The painter skips what is far outside, and fills what is far inside. So the answer may be
    /// nearer to 0 than the truth, but never further.
    fn distance<N: Number>(&self, x: N, y: N) -> N;

    /// How much of a pixel near its edge it covers, from 0 to 1. The painter takes more for 1, and
    /// less for 0.
    ///
    /// This guess is a ramp: all of a pixel that is half a pixel inside, none of one as far outside.
    #[inline(always)]
    fn coverage<N: Number>(&self, pixel: Pixel<N>) -> N {
        let outside = self.distance(pixel.x, pixel.y) / pixel.size;
        (-outside + 0.5).at_least(0.0).at_most(1.0)
    }

    /// The radius of its tightest curve. If that is hardly more than a pixel, the painter asks
    /// about several smaller pixels in place of each, and takes their average.
    fn tightest_curve(&self) -> f64 {
        f64::INFINITY
    }

    /// Whether it has a `straight_part`.
    const HAS_STRAIGHT_PART: bool = false;

    /// A rectangle beside which its sides run straight down, and above and below which they run
    /// straight across. The painter asks about one row and one column of it, for all of them.
    fn straight_part(&self) -> Rect {
        self.bounds()
    }
}

impl Canvas {
    /// Paints `shape` with its (0, 0) at `origin` in the world, and its x axis along `turn`, which
    /// is `Vec2::X` for an upright one.
    pub(crate) fn paint(&mut self, shape: &impl Shape, origin: Vec2, turn: Vec2, color: Color) {
        if let Some(axes) = self.axes_at(origin, turn) {
            crate::fast::painter::paint(self, shape, axes, color);
        }
    }
}

/// Whether a number will do as a width or a radius: above 0, and neither infinite nor NaN.
pub fn is_size(number: f64) -> bool {
    number > 0.0 && number.is_finite()
}

/// Whether a rectangle has a real width and height.
pub fn has_size(rect: Rect) -> bool {
    is_size(rect.w) && is_size(rect.h)
}
