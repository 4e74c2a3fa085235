//! Outlines: a shape, less a smaller one inside it.

use super::{Number, Pixel, Shape, has_size};
use crate::{Canvas, Color, Rect, Vec2};

#[derive(Clone, Copy)]
pub struct Outline<T> {
    pub shape: T,
    pub hole: T,
}

impl<T: Shape> Shape for Outline<T> {
    fn bounds(&self) -> Rect {
        self.shape.bounds()
    }

    /// To be inside the hole is to be outside the outline.
    #[inline(always)]
    fn distance<N: Number>(&self, x: N, y: N) -> N {
        self.shape.distance(x, y).max(-self.hole.distance(x, y))
    }

    #[inline(always)]
    fn coverage<N: Number>(&self, pixel: Pixel<N>) -> N {
        self.shape.coverage(pixel) - self.hole.coverage(pixel)
    }

    fn tightest_curve(&self) -> f64 {
        self.shape.tightest_curve().min(self.hole.tightest_curve())
    }

    const HAS_STRAIGHT_PART: bool = T::HAS_STRAIGHT_PART;

    fn straight_part(&self) -> Rect {
        self.hole.straight_part()
    }
}

impl Canvas {
    /// Paints an upright outline, or its whole shape if it is too thick to leave a hole.
    pub(super) fn paint_outline(&mut self, outline: Outline<impl Shape>, at: Vec2, color: Color) {
        if has_size(outline.hole.bounds()) {
            self.paint(&outline, at, Vec2::X, color);
        } else {
            self.paint(&outline.shape, at, Vec2::X, color);
        }
    }
}
