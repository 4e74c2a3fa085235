//! The painter, which paints any [`Shape`]: it finds the pixels to visit, and chooses a walk.

use super::brush::Brush;
use super::probe::{Grid, Vast};
use super::walks::{paint_in_slices, paint_in_tiles};
use super::with_simd;
use crate::camera::Axes;
use crate::shapes::Shape;
use crate::{Canvas, Color, Vec2};

/// An `f32` places an edge this far from a shape's origin to within a thousandth of a pixel.
const NEAR: f64 = 16_384.0;
/// A curve whose radius is this many pixels can pass for straight within one.
const GENTLE: f64 = 2.0;
const MOST_SAMPLES: f64 = 8.0;

#[inline(always)]
pub fn paint(canvas: &mut Canvas, shape: &impl Shape, axes: Axes, color: Color) {
    let bounds = shape.bounds();
    let [from, to] = axes.box_round(bounds);
    let is_visible = bounds.w * axes.zoom > 1e-4 && bounds.h * axes.zoom > 1e-4;
    let Some(area) = canvas.clip.touched_by(from, to).filter(|_| is_visible) else {
        return;
    };
    let reach = (axes.origin - from).max(to - axes.origin);
    let is_near = reach.x < NEAR && reach.y < NEAR && (1e-3..1e3).contains(&axes.zoom);
    let origin_pixel = match is_near {
        true => (axes.origin + 2.0 * NEAR).map(|x| f64::from(x as i32)) - 2.0 * NEAR,
        false => Vec2::ZERO,
    };
    let curve = shape.tightest_curve() * axes.zoom;
    let grid = Grid {
        middle: axes.to_own(origin_pixel + 0.5),
        step: axes.pixel_step(),
        size: 1.0 / axes.zoom,
        samples: if curve < GENTLE { (GENTLE / curve + 1.0).min(MOST_SAMPLES) as u8 } else { 1 },
        is_upright: axes.is_upright(),
    };
    let corner = area.corners().0;
    let (level, start) = (canvas.level, corner - origin_pixel);
    let brush = Brush::new(canvas, area, start, color);
    // Each of these is compiled by itself, without the sums that it doesn't need.
    if !is_near {
        Vast::with(shape, &grid, |vast| paint_vast(brush, vast, grid.size));
    } else if !grid.is_upright || grid.samples > 1 {
        with_simd!(level, simd => {
            paint_in_tiles(simd, brush, (*shape, Grid { is_upright: false, ..grid }), grid.size)
        });
    } else if let Some(straight) = shape.straight_part() {
        let straight = axes.box_round(straight).map(|place| place - corner);
        with_simd!(level, simd => {
            paint_in_slices(simd, brush, (*shape, Grid { is_upright: true, samples: 1, ..grid }), straight)
        });
    } else {
        with_simd!(level, simd => {
            paint_in_tiles(simd, brush, (*shape, Grid { is_upright: true, samples: 1, ..grid }), grid.size)
        });
    }
}

fn paint_vast(brush: Brush, vast: Vast, size: f64) {
    with_simd!(fearless_simd::Level::baseline(), simd => paint_in_tiles(simd, brush, vast, size));
}
