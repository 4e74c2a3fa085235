//! `cargo course check`, `verify` and `assign`, which run only code of the user's own.

use std::process::ExitCode;

use exercise_checker::{Options, run_command};

fn main() -> ExitCode {
    run_command(|course, command, parser| match command {
        "verify" => Options::read(parser, &["seed"])?.verify(course),
        "assign" => Options::read(parser, &[])?.assign(course),
        _ => Options::read(parser, &["watch", "seed"])?.check(course, None),
    })
}
