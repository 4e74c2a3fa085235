//! Lines. A line with a width is a tilted rectangle: the place where two endless bands cross, one
//! as wide as the line and one as wide as the line is long.

use super::shape::{Shape, fill, is_size};
use super::span::{Coverage, Span, group};
use super::{Canvas, Color, edge};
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
    fn coverage(&self, first: usize, y: f64) -> Coverage {
        // Exact, but for the few pixels that a side and an end both pass through.
        group(
            first,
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
}

impl Band {
    fn new(normal: Vec2, edges: Span) -> Band {
        Band {
            normal,
            edges,
            pixel_reach: (normal.x.abs() + normal.y.abs()) / 2.0,
            per_normal_x: 1.0 / normal.x,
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
        let (per_x, per_y) = (self.normal.x as f32, self.normal.y as f32);
        let past_first = edge::coverage((place - self.edges.from) as f32, per_x, per_y);
        let past_second = edge::coverage((place - self.edges.to) as f32, per_x, per_y);
        past_first - past_second
    }
}
