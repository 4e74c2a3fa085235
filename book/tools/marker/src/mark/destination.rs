//! The folder that `mark` writes to, and what it remembers there between runs.

use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use course::{Result, read_text, write_if_changed};

/// A folder for the seed, and for a copy of the sheet as it was written.
const MEMORY: &str = ".mark";
const SHEET: &str = "marks.csv";

pub struct Destination(PathBuf);

pub fn is_ours(folder: &Path) -> bool {
    folder.join(MEMORY).is_dir()
}

impl Destination {
    /// `to_write` are the files and folders that will be written in it.
    pub fn open(folder: &Path, hand_ins: &Path, to_write: &[&str]) -> Result<Destination> {
        let shown = folder.display();
        // A new folder beside the hand-ins does no harm, and is passed over from then on.
        let is_beside = |class: &Path| real(&folder.join("..")) == class;
        let class = real(hand_ins);
        if real(folder).starts_with(&class)
            && !(is_ours(folder) || !folder.exists() && is_beside(&class))
        {
            return Err(format!(
                "{shown} is among the hand-ins, which are never changed; choose another --output"
            ));
        }
        for name in to_write {
            let claim = folder.join(MEMORY).join(format!("wrote-{name}"));
            if folder.join(name).exists() && !claim.exists() {
                return Err(format!(
                    "{shown} already has {name}, which was left alone; choose another --output"
                ));
            }
            write_if_changed(&claim, "")?;
        }
        Ok(Destination(folder.into()))
    }

    /// The seed that was given, or else the one last used here, or else one that nobody could guess.
    pub fn seed(&self, given: Option<u64>) -> Result<u64> {
        let file = self.0.join(MEMORY).join("seed");
        let last = || read_text(&file).ok()?.trim().parse().ok();
        let fresh = || RandomState::new().hash_one(0) % 1_000_000_000;
        let seed = given.or_else(last).unwrap_or_else(fresh);
        write_if_changed(&file, seed.to_string())?;
        Ok(seed)
    }

    pub fn check_sheet_is_ours(&self) -> Result<()> {
        let (sheet, copy) = (self.0.join(SHEET), self.0.join(MEMORY).join(SHEET));
        let is_as_written = |now| fs::read(copy).is_ok_and(|written| written == now);
        if sheet.exists() && !fs::read(&sheet).is_ok_and(is_as_written) {
            return Err(format!(
                "{} has been edited, so it was left alone; rename it, and mark again",
                sheet.display()
            ));
        }
        Ok(())
    }

    pub fn write_sheet(&self, sheet: &[u8]) -> Result<PathBuf> {
        // It may have been saved while the class was being marked.
        self.check_sheet_is_ours()?;
        let path = self.write(SHEET, sheet)?;
        write_if_changed(&self.0.join(MEMORY).join(SHEET), sheet)?;
        Ok(path)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> Result<PathBuf> {
        let path = self.0.join(name);
        write_if_changed(&path, content)?;
        Ok(path)
    }
}

/// A path with no links or `..` in it, though its end may not exist yet.
fn real(path: &Path) -> PathBuf {
    let mut real = PathBuf::new();
    for part in &std::path::absolute(path).unwrap_or_default() {
        if part == ".." {
            real.pop();
        } else {
            real.push(part);
            // On Windows, `C:` alone would stand for the current folder of that drive.
            if real.has_root() {
                real = real.canonicalize().unwrap_or(real);
            }
        }
    }
    real
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_of_the_instructors_or_the_students_is_replaced() {
        let top = tempfile::tempdir().unwrap();
        let at = |path: &str| top.path().join(path);
        write_if_changed(&at("class/ada/main.rs"), "").unwrap();
        write_if_changed(&at("site/pages/mine.html"), "").unwrap();
        let open = |path| Destination::open(&at(path), &at("class"), &["pages"]);
        for path in ["class", "class/ada", "new/../class/ada/out", "site"] {
            assert!(open(path).is_err(), "{path}");
        }
        let seed = open("class/out").unwrap().seed(None).unwrap();
        let out = open("class/out").unwrap();
        assert_eq!(out.seed(None), Ok(seed));
        assert_eq!((out.seed(Some(5)), out.seed(None)), (Ok(5), Ok(5)));

        out.write_sheet(b"first").unwrap();
        let sheet = out.write_sheet(b"second").unwrap();
        fs::write(&sheet, "edited").unwrap();
        assert!(out.write_sheet(b"third").unwrap_err().contains("edited"));
        assert_eq!(fs::read(&sheet).unwrap(), b"edited");
    }
}
