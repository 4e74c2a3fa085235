//! Finds the exercises, and makes their starters and solutions from their lessons.

use std::path::{Path, PathBuf};

use crate::{Course, Lesson, Result, Source, Stage, TomlTable, list, name_of};

pub(crate) const FILE: &str = "exercise.toml";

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
    /// Whether it is the public half of a private exercise, as `cargo course assign` writes it.
    pub is_assigned: bool,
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

    /// The private exercise in that folder, wherever it is kept, or else the exercise of that name.
    pub fn exercise_or_folder(&self, name: &str) -> Result<Exercise> {
        let (folder, path) = (Path::new(name), Path::new(name).join(FILE));
        if !path.is_file() {
            return match name.contains(['/', '\\']) {
                true => Err(format!("{name} is not a folder with an {FILE} in it")),
                false => self.exercise(name),
            };
        }
        let file = TomlTable::read(&path)?;
        let lesson = file.text("lesson")?.ok_or_else(|| {
            file.blame("a private exercise must name its lesson, as in `lesson = \"03-gravity\"`")
        })?;
        let lesson = self.lesson(&lesson).map_err(|cause| file.blame(&cause))?;
        // A path such as `.` doesn't say what the folder is called.
        let real = folder.canonicalize();
        let name = name_of(&real.map_err(|error| format!("{name}: {error}"))?);
        // It becomes the name of a crate.
        if crate::fault_in_name(&name).is_some() || self.lesson(&name).is_ok() {
            return Err(file.blame(
                "its folder's name is the exercise's, so make that a word or two such as \
                 `head-wind`, with no spaces or accents, and not a lesson's",
            ));
        }
        Exercise::in_folder(lesson, &name, folder.into())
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
    /// The part that was asked for, unless it is the last, whose check is the lesson's.
    pub fn early_part(&self, course: &Course) -> Option<usize> {
        let count = course.parts(&self.lesson).len();
        self.part.filter(|&part| part < count)
    }

    fn read(lesson: &Lesson, name: &str) -> Result<Exercise> {
        Exercise::in_folder(lesson, name, lesson.folder.join("exercises").join(name))
    }

    fn in_folder(lesson: &Lesson, name: &str, folder: PathBuf) -> Result<Exercise> {
        let path = folder.join(FILE);
        let file = if path.is_file() {
            TomlTable::read(&path)?
        } else {
            TomlTable::default()
        };
        file.allow(&[
            "task", "try", "hints", "fails", "also", "skip", "play", "lesson", "assigned",
        ])?;
        let has = |patch| folder.join(patch).is_file();
        let (kind, task) = match (name == lesson.name, has("bug.patch"), has("solution.patch")) {
            (true, ..) => (
                Kind::TypeAlong,
                Some("Follow the lesson's chapter in the book.".into()),
            ),
            (_, true, false) => (Kind::BugHunt, None),
            (_, false, _) => (Kind::Extension, None),
            _ => {
                return Err(
                    file.blame("it may have bug.patch or solution.patch beside it, but not both")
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
            is_assigned: file.flag("assigned")?,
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
            Kind::BugHunt => self.lesson.with_patch(&self.folder.join("bug.patch")),
            Kind::Extension => self.lesson.source(),
        }
    }

    /// An assignment has none here: its instructor keeps it.
    pub fn has_solution(&self) -> bool {
        let is_written =
            self.kind != Kind::Extension || self.folder.join("solution.patch").is_file();
        is_written && !self.is_assigned
    }

    pub fn solution(&self) -> Result<Source> {
        if !self.has_solution() {
            return Err(format!("{} has no published solution", self.name));
        }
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
