//! Checks exercises by playing them. `cargo course check` and `cargo course verify` run this.
//!
//! A `Play` is a replay with expectations, written as `formula`s. `run_game` plays it through a game
//! and survives whatever the game does, and `referee` finds the first thing that goes wrong.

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

use course::Course;
use lexopt::prelude::*;

#[derive(Default)]
struct Options {
    verify: bool,
    name: Option<String>,
    watch: bool,
    path: Option<PathBuf>,
}

fn main() -> ExitCode {
    match read_options()
        .map_err(|error| error.to_string())
        .and_then(run)
    {
        Ok(passed) => u8::from(!passed).into(),
        Err(message) => {
            let _ = writeln!(io::stderr(), "error: {message}");
            2.into()
        }
    }
}

fn read_options() -> Result<Options, lexopt::Error> {
    let mut parser = lexopt::Parser::from_env();
    let mut options = Options {
        verify: parser.value()? == "verify",
        ..Options::default()
    };
    while let Some(argument) = parser.next()? {
        match argument {
            Long("watch") if !options.verify => options.watch = true,
            Long("path") if !options.verify => options.path = Some(parser.value()?.into()),
            Value(name) if options.name.is_none() => options.name = Some(name.string()?),
            _ => {
                return Err(format!("{}; see `cargo course --help`", argument.unexpected()).into());
            }
        }
    }
    Ok(options)
}

/// Answers whether everything passed.
fn run(options: Options) -> course::Result<bool> {
    let course = Course::around(&env::current_dir().map_err(|error| error.to_string())?)?;
    if options.verify {
        return verify::verify(&course, options.name.as_deref());
    }
    let name = options
        .name
        .ok_or("name an exercise; `cargo course exercises` lists them")?;
    let check = check::Check::new(&course, course.exercise(&name)?, options.path)?;
    if options.watch {
        check.watch()
    } else {
        check.once()
    }
}
