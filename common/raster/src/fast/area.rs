//! Boxes of whole pixels, and clipping.

use crate::Vec2;

/// Where a pixel's middle is taken to be. Two boxes that share an edge may work it out a rounding
/// apart, and a middle between them would be in neither. No sum of a game's comes out on this.
pub const MIDDLE: f64 = 0.500_000_314_159;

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
        let (first, last) = self.corners();
        // NaN fails this too.
        if !(from.cmplt(last) & to.cmpgt(first)).all() {
            return None;
        }
        let (from, to) = (from.max(first), to.min(last));
        // `as` rounds down. It needs no call, as `floor` and `ceil` do on SSE2.
        let down = |edge: f64| edge as u32 as usize;
        let up = |edge: f64| down(edge + 0.999_999);
        let (left, top, right, bottom) = (down(from.x), down(from.y), up(to.x), up(to.y));
        (left < right && top < bottom).then_some(Area {
            left,
            top,
            right,
            bottom,
        })
    }

    /// The pixels of this area whose middles are in the box from `from` up to `to`, if any.
    #[inline(always)]
    pub fn centered_in(self, from: Vec2, to: Vec2) -> Option<Area> {
        let up = |corner: Vec2| (corner - MIDDLE).map(f64::ceil);
        self.touched_by(up(from), up(to))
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
