//! A [`Number`] that is a whole vector, so that a formula for one pixel works out many.

use std::ops::{Add, Div, Mul, Neg, Sub};

use fearless_simd::prelude::*;

use crate::shapes::Number;

#[derive(Clone, Copy)]
pub struct Lanes<S: Simd>(pub S::f32s);

macro_rules! operators {
    ($($trait:ident $name:ident $sign:tt),*) => {$(
        impl<S: Simd> $trait for Lanes<S> {
            type Output = Self;
            #[inline(always)]
            fn $name(self, other: Self) -> Self {
                Lanes(self.0 $sign other.0)
            }
        }

        impl<S: Simd> $trait<f64> for Lanes<S> {
            type Output = Self;
            #[inline(always)]
            fn $name(self, other: f64) -> Self {
                Lanes(self.0 $sign other as f32)
            }
        }
    )*};
}

operators!(Add add +, Sub sub -, Mul mul *, Div div /);

impl<S: Simd> Neg for Lanes<S> {
    type Output = Self;
    #[inline(always)]
    fn neg(self) -> Self {
        Lanes(-self.0)
    }
}

impl<S: Simd> Number for Lanes<S> {
    #[inline(always)]
    fn like(self, number: f64) -> Self {
        Lanes(S::f32s::splat(self.0.token(), number as f32))
    }

    #[inline(always)]
    fn abs(self) -> Self {
        Lanes(self.0.abs())
    }

    #[inline(always)]
    fn sqrt(self) -> Self {
        Lanes(self.0.sqrt())
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Lanes(self.0.min(other.0))
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Lanes(self.0.max(other.0))
    }

    #[inline(always)]
    fn if_positive(self, yes: Self, no: Self) -> Self {
        Lanes(self.0.simd_gt(0.0).select(yes.0, no.0))
    }
}
