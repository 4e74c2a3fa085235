//! Judges code that other people wrote: `cargo course mark`, and `check --path`.

mod mark;
mod sandbox;

use std::process::ExitCode;

use course::{Course, Result};
use exercise_checker::{Options, run_command};
use lexopt::Parser;

fn main() -> ExitCode {
    run_command(|course, command, parser| match command {
        "mark" => mark::run(course, parser),
        _ => check(course, parser),
    })
}

fn check(course: &Course, parser: Parser) -> Result<bool> {
    let options = Options::read(parser, &["watch", "path", "seed", "allow"])?;
    let sandbox = sandbox::Sandbox::for_marking(course, &options.allowed)?;
    options.check(
        course,
        Some(&|exercise, folder| {
            let files = match mark::read_crate(course, exercise, folder) {
                Ok(files) => files,
                Err(cause) => return Ok(Err(cause)),
            };
            Ok(sandbox.game(&files)?.map(|game| Box::new(game) as _))
        }),
    )
}
