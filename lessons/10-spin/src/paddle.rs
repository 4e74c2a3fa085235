//! A paddle: a rectangle that slides along one axis and stays in its bounds.

use common::{Rect, Vec2};

#[derive(Clone)]
pub struct Paddle {
    pub rect: Rect,
    /// `Vec2::X` to slide from side to side, or `Vec2::Y` to slide up and down.
    axis: Vec2,
    bounds: Rect,
}

impl Paddle {
    pub fn new(rect: Rect, axis: Vec2, bounds: Rect) -> Paddle {
        Paddle { rect, axis, bounds }
    }

    /// Slides until its centre is level with `point`, bounds or no bounds.
    pub fn center_on(&mut self, point: Vec2) {
        // The axis has a 1 and a 0, so multiplying keeps just one direction.
        self.rect = self.rect.moved((point - self.rect.center()) * self.axis);
    }

    pub fn stay_in_bounds(&mut self) {
        // A paddle that is too big would fit nowhere, so it is cut down first.
        let size = self.rect.size().min(self.bounds.size());
        let first = self.bounds.top_left();
        let last = first + (self.bounds.size() - size);
        let corner = self.rect.top_left().clamp(first, last);
        self.rect = Rect::new(corner.x, corner.y, size.x, size.y);
    }
}
