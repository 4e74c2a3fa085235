//! `cargo course exercises`, `hint` and `solution`: the commands that compile nothing.

use course::{Course, Exercise, MANIFEST, read_text, write_if_changed};
use lexopt::{Arg, Parser, ValueExt};

use crate::outcome::{CommandError, Outcome, print};
use crate::{Command, diff};

pub const LIST: Command = Command {
    name: "exercises",
    arguments: "",
    help: "The exercises by lesson, with what you have done and what comes next.",
    run: list,
};

pub const HINT: Command = Command {
    name: "hint",
    arguments: "NAME",
    help: "One more hint for an exercise, each time that you ask.",
    run: hint,
};

pub const SOLUTION: Command = Command {
    name: "solution",
    arguments: "NAME",
    help: "One way to solve an exercise, as a diff against the code that it starts from.",
    run: solution,
};

fn list(course: &Course, mut parser: Parser) -> Outcome {
    if let Some(argument) = parser.next()? {
        return Err(argument.unexpected().into());
    }
    let is_done = |exercise: &Exercise| exercise.note(course, "done").exists();
    let is_started = |exercise: &Exercise| {
        course
            .root
            .join("work")
            .join(&exercise.name)
            .join(MANIFEST)
            .exists()
    };
    let (mut text, mut all) = (String::new(), Vec::new());
    for lesson in &course.lessons {
        text += &format!("{}: {}\n", lesson.name, lesson.idea);
        for exercise in lesson.exercises()? {
            let state = match (is_done(&exercise), is_started(&exercise)) {
                (true, _) => "done",
                (_, true) => "started",
                _ => "-",
            };
            text += &format!(
                "  {state:8} {:28} {}\n",
                exercise.name,
                exercise.kind.name()
            );
            all.push(exercise);
        }
    }
    let done = all.iter().filter(|exercise| is_done(exercise)).count();
    text += &format!("\n{done} of {} done.", all.len());
    // Whatever was begun, or else what follows the last one done: nobody is sent back to 01.
    let after_done = all.iter().rposition(is_done).map_or(0, |last| last + 1);
    let mut to_do = all[after_done..]
        .iter()
        .chain(&all)
        .filter(|exercise| !is_done(exercise));
    text += &match to_do
        .clone()
        .find(|exercise| is_started(exercise))
        .or(to_do.next())
    {
        Some(next) if is_started(next) => format!(" Next: cargo course check {}\n", next.name),
        Some(next) => format!(" Next: cargo course start {}\n", next.name),
        None => " That is all of them.\n".into(),
    };
    print(&text)
}

fn hint(course: &Course, parser: Parser) -> Outcome {
    let exercise = named(course, parser)?;
    let note = exercise.note(course, "hints");
    let seen: usize = read_text(&note)
        .ok()
        .and_then(|text| text.trim().parse().ok())
        .unwrap_or(0);
    let all = exercise.hints.len();
    let count = seen.saturating_add(1).min(all);
    let mut text = String::new();
    for (hint, number) in exercise.hints[..count].iter().zip(1..) {
        text += &format!("Hint {number} of {all}: {hint}\n\n");
    }
    text += &match count < all {
        true => "Ask again for another.\n".into(),
        false if !exercise.has_solution() => "There are no more hints.\n".into(),
        false => format!(
            "There are no more hints. For an answer: cargo course solution {}\n",
            exercise.name
        ),
    };
    write_if_changed(&note, count.to_string())?;
    print(&text)
}

fn solution(course: &Course, parser: Parser) -> Outcome {
    let exercise = named(course, parser)?;
    if !exercise.has_solution() {
        return print(&format!(
            "{name} is an assignment, so its solution isn't published.\n\
             If you are stuck, ask your instructor, or try: cargo course hint {name}\n",
            name = exercise.name
        ));
    }
    let starter = exercise.starter(course)?;
    let solution = match exercise.part {
        Some(_) => exercise.stage().source(course)?,
        None => exercise.solution()?,
    };
    diff::show(&starter, &solution)?;
    diff::remark_on_manifest(&starter, &solution);
    Ok(())
}

/// The exercise that the only argument names.
fn named(course: &Course, mut parser: Parser) -> Outcome<Exercise> {
    let mut name = None;
    while let Some(argument) = parser.next()? {
        match argument {
            Arg::Value(value) if name.is_none() => name = Some(value.string()?),
            _ => return Err(argument.unexpected().into()),
        }
    }
    let name = name.ok_or(CommandError::Syntax("name an exercise".into()))?;
    course.exercise(&name).map_err(CommandError::Input)
}
