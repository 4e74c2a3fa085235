//! Lines. A line with a width is a tilted rectangle: the place where two endless bands cross, one
//! as wide as the line and one as wide as the line is long.

use super::shape::{Shape, fill, is_size};
use super::span::{Coverage, Span, group, max, min};
use super::{Canvas, Color};
use crate::geometry::Vec2;

impl Canvas {
    /// Paints a straight line, `width` pixels wide, cut off square at `from` and at `to`.
    ///
    /// Half of the width lies on each side. So for a sharp line one pixel wide, go through the
    /// middles of the pixels, at 10.5 and not at 10.
    ///
    /// ```
    /// # use common::{Canvas, Color, Vec2};
    /// let mut canvas = Canvas::new(100, 100);
    /// canvas.draw_line(Vec2::new(20.0, 10.5), Vec2::new(80.0, 10.5), 1.0, Color::WHITE);
    /// assert_eq!(canvas.pixel(50, 10), Some(Color::WHITE));
    /// assert_eq!(canvas.pixel(50, 11), Some(Color::BLACK));
    /// ```
    pub fn draw_line(&mut self, from: Vec2, to: Vec2, width: f64, color: Color) {
        // Scaled down first, so that squaring a very long line's sides cannot overflow.
        let step = to / 2.0 - from / 2.0;
        let step = step / step.abs().max_element();
        // NaN and infinity end up here too, as does a line of no length, by 0 / 0.
        if step.is_finite() && is_size(width) {
            fill(self, &Line::new(from, to, step.normalize(), width), color);
        }
    }
}

struct Line {
    rows: Span,
    sides: Band,
    ends: Band,
}

impl Line {
    fn new(from: Vec2, to: Vec2, along: Vec2, width: f64) -> Line {
        let across = along.perp();
        // Far from the canvas an f64 is coarse, so the nearer end says best where the line is.
        let from_is_nearer = from.abs().max_element() < to.abs().max_element();
        let nearer = if from_is_nearer { from } else { to };
        let corner_height = across.y.abs() * width / 2.0;
        Line {
            rows: Span::new(from.y.min(to.y), from.y.max(to.y)).grown(corner_height + 0.5),
            sides: Band::new(across, Span::around(nearer.dot(across), width / 2.0)),
            ends: Band::new(along, Span::new(from.dot(along), to.dot(along))),
        }
    }
}

impl Shape for Line {
    #[inline(always)]
    fn rows(&self) -> Span {
        self.rows
    }

    #[inline(always)]
    fn touched(&self, y: f64) -> Span {
        let reach = self.sides.pixel_reach;
        self.sides.row(y, reach).intersect(self.ends.row(y, reach))
    }

    #[inline(always)]
    fn solid(&self, y: f64) -> Span {
        let reach = -self.sides.pixel_reach;
        self.sides.row(y, reach).intersect(self.ends.row(y, reach))
    }

    #[inline(always)]
    fn coverage(&self, x: f64, y: f64) -> Coverage {
        // Exact, but for the few pixels that a side and an end both pass through.
        group(
            x,
            #[inline(always)]
            |x| self.sides.coverage(x, y) * self.ends.coverage(x, y),
        )
    }
}

/// All that lies between two parallel edges: the points whose `dot(normal)` is within `edges`.
struct Band {
    normal: Vec2,
    edges: Span,
    /// How far a pixel's corners reach from its middle, measured along the normal.
    pixel_reach: f64,
    /// 1 / `normal.x`, worked out once because dividing is slow.
    per_normal_x: f64,
    slant: Slant,
}

impl Band {
    fn new(normal: Vec2, edges: Span) -> Band {
        Band {
            normal,
            edges,
            pixel_reach: (normal.x.abs() + normal.y.abs()) / 2.0,
            per_normal_x: 1.0 / normal.x,
            slant: Slant::new(normal),
        }
    }

    /// Where the line at height `y` is in the band, with its edges moved out by `margin`.
    #[inline(always)]
    fn row(&self, y: f64, margin: f64) -> Span {
        let edges = self.edges.grown(margin);
        let (from, to) = (edges.from - y * self.normal.y, edges.to - y * self.normal.y);
        if self.per_normal_x.is_infinite() {
            // A level band has all of a row or none of it.
            let inside = from < 0.0 && 0.0 < to;
            if inside { Span::ENDLESS } else { Span::EMPTY }
        } else if self.normal.x > 0.0 {
            Span::new(from * self.per_normal_x, to * self.per_normal_x)
        } else {
            Span::new(to * self.per_normal_x, from * self.per_normal_x)
        }
    }

    /// How much of a pixel is in the band: what is past the first edge, less what is past both.
    #[inline(always)]
    fn coverage(&self, x: f64, y: f64) -> f32 {
        let place = x * self.normal.x + y * self.normal.y;
        let past_first = self.slant.coverage((place - self.edges.from) as f32);
        let past_second = self.slant.coverage((place - self.edges.to) as f32);
        past_first - past_second
    }
}

/// How a pixel fills up as a slanted edge slides over it.
///
/// While the edge crosses two opposite sides of the pixel, coverage grows steadily: a ramp. Before
/// and after, it cuts off a corner, a triangle, and that rounds off the two bends of the ramp.
struct Slant {
    half_ramp: f32,
    half_bend: f32,
    steepness: f32,
    roundness: f32,
}

impl Slant {
    fn new(normal: Vec2) -> Slant {
        let ramp = normal.abs().max_element() as f32;
        // An upright edge cuts off no corners; the lower limit saves dividing by zero.
        let bend = normal.abs().min_element().max(1e-6) as f32;
        Slant {
            half_ramp: ramp / 2.0,
            half_bend: bend / 2.0,
            steepness: 1.0 / ramp,
            roundness: 0.5 / (ramp * bend),
        }
    }

    /// How much of a pixel is past the edge, when its middle is `depth` past it.
    #[inline(always)]
    fn coverage(&self, depth: f32) -> f32 {
        let ramp = min(depth.abs() * self.steepness, 0.5);
        let corner = max(self.half_bend - (depth.abs() - self.half_ramp).abs(), 0.0);
        0.5 + (ramp - corner * corner * self.roundness).copysign(depth)
    }
}
