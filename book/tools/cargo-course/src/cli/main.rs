//! `cargo course`: finds the command that was typed, and runs it.

mod carry;
mod diff;
mod exercises;
mod forwarded;
mod list;
mod outcome;
mod paint;
mod start;
mod work;

use std::env;
use std::ffi::OsString;
use std::process::ExitCode;

use course::Course;
use lexopt::Parser;

use outcome::{CommandError, Outcome, print};

/// One command. Each has a place in [`COMMANDS`].
struct Command {
    name: &'static str,
    /// What may follow the name.
    arguments: &'static str,
    /// What it does, and examples.
    help: &'static str,
    run: fn(&Course, Parser) -> Outcome,
}

const COMMANDS: &[Command] = &[
    list::COMMAND,
    diff::COMMAND,
    exercises::LIST,
    start::COMMAND,
    forwarded::PLAY,
    forwarded::CHECK,
    exercises::HINT,
    exercises::SOLUTION,
    forwarded::EXPORT,
    forwarded::BOOK,
    forwarded::VERIFY,
    forwarded::ASSIGN,
    forwarded::MARK,
    carry::COMMAND,
];

const NAMING: &str =
    "A lesson is named as 3, 03, gravity or 03-gravity. Part 2 of lesson 07 is 7.2.\n";

fn main() -> ExitCode {
    let words: Vec<OsString> = env::args_os().skip(1).collect();
    run(&words).map_or_else(CommandError::report, |()| ExitCode::SUCCESS)
}

fn run(words: &[OsString]) -> Outcome {
    let asks_for_help = |word: &OsString| word == "--help" || word == "-h";
    let is_name = |word: &OsString| word != "help" && !asks_for_help(word);
    let Some((name, arguments)) = words.split_first().filter(|(name, _)| is_name(name)) else {
        let commands: Vec<String> = COMMANDS.iter().map(Command::explain).collect();
        let commands = commands.join("\n");
        return print(&format!("The course's tools.\n\n{commands}\n{NAMING}"));
    };
    let command = Command::called(&name.to_string_lossy())?;
    // What follows `--` is for a game.
    if arguments
        .iter()
        .take_while(|word| *word != "--")
        .any(asks_for_help)
    {
        return print(&command.explain());
    }
    let here = env::current_dir().map_err(|error| format!("cannot find this folder: {error}"))?;
    let outcome = (command.run)(&Course::around(&here)?, Parser::from_args(arguments));
    outcome.map_err(|failure| match failure {
        CommandError::Syntax(cause) => {
            CommandError::Input(format!("{cause}\nusage: {}", command.usage()))
        }
        other => other,
    })
}

impl Command {
    fn called(name: &str) -> Outcome<&'static Command> {
        let found = COMMANDS.iter().find(|command| command.name == name);
        found.ok_or_else(|| {
            let names: Vec<&str> = COMMANDS.iter().map(|command| command.name).collect();
            CommandError::Input(format!(
                "there is no command `{name}`; the commands are {}, and `cargo course --help` \
                 explains them",
                names.join(", ")
            ))
        })
    }

    fn usage(&self) -> String {
        let usage = format!("cargo course {} {}", self.name, self.arguments);
        usage.trim_end().into()
    }

    fn explain(&self) -> String {
        format!(
            "{}\n    {}\n",
            self.usage(),
            self.help.replace('\n', "\n    ")
        )
    }
}
