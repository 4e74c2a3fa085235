//! `cargo course list`: the table of lessons.

use course::Course;
use lexopt::Parser;

use crate::Command;
use crate::outcome::{Outcome, print};

pub const COMMAND: Command = Command {
    name: "list",
    arguments: "",
    help: "The lessons, each with its parent, the lines that it adds, its idea, and its parts.",
    run,
};

fn run(course: &Course, mut parser: Parser) -> Outcome {
    if let Some(argument) = parser.next()? {
        return Err(argument.unexpected().into());
    }
    let names = course.lessons.iter().map(|lesson| lesson.name.len());
    let width = names.fold("builds on".len(), usize::max);
    let row = |name: &str, parent: &str, lines: &str, idea: &str| {
        format!("{name:width$}  {parent:width$}  {lines:>5}  {idea}\n")
    };
    let mut table = row("lesson", "builds on", "lines", "idea");
    for lesson in &course.lessons {
        let added = course.start_of(lesson)?.lines_added(&lesson.source()?);
        let parent = lesson.parent.as_deref().unwrap_or("-");
        table += &row(&lesson.name, parent, &format!("+{added}"), &lesson.idea);
        let mut before = parent.to_owned();
        for part in course.parts(lesson) {
            let idea = format!("{}: {}", part.title, part.idea);
            table += &row(&format!("  {}", part.name), &before, "", &idea);
            before = part.name;
        }
    }
    print(&table)
}
