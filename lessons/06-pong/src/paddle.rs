//! A paddle: a rectangle that slides along one axis and stays in its bounds.

use common::{Rect, Vec2};

#[derive(Clone)]
pub struct Paddle {
    pub rect: Rect,
    /// `Vec2::X` to slide from side to side, or `Vec2::Y` to slide up and down.
    axis: Vec2,
    bounds: Rect,
    /// Where its top left corner was last put.
    wanted: Vec2,
    /// The nearest place to that where it fitted.
    fitted: Vec2,
}

impl Paddle {
    pub fn new(rect: Rect, axis: Vec2, bounds: Rect) -> Paddle {
        Paddle {
            rect,
            axis,
            bounds,
            wanted: rect.top_left(),
            fitted: rect.top_left(),
        }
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
        // Only a move changes the place that it wants. So a paddle that grows,
        // and is pushed away from there, goes back when it shrinks.
        if self.rect.x != self.fitted.x {
            self.wanted.x = self.rect.x;
        }
        if self.rect.y != self.fitted.y {
            self.wanted.y = self.rect.y;
        }
        self.fitted = self.wanted.clamp(first, last);
        self.rect = Rect::new(self.fitted.x, self.fitted.y, size.x, size.y);
    }
}
