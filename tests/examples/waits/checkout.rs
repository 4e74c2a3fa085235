//! A clone to work in, and a stopwatch.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use course_tests::{cargo, root, stdout_of};
use tempfile::TempDir;

pub struct Checkout {
    pub course: PathBuf,
    /// Outside the course, so that it has none of the course's settings.
    pub outside: TempDir,
}

impl Checkout {
    pub fn new() -> Checkout {
        let outside = tempfile::tempdir().unwrap();
        let course = outside.path().join("course");
        stdout_of(
            Command::new("git")
                .args(["clone", "--quiet"])
                .arg(root())
                .arg(&course),
        );
        stdout_of(&mut cargo_in(&course, "fetch"));
        Checkout { course, outside }
    }

    /// Takes back a section's edits to the course's own files.
    pub fn restore(&self) {
        stdout_of(
            Command::new("git")
                .current_dir(&self.course)
                .args(["restore", "."]),
        );
    }

    pub fn cargo(&self, words: &str) -> Command {
        cargo_in(&self.course, words)
    }

    /// What cargo prints for these words.
    pub fn run(&self, words: &str) -> String {
        String::from_utf8(stdout_of(&mut self.cargo(words))).unwrap()
    }

    /// The middle of three timings of cargo with these words, after one run to compile.
    pub fn time(&self, words: &str) -> f64 {
        self.run(words);
        median(|| seconds(|| self.run(words)))
    }
}

pub fn cargo_in(folder: &Path, words: &str) -> Command {
    let mut command = cargo();
    command
        .current_dir(folder)
        // Whatever the user has set, the builds are in the folder, to be deleted with it.
        .env("CARGO_TARGET_DIR", folder.join("target"))
        .args(words.split(' '));
    command
}

pub fn edit(file: &Path, old: &str, new: &str) {
    let text = fs::read_to_string(file).unwrap();
    assert!(text.contains(old), "{} has no `{old}`", file.display());
    fs::write(file, text.replacen(old, new, 1)).unwrap();
}

/// How long `work` takes, without the dropping of what it makes.
pub fn seconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    let _made = work();
    start.elapsed().as_secs_f64()
}

pub fn median(mut measure: impl FnMut() -> f64) -> f64 {
    let mut times = [measure(), measure(), measure()];
    times.sort_by(f64::total_cmp);
    times[1]
}

/// Prints the time of a job at its usual size, and at ten times that.
pub fn report_growth(job: &str, size: usize, time: impl Fn(usize) -> f64) {
    let [usual, tenfold] = [size, 10 * size].map(time);
    println!(
        "{job}: {usual:.3} s for {size}, {tenfold:.3} s for {}",
        10 * size
    );
}
