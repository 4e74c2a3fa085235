//! Puts the painter's questions to a shape, along the shape's own axes.

use fearless_simd::prelude::*;

use super::lanes::Lanes;
use super::with_any_simd;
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
        let Grid {
            middle,
            step,
            size,
            is_upright,
            ..
        } = *self;
        let (mut x, mut y) = (column * step.x + middle.x, row * step.x + middle.y);
        if !is_upright {
            (x, y) = (x - row * step.y, y + column * step.y);
        }
        Pixel {
            x,
            y,
            size,
            step,
            is_upright,
        }
    }

    #[inline(always)]
    fn distance<N: Number>(&self, shape: &impl Shape, column: N, row: N) -> N {
        let Pixel { x, y, .. } = self.pixel(column, row);
        shape.distance(x, y)
    }

    #[inline(always)]
    fn coverage<N: Number, T: Shape>(&self, shape: &T, column: N, row: N) -> N {
        let samples = if shape.tightest_curve() == f64::INFINITY {
            1
        } else {
            self.samples
        };
        let part = 1.0 / f64::from(samples);
        let back = |index: u8| 0.5 - (f64::from(index) + 0.5) * part;
        let (size, step) = (self.size * part, self.step * part);
        // The compiler knows that adding to −0 changes nothing, so one sample costs no more.
        let mut sum = column.like(-0.0);
        for down in 0..samples {
            for across in 0..samples {
                let pixel = self.pixel(column - back(across), row - back(down));
                sum = sum
                    + shape.coverage(Pixel {
                        size,
                        step,
                        ..pixel
                    });
            }
        }
        sum * (part * part)
    }
}

pub trait Probe: Copy {
    fn distance<S: Simd>(&self, columns: S::f32s, rows: S::f32s) -> S::f32s;
    fn coverage<S: Simd>(&self, columns: S::f32s, rows: S::f32s) -> S::f32s;
}

/// A shape of any ordinary size, worked out in vectors of `f32`.
impl<T: Shape> Probe for (T, Grid) {
    #[inline(always)]
    fn distance<S: Simd>(&self, columns: S::f32s, rows: S::f32s) -> S::f32s {
        self.1.distance(&self.0, Lanes::<S>(columns), Lanes(rows)).0
    }

    #[inline(always)]
    fn coverage<S: Simd>(&self, columns: S::f32s, rows: S::f32s) -> S::f32s {
        self.1.coverage(&self.0, Lanes::<S>(columns), Lanes(rows)).0
    }
}

/// A shape whose type is hidden, so that one copy of the painter serves them all. It is asked
/// about four pixels at a time, which every processor's vectors hold.
#[derive(Clone, Copy)]
pub struct Hidden<'a> {
    distance: &'a dyn Fn(Four, Four) -> Four,
    coverage: &'a dyn Fn(Four, Four) -> Four,
}

type Four = [f32; 4];

impl Hidden<'_> {
    pub fn near(probe: impl Probe, work: impl FnOnce(Hidden)) {
        work(Hidden {
            distance: &|x, y| with_any_simd!(simd => in_lanes(simd, x, y, probe, false)),
            coverage: &|x, y| with_any_simd!(simd => in_lanes(simd, x, y, probe, true)),
        });
    }

    /// For a shape that needs the digits of an `f64`: the same formulas, one pixel at a time.
    pub fn vast(shape: &impl Shape, grid: &Grid, work: impl FnOnce(Hidden)) {
        work(Hidden {
            distance: &|x, y| one_by_one(x, y, &|x, y| grid.distance(shape, x, y)),
            coverage: &|x, y| one_by_one(x, y, &|x, y| grid.coverage(shape, x, y).at_least(0.0)),
        });
    }
}

#[inline(always)]
fn in_lanes<S: Simd>(simd: S, x: Four, y: Four, probe: impl Probe, is_coverage: bool) -> Four {
    let (x, y) = (S::f32s::from_slice(simd, &x), S::f32s::from_slice(simd, &y));
    four::<S>(match is_coverage {
        true => probe.coverage::<S>(x, y),
        false => probe.distance::<S>(x, y),
    })
}

#[inline(never)]
fn one_by_one(x: Four, y: Four, formula: &dyn Fn(f64, f64) -> f64) -> Four {
    std::array::from_fn(|lane| formula(x[lane].into(), y[lane].into()) as f32)
}

#[inline(always)]
fn four<S: Simd>(lanes: S::f32s) -> Four {
    [lanes[0], lanes[1], lanes[2], lanes[3]]
}

impl Probe for Hidden<'_> {
    fn distance<S: Simd>(&self, x: S::f32s, y: S::f32s) -> S::f32s {
        S::f32s::from_slice(x.token(), &(self.distance)(four::<S>(x), four::<S>(y)))
    }

    fn coverage<S: Simd>(&self, x: S::f32s, y: S::f32s) -> S::f32s {
        S::f32s::from_slice(x.token(), &(self.coverage)(four::<S>(x), four::<S>(y)))
    }
}
