//! Finds the exercises, and makes their starters and solutions from their lessons.

use std::path::PathBuf;

use crate::{Course, Lesson, Result, Source, Stage, TomlTable, list, name_of};

const FILE: &str = "exercise.toml";

/// In the order in which a student takes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    TypeAlong,
    BugHunt,
    Extension,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Kind::TypeAlong => "type-along",
            Kind::BugHunt => "bug hunt",
            Kind::Extension => "extension",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Exercise {
    pub name: String,
    pub lesson: Lesson,
    pub kind: Kind,
    /// The part of a type-along, if it was asked for by a name such as `7.2`.
    pub part: Option<usize>,
    pub folder: PathBuf,
    pub task: String,
    pub hints: Vec<String>,
    /// Options that show the problem.
    pub options: Option<String>,
    /// The whole of `exercise.toml`, which also holds the check.
    pub file: TomlTable,
}

impl Course {
    /// The folder for notes of a student's progress. It is in `work/`, with their code.
    pub fn progress(&self) -> PathBuf {
        self.root.join("work").join(".progress")
    }

    /// The exercise of that name. The name of a lesson or a part, in any form, means its type-along.
    pub fn exercise(&self, name: &str) -> Result<Exercise> {
        if self.lesson(name).is_ok() || self.split_part(name).is_some() {
            let Stage { lesson, part } = self.stage(name)?;
            let exercise = Exercise::read(lesson, &lesson.name)?;
            return Ok(Exercise { part, ..exercise });
        }
        let mut others = Vec::new();
        for lesson in &self.lessons {
            for known in lesson.exercise_names().into_iter().skip(1) {
                if known.eq_ignore_ascii_case(name.trim()) {
                    return Exercise::read(lesson, &known);
                }
                others.push(known);
            }
        }
        let lessons: Vec<&str> = self.lessons.iter().map(|lesson| &*lesson.name).collect();
        Err(format!(
            "there is no lesson or exercise `{name}`.\nThe lessons are {}.\nThe other exercises are {}.",
            lessons.join(", "),
            others.join(", ")
        ))
    }
}

impl Lesson {
    /// The type-along's is first.
    fn exercise_names(&self) -> Vec<String> {
        let folders = list(&self.folder.join("exercises")).unwrap_or_default();
        let others = folders
            .iter()
            .filter(|folder| folder.join(FILE).is_file())
            .map(|folder| name_of(folder));
        let others = others.filter(|name| *name != self.name);
        std::iter::once(self.name.clone()).chain(others).collect()
    }

    /// Its exercises, in the order in which to do them.
    pub fn exercises(&self) -> Result<Vec<Exercise>> {
        let names = self.exercise_names();
        let mut all = names
            .iter()
            .map(|name| Exercise::read(self, name))
            .collect::<Result<Vec<_>>>()?;
        all.sort_by_key(|exercise| exercise.kind);
        Ok(all)
    }
}

impl Exercise {
    fn read(lesson: &Lesson, name: &str) -> Result<Exercise> {
        let folder = lesson.folder.join("exercises").join(name);
        let path = folder.join(FILE);
        let file = if path.is_file() {
            TomlTable::read(&path)?
        } else {
            TomlTable::default()
        };
        file.allow(&["task", "try", "hints", "fails", "also", "skip", "play"])?;
        let has = |patch| folder.join(patch).is_file();
        let (kind, task) = match (name == lesson.name, has("bug.patch"), has("solution.patch")) {
            (true, ..) => (
                Kind::TypeAlong,
                Some("Follow the lesson's chapter in the book.".into()),
            ),
            (_, true, false) => (Kind::BugHunt, None),
            (_, false, true) => (Kind::Extension, None),
            _ => {
                return Err(
                    file.blame("it needs bug.patch or solution.patch beside it, but not both")
                );
            }
        };
        Ok(Exercise {
            name: name.into(),
            lesson: lesson.clone(),
            kind,
            part: None,
            folder,
            task: file.need("task", file.text("task")?.or(task))?,
            hints: file.texts("hints")?.unwrap_or_default(),
            options: file.text("try")?,
            file,
        })
    }

    pub fn stage(&self) -> Stage<'_> {
        Stage {
            lesson: &self.lesson,
            part: self.part,
        }
    }

    pub fn starter(&self, course: &Course) -> Result<Source> {
        match self.kind {
            Kind::TypeAlong => self.stage().start(course),
            Kind::BugHunt => self.lesson.with_bug(&self.name),
            Kind::Extension => self.lesson.source(),
        }
    }

    pub fn solution(&self) -> Result<Source> {
        match self.kind {
            Kind::Extension => self.lesson.with_patch(&self.folder.join("solution.patch")),
            _ => self.lesson.source(),
        }
    }

    /// The command that runs the student's copy so that it shows the problem.
    pub fn run_command(&self) -> String {
        let options = self
            .options
            .as_ref()
            .map(|options| format!(" -- {options}"));
        format!(
            "cargo course play {}{}",
            self.name,
            options.unwrap_or_default()
        )
    }

    /// A file that notes something of the student's progress.
    pub fn note(&self, course: &Course, what: &str) -> PathBuf {
        course.progress().join(format!("{}.{what}", self.name))
    }
}
