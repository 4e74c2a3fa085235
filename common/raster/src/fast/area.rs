//! Boxes of whole pixels, and clipping.

use crate::Vec2;

/// The columns `left..right` of the rows `top..bottom`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub left: usize,
    pub top: usize,
    pub right: usize,
    pub bottom: usize,
}

impl Area {
    pub fn of_size(width: usize, height: usize) -> Area {
        Area {
            left: 0,
            top: 0,
            right: width,
            bottom: height,
        }
    }

    /// The part of this area that the box from `from` to `to` touches, if any.
    #[inline(always)]
    pub fn touched_by(self, from: Vec2, to: Vec2) -> Option<Area> {
        // NaN fails each of these.
        let shows = from.x < self.right as f64
            && from.y < self.bottom as f64
            && to.x > self.left as f64
            && to.y > self.top as f64;
        // `as` rounds down, and keeps to what fits. It needs no call, as `ceil` does on SSE2.
        let down = |edge: f64| edge as u32 as usize;
        let up = |edge: f64| down(edge).saturating_add(usize::from(down(edge) as f64 != edge));
        let area = Area {
            left: down(from.x).max(self.left),
            top: down(from.y).max(self.top),
            right: up(to.x).min(self.right),
            bottom: up(to.y).min(self.bottom),
        };
        (shows && area.left < area.right && area.top < area.bottom).then_some(area)
    }

    /// The pixels of this area whose middles are in the box from `from` up to `to`, if any.
    #[inline(always)]
    pub fn centered_in(self, from: Vec2, to: Vec2) -> Option<Area> {
        // Two boxes that share an edge may work it out a rounding apart, and a middle that lay
        // between would belong to neither. No sum of a game's comes out on this odd number.
        const MIDDLE: f64 = 0.500_000_314_159;
        self.touched_by((from - MIDDLE).ceil(), (to - MIDDLE).ceil())
    }

    /// Its top left and its bottom right.
    #[inline(always)]
    pub fn corners(self) -> (Vec2, Vec2) {
        let corner = |x: usize, y: usize| Vec2::new(f64::from(x as u32), f64::from(y as u32));
        (corner(self.left, self.top), corner(self.right, self.bottom))
    }

    #[inline(always)]
    pub fn width(self) -> usize {
        self.right - self.left
    }

    #[inline(always)]
    pub fn height(self) -> usize {
        self.bottom - self.top
    }
}
