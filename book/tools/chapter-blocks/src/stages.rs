//! A page for each lesson and each part, which sets it beside the stage before.

use course::{Course, Lesson, MarkedLine, Result, Source, marked_lines};
use similar::ChangeTag;

use crate::html::escape;
use crate::listing::{indent, language};
use crate::page::Page;
use crate::parts::{anchor, follow};

pub fn path(lesson: &Lesson, part: Option<usize>) -> String {
    let part = part.map(|part| format!("-part-{part}"));
    format!("stages/{}{}.md", lesson.name, part.unwrap_or_default())
}

fn parent(lesson: &Lesson) -> &str {
    lesson.parent.as_deref().unwrap_or("an empty game")
}

pub fn links(course: &Course, page: &Page) -> String {
    let mut text = String::new();
    for lesson in &course.lessons {
        let link = |part| page.link(&path(lesson, part));
        text += &format!(
            "- [{}]({}), beside {}\n",
            lesson.name,
            link(None),
            parent(lesson)
        );
        for (part, number) in course.parts(lesson).iter().zip(1..) {
            text += &format!(
                "  - [{} {}]({})\n",
                part.name,
                part.title,
                link(Some(number))
            );
        }
    }
    text
}

/// Each page, with its title.
pub fn pages(course: &Course) -> Result<Vec<(String, Page)>> {
    let mut pages = Vec::new();
    for lesson in &course.lessons {
        let page = |part, [from, to]: [&str; 2], idea: &str, old: &Source, new: &Source| {
            let place = match part {
                Some(_) => format!("#{}", anchor(to)),
                None => String::new(),
            };
            let text = format!(
                "# From {from} to {to}\n\n{idea}. [The chapter](../lessons/{}.md{place}) takes it in steps.\n\n{}",
                lesson.name,
                side_by_side(old, new)
            );
            Page::new(&path(lesson, part), &text)
        };
        let (mut from, mut old) = (parent(lesson).to_owned(), course.start_of(lesson)?);
        let whole = page(
            None,
            [&from, &lesson.name],
            &escape(&lesson.idea),
            &old,
            &lesson.source()?,
        );
        pages.push((lesson.name.clone(), whole));
        for (part, number) in follow(course, lesson, &Page::of(course, lesson)?)?
            .into_iter()
            .zip(1..)
        {
            let label = part.label;
            let page = page(
                Some(number),
                [&from, &label.name],
                &label.idea,
                &old,
                &part.source,
            );
            pages.push((format!("Part {}: {}", label.name, label.title), page));
            (from, old) = (label.name, part.source);
        }
    }
    Ok(pages)
}

fn side_by_side(old: &Source, new: &Source) -> String {
    let mut text = String::new();
    for (file, old, new) in old.changes(new) {
        // A file that only one side has gets the whole width.
        let sides = [old.is_some(), new.is_some()];
        let mut rows = String::new();
        for hunk in marked_lines(old.unwrap_or_default(), new.unwrap_or_default()) {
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
    text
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
    let text: String = line.pieces.iter().map(|piece| &*piece.1).collect();
    format!(
        "<div class=\"{class}\" data-number=\"{}\">\
         <code class=\"language-{language}\" style=\"--indent:{}\">{}</code></div>",
        [line.old_number, line.new_number][side].unwrap_or_default(),
        indent(&text),
        line.pieces.iter().map(piece).collect::<String>(),
    )
}
