//! `cargo course start`: chooses the code that a student's own crate begins with.

use course::{Course, Kind, Source, list};
use lexopt::{Arg, Parser, ValueExt};

use crate::Command;
use crate::outcome::{CommandError, Outcome, print};
use crate::work::WorkCrate;

pub const COMMAND: Command = Command {
    name: "start",
    arguments: "NAME [--from LESSON]",
    help: "\
Makes your own crate in work/. It never overwrites one that is there.
  start 03-gravity          the code before lesson 03, to type along in
  start 7.2                 the code before part 2 of lesson 07
  start shivering-ball      any other exercise, with its task
  start my-game --from 6    a copy of lesson 06, for a game of your own
  start mine --from empty   an empty game, for the same",
    run,
};

fn run(course: &Course, mut parser: Parser) -> Outcome {
    let (mut name, mut from) = (None, None);
    while let Some(argument) = parser.next()? {
        match argument {
            Arg::Long("from") => from = Some(parser.value()?.string()?),
            Arg::Value(value) if name.is_none() => name = Some(value.string()?),
            _ => return Err(argument.unexpected().into()),
        }
    }
    let name = name.ok_or(CommandError::Syntax(
        "name a lesson, or a game of your own".into(),
    ))?;
    let exercise = course.exercise(&name);
    if let (Err(cause), Some(_)) = (&exercise, course.split_part(&name)) {
        return Err(CommandError::Input(cause.clone()));
    }
    let full_name = exercise.as_ref().map_or(&name, |exercise| &exercise.name);
    let work = WorkCrate::called(course, full_name)?;
    let path = work.path();
    let news = if work.is_started() {
        format!(
            "{path} is already there, and nothing was changed.\n\
             To begin afresh, move it out of work/ or delete it."
        )
    } else {
        let (source, what) = first_code(course, &name, from.as_deref())?;
        work.create(course, &source)?;
        format!("Made {path}, with {what}.")
    };
    let files = list(&course.root.join(&path).join("src")).map_or(0, |files| files.len());
    let others = if files > 1 {
        " and the files beside it"
    } else {
        ""
    };
    let edit = format!("Edit:  {path}/src/main.rs{others}");
    let next = match exercise {
        Ok(exercise) => format!(
            "{}\n\n{edit}\nRun:   {}\nCheck: cargo course check {name}\nStuck: cargo course hint {name}",
            exercise.task,
            exercise.run_command(),
            name = exercise.name,
        ),
        Err(_) => format!("{edit}\nRun:   cargo course play {name}"),
    };
    print(&format!(
        "{news}\n\n{next}\n\nFor rust-analyzer's help, open the folder {path} itself in your editor.\n"
    ))
}

/// The code to begin with, and what to call it.
fn first_code(course: &Course, name: &str, from: Option<&str>) -> Outcome<(Source, String)> {
    let code_of = |lesson: &str| format!("the code of lesson {lesson}");
    match (course.exercise(name), from) {
        (Ok(exercise), None) => {
            let lesson = &exercise.lesson;
            let what = match exercise.kind {
                _ if exercise.part > Some(1) => {
                    format!("the code before {}", exercise.stage().title())
                }
                Kind::TypeAlong => lesson
                    .parent
                    .as_deref()
                    .map_or("an empty game".into(), code_of),
                Kind::BugHunt => code_of(&lesson.name) + " and one bug",
                Kind::Extension => code_of(&lesson.name),
            };
            Ok((exercise.starter(course)?, what))
        }
        (Err(_), Some("empty")) => Ok((Source::empty_game(), "an empty game".into())),
        (Err(_), Some(from)) => {
            let stage = course.stage(from).map_err(CommandError::Input)?;
            Ok((
                stage.source(course)?,
                format!("the code of {}", stage.title()),
            ))
        }
        (Ok(exercise), Some(from)) => Err(CommandError::Input(format!(
            "`{name}` means the exercise {}. To do that, leave out --from.\n\
             For a game of your own: cargo course start my-{} --from {from}",
            exercise.name,
            name.replace('.', "-")
        ))),
        (Err(unknown), None) => Err(CommandError::Input(format!(
            "{unknown}\nFor a game of your own: cargo course start {name} --from LESSON"
        ))),
    }
}
