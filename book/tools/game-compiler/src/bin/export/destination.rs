//! The folder of an export. It keeps a list of what we wrote there, and we replace nothing else.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Component, Path, PathBuf};

use course::{Result, list, read_text, write_if_changed};

/// Has a line `CHECKSUM PATH` for each file.
pub const RECORD: &str = ".export";

/// What each file holds, by its path in the folder.
pub type Files = BTreeMap<PathBuf, Vec<u8>>;

pub struct Destination {
    pub folder: PathBuf,
    record: BTreeSet<String>,
}

impl Destination {
    /// Refuses a folder that holds something else, or an export that has been edited.
    pub fn open(folder: PathBuf) -> Result<Destination> {
        let record = read_text(&folder.join(RECORD));
        let is_free = !folder.exists() || list(&folder).is_ok_and(|files| files.is_empty());
        if folder.as_os_str().is_empty() || record.is_err() && !is_free {
            return Err(format!(
                "`{}` is neither an empty folder nor an earlier export; name a new one with --output",
                folder.display()
            ));
        }
        let record = record
            .unwrap_or_default()
            .lines()
            .map(String::from)
            .collect();
        let destination = Destination { folder, record };
        destination.check(destination.earlier())?;
        Ok(destination)
    }

    /// Puts `files` in place of the earlier export. One of them is `program`.
    pub fn fill(&self, files: &Files, program: &Path) -> Result<()> {
        self.check(self.earlier().chain(files.keys().map(|path| &**path)))?;
        let new = files.iter().map(|(path, bytes)| line(path, bytes) + "\n");
        let new: String = new.collect();
        // If we are stopped half-way, the next export knows both the old files and the new.
        let old: String = self.record.iter().map(|line| format!("{line}\n")).collect();
        write_if_changed(&self.folder.join(RECORD), old + &new)?;

        for path in self.earlier().filter(|path| self.is_ours(path)) {
            // A running program cannot be written to, though most systems let it be removed.
            if path == program || !files.contains_key(path) {
                let file = self.folder.join(path);
                fs::remove_file(&file).map_err(|error| {
                    format!("cannot replace {}: {error}. Is it open?", file.display())
                })?;
            }
        }
        for (path, bytes) in files {
            let file = self.folder.join(path);
            if !file.exists() || self.is_ours(path) {
                write_if_changed(&file, bytes)?;
            }
        }
        #[cfg(unix)]
        fs::set_permissions(
            self.folder.join(program),
            std::os::unix::fs::PermissionsExt::from_mode(0o755),
        )
        .map_err(|error| format!("{}: {error}", program.display()))?;
        write_if_changed(&self.folder.join(RECORD), new)
    }

    fn earlier(&self) -> impl Iterator<Item = &Path> {
        let paths = self.record.iter().filter_map(|line| line.split_once(' '));
        let paths = paths.map(|(_, path)| Path::new(path));
        paths.filter(|path| (path.components()).all(|part| matches!(part, Component::Normal(_))))
    }

    fn is_ours(&self, path: &Path) -> bool {
        fs::read(self.folder.join(path)).is_ok_and(|it| self.record.contains(&line(path, &it)))
    }

    fn check<'a>(&self, mut paths: impl Iterator<Item = &'a Path>) -> Result<()> {
        // Cargo rewrites its lock as it sees fit. That is no edit, and we then leave the file to it.
        let is_theirs = |path: &&Path| {
            self.folder.join(path).exists() && !self.is_ours(path) && !path.ends_with("Cargo.lock")
        };
        match paths.find(is_theirs) {
            Some(path) => Err(format!(
                "{} is not as an export left it, so nothing was replaced.\n\
                 Move it away, or name another folder with --output",
                self.folder.join(path).display()
            )),
            None => Ok(()),
        }
    }
}

fn line(path: &Path, bytes: &[u8]) -> String {
    // FNV-1a. The standard library's hash may change with the version of Rust.
    let mix = |sum: u64, byte: &u8| (sum ^ u64::from(*byte)).wrapping_mul(0x100_0000_01b3);
    let sum = bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix);
    format!("{sum:016x} {}", path.to_string_lossy().replace('\\', "/"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn export(folder: &Path, files: &[(&str, &str)]) -> Result<()> {
        let files = files.iter().chain(&[("game", "program")]);
        let files = files.map(|&(path, text)| (path.into(), text.into()));
        Destination::open(folder.into())?.fill(&files.collect(), "game".as_ref())
    }

    #[test]
    fn only_what_an_export_wrote_is_replaced_or_removed() {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        let read = |path| read_text(&folder.join(path)).ok();
        export(
            folder,
            &[("s/a b", "1"), ("s/old", "1"), ("Cargo.lock", "1")],
        )
        .unwrap();
        fs::write(folder.join("s/notes"), "mine").unwrap();
        fs::write(folder.join("Cargo.lock"), "cargo's").unwrap();
        export(folder, &[("s/a b", "2"), ("Cargo.lock", "2")]).unwrap();
        assert_eq!(read("s/old"), None);
        assert_eq!(read("Cargo.lock").unwrap(), "cargo's");

        let in_the_way = export(folder, &[("s/a b", "3"), ("s/notes", "3")]);
        assert!(in_the_way.unwrap_err().contains("notes"));
        assert_eq!(read("s/a b").unwrap(), "2");
        assert_eq!(read("s/notes").unwrap(), "mine");

        fs::write(folder.join("s/a b"), "edited").unwrap();
        assert!(export(folder, &[]).unwrap_err().contains("a b"));
        assert_eq!(read("s/a b").unwrap(), "edited");
    }

    #[test]
    fn a_folder_of_other_things_and_a_file_are_refused() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("essay");
        fs::write(&file, "mine").unwrap();
        for path in [folder.path(), &file, Path::new("")] {
            assert!(export(path, &[]).unwrap_err().contains("neither"));
        }
    }
}
