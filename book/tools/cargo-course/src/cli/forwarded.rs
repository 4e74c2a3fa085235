//! The commands that are programs of their own, so that the others need not compile what they use.

use course::{Course, MANIFEST};
use lexopt::Parser;

use crate::Command;
use crate::outcome::{CommandError, Outcome};

pub const BOOK: Command = Command {
    name: "book",
    arguments: "[--open] [--students] [--repository URL] [--only PAGE]",
    help: "\
Builds the book into book/book/. The first time, it compiles mdBook.
  --open                    then show it in your browser
  --students                leave out the teacher's notes and the instructors' pages
  --repository URL          the address that \"Setting up\" tells readers to clone
  --only PAGE               build one page, while you write it",
    run: |course, parser| hand_over(course, "book-builder", &["--"], parser),
};

pub const PLAY: Command = Command {
    name: "play",
    arguments: "NAME [-- OPTIONS]",
    help: "\
Runs your crate work/NAME. When you save a change, the game carries on from the same tick with it.
  -- OPTIONS                the game's own, such as --overlay",
    run: |course, parser| ask_compiler(course, "play", parser),
};

pub const EXPORT: Command = Command {
    name: "export",
    arguments: "NAME [--output DIR]",
    help: "\
Makes your crate work/NAME, or a lesson, into a web page, a program and a project of its own.
It replaces an earlier export, but no file that you have changed or added.
  --output DIR              where to put them, in place of exports/NAME",
    run: |course, parser| ask_compiler(course, "export", parser),
};

pub const CHECK: Command = Command {
    name: "check",
    arguments: "NAME [--watch] [--seed N] [--path DIR]",
    help: "\
Plays your game of an exercise, and says where it first goes wrong. Status 0 is a pass.
For a type-along in parts it says which pass, and `check 7.2` asks for no more than that part.
  --watch                   check again whenever you save, until Ctrl-C
  --seed N                  draw other values, in the plays that draw them
  --path DIR                check a crate that was handed in, in a sandbox
  --allow CRATE             with --path: let it use this crate too",
    run: |course, mut parser| {
        let is_path = |word: &std::ffi::OsString| word.to_string_lossy().starts_with("--path");
        match parser.raw_args()?.as_slice().iter().any(is_path) {
            true => hand_over(course, "marker", &["--", "check"], parser),
            false => ask_checker(course, "check", parser),
        }
    },
};

pub const MARK: Command = Command {
    name: "mark",
    arguments: "EXERCISE PATH --output DIR",
    help: "\
For instructors: marks a folder or a zip of hand-ins in a sandbox, into DIR/marks.csv and a page each.
EXERCISE is a name, or the folder of a private exercise.
  --seed N                  draw the plays' values from this seed
  --allow CRATE             let hand-ins use this crate too; may be repeated
  --gallery                 in place of EXERCISE: build each game, to play from DIR/index.html",
    run: |course, parser| hand_over(course, "marker", &["--", "mark"], parser),
};

pub const ASSIGN: Command = Command {
    name: "assign",
    arguments: "FOLDER",
    help: "\
For instructors: adds the public half of the private exercise in FOLDER to its lesson.",
    run: |course, parser| ask_checker(course, "assign", parser),
};

pub const VERIFY: Command = Command {
    name: "verify",
    arguments: "[NAME] [--seed N]",
    help: "\
For authors: proves that an exercise's starter and wrong answers fail, and its solutions pass.
A lesson's name means all of its exercises, and no name means every one.",
    run: |course, parser| ask_checker(course, "verify", parser),
};

fn ask_compiler(course: &Course, program: &str, parser: Parser) -> Outcome {
    let words = ["--quiet", "--bin", program, "--"];
    hand_over(course, "game-compiler", &words, parser)
}

fn ask_checker(course: &Course, command: &str, parser: Parser) -> Outcome {
    let words = ["--quiet", "--", command];
    hand_over(course, "exercise-checker", &words, parser)
}

/// Runs the program in a folder of `book/tools/`, with `words` and then the command's own arguments.
fn hand_over(course: &Course, folder: &str, words: &[&str], mut parser: Parser) -> Outcome {
    let manifest = course
        .root
        .join("book")
        .join("tools")
        .join(folder)
        .join(MANIFEST);
    let mut cargo = course.cargo();
    // A folder that the user names is relative to where they are.
    cargo
        .current_dir(".")
        .args(["run", "--manifest-path"])
        .arg(manifest);
    let status = (cargo.args(words).args(parser.raw_args()?).status())
        .map_err(|error| format!("cannot run cargo: {error}"))?;
    if status.success() {
        return Ok(());
    }
    let code = status.code().and_then(|code| u8::try_from(code).ok());
    Err(CommandError::Quiet(code.unwrap_or(1)))
}
