//! Puts the painter's questions to a shape, along the shape's own axes.
//!
//! These short loops are all that is compiled again for each shape.

use fearless_simd::{Level, f32x16, prelude::*};

use super::blend::block_places;
use super::lanes::Lanes;
use super::with_simd;
use crate::Vec2;
use crate::shapes::{Number, Pixel, Shape};

/// A vector, as it is kept in memory.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Sixteen(pub [f32; 16]);

/// Columns and rows count from the pixel that the shape's origin is in, so that they round alike
/// wherever the shape is and however it is clipped.
pub struct Grid {
    /// The middle of that pixel, along the shape's axes.
    pub middle: Vec2,
    /// The way to the next pixel on the right, and its length.
    pub step: Vec2,
    pub size: f64,
    /// The side of the square that the shape is asked about, in pixels.
    pub sample: f64,
    /// Whether it needs the digits of an `f64`. It is then worked out one pixel at a time.
    pub is_vast: bool,
    pub level: Level,
}

impl Grid {
    #[inline(always)]
    fn place<N: Number>(&self, column: N, row: N, is_upright: bool) -> (N, N) {
        let (x, y) = (
            column * self.step.x + self.middle.x,
            row * self.step.x + self.middle.y,
        );
        match is_upright {
            true => (x, y),
            false => (x - row * self.step.y, y + column * self.step.y),
        }
    }

    #[inline(always)]
    fn pixel<N: Number>(&self, column: N, row: N, is_upright: bool) -> Pixel<N> {
        let (x, y) = self.place(column, row, is_upright);
        let (size, step) = (self.size * self.sample, self.step * self.sample);
        Pixel {
            x,
            y,
            size,
            step,
            is_upright,
        }
    }
}

pub trait Probe {
    /// The distance at each of these columns and rows, in place of the column.
    fn distances(&self, grid: &Grid, places: &mut [[Sixteen; 2]]);
    /// The coverage of the two blocks of each cell, given its first column and row.
    fn coverages(&self, grid: &Grid, cells: &[[f32; 2]], answers: &mut [[Sixteen; 2]]);
}

impl<T: Shape> Probe for T {
    fn distances(&self, grid: &Grid, places: &mut [[Sixteen; 2]]) {
        if grid.is_vast {
            for [columns, rows] in places {
                for (column, &row) in columns.0.iter_mut().zip(&rows.0) {
                    let (x, y) = grid.place(f64::from(*column), f64::from(row), false);
                    *column = self.distance(x, y) as f32;
                }
            }
        } else {
            with_simd!(grid.level, simd => distances(simd, self, grid, places));
        }
    }

    fn coverages(&self, grid: &Grid, cells: &[[f32; 2]], answers: &mut [[Sixteen; 2]]) {
        let is_upright = grid.step.y == 0.0;
        if grid.is_vast {
            for (&[column, row], answer) in cells.iter().zip(answers) {
                for (i, covered) in answer.iter_mut().flat_map(|block| &mut block.0).enumerate() {
                    let (column, row) = (column + (i % 8) as f32, row + (i / 8) as f32);
                    let pixel = grid.pixel(f64::from(column), f64::from(row), is_upright);
                    *covered = self.coverage(pixel).at_least(0.0) as f32;
                }
            }
        } else if is_upright {
            with_simd!(grid.level, simd => coverages(simd, self, grid, true, cells, answers));
        } else {
            with_simd!(grid.level, simd => coverages(simd, self, grid, false, cells, answers));
        }
    }
}

#[inline(always)]
fn distances<S: Simd>(simd: S, shape: &impl Shape, grid: &Grid, places: &mut [[Sixteen; 2]]) {
    for [columns, rows] in places {
        let (column, row) = (
            f32x16::from_slice(simd, &columns.0),
            f32x16::from_slice(simd, &rows.0),
        );
        let (x, y) = grid.place(Lanes(column), Lanes(row), false);
        shape.distance(x, y).0.store_slice(&mut columns.0);
    }
}

#[inline(always)]
fn coverages<S: Simd>(
    simd: S,
    shape: &impl Shape,
    grid: &Grid,
    is_upright: bool,
    cells: &[[f32; 2]],
    answers: &mut [[Sixteen; 2]],
) {
    let (block_x, block_y) = block_places(simd);
    for (&[column, row], [upper, lower]) in cells.iter().zip(answers) {
        let column = Lanes(block_x + column);
        let first = shape.coverage(grid.pixel(column, Lanes(block_y + row), is_upright));
        let second = shape.coverage(grid.pixel(column, Lanes(block_y + 2.0 + row), is_upright));
        first.0.store_slice(&mut upper.0);
        second.0.store_slice(&mut lower.0);
    }
}
