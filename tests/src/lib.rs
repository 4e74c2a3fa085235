//! The harness: finds the lessons, builds them, runs them and reads their traces.

mod desktop;
mod lesson;
mod picture;
mod trace;

pub use desktop::{Desktop, Window, keep_trying};
pub use lesson::{Lesson, cargo, example, program, root, run_headless, stdout_of};
pub use picture::{assert_reference_picture, assert_same_picture, difference, load_picture};
pub use trace::{Row, Trace};

/// Fails unless `actual` is within `tolerance` of `expected`.
#[track_caller]
pub fn assert_near(actual: f64, expected: f64, tolerance: f64) {
    assert!(
        (actual - expected).abs() <= tolerance,
        "expected {expected} within {tolerance}, got {actual}"
    );
}
