//! `cargo course list`: the table of lessons.

use course::Course;
use lexopt::Parser;

use crate::Command;
use crate::outcome::{Outcome, print};

pub const COMMAND: Command = Command {
    name: "list",
    arguments: "",
    help: "The lessons, each with its parent, the lines that it adds, and its idea.",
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
        let counts = course.start_of(lesson)?.line_counts(&lesson.source()?);
        let added: usize = counts.iter().map(|count| count.added).sum();
        let parent = lesson.parent.as_deref().unwrap_or("-");
        table += &row(&lesson.name, parent, &format!("+{added}"), &lesson.idea);
    }
    print(&table)
}
