//! `cargo course book`: hands over to `book/site`, so that no other command compiles mdBook.

use course::Course;
use lexopt::Parser;

use crate::Command;
use crate::outcome::{Failure, Outcome};

pub const COMMAND: Command = Command {
    name: "book",
    arguments: "[--open] [--only PAGE]",
    help: "\
Builds the book into book/book/. The first time, it compiles mdBook.
  --open                    then show it in your browser
  --only PAGE               build one page, while you write it",
    run,
};

fn run(course: &Course, mut parser: Parser) -> Outcome {
    let status = course
        .cargo()
        .args(["run", "--manifest-path", "book/site/Cargo.toml", "--"])
        .args(parser.raw_args()?)
        .status()
        .map_err(|error| format!("cannot run cargo: {error}"))?;
    if status.success() {
        return Ok(());
    }
    let code = status.code().and_then(|code| u8::try_from(code).ok());
    Err(Failure::Quiet(code.unwrap_or(1)))
}
