//! The `timetable` block: a class for each part, and for each chapter that has none.

use course::{Course, Result};

use crate::page::{Block, Page};
use crate::parts::{anchor, follow, set_afterwards};

/// 20, and one more for every four lines, to the nearest 5.
fn minutes(lines: usize) -> usize {
    20 + (lines + 10) / 20 * 5
}

pub fn table(course: &Course, block: &Block, page: &Page) -> Result<String> {
    block.allow(&["lessons"])?;
    let named = block.words("lessons").into_iter();
    let mut lessons: Vec<_> = named
        .map(|name| course.lesson(name))
        .collect::<Result<_>>()?;
    if lessons.is_empty() {
        lessons.extend(&course.lessons);
    }
    let mut classes = Vec::new();
    for lesson in lessons {
        let chapter = Page::of(course, lesson)?;
        let link = page.link(&chapter.path);
        let title = chapter.title().unwrap_or(&lesson.name);
        let parts = follow(course, lesson, &chapter)?;
        if parts.is_empty() {
            let lines = course.start_of(lesson)?.lines_added(&lesson.source()?);
            let what = format!("[{title}]({link}): {}", lesson.idea);
            classes.push((what, lines, set_afterwards(lesson)?));
        }
        for part in parts {
            let (label, anchor) = (&part.label, anchor(&part.label.name));
            let what = format!(
                "{title}, [{} {}]({link}#{anchor}): {}",
                label.name, label.title, label.idea
            );
            classes.push((what, part.added, part.set));
        }
    }
    let mut table = String::from(
        "| class | chapter | lines | minutes | exercises to set |\n|--:|---|--:|--:|---|\n",
    );
    for ((what, lines, set), class) in classes.into_iter().zip(1..) {
        let (what, minutes) = (what.replace('|', "\\|"), minutes(lines));
        table += &format!(
            "| {class} | {what} | {lines} | {minutes} | {} |\n",
            set.join(", ")
        );
    }
    Ok(table)
}

#[test]
fn minutes_are_rounded_to_the_nearest_five() {
    assert_eq!(
        [0, 9, 10, 61, 109, 120].map(minutes),
        [20, 20, 25, 35, 45, 50]
    );
}
