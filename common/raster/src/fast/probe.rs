//! Puts the painter's questions to a shape, along the shape's own axes.

use fearless_simd::{f32x16, prelude::*};

use super::lanes::Lanes;
use crate::Vec2;
use crate::shapes::{Number, Pixel, Shape};

/// How the canvas's pixels lie along a shape's axes.
///
/// Columns and rows count from the pixel that the shape's origin is in, so that they round alike
/// wherever the shape is and however it is clipped.
#[derive(Clone, Copy)]
pub struct Grid {
    /// The middle of that pixel.
    pub middle: Vec2,
    /// The way to the next pixel on the right, and its length.
    pub step: Vec2,
    pub size: f64,
    /// How many smaller pixels stand in for one, each way.
    pub samples: u8,
    pub is_upright: bool,
}

impl Grid {
    #[inline(always)]
    fn pixel<N: Number>(&self, column: N, row: N) -> Pixel<N> {
        let Grid { middle, step, size, is_upright, .. } = *self;
        let (mut x, mut y) = (column * step.x + middle.x, row * step.x + middle.y);
        if !is_upright {
            (x, y) = (x - row * step.y, y + column * step.y);
        }
        Pixel { x, y, size, step, is_upright }
    }

    #[inline(always)]
    fn distance<N: Number>(&self, shape: &impl Shape, column: N, row: N) -> N {
        let Pixel { x, y, .. } = self.pixel(column, row);
        shape.distance(x, y)
    }

    #[inline(always)]
    fn coverage<N: Number, T: Shape>(&self, shape: &T, column: N, row: N) -> N {
        if self.samples == 1 || shape.tightest_curve() == f64::INFINITY {
            return shape.coverage(self.pixel(column, row));
        }
        let part = 1.0 / f64::from(self.samples);
        let offset = |index: u8| (f64::from(index) + 0.5) * part - 0.5;
        let (size, step) = (self.size * part, self.step * part);
        let mut sum = column.like(0.0);
        for down in 0..self.samples {
            for across in 0..self.samples {
                let pixel = self.pixel(column + offset(across), row + offset(down));
                sum = sum + shape.coverage(Pixel { size, step, ..pixel });
            }
        }
        sum * (part * part)
    }
}

pub trait Probe: Copy {
    fn distance<S: Simd>(&self, columns: f32x16<S>, rows: f32x16<S>) -> f32x16<S>;
    fn coverage<S: Simd>(&self, columns: f32x16<S>, rows: f32x16<S>) -> f32x16<S>;
}

/// A shape of any ordinary size, worked out in vectors of `f32`.
impl<T: Shape> Probe for (T, Grid) {
    #[inline(always)]
    fn distance<S: Simd>(&self, columns: f32x16<S>, rows: f32x16<S>) -> f32x16<S> {
        self.1.distance(&self.0, Lanes(columns), Lanes(rows)).0
    }

    #[inline(always)]
    fn coverage<S: Simd>(&self, columns: f32x16<S>, rows: f32x16<S>) -> f32x16<S> {
        self.1.coverage(&self.0, Lanes(columns), Lanes(rows)).0
    }
}

/// A shape that needs the digits of an `f64`, worked out one pixel at a time by the same formulas.
#[derive(Clone, Copy)]
pub struct Vast<'a> {
    distance: &'a dyn Fn(f64, f64) -> f64,
    coverage: &'a dyn Fn(f64, f64) -> f64,
}

impl Vast<'_> {
    /// It hides which shape it is, so that one copy of the painter serves them all.
    pub fn with(shape: &impl Shape, grid: &Grid, work: impl FnOnce(Vast)) {
        work(Vast {
            distance: &|column, row| grid.distance(shape, column, row),
            coverage: &|column, row| grid.coverage(shape, column, row).at_least(0.0),
        });
    }
}

impl Probe for Vast<'_> {
    fn distance<S: Simd>(&self, columns: f32x16<S>, rows: f32x16<S>) -> f32x16<S> {
        f32x16::from_fn(columns.token(), |i| (self.distance)(columns[i].into(), rows[i].into()) as f32)
    }

    fn coverage<S: Simd>(&self, columns: f32x16<S>, rows: f32x16<S>) -> f32x16<S> {
        f32x16::from_fn(columns.token(), |i| (self.coverage)(columns[i].into(), rows[i].into()) as f32)
    }
}
