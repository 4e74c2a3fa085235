//! Lesson 13, played from the outside: its keys, its arithmetic and its levels.

mod keys;
mod levels;
mod rules;
mod solver;

use std::fs;
use std::path::Path;
use std::process::Command;

use course_tests::{Lesson, Row, Trace, run_headless};
use image::RgbImage;

fn lesson() -> Lesson {
    Lesson::named("13-puzzle")
}

/// A replay that taps one key a tick, from tick 1 on. `_` is Space.
fn taps(keys: &str) -> String {
    let tap = |(index, key): (usize, char)| {
        let (tick, key) = (index + 1, key.to_string().replace('_', "Space"));
        format!("{tick} press {key}\n{tick} release {key}\n")
    };
    keys.chars().enumerate().map(tap).collect()
}

/// The lesson with `level` as its level file, which is kept in `folder` as `mine.txt`.
fn with_level(folder: &Path, level: &str) -> Command {
    let file = folder.join("mine.txt");
    fs::write(&file, level).unwrap();
    let mut command = lesson().command();
    command.arg("--level").arg(file);
    command
}

fn run(level: &str, replay: &str, ticks: usize) -> (Trace, RgbImage) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("keys.replay");
    fs::write(&file, replay).unwrap();
    let mut command = with_level(folder.path(), level);
    command.arg("--replay").arg(file);
    let (csv, picture) = run_headless(command, ticks);
    (Trace::parse(&csv), picture)
}

/// Row N of the trace follows the Nth key.
fn play(level: &str, keys: &str) -> Trace {
    run(level, &taps(keys), keys.len()).0
}

fn place(row: Row) -> (f64, f64) {
    (row["column"], row["row"])
}

fn fraction(row: Row) -> (f64, f64) {
    (row["numerator"], row["denominator"])
}
