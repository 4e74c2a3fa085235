//! A student's own crate, in `work/`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use course::{Course, MANIFEST, Source, list, name_of, read_text, write_if_changed};

use crate::outcome::{CommandError, Outcome};

pub struct WorkCrate {
    name: String,
    folder: PathBuf,
}

impl WorkCrate {
    /// The crate `work/NAME`, which need not exist yet.
    pub fn called(course: &Course, name: &str) -> Outcome<WorkCrate> {
        if let Some(fault) = course::fault_in_name(name) {
            return Err(CommandError::Input(format!(
                "`{name}` cannot be the name of a game: {fault}. Try one such as my-game"
            )));
        }
        let work = course.root.join("work");
        // Windows and macOS ignore letter case, and cargo reads `-` as `_`. Two such names would
        // share one program file.
        let plain = |name: &str| name.to_lowercase().replace('_', "-");
        let folder = work.join(name);
        let others = list(&work).unwrap_or_default();
        let twin = others
            .iter()
            .find(|other| plain(&name_of(other)) == plain(name));
        match twin.filter(|_| !others.contains(&folder)) {
            Some(twin) => Err(CommandError::Input(format!(
                "`{name}` is too like work/{}, which you have already; use that name, or a new one",
                name_of(twin)
            ))),
            None => Ok(WorkCrate {
                name: name.into(),
                folder,
            }),
        }
    }

    /// Its folder as a student types it. Every system takes `/`.
    pub fn path(&self) -> String {
        format!("work/{}", self.name)
    }

    /// The name of its package and program. All programs share `target/debug`, and the prefix
    /// keeps this one apart from the lessons, the tools and the libraries.
    pub fn program(&self) -> String {
        format!("work-{}", self.name)
    }

    pub fn is_started(&self) -> bool {
        self.folder.join(MANIFEST).is_file()
    }

    /// Makes the crate. It is a workspace of its own, so the course's never reads it.
    pub fn create(&self, course: &Course, source: &Source) -> Outcome {
        if self.folder.exists() && !list(&self.folder).is_ok_and(|files| files.is_empty()) {
            return Err(CommandError::Input(format!(
                "{} exists, but has no {MANIFEST}, so it was left alone; rename it and start again",
                self.path()
            )));
        }
        // A renamed folder keeps its package's name, and two games would share one program file.
        let name_line = format!("name = \"{}\"", self.program());
        let has_our_name = |other: &PathBuf| {
            read_text(&other.join(MANIFEST)).is_ok_and(|text| text.contains(&name_line))
        };
        let others = list(&course.root.join("work")).unwrap_or_default();
        if let Some(other) = others.into_iter().find(has_our_name) {
            return Err(CommandError::Input(format!(
                "work/{0}/{MANIFEST} has the line {name_line}, which {1} needs; \
                 change the name there to \"work-{0}\", and start again",
                name_of(&other),
                self.path()
            )));
        }
        source.write_crate(&self.folder, &self.program(), &course.libraries_table()?)?;
        // The same versions as the lessons have, so that cargo reuses what it compiled for them.
        fs::copy(
            course.root.join("Cargo.lock"),
            self.folder.join("Cargo.lock"),
        )
        .map_err(|error| format!("cannot copy Cargo.lock to {}: {error}", self.path()))?;
        write_if_changed(
            &self.folder.join("build.rs"),
            include_str!("../../work_build.rs"),
        )?;
        make_repository(&self.folder);
        // The notes of what is done are the student's too.
        make_repository(&course.progress());
        Ok(())
    }
}

/// A repository can be handed in, and the course's `git clean` passes it by.
fn make_repository(folder: &Path) {
    let mut git = Command::new("git");
    git.arg("init").arg(folder);
    // These would lead Git to another repository.
    git.env_remove("GIT_DIR").env_remove("GIT_WORK_TREE");
    // The crate is just as good where Git is not installed.
    let _ = git.output();
}
