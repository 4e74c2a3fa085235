//! How much of a pixel lies inside a circle's rim.
//!
//! A point at a distance d from the centre is r − d behind the rim. Near the rim, the only place
//! where it matters, that *depth* is very nearly (r² − d²) / 2r, which needs no square root. And
//! d² is dx² + dy², so a pixel's column and its row each take their own part off the depth.

use std::ops::Range;

use super::brush::{Brush, TALLEST};
use super::edge::{Slant, rate};
use super::origin::Origin;
use super::span::{Coverage, GROUP, group, max, min};
use crate::geometry::Vec2;

/// Over a whole pixel, d² is on average this much more than at the pixel's middle.
const AVERAGE_EXCESS: f32 = 1.0 / 6.0;

/// The depths in and around a circle.
pub struct Rim {
    x: Axis,
    y: Axis,
    /// The falls and rates of the prepared rows, which start at `top`.
    falls: [f32; TALLEST],
    rates: [f32; TALLEST],
    top: usize,
}

impl Rim {
    #[inline(always)]
    pub fn new(center: Vec2, radius: f64, brush: &Brush) -> Rim {
        Rim {
            x: Axis::new(center.x, radius, brush.width),
            y: Axis::new(center.y, radius, brush.height),
            falls: [0.0; TALLEST],
            rates: [0.0; TALLEST],
            top: 0,
        }
    }

    /// How far the origin is behind this rim, or behind that of a hole with a smaller `radius`.
    #[inline(always)]
    pub fn depth_at_origin(&self, radius: f64) -> f32 {
        let squared = Vec2::new(self.x.offset, self.y.offset).length_squared();
        // In this order, so that an enormous radius cannot overflow.
        (radius * (radius * self.x.scale) - squared * self.x.scale) as f32
    }

    /// Works out the part of each of these rows, `TALLEST` at most, once for all the columns.
    #[inline(always)]
    pub fn prepare(&mut self, rows: &Range<usize>) {
        self.top = rows.start;
        for index in 0..rows.len().div_ceil(GROUP) {
            let steps = self.y.steps(rows.start + index * GROUP);
            self.falls.as_chunks_mut().0[index] = steps.fall;
            self.rates.as_chunks_mut().0[index] = steps.rate;
        }
    }

    /// The part of each column in the group that starts at `first`.
    #[inline(always)]
    pub fn across(&self, first: usize) -> Steps {
        self.x.steps(first)
    }

    /// Coverage the quick way: from 0, half a pixel outside the rim, to 1, half a pixel inside.
    #[inline(always)]
    pub fn ramp(&self, depth: f32, across: &Steps, row: usize) -> Coverage {
        let fall = self.falls[row - self.top];
        group(|i| min(max(0.5 + depth - across.fall[i] - fall, 0.0), 1.0))
    }

    /// Coverage the careful way: within one pixel, the rim is taken for a straight, slanted edge.
    #[inline(always)]
    pub fn slanted(&self, depth: f32, across: &Steps, row: usize) -> Coverage {
        let (fall, rate) = (self.falls[row - self.top], self.rates[row - self.top]);
        let depth = depth - AVERAGE_EXCESS * self.x.scale as f32;
        group(
            #[inline(always)]
            |i| Slant::new(across.rate[i], rate).coverage(depth - across.fall[i] - fall),
        )
    }
}

/// What each of a group of columns, or rows, does to the depth.
pub struct Steps {
    /// How much less deep it is there than at the origin.
    fall: [f32; GROUP],
    /// How fast it changes there.
    rate: [f32; GROUP],
}

/// A circle along x, or along y.
struct Axis {
    origin: Origin,
    /// The way from the centre to the origin.
    offset: f64,
    /// 1 / 2r.
    scale: f64,
}

impl Axis {
    #[inline(always)]
    fn new(center: f64, radius: f64, count: usize) -> Axis {
        let origin = Origin::near(center, count);
        Axis {
            origin,
            offset: origin.middle() - center,
            scale: 0.5 / radius,
        }
    }

    #[inline(always)]
    fn steps(&self, first: usize) -> Steps {
        // (offset + way)² is offset² + way × (2 × offset + way), and the origin has had offset².
        let (slope, scale) = ((2.0 * self.offset * self.scale) as f32, self.scale as f32);
        let way = group(|i| self.origin.to(first) + i as f32);
        Steps {
            fall: group(|i| way[i] * (slope + way[i] * scale)),
            rate: group(|i| rate(slope + way[i] * (2.0 * scale))),
        }
    }
}
