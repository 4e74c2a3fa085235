//! The reader's code, part of the way through a chapter.

use std::collections::BTreeMap;

use course::{Course, Lesson, Result, Source, read_text};
use similar::ChangeTag;

use crate::change::{Change, Selection, without_stray_blanks};
use crate::listing;
use crate::outline::Kind;
use crate::page::Page;
use crate::parts::{PART_LIMIT, follow};

pub struct Progress {
    start: Source,
    goal: Source,
    changes: Vec<Change>,
}

impl Progress {
    pub fn new(start: Source, goal: Source) -> Result<Progress> {
        let changes = (start.changes(&goal))
            .map(|(path, old, new)| {
                Change::new(path, old.unwrap_or_default(), new.unwrap_or_default())
            })
            .collect::<Result<_>>()?;
        Ok(Progress {
            start,
            goal,
            changes,
        })
    }

    /// At the start of `lesson`'s chapter.
    pub fn of(course: &Course, lesson: &Lesson) -> Result<Progress> {
        Progress::new(course.start_of(lesson)?, lesson.source()?)
    }

    /// Makes the changes that a step names, and gives the listings that show just those.
    pub fn step<'a>(&mut self, names: impl Iterator<Item = &'a str>) -> Result<String> {
        let mut applied: Vec<(usize, Selection)> = Vec::new();
        for name in names {
            let (file, spans) = self.find(name)?;
            let lines = spans
                .into_iter()
                .flat_map(|span| self.changes[file].apply(span))
                .collect();
            match applied.iter_mut().find(|(seen, _)| *seen == file) {
                Some((_, earlier)) => earlier.extend::<Selection>(lines),
                None => applied.push((file, lines)),
            }
        }
        Ok(applied
            .iter()
            .map(|(file, lines)| listing::of_step(&self.changes[*file], lines))
            .collect())
    }

    /// Makes every change at once, and gives the listings.
    pub fn finish(&mut self) -> String {
        let finish = |change: &mut Change| {
            let lines = change.apply(0);
            listing::of_step(change, &lines)
        };
        self.changes.iter_mut().map(finish).collect()
    }

    /// The one file in which `name` has something left to change, and its spans there.
    fn find(&self, name: &str) -> Result<(usize, Vec<usize>)> {
        let (first, rest) = name.split_once(' ').unwrap_or((name, ""));
        let names_file = first.ends_with(".rs") || first.ends_with(".toml");
        let mut found = BTreeMap::new();
        for (file, change) in self.changes.iter().enumerate() {
            if !names_file || short(&change.path) == short(first) {
                let mut spans = change.find(if names_file { rest } else { name });
                spans.retain(|&span| change.pending(span).next().is_some());
                found.extend((!spans.is_empty()).then_some((file, spans)));
            }
        }
        if found.len() > 1 {
            let files: Vec<&str> = found
                .keys()
                .map(|&file| short(&self.changes[file].path))
                .collect();
            return Err(format!(
                "`{name}` changes in {}; put the file first",
                files.join(" and ")
            ));
        }
        found.pop_first().ok_or_else(|| {
            format!(
                "`{name}` names nothing that is left to change. These are:\n{}",
                self.missing()
            )
        })
    }

    /// What the reader has by now.
    pub fn source(&self) -> Source {
        let mut source = self.start.clone();
        for change in &self.changes {
            source
                .files
                .insert(change.path.clone(), change.text(0..change.lines.len()));
        }
        source.files.retain(|_, text| !text.is_empty());
        source
    }

    /// Fails unless the reader now has the lesson, line for line.
    pub fn arrive(&self) -> Result<()> {
        let lines = |text: &'_ str| {
            without_stray_blanks(text.lines().map(String::from).collect(), |line| line)
        };
        let source = self.source();
        let mut differences = source.changes(&self.goal);
        match differences.find(|(_, mine, goal)| mine.map(lines) != goal.map(lines)) {
            None => Ok(()),
            Some((path, ..)) => Err(format!(
                "the steps do not arrive at the lesson's {path}. No step names:\n{}",
                self.missing()
            )),
        }
    }

    /// What has yet to change, as the lines of a step.
    fn missing(&self) -> String {
        let mut names = Vec::new();
        for change in &self.changes {
            for at in change.pending(0) {
                let name = format!("{} {}", short(&change.path), name_for(change, at));
                if !names.contains(&name) {
                    names.push(name);
                }
            }
        }
        names.join("\n")
    }
}

/// The shortest way for a step to name the line at `at`.
fn name_for(change: &Change, at: usize) -> String {
    let mut spans = change
        .outward(change.lines[at].span)
        .map(|span| &change.spans[span]);
    let statement =
        Some(&change.spans[change.lines[at].span]).filter(|span| span.kind == Kind::Statement);
    let item = spans.find(|span| matches!(span.kind, Kind::Item | Kind::Impl));
    match (item, statement) {
        (Some(item), Some(statement)) if item.tag == ChangeTag::Equal => {
            format!("{} > {}", item.name, statement.name)
        }
        (item, _) => item.map(|item| item.name.clone()).unwrap_or_default(),
    }
}

fn short(path: &str) -> &str {
    path.strip_prefix("src/").unwrap_or(path)
}

/// Proves that following `lesson`'s chapter, from its parent's source, gives the lesson.
pub fn prove(course: &Course, lesson: &Lesson) -> Result<()> {
    let path = format!("lessons/{}.md", lesson.name);
    let pages = course.root.join("book").join("src");
    if !read_text(&pages.join("SUMMARY.md"))?.contains(&format!("{path})")) {
        return Err(format!("book/src/SUMMARY.md has no line for {path}"));
    }
    let page = Page::of(course, lesson)?;
    let shows_exercises = page.blocks().iter().any(|block| block.kind == "exercises");
    if lesson.exercises()?.len() > 1 && !shows_exercises {
        return Err(format!(
            "book/src/{path} needs an `exercises` block, to show the lesson's exercises"
        ));
    }
    let parts = follow(course, lesson, &page)?;
    match (1..).zip(parts).find(|(_, part)| part.added > PART_LIMIT) {
        None => Ok(()),
        Some((number, part)) => Err(format!(
            "book/src/{path}: part {number} adds {} lines, and the limit is {PART_LIMIT}",
            part.added
        )),
    }
}

#[cfg(test)]
mod tests;
