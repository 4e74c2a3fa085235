//! Finds the lessons, and how they build on each other.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::{MANIFEST, Result, Source, list, manifest, name_of, read_text};

#[derive(Clone, Debug)]
pub struct Course {
    /// The top folder, which holds `lessons/`.
    pub root: PathBuf,
    pub lessons: Vec<Lesson>,
}

#[derive(Clone, Debug)]
pub struct Lesson {
    /// Such as `03-gravity`.
    pub name: String,
    pub folder: PathBuf,
    pub idea: String,
    /// The name of the lesson that it builds on.
    pub parent: Option<String>,
}

impl Course {
    /// The scripts that run a game in a page, joined: the book and an export share them.
    pub fn page_script(&self) -> Result<String> {
        let files = list(&self.root.join("common").join("web"))?;
        let scripts = files.iter().filter(|file| name_of(file).ends_with(".js"));
        scripts.map(|file| read_text(file)).collect()
    }

    /// The course that `folder` is in.
    pub fn around(folder: &Path) -> Result<Course> {
        let is_root = |up: &&Path| up.join("lessons").is_dir() && up.join(MANIFEST).is_file();
        let root = (folder.ancestors().find(is_root))
            .ok_or("this is not the course's folder; `cd` into it first")?;
        let folders = list(&root.join("lessons"))?;
        let crates = folders
            .into_iter()
            .filter(|folder| folder.join(MANIFEST).is_file());
        Ok(Course {
            root: root.into(),
            lessons: crates.map(Lesson::read).collect::<Result<_>>()?,
        })
    }

    /// The lesson called `3`, `03`, `gravity`, `03-gravity` or `lesson-03-gravity`.
    pub fn lesson(&self, name: &str) -> Result<&Lesson> {
        self.lessons
            .iter()
            .find(|lesson| lesson.is_called(name))
            .ok_or_else(|| {
                let names: Vec<&str> = self.lessons.iter().map(|lesson| &*lesson.name).collect();
                format!(
                    "there is no lesson `{name}`; the lessons are {}",
                    names.join(", ")
                )
            })
    }

    /// The code that a reader has when `lesson` begins: its parent's, or an empty game.
    pub fn start_of(&self, lesson: &Lesson) -> Result<Source> {
        match &lesson.parent {
            Some(parent) => self.lesson(parent)?.source(),
            None => Ok(Source::empty_game()),
        }
    }

    /// A cargo command, to be run in the top folder.
    pub fn cargo(&self) -> Command {
        let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        command.current_dir(&self.root);
        // These describe the running program. Build scripts that watch them would run again.
        for (name, _) in env::vars_os() {
            let text = name.to_string_lossy();
            if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
                command.env_remove(&name);
            }
        }
        command
    }
}

impl Lesson {
    fn read(folder: PathBuf) -> Result<Lesson> {
        let document = manifest::read(&folder.join(MANIFEST))?;
        let text = |keys: &[&str]| manifest::text_at(document.as_item(), keys);
        Ok(Lesson {
            name: name_of(&folder),
            idea: text(&["package", "description"]).unwrap_or_default(),
            parent: text(&["package", "metadata", "lesson", "builds-on"]),
            folder,
        })
    }

    fn is_called(&self, name: &str) -> bool {
        let name = name.trim().to_lowercase();
        let name = name.strip_prefix("lesson-").unwrap_or(&name);
        let (number, word) = self.name.split_once('-').unwrap_or_default();
        let same_number = name
            .parse::<u32>()
            .is_ok_and(|typed| number.parse() == Ok(typed));
        name == self.name || name == word || same_number
    }

    /// What `cargo run -p` takes.
    pub fn package(&self) -> String {
        format!("lesson-{}", self.name)
    }

    pub fn source(&self) -> Result<Source> {
        Source::read(&self.folder)
    }

    /// The text of its `demo.replay`.
    pub fn demo(&self) -> Result<String> {
        read_text(&self.folder.join("demo.replay"))
    }

    /// The lesson with one fault put in, by `exercises/NAME/bug.patch`.
    pub fn with_bug(&self, name: &str) -> Result<Source> {
        self.with_patch(&self.folder.join("exercises").join(name).join("bug.patch"))
    }

    pub fn with_patch(&self, path: &Path) -> Result<Source> {
        let patched = self.source()?.patched(&read_text(path)?);
        patched.map_err(|cause| format!("{}: {cause}", path.display()))
    }
}
