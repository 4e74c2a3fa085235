//! Compiles and plays a stranger's game so that it can reach nothing of the marker's.
//!
//! `libraries` builds the trusted crates with cargo, once. `compiler` gives a hand-in to rustc alone,
//! so that no manifest, build script or setting of its own counts, and `limits` watches that.
//! `interpreter` plays the wasm, and `judge` holds it against an exercise with the usual referee.

mod compiler;
mod interpreter;
mod judge;
mod libraries;
mod limits;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::path::PathBuf;

use course::{Course, Result};
use game_compiler::{notices, page};

use interpreter::Interpreted;
pub use judge::{Failure, Judge, Outcome, Played};
use libraries::Libraries;

/// One crate, by paths such as `src/main.rs`.
pub type Files = BTreeMap<String, Vec<u8>>;

pub struct Sandbox {
    course: Course,
    libraries: Libraries,
    /// What rustc is told, besides where things are.
    options: &'static [&'static str],
}

impl Sandbox {
    /// `allowed` are further crates, each as `NAME` or `NAME@VERSION`.
    pub fn for_marking(course: &Course, allowed: &[String]) -> Result<Sandbox> {
        // As under `cargo run`, so that the verdict is the same.
        let options = &["-Copt-level=1", "-Cdebug-assertions", "-Coverflow-checks"];
        Sandbox::new(course, "for-marking", allowed, options)
    }

    pub fn for_players(course: &Course, allowed: &[String]) -> Result<Sandbox> {
        Sandbox::new(course, "for-players", allowed, &["-Copt-level=2"])
    }

    fn new(
        course: &Course,
        feature: &str,
        allowed: &[String],
        options: &'static [&'static str],
    ) -> Result<Sandbox> {
        Ok(Sandbox {
            course: course.clone(),
            libraries: Libraries::build(course, feature, allowed)?,
            options,
        })
    }

    /// The game, or why it does not compile.
    pub fn game(&self, files: &Files) -> Result<Result<Interpreted>> {
        Ok(self
            .compile(files)?
            .and_then(|wasm| Interpreted::new(&wasm)))
    }

    /// A page that plays the game, or why it does not compile.
    pub fn page(&self, files: &Files, title: &str) -> Result<Result<String>> {
        let font: PathBuf = self.course.root.join("assets/font/mono.ttf");
        let notices = notices(&self.libraries.packages, &[font].into())?;
        match self.compile(files)? {
            Ok(wasm) => page(&self.course, title, &wasm, &notices).map(Ok),
            Err(complaints) => Ok(Err(complaints)),
        }
    }
}
