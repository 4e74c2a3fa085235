//! The loops that paint, and all of the tuning. A reader may skip this folder.
//!
//! A processor can do the same sum on many numbers at once, in a *vector*. `fearless_simd` gives
//! us those, of 4, 8 or 16 numbers, and each loop is compiled once for every kind of processor. Whatever such a
//! loop calls is marked `#[inline(always)]`, so that it becomes part of every copy.

pub mod area;
pub mod blend;
pub mod brush;
pub mod edges;
pub mod lanes;
pub mod painter;
mod probe;
mod sprite_mix;
pub mod sprite_turned;
pub mod sprite_upright;
pub mod stamps;
mod walks;

use fearless_simd::Level;

/// Which of a PC's wide copies are compiled: see `build.rs`. The tests have both.
#[cfg(target_arch = "x86_64")]
const HAS_AVX2: bool = cfg!(any(test, not(skip = "avx2")));
#[cfg(target_arch = "x86_64")]
const HAS_AVX512: bool = cfg!(any(test, not(skip = "avx512")));

/// Every level that has a copy of its own, and that this processor can run.
#[cfg(test)]
pub fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let lesser = [best.as_avx2().map(Level::Avx2), Some(Level::baseline())];
    #[cfg(not(target_arch = "x86_64"))]
    let lesser: [Option<Level>; 0] = [];
    lesser.into_iter().flatten().chain([best]).collect()
}

/// Whether this is a PC with only SSE to use, which is rare enough to do without a copy of every loop.
#[inline(always)]
fn is_oldest(_level: Level) -> bool {
    #[cfg(target_arch = "x86_64")]
    return !(HAS_AVX512 && _level.as_avx512().is_some() || HAS_AVX2 && _level.as_avx2().is_some());
    #[cfg(not(target_arch = "x86_64"))]
    false
}

/// Keeps that processor's copy out of its callers, where it would be optimised again.
#[inline(never)]
fn apart<T>(work: impl FnOnce() -> T) -> T {
    work()
}

/// Runs `$work` with `$simd` as the vectors of `$level`.
macro_rules! with_simd {
    ($level:expr, $simd:ident => $work:expr) => {
        if cfg!(target_arch = "x86_64") && $crate::fast::is_oldest($level) {
            $crate::fast::apart(#[inline(always)] || $crate::fast::with_any_simd!($simd => $work))
        } else {
            $crate::fast::with_best_simd!($level, $simd => $work)
        }
    };
}

/// The same for a level that is not the oldest.
///
/// `fearless_simd::dispatch!` would add copies for SSE, which every student would wait for.
macro_rules! with_best_simd {
    ($level:expr, $simd:ident => $work:expr) => {{
        #[cfg(target_arch = "x86_64")]
        match ($level.as_avx512(), $level.as_avx2()) {
            (Some($simd), _) if $crate::fast::HAS_AVX512 => fearless_simd::Simd::vectorize($simd, #[inline(always)] || $work),
            (_, Some($simd)) if $crate::fast::HAS_AVX2 => fearless_simd::Simd::vectorize($simd, #[inline(always)] || $work),
            _ => unreachable!("the oldest level has its own copy"),
        }
        #[cfg(not(target_arch = "x86_64"))]
        fearless_simd::dispatch!($level, $simd => $work)
    }};
}

/// The same with the vectors that every processor of this family has.
macro_rules! with_any_simd {
    ($simd:ident => $work:expr) => {{
        let level = fearless_simd::Level::baseline();
        #[cfg(target_arch = "x86_64")]
        match level.as_sse2() {
            Some($simd) => $work,
            None => unreachable!("every x86-64 processor has SSE2"),
        }
        #[cfg(not(target_arch = "x86_64"))]
        fearless_simd::dispatch!(level, $simd => $work)
    }};
}

pub(crate) use {with_any_simd, with_best_simd, with_simd};
