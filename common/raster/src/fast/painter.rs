//! The painter, which paints any [`Shape`]: it finds the pixels to visit, and chooses a walk.

use super::brush::Brush;
use super::probe::{Grid, Hidden};
use super::walks::{Tile, paint_cells, paint_in_slices, paint_in_tiles, sort_cells};
use super::{is_oldest, with_any_simd, with_best_simd};
use crate::camera::Axes;
use crate::shapes::Shape;
use crate::{Canvas, Color, Rect, Vec2};

/// An `f32` places an edge this far from a shape's origin to within a thousandth of a pixel.
const NEAR: f64 = 16_384.0;
/// A curve whose radius is this many pixels can pass for straight within one.
const GENTLE: f64 = 2.0;
const MOST_SAMPLES: f64 = 8.0;

pub fn paint<T: Shape>(canvas: &mut Canvas, shape: &T, axes: Axes, color: Color) {
    let (bounds, curve) = (shape.bounds(), shape.tightest_curve());
    let Some((mut brush, grid, is_near)) = prepare(canvas, bounds, curve, axes, color) else {
        return;
    };
    let (level, is_plain) = (brush.level, grid.is_upright && grid.samples == 1);
    // Each of these is compiled by itself, without the sums that it doesn't need.
    let turned = || {
        (
            *shape,
            Grid {
                is_upright: false,
                ..grid
            },
        )
    };
    let plain = || {
        (
            *shape,
            Grid {
                is_upright: true,
                samples: 1,
                ..grid
            },
        )
    };
    let sort =
        |tile: &Tile| with_best_simd!(level, simd => sort_cells(simd, turned(), tile, grid.size));
    // The larger shapes have the longest formulas, and are seldom turned.
    let turns_often = const { size_of::<T>() <= size_of::<Rect>() };
    if !is_near {
        Hidden::vast(shape, &grid, |shape| {
            paint_hidden(&mut brush, shape, grid.size)
        });
    } else if is_oldest(level) || !(is_plain || turns_often) {
        Hidden::near((*shape, grid), |shape| {
            paint_hidden(&mut brush, shape, grid.size)
        });
    } else if is_plain {
        // A constant, so that only one of these two is compiled for a shape.
        if T::HAS_STRAIGHT_PART {
            let straight = axes
                .box_round(shape.straight_part())
                .map(|place| place - brush.area.corners().0);
            with_best_simd!(level, simd => paint_in_slices(simd, &mut brush, plain(), straight));
        } else {
            paint_in_tiles(&mut brush, &sort, &|brush, tile, cells| {
                with_best_simd!(level, simd => paint_cells(simd, brush, plain(), tile, cells));
            });
        }
    } else if const { size_of::<T>() <= size_of::<Rect>() } {
        paint_in_tiles(&mut brush, &sort, &|brush, tile, cells| {
            with_best_simd!(level, simd => paint_cells(simd, brush, turned(), tile, cells));
        });
    }
}

/// Slower, but it is compiled only once, and a student waits for every copy of a walk.
fn paint_hidden(brush: &mut Brush, shape: Hidden, size: f64) {
    let sort = |tile: &Tile| with_any_simd!(simd => sort_cells(simd, shape, tile, size));
    paint_in_tiles(brush, &sort, &|brush, tile, cells| {
        with_any_simd!(simd => paint_cells(simd, brush, shape, tile, cells));
    });
}

/// The pixels to visit, how they lie on the shape, and whether an `f32` will do for it.
#[inline(always)]
fn prepare(
    canvas: &mut Canvas,
    bounds: Rect,
    curve: f64,
    axes: Axes,
    color: Color,
) -> Option<(Brush<'_>, Grid, bool)> {
    let [from, to] = axes.box_round(bounds);
    let is_visible = bounds.w * axes.zoom > 1e-4 && bounds.h * axes.zoom > 1e-4;
    let area = canvas.clip.touched_by(from, to).filter(|_| is_visible)?;
    let reach = (axes.origin - from).max(to - axes.origin);
    let is_near = reach.x < NEAR && reach.y < NEAR && (1e-3..1e3).contains(&axes.zoom);
    let origin_pixel = match is_near {
        true => (axes.origin + 2.0 * NEAR).map(|x| f64::from(x as u32)) - 2.0 * NEAR,
        false => Vec2::ZERO,
    };
    let curve = curve * axes.zoom;
    let grid = Grid {
        middle: axes.to_own(origin_pixel + 0.5),
        step: axes.pixel_step(),
        size: 1.0 / axes.zoom,
        samples: if curve < GENTLE {
            (GENTLE / curve + 1.0).min(MOST_SAMPLES) as u8
        } else {
            1
        },
        is_upright: axes.is_upright(),
    };
    let start = area.corners().0 - origin_pixel;
    Some((Brush::new(canvas, area, start, color), grid, is_near))
}
