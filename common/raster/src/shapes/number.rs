//! The numbers that a shape's formulas are written in.

use std::ops::{Add, Div, Mul, Neg, Sub};

/// Read it as `f64`. A formula that is written for any `Number` can also be run on many at once.
///
/// It has `+ - * /` and the calls below. A plain `f64` can only go on the right, and
/// there is no `<`, because the many numbers may not agree:
///
/// | in place of | write |
/// |---|---|
/// | `2.0 * x`, `1.0 - x`, `1.0 / x` | `x * 2.0`, `-x + 1.0`, `x.like(1.0) / x` |
/// | `x.max(0.0)`, `x.min(1.0)` | `x.at_least(0.0)`, `x.at_most(1.0)` |
/// | `if x > y { a } else { b }` | `(x - y).if_positive(a, b)` |
pub trait Number:
    Copy
    + Neg<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Add<f64, Output = Self>
    + Sub<f64, Output = Self>
    + Mul<f64, Output = Self>
    + Div<f64, Output = Self>
{
    /// A plain `number`, as the same type as this one.
    fn like(self, number: f64) -> Self;
    fn abs(self) -> Self;
    fn sqrt(self) -> Self;
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    /// `if self > 0.0 { yes } else { no }`, for many numbers that may not agree.
    fn if_positive(self, yes: Self, no: Self) -> Self;

    #[inline(always)]
    fn at_least(self, least: f64) -> Self {
        self.max(self.like(least))
    }

    #[inline(always)]
    fn at_most(self, most: f64) -> Self {
        self.min(self.like(most))
    }
}

/// The length of the arrow (`x`, `y`), by Pythagoras.
#[inline(always)]
pub fn length<N: Number>(x: N, y: N) -> N {
    (x * x + y * y).sqrt()
}

impl Number for f64 {
    fn like(self, number: f64) -> f64 {
        number
    }

    fn abs(self) -> f64 {
        f64::abs(self)
    }

    fn sqrt(self) -> f64 {
        f64::sqrt(self)
    }

    fn min(self, other: f64) -> f64 {
        f64::min(self, other)
    }

    fn max(self, other: f64) -> f64 {
        f64::max(self, other)
    }

    fn if_positive(self, yes: f64, no: f64) -> f64 {
        if self > 0.0 { yes } else { no }
    }
}
