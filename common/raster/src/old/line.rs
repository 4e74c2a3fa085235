//! Lines. A line with a width is a tilted rectangle: the place where two endless bands cross, one
//! as wide as the line and one as wide as the line is long.

use std::ops::Range;

use super::brush::{Brush, Strip, pieces, plan_ahead};
use super::edge::{Slant, rate};
use super::origin::Origin;
use super::span::{Coverage, GROUP, Span, group, is_size, max, min, subtract};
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
            fill_line(self, [from, to], step.normalize(), width, color);
        }
    }
}

#[cfg_attr(not(test), multiversion::multiversion(targets("x86_64+avx2")))]
fn fill_line(canvas: &mut Canvas, [from, to]: [Vec2; 2], along: Vec2, width: f64, color: Color) {
    let mut brush = Brush::new(canvas, color);
    let origin = [
        Origin::near(from.x, brush.width),
        Origin::near(from.y, brush.height),
    ];
    // Far from the canvas an f64 is coarse, so the nearer end says best where the line is.
    let from_is_nearer = from.abs().max_element() < to.abs().max_element();
    let nearer = if from_is_nearer { from } else { to };
    let across = along.perp();
    let sides = Band::new(
        across,
        Span::around(nearer.dot(across), width / 2.0),
        origin,
    );
    let ends = Band::new(along, Span::new(from.dot(along), to.dot(along)), origin);

    let heights = Span::new(min(from.y, to.y), max(from.y, to.y));
    let end_reach = across.y.abs() * width / 2.0 + 0.5;
    let all = heights.grown(end_reach).pixels(brush.height);
    let shaft = heights.grown(-end_reach).within(&all);
    let strip_height = sides.strip_height();

    // In the rows between the two ends, only the sides matter.
    let canvas_width = brush.width;
    plan_ahead(
        pieces(shaft.clone(), strip_height),
        #[inline(always)]
        |rows| {
            let touched = sides.touched(&rows).pixels(canvas_width);
            let solid = if width < GROUP as f64 {
                0..0
            } else {
                sides.solid(&rows).within(&touched)
            };
            Strip::solid(rows, touched, solid)
        },
        #[inline(always)]
        |strip| {
            brush.paint_strip(
                &strip,
                #[inline(always)]
                |x, y| sides.coverage(x, y),
            )
        },
    );
    for end in [all.start..shaft.start, shaft.end..all.end] {
        for rows in pieces(end, strip_height) {
            let touched = sides
                .touched(&rows)
                .intersect(ends.touched(&rows))
                .pixels(brush.width);
            let solid = sides
                .solid(&rows)
                .intersect(ends.solid(&rows))
                .within(&touched);
            // Exact, but for the few pixels that a side and an end both pass through.
            brush.paint_strip(
                &Strip::solid(rows, touched, solid),
                #[inline(always)]
                |x, y| {
                    let (sides, ends) = (sides.coverage(x, y), ends.coverage(x, y));
                    group(|i| sides[i] * ends[i])
                },
            );
        }
    }
}

/// All that lies between two parallel edges: the points whose `dot(normal)` is within `edges`.
struct Band {
    /// The pixels that it would touch, and wholly cover, in a row at y = 0.
    touched: Span,
    solid: Span,
    /// How far those move to the right with each row down.
    lean: f64,
    origin: [Origin; 2],
    normal: [f32; 2],
    /// Measured from the origin.
    edges: [f32; 2],
    slant: Slant,
    /// Whether both edges can pass through one pixel.
    is_thin: bool,
}

impl Band {
    #[inline(always)]
    fn new(normal: Vec2, edges: Span, origin: [Origin; 2]) -> Band {
        // Turned to point right, so that the first edge is the left one.
        let (normal, edges) = if normal.x < 0.0 {
            (-normal, Span::new(-edges.to, -edges.from))
        } else {
            (normal, edges)
        };
        // A level band is tilted by far less than can be seen, which saves dividing by zero.
        let per_x = 1.0 / max(normal.x, 1e-12);
        let in_row = |span: Span| Span::new(span.from * per_x, span.to * per_x);
        let pixel_reach = (normal.x + normal.y.abs()) / 2.0;
        let at_origin = Vec2::new(origin[0].middle(), origin[1].middle()).dot(normal);
        Band {
            touched: in_row(edges.grown(pixel_reach)),
            solid: in_row(edges.grown(-pixel_reach)),
            lean: -normal.y * per_x,
            origin,
            normal: [normal.x as f32, normal.y as f32],
            edges: [
                (edges.from - at_origin) as f32,
                (edges.to - at_origin) as f32,
            ],
            slant: Slant::new(rate(normal.x as f32), rate(normal.y as f32)),
            is_thin: edges.to - edges.from < 2.0 * pixel_reach,
        }
    }

    /// How many rows fit into as many groups as one row needs, but from 2 to 16.
    #[inline(always)]
    fn strip_height(&self) -> usize {
        let width = self.touched.to - self.touched.from;
        let spare = (width / GROUP as f64).ceil() * GROUP as f64 - width;
        min(max(1.0 + spare / self.lean.abs(), 2.0), 16.0) as usize
    }

    /// The columns that it may touch in any of these rows.
    #[inline(always)]
    fn touched(&self, rows: &Range<usize>) -> Span {
        let shift = self.shift(rows);
        Span::new(self.touched.from + shift.from, self.touched.to + shift.to)
    }

    /// The columns that it wholly covers in all of these rows.
    #[inline(always)]
    fn solid(&self, rows: &Range<usize>) -> Span {
        let shift = self.shift(rows);
        Span::new(self.solid.from + shift.to, self.solid.to + shift.from)
    }

    /// The least and the most that it has moved to the right in these rows.
    #[inline(always)]
    fn shift(&self, rows: &Range<usize>) -> Span {
        let rows = Span::middles(rows);
        let (top, bottom) = (rows.from * self.lean, rows.to * self.lean);
        Span::new(min(top, bottom), max(top, bottom))
    }

    /// How much of each pixel is behind the nearer edge, less what the farther one cuts off.
    #[inline(always)]
    fn coverage(&self, column: usize, row: usize) -> Coverage {
        let (x, y) = (self.origin[0].to(column), self.origin[1].to(row));
        let place = group(|i| (x + i as f32) * self.normal[0] + y * self.normal[1]);
        let first = group(|i| place[i] - self.edges[0]);
        let second = group(|i| self.edges[1] - place[i]);
        let behind = group(|i| self.slant.coverage(min(first[i], second[i])));
        if self.is_thin {
            subtract(
                behind,
                group(|i| self.slant.cut_off(max(first[i], second[i]))),
            )
        } else {
            behind
        }
    }
}
