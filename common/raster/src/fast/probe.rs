//! Puts the painter's questions to a shape, along the shape's own axes.

use fearless_simd::{f32x16, prelude::*};

use super::area::Area;
use super::lanes::Lanes;
use crate::Vec2;
use crate::camera::Axes;
use crate::shapes::{Number, Pixel, Shape};

/// An `f32` places an edge this far from a shape's origin to within a thousandth of a pixel.
const NEAR: f64 = 16_384.0;
/// A curve whose radius is this many pixels can pass for straight within one.
const GENTLE: f64 = 2.0;
const MOST_SAMPLES: f64 = 8.0;

/// `x` and `y` are columns and rows, counted from the top left of the area.
pub trait Probe: Clone {
    /// In pixels.
    fn distance<S: Simd>(&self, x: f32x16<S>, y: f32x16<S>) -> f32x16<S>;
    fn coverage<S: Simd>(&self, x: f32x16<S>, y: [f32x16<S>; 2]) -> [f32x16<S>; 2];
}

/// How the pixels of an area lie along a shape's axes.
#[derive(Clone, Copy)]
struct Grid {
    /// From the origin's pixel to the area's first, and from the origin to its pixel's middle.
    /// Kept apart, they round alike wherever the area begins.
    whole: Vec2,
    fraction: Vec2,
    step: Vec2,
    zoom: f64,
    /// How many smaller pixels stand in for one, each way.
    samples: u32,
}

impl Grid {
    #[inline(always)]
    fn new(shape: &impl Shape, axes: Axes, area: Area, origin_pixel: Vec2) -> Grid {
        let curve = shape.tightest_curve() * axes.zoom;
        Grid {
            whole: area.corners().0 - origin_pixel,
            fraction: origin_pixel + 0.5 - axes.origin,
            step: axes.pixel_step(),
            zoom: axes.zoom,
            samples: if curve < GENTLE {
                (GENTLE / curve + 1.0).min(MOST_SAMPLES) as u32
            } else {
                1
            },
        }
    }

    /// The middle of a pixel, or a place `offset` from it.
    #[inline(always)]
    fn place<N: Number>(&self, x: N, y: N, offset: Vec2) -> (N, N) {
        let (step, shift) = (self.step, self.fraction + offset);
        let (x, y) = (x + self.whole.x + shift.x, y + self.whole.y + shift.y);
        (x * step.x - y * step.y, x * step.y + y * step.x)
    }

    #[inline(always)]
    fn distance<N: Number>(&self, shape: &impl Shape, x: N, y: N) -> N {
        let (x, y) = self.place(x, y, Vec2::ZERO);
        shape.distance(x, y) * self.zoom
    }

    #[inline(always)]
    fn coverage<N: Number>(&self, shape: &impl Shape, x: N, y: [N; 2]) -> [N; 2] {
        let part = 1.0 / f64::from(self.samples);
        let (size, step) = (part / self.zoom, self.step * part);
        let mut sums = [x.like(0.0); 2];
        for row in 0..self.samples {
            for column in 0..self.samples {
                let offset = (Vec2::new(column.into(), row.into()) + 0.5) * part - 0.5;
                for (sum, y) in sums.iter_mut().zip(y) {
                    let (x, y) = self.place(x, y, offset);
                    *sum = *sum + shape.coverage(Pixel { x, y, size, step }) * (part * part);
                }
            }
        }
        sums
    }
}

/// A shape of any ordinary size, worked out in vectors of `f32`.
pub struct Near<'a, T>(&'a T, Grid);

impl<T> Clone for Near<'_, T> {
    fn clone(&self) -> Self {
        Near(self.0, self.1)
    }
}

impl<'a, T: Shape> Near<'a, T> {
    #[inline(always)]
    pub fn new(shape: &'a T, axes: Axes, area: Area, [from, to]: [Vec2; 2]) -> Option<Self> {
        let reach = (axes.origin - from).max(to - axes.origin).max_element();
        let origin_pixel = (axes.origin + 2.0 * NEAR).map(|x| f64::from(x as i32)) - 2.0 * NEAR;
        (reach < NEAR && (1e-3..1e3).contains(&axes.zoom))
            .then(|| Near(shape, Grid::new(shape, axes, area, origin_pixel)))
    }
}

impl<T: Shape> Probe for Near<'_, T> {
    #[inline(always)]
    fn distance<S: Simd>(&self, x: f32x16<S>, y: f32x16<S>) -> f32x16<S> {
        self.1.distance(self.0, Lanes(x), Lanes(y)).0
    }

    #[inline(always)]
    fn coverage<S: Simd>(&self, x: f32x16<S>, y: [f32x16<S>; 2]) -> [f32x16<S>; 2] {
        let [upper, lower] = self
            .1
            .coverage(self.0, Lanes(x), [Lanes(y[0]), Lanes(y[1])]);
        [upper.0, lower.0]
    }
}

/// A shape that needs the digits of an `f64`, worked out one pixel at a time by the same formulas.
#[derive(Clone)]
pub struct Vast<'a>(&'a dyn Slow, Grid);

/// Hides which shape it is, so that one copy of the painter serves them all.
trait Slow {
    fn distance(&self, grid: &Grid, x: f32, y: f32) -> f32;
    fn coverage(&self, grid: &Grid, x: f32, y: f32) -> f32;
}

impl<T: Shape> Slow for T {
    fn distance(&self, grid: &Grid, x: f32, y: f32) -> f32 {
        grid.distance(self, f64::from(x), f64::from(y)) as f32
    }

    fn coverage(&self, grid: &Grid, x: f32, y: f32) -> f32 {
        grid.coverage(self, f64::from(x), [f64::from(y); 2])[0] as f32
    }
}

impl<'a> Vast<'a> {
    pub fn new(shape: &'a impl Shape, axes: Axes, area: Area) -> Self {
        Vast(shape, Grid::new(shape, axes, area, Vec2::ZERO))
    }
}

impl Probe for Vast<'_> {
    #[inline(always)]
    fn distance<S: Simd>(&self, x: f32x16<S>, y: f32x16<S>) -> f32x16<S> {
        f32x16::from_fn(x.token(), |i| self.0.distance(&self.1, x[i], y[i]))
    }

    #[inline(always)]
    fn coverage<S: Simd>(&self, x: f32x16<S>, y: [f32x16<S>; 2]) -> [f32x16<S>; 2] {
        y.map(|y| f32x16::from_fn(x.token(), |i| self.0.coverage(&self.1, x[i], y[i])))
    }
}
