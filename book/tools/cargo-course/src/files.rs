//! Reading and writing files, with errors that name them.

use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::path::{Path, PathBuf};

use crate::Result;

const TEXT_LIMIT_MIB: u64 = 4;

/// A text file, the same whichever line endings and byte-order mark it was saved with.
pub fn read_text(path: &Path) -> Result<String> {
    let failed = |error| format!("cannot read {}: {error}", path.display());
    if fs::metadata(path).map_err(failed)?.len() > TEXT_LIMIT_MIB << 20 {
        return Err(format!(
            "{} is too large: the limit is {TEXT_LIMIT_MIB} MiB",
            path.display()
        ));
    }
    Ok(plain_text(&fs::read_to_string(path).map_err(failed)?))
}

/// Without a byte-order mark, and with `\n` alone at the end of each line.
pub fn plain_text(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n")
}

/// A number to name a file after, which is the same from run to run.
pub fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

/// Writes a file and its folders. An equal file is left alone, so cargo has nothing to rebuild.
pub fn write_if_changed(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    if fs::read(path).is_ok_and(|old| old == content.as_ref()) {
        return Ok(());
    }
    fs::create_dir_all(path.parent().unwrap_or(path))
        .and_then(|()| fs::write(path, content))
        .map_err(|error| format!("cannot write {}: {error}", path.display()))
}

/// What a folder holds, in order of name, without hidden files such as `.DS_Store`.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    let failed = |error| format!("cannot read {}: {error}", folder.display());
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).map_err(failed)? {
        let entry = entry.map_err(failed)?;
        if !entry.file_name().to_string_lossy().starts_with('.') {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}

/// The last part of a path.
pub fn name_of(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

/// Copies a file or a folder, touching only what differs.
pub fn mirror(from: &Path, to: &Path) -> Result<()> {
    if from.is_dir() {
        return list(from)?
            .iter()
            .try_for_each(|path| mirror(path, &to.join(name_of(path))));
    }
    write_if_changed(
        to,
        fs::read(from).map_err(|error| format!("{}: {error}", from.display()))?,
    )
}
