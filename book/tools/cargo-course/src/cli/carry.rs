//! `cargo course carry`: takes a lesson's change to its descendants, and remakes all their patches.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use course::{Course, Lesson, MANIFEST, Renames, Source};
use course::{has_conflict, list, merge, name_of, read_text, write_if_changed};
use lexopt::{Arg, Parser, ValueExt};

use crate::Command;
use crate::outcome::{CommandError, Outcome, print};

pub const COMMAND: Command = Command {
    name: "carry",
    arguments: "LESSON [--since COMMIT]",
    help: "\
For authors: makes a lesson's uncommitted change in every lesson that builds on it, and remakes
all their patches. If anything conflicts, it says where, and changes nothing.
  --since COMMIT            after a pull: bring your own lessons and patches up to date",
    run,
};

fn run(course: &Course, mut parser: Parser) -> Outcome {
    let (mut name, mut since) = (None, None);
    while let Some(argument) = parser.next()? {
        match argument {
            Arg::Long("since") => since = Some(parser.value()?.string()?),
            Arg::Value(value) if name.is_none() => name = Some(value.string()?),
            _ => return Err(argument.unexpected().into()),
        }
    }
    let name = name.ok_or(CommandError::Syntax(
        "name the lesson that you changed".into(),
    ))?;
    let lesson = course.lesson(&name).map_err(CommandError::Input)?;
    let mut carry = Carry {
        course,
        is_after_pull: since.is_some(),
        commit: since.unwrap_or("HEAD".into()),
        writes: BTreeMap::new(),
        conflicts: Vec::new(),
    };
    let (old, new) = (carry.committed(lesson)?, lesson.source()?);
    if old.files.len() == 1 {
        return Err(CommandError::Input(format!(
            "{} is not in Git yet; commit it first",
            lesson.name
        )));
    }
    carry.carry_on(lesson, &old, &new)?;
    if !carry.conflicts.is_empty() {
        return Err(CommandError::Other(format!(
            "nothing was changed, because of these conflicts:\n{}\n\
             Edit each copy until it is right and has no marks, and run this again.",
            carry.conflicts.join("\n")
        )));
    }
    let mut report = String::new();
    for (path, text) in &carry.writes {
        match text {
            Some(text) if read_text(path).as_ref() == Ok(text) => continue,
            Some(text) => write_if_changed(path, text)?,
            None => {
                fs::remove_file(path).map_err(|error| format!("{}: {error}", path.display()))?
            }
        }
        report += &format!("{}\n", carry.shown(path));
    }
    print(&match report.lines().count() {
        0 => "There is nothing to carry.\n".into(),
        count => format!(
            "{report}\nChanged {count} files. Run `cargo test`, and commit them with your change.\n"
        ),
    })
}

struct Carry<'a> {
    course: &'a Course,
    /// Where the change begins.
    commit: String,
    /// Whether a lesson that has changed since then has been brought up to date by its authors.
    is_after_pull: bool,
    /// Nothing is written until all is known to fit. `None` deletes a file.
    writes: BTreeMap<PathBuf, Option<String>>,
    conflicts: Vec<String>,
}

impl Carry<'_> {
    /// `lesson` goes from `old` to `new`.
    fn carry_on(&mut self, lesson: &Lesson, old: &Source, new: &Source) -> Outcome {
        let renames = Renames::between(old, new);
        let mut prose = vec![self.course.chapter(lesson)];
        for folder in list(&lesson.folder.join("exercises")).unwrap_or_default() {
            prose.push(folder.join("exercise.toml"));
            for path in list(&folder).unwrap_or_default() {
                if name_of(&path).ends_with(".patch") {
                    self.remake(&path, old, new)?;
                }
            }
        }
        for path in prose.into_iter().filter(|path| path.is_file()) {
            self.writes
                .insert(path.clone(), Some(renames.in_prose(&read_text(&path)?)));
        }
        let is_child = |child: &&Lesson| child.parent.as_ref() == Some(&lesson.name);
        for child in self.course.lessons.iter().filter(is_child) {
            let (before, now) = (self.committed(child)?, child.source()?);
            let merged = match self.is_after_pull && before != now {
                true => Some(now.clone()),
                false => self.merged(&child.folder, old, new, &now)?,
            };
            if let Some(merged) = merged {
                for (path, _, text) in now.changes(&merged) {
                    self.writes
                        .insert(child.folder.join(path), text.map(String::from));
                }
                let before = if before.files.len() > 1 {
                    &before
                } else {
                    &now
                };
                self.carry_on(child, before, &merged)?;
            }
        }
        Ok(())
    }

    fn remake(&mut self, path: &Path, old: &Source, new: &Source) -> Outcome {
        let patch = read_text(path)?;
        let committed = self.git("show", &format!("{}:./{}", self.commit, self.shown(path)));
        if old == new || (committed.as_ref() != Ok(&patch) && new.patched(&patch).is_ok()) {
            return Ok(());
        }
        let patched = old.patched(&patch).map_err(|cause| {
            format!(
                "{} fits its lesson neither before the change nor after: {cause}",
                self.shown(path)
            )
        })?;
        if let Some(merged) = self.merged(path, old, new, &patched)? {
            self.writes.insert(path.into(), Some(new.patch_to(&merged)));
        }
        Ok(())
    }

    /// `mine`, which is at `place`, with what changes from `old` to `new`; unless they conflict.
    fn merged(
        &mut self,
        place: &Path,
        old: &Source,
        new: &Source,
        mine: &Source,
    ) -> Outcome<Option<Source>> {
        let (renames, conflicts) = (Renames::between(old, new), self.conflicts.len());
        let mut merged = mine.clone();
        for (_, text) in merged
            .files
            .iter_mut()
            .filter(|(path, _)| *path != MANIFEST)
        {
            *text = renames.in_code(text);
        }
        for (path, before, after) in old.changes(new).filter(|change| change.0 != MANIFEST) {
            let Some(text) = merged
                .files
                .remove(path)
                .or(before.is_none().then(String::new))
            else {
                continue;
            };
            let before = renames.in_code(before.unwrap_or_default());
            let text = match merge(&before, after.unwrap_or_default(), &text) {
                Ok(text) => text,
                Err(marked) => self.settled(place, path, marked)?,
            };
            merged
                .files
                .extend((!text.is_empty()).then(|| (path.into(), text)));
        }
        Ok((self.conflicts.len() == conflicts).then_some(merged))
    }

    /// What the author has made of a conflict, in a copy that is written when it is first met.
    fn settled(&mut self, place: &Path, path: &str, marked: String) -> Outcome<String> {
        let name = format!("{}-{:08x}.rs", name_of(place), course::hash(&marked) as u32);
        let copy = self.course.root.join("work").join(".conflicts").join(name);
        if !copy.exists() {
            write_if_changed(&copy, marked)?;
        }
        let text = read_text(&copy)?;
        if has_conflict(&text) {
            self.conflicts.push(format!(
                "  {}, {path}: {}",
                self.shown(place),
                self.shown(&copy)
            ));
        }
        Ok(text)
    }

    /// The lesson as it was. It has no Rust files if it was not there yet.
    fn committed(&self, lesson: &Lesson) -> Outcome<Source> {
        let mut source = lesson.source()?;
        source.files.retain(|path, _| path == MANIFEST);
        let folder = self.shown(&lesson.folder);
        let files = self
            .git("ls-tree -r --name-only", &self.commit)
            .map_err(CommandError::Input)?;
        for file in files.lines().filter(|file| file.ends_with(".rs")) {
            if let Some(path) = file.strip_prefix(&format!("{folder}/src/")) {
                let text = self.git("show", &format!("{}:./{file}", self.commit))?;
                source.files.insert(format!("src/{path}"), text);
            }
        }
        Ok(source)
    }

    fn git(&self, command: &str, object: &str) -> Result<String, String> {
        let mut git = std::process::Command::new("git");
        git.args(command.split(' '))
            .args(["--end-of-options", object]);
        let ended = git.current_dir(&self.course.root).output();
        let ended = ended.map_err(|error| format!("`carry` needs Git: {error}"))?;
        match ended.status.success() {
            true => Ok(course::plain_text(&String::from_utf8_lossy(&ended.stdout))),
            false => Err(format!(
                "Git cannot find {object}: {}",
                String::from_utf8_lossy(&ended.stderr).trim()
            )),
        }
    }

    fn shown(&self, path: &Path) -> String {
        let inner = path.strip_prefix(&self.course.root).unwrap_or(path);
        inner.to_string_lossy().replace('\\', "/")
    }
}
