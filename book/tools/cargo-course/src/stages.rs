//! A stage is a lesson, or one part of it such as `7.2`.
//!
//! Only a chapter's steps say what code a part has, and following them takes a parser of Rust.
//! So that nobody else waits for one to compile, that is a program of its own, in `chapter-blocks`.

use std::path::PathBuf;

use toml_edit::{DocumentMut, Item, Table};

use crate::{Course, Lesson, Result, Source, read_text};

#[derive(Clone, Copy, Debug)]
pub struct Stage<'a> {
    pub lesson: &'a Lesson,
    /// Counted from 1. With none, it is the whole lesson.
    pub part: Option<usize>,
}

/// What a `part` block says.
#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    /// Such as `7.2`.
    pub name: String,
    pub title: String,
    pub idea: String,
}

impl Lesson {
    /// Such as `7`.
    pub fn number(&self) -> &str {
        let digits = self.name.split('-').next().unwrap_or_default();
        digits.strip_prefix('0').unwrap_or(digits)
    }

    pub fn part_name(&self, part: usize) -> String {
        format!("{}.{part}", self.number())
    }
}

impl Course {
    pub fn chapter(&self, lesson: &Lesson) -> PathBuf {
        let path = format!("book/src/lessons/{}.md", lesson.name);
        self.root.join(path)
    }

    /// The parts of a lesson's chapter. A short chapter has none.
    pub fn parts(&self, lesson: &Lesson) -> Vec<Part> {
        let chapter = read_text(&self.chapter(lesson)).unwrap_or_default();
        let read = |(rest, number): (&str, usize)| {
            let lines = rest.lines().take_while(|line| !line.starts_with("```"));
            let value = |key| lines.clone().find_map(|line| line.trim().strip_prefix(key));
            Part {
                name: lesson.part_name(number),
                title: value("title:").unwrap_or_default().trim().into(),
                idea: value("idea:").unwrap_or_default().trim().into(),
            }
        };
        let blocks = chapter.split("\n```part\n").skip(1);
        blocks.zip(1..).map(read).collect()
    }

    /// The lesson in a name such as `7.2`, and what follows the dot.
    pub fn split_part<'a>(&self, name: &'a str) -> Option<(&Lesson, &'a str)> {
        let (lesson, part) = name.trim().split_once('.')?;
        Some((self.lesson(lesson).ok()?, part))
    }

    /// The lesson of that name, or its part if the name is like `7.2` or `rect-bounce.2`.
    pub fn stage(&self, name: &str) -> Result<Stage<'_>> {
        let whole = self.lesson(name);
        let Some((lesson, part)) = self.split_part(name).filter(|_| whole.is_err()) else {
            return whole.map(|lesson| Stage { lesson, part: None });
        };
        let count = self.parts(lesson).len();
        match part.parse().ok().filter(|part| (1..=count).contains(part)) {
            None if count == 0 => Err(format!("lesson {} has no parts", lesson.name)),
            None => Err(format!(
                "there is no part `{name}`; lesson {} has {} to {}",
                lesson.name,
                lesson.part_name(1),
                lesson.part_name(count)
            )),
            part => Ok(Stage { lesson, part }),
        }
    }

    /// The reader's code at the end of each of a lesson's parts.
    pub fn part_sources(&self, lesson: &Lesson) -> Result<Vec<Source>> {
        let mut cargo = self.cargo();
        cargo.args(["run", "--quiet", "-p", "chapter-blocks", "--", &lesson.name]);
        let ended = (cargo.output()).map_err(|error| format!("cannot run cargo: {error}"))?;
        if !ended.status.success() {
            return Err(String::from_utf8_lossy(&ended.stderr).trim_end().into());
        }
        let document = String::from_utf8_lossy(&ended.stdout).parse::<DocumentMut>();
        let document = document.map_err(|error| error.to_string())?;
        let file = |(path, text): (&str, &Item)| Some((path.into(), text.as_str()?.into()));
        let tables = document.iter().filter_map(|(_, part)| part.as_table());
        let files = tables.map(|table| table.iter().filter_map(file).collect());
        Ok(files.map(|files| Source { files }).collect())
    }
}

/// Sources as the text that [`Course::part_sources`] reads.
pub fn sources_as_toml<'a>(sources: impl Iterator<Item = &'a Source>) -> String {
    let mut document = DocumentMut::new();
    for (number, source) in sources.enumerate() {
        document[&number.to_string()] = Table::from_iter(&source.files).into();
    }
    document.to_string()
}

impl<'a> Stage<'a> {
    /// Such as "lesson 07-rect-bounce" or "part 7.2".
    pub fn title(self) -> String {
        match self.part {
            Some(part) => format!("part {}", self.lesson.part_name(part)),
            None => format!("lesson {}", self.lesson.name),
        }
    }

    /// The part before it in the same lesson.
    pub fn previous_part(self) -> Option<Stage<'a>> {
        let part = Some(self.part.filter(|&part| part > 1)? - 1);
        Some(Stage { part, ..self })
    }

    /// The code that a reader has when it begins.
    pub fn start(self, course: &Course) -> Result<Source> {
        match self.previous_part() {
            Some(previous) => previous.source(course),
            None => course.start_of(self.lesson),
        }
    }

    /// The code that a reader has at its end.
    pub fn source(self, course: &Course) -> Result<Source> {
        match self.part {
            Some(part) if part < course.parts(self.lesson).len() => {
                let source = course.part_sources(self.lesson)?.into_iter().nth(part - 1);
                source.ok_or_else(|| format!("the chapter has no {}", self.title()))
            }
            _ => self.lesson.source(),
        }
    }
}
