//! Checks exercises by playing them. It is the one judge behind `check`, `verify` and `mark`.
//!
//! A `Play` is a replay with expectations, written as `formula`s. `run_game` plays it through a game
//! and survives whatever the game does, and `referee` finds the first thing that goes wrong.

mod assign;
mod check;
mod compare_frames;
mod constants;
mod draw;
mod exercise_play;
mod expect;
mod formula;
mod parts;
mod print;
mod referee;
mod run_game;
mod verify;

use std::env;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use course::{Course, Result};
use lexopt::Parser;
use lexopt::prelude::*;

pub use check::Contain;
pub use exercise_play::{DEFAULT_SEED, Play};
pub use print::say;
pub use referee::{Referee, Sort};
pub use run_game::{Native, Program, Run, Shot};
pub use verify::{answers_of, first_failure};

/// Has `run` carry out the command that the first argument names. It answers whether all passed.
pub fn run_command(run: impl FnOnce(&Course, &str, Parser) -> Result<bool>) -> ExitCode {
    let attempt = || {
        let course = Course::around(&env::current_dir().map_err(|error| error.to_string())?)?;
        let mut parser = Parser::from_env();
        let command = parser.value().unwrap_or_default();
        run(&course, &command.to_string_lossy(), parser)
    };
    match attempt() {
        Ok(passed) => u8::from(!passed).into(),
        Err(message) => {
            let _ = writeln!(io::stderr(), "error: {message}");
            2.into()
        }
    }
}

#[derive(Default)]
pub struct Options {
    pub name: Option<String>,
    watch: bool,
    path: Option<PathBuf>,
    seed: Option<u64>,
    pub allowed: Vec<String>,
}

impl Options {
    /// A name, and any of the `known` options.
    pub fn read(mut parser: Parser, known: &[&str]) -> Result<Options> {
        let mut read = || -> Result<Options, lexopt::Error> {
            let mut options = Options::default();
            while let Some(argument) = parser.next()? {
                match argument {
                    Long(name) if !known.contains(&name) => return Err(argument.unexpected()),
                    Long("watch") => options.watch = true,
                    Long("path") => options.path = Some(parser.value()?.into()),
                    Long("seed") => options.seed = Some(parser.value()?.parse()?),
                    Long("allow") => options.allowed.push(parser.value()?.string()?),
                    Value(name) if options.name.is_none() => options.name = Some(name.string()?),
                    _ => return Err(argument.unexpected()),
                }
            }
            Ok(options)
        };
        read().map_err(|error| format!("{error}; see `cargo course --help`"))
    }

    pub fn verify(&self, course: &Course) -> Result<bool> {
        verify::verify(
            course,
            self.name.as_deref(),
            self.seed.unwrap_or(DEFAULT_SEED),
        )
    }

    pub fn assign(&self, course: &Course) -> Result<bool> {
        let folder = self.name.as_ref();
        assign::assign(
            course,
            folder.ok_or("name the folder of a private exercise")?,
        )
    }

    /// `contain` compiles the crate of `--path`.
    pub fn check(&self, course: &Course, contain: Option<Contain>) -> Result<bool> {
        let name = self.name.as_ref();
        let name = name.ok_or("name an exercise; `cargo course exercises` lists them")?;
        let (exercise, seed) = (
            course.exercise_or_folder(name)?,
            self.seed.unwrap_or(DEFAULT_SEED),
        );
        let check = check::Check::new(course, exercise, seed, self.path.clone().zip(contain))?;
        if self.watch {
            check.watch()
        } else {
            check.once()
        }
    }
}
