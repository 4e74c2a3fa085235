//! The code of one game, as a student types it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use crate::{Result, list, manifest, name_of, read_text, write_if_changed};

pub const MANIFEST: &str = "Cargo.toml";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Source {
    /// The text of each file, by a path such as `src/main.rs`.
    ///
    /// [`MANIFEST`] holds only the tables that a chapter may change, such as `[dependencies]`.
    pub files: BTreeMap<String, String>,
}

impl Source {
    /// The source of the crate in `folder`.
    pub fn read(folder: &Path) -> Result<Source> {
        let mut source = Source::default();
        let tables = manifest::taught_tables(manifest::read(&folder.join(MANIFEST))?);
        source.files.insert(MANIFEST.into(), tables);
        source.read_folder(&folder.join("src"), "src")?;
        Ok(source)
    }

    fn read_folder(&mut self, folder: &Path, prefix: &str) -> Result<()> {
        for path in list(folder)? {
            let name = format!("{prefix}/{}", name_of(&path));
            if path.is_dir() {
                self.read_folder(&path, &name)?;
            } else if name.ends_with(".rs") {
                self.files.insert(name, read_text(&path)?);
            }
        }
        Ok(())
    }

    /// What the first lesson starts from.
    pub fn empty_game() -> Source {
        let files = [
            (MANIFEST, "[dependencies]\ncommon.workspace = true\n"),
            ("src/main.rs", include_str!("../empty_game.rs")),
        ];
        Source {
            files: files
                .map(|(path, text)| (path.into(), text.replace("\r\n", "\n")))
                .into(),
        }
    }

    /// Each file that differs in `new`: its path, and its text on each side that has it.
    pub fn changes<'a>(
        &'a self,
        new: &'a Source,
    ) -> impl Iterator<Item = (&'a str, Option<&'a str>, Option<&'a str>)> {
        let paths: BTreeSet<&String> = self.files.keys().chain(new.files.keys()).collect();
        let text = |source: &'a Source, path| source.files.get(path).map(String::as_str);
        let pairs = paths
            .into_iter()
            .map(move |path| (&**path, text(self, path), text(new, path)));
        pairs.filter(|(_, old, new)| old != new)
    }

    /// Writes a crate whose package and program are called `name`, with `more` at the end of its
    /// manifest. Any other Rust file in its `src/` is deleted, so `folder` must be new or ours.
    pub fn write_crate(&self, folder: &Path, name: &str, more: &str) -> Result<()> {
        let old = Source::read(folder).unwrap_or_default();
        for path in old
            .files
            .keys()
            .filter(|path| !self.files.contains_key(*path))
        {
            fs::remove_file(folder.join(path)).map_err(|error| format!("{path}: {error}"))?;
        }
        for (path, text) in &self.files {
            if path == MANIFEST {
                write_if_changed(&folder.join(path), manifest::package(name) + text + more)?;
            } else {
                write_if_changed(&folder.join(path), text)?;
            }
        }
        Ok(())
    }
}
