//! A page for each lesson that sets it beside its parent.

use course::{Course, Lesson, MarkedLine, Result, marked_lines};
use similar::ChangeTag;

use crate::html::escape;
use crate::listing::language;
use crate::page::Page;

const CONTEXT: usize = 3;

fn path(lesson: &Lesson) -> String {
    format!("stages/{}.md", lesson.name)
}

fn parent(lesson: &Lesson) -> &str {
    lesson.parent.as_deref().unwrap_or("an empty game")
}

pub fn links(course: &Course, page: &Page) -> String {
    let link = |lesson: &Lesson| {
        format!(
            "- [{}]({}), beside {}\n",
            lesson.name,
            page.link(&path(lesson)),
            parent(lesson)
        )
    };
    course.lessons.iter().map(link).collect()
}

/// Each page, with its title.
pub fn pages(course: &Course) -> Result<Vec<(String, Page)>> {
    let titled = |lesson: &Lesson| Ok((lesson.name.clone(), page(course, lesson)?));
    course.lessons.iter().map(titled).collect()
}

fn page(course: &Course, lesson: &Lesson) -> Result<Page> {
    let (name, parent) = (&lesson.name, parent(lesson));
    let mut text = format!(
        "# From {parent} to {name}\n\n{}. [The chapter](../lessons/{name}.md) takes it in steps.\n\n",
        escape(&lesson.idea)
    );
    for (file, old, new) in course.start_of(lesson)?.changes(&lesson.source()?) {
        // A file that only one side has gets the whole width.
        let sides = [old.is_some(), new.is_some()];
        let mut rows = String::new();
        for hunk in marked_lines(old.unwrap_or_default(), new.unwrap_or_default(), CONTEXT) {
            rows += "<div class=\"gap\"></div>";
            for pair in pairs(&hunk) {
                let shown = (0..2).filter(|&side| sides[side]);
                rows.extend(shown.map(|side| cell(pair[side], side, language(file))));
            }
        }
        let (note, class) = match sides {
            [false, _] => (" (new)", ""),
            [_, false] => (" (deleted)", ""),
            _ => ("", " both"),
        };
        text += &format!("## {file}{note}\n\n<div class=\"side-by-side{class}\">{rows}</div>\n\n");
    }
    Ok(Page::new(&path(lesson), &text))
}

/// The rows of a hunk, with removed lines level with those that replace them.
fn pairs(hunk: &[MarkedLine]) -> Vec<[Option<&MarkedLine>; 2]> {
    let mut rows = Vec::new();
    for stretch in hunk.chunk_by(|a, b| (a.tag == ChangeTag::Equal) == (b.tag == ChangeTag::Equal))
    {
        let [old, new] = [ChangeTag::Insert, ChangeTag::Delete].map(|other| {
            stretch
                .iter()
                .filter(|line| line.tag != other)
                .collect::<Vec<_>>()
        });
        rows.extend(
            (0..old.len().max(new.len())).map(|at| [old.get(at).copied(), new.get(at).copied()]),
        );
    }
    rows
}

fn cell(line: Option<&MarkedLine>, side: usize, language: &str) -> String {
    let Some(line) = line else {
        return "<div class=\"empty\"></div>".into();
    };
    let class = match line.tag {
        ChangeTag::Equal => ["same old", "same"][side],
        ChangeTag::Delete => "removed",
        ChangeTag::Insert => "added",
    };
    let piece = |(changed, text): &(bool, String)| match changed {
        true => format!("<mark>{}</mark>", escape(text)),
        false => format!("<span>{}</span>", escape(text)),
    };
    format!(
        "<div class=\"{class}\" data-number=\"{}\"><code class=\"language-{language}\">{}</code></div>",
        [line.old_number, line.new_number][side].unwrap_or_default(),
        line.pieces.iter().map(piece).collect::<String>(),
    )
}
