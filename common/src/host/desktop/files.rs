//! Reading the files that a run is given, and making sure that its outputs destroy nothing.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

const MIB: u64 = 1024 * 1024;

/// The text of a file of at most `limit` MiB. `what` is its kind, for messages.
pub fn read_text(path: &Path, what: &str, limit: u64) -> Result<String, String> {
    let name = path.display();
    let failed = |error: io::Error| format!("cannot read the {what} {name}: {error}");
    let too_large = || format!("{name} is too large: a {what} may have up to {limit} MiB");
    let file = File::open(path).map_err(failed)?;
    if file.metadata().map_err(failed)?.len() > limit * MIB {
        return Err(too_large());
    }
    // A pipe doesn't know its size, so count while reading too.
    let mut bytes = Vec::new();
    file.take(limit * MIB + 1)
        .read_to_end(&mut bytes)
        .map_err(failed)?;
    if bytes.len() as u64 > limit * MIB {
        return Err(too_large());
    }
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// Whether a file is an earlier output of the same kind, which is all that an output may replace.
pub type IsOurs = fn(&mut dyn BufRead) -> io::Result<bool>;

/// The files that a run reads or writes, each with the option that named it.
#[derive(Default)]
pub struct Claims(Vec<(PathBuf, &'static str)>);

impl Claims {
    /// Notes that `option` uses the file at `path`, which exists, unless another already does.
    pub fn claim(&mut self, path: &Path, option: &'static str) -> Result<(), String> {
        let real = fs::canonicalize(path).unwrap_or_else(|_| path.into());
        if let Some((_, other)) = self.0.iter().find(|(claimed, _)| *claimed == real) {
            let name = path.display();
            return Err(format!(
                "{other} and {option} both name {name}; give each its own file"
            ));
        }
        self.0.push((real, option));
        Ok(())
    }

    /// Makes sure that a file can be made at `path`, where there is at most an empty one.
    pub fn claim_new(&mut self, path: &Path, option: &'static str) -> Result<(), String> {
        let name = path.display();
        let failed = |error: io::Error| format!("{option} cannot write {name}: {error}");
        if path == Path::new("-") {
            return Err(format!("{option} needs the name of a file, not `-`"));
        }
        if let Ok(old) = fs::metadata(path) {
            if old.len() > 0 || !old.is_file() {
                return Err(format!(
                    "{option} would overwrite {name}; choose a new name, or delete it first"
                ));
            }
            OpenOptions::new().write(true).open(path).map_err(failed)?;
            return self.claim(path, option);
        }
        File::create_new(path).map_err(failed)?;
        let claimed = self.claim(path, option);
        fs::remove_file(path).map_err(failed)?;
        claimed
    }

    /// Makes sure that `path` can be written and is safe to replace, and leaves it as it was.
    pub fn claim_output(
        &mut self,
        path: &Path,
        option: &'static str,
        is_ours: IsOurs,
    ) -> Result<(), String> {
        let name = path.display();
        let failed = |error: io::Error| format!("{option} cannot write {name}: {error}");
        let Ok(old) = fs::metadata(path) else {
            return self.claim_new(path, option);
        };
        if !old.is_file() && !old.is_dir() {
            // A pipe or a device holds nothing to lose.
            return Ok(());
        }
        self.claim(path, option)?;
        let opened = OpenOptions::new().read(true).write(true).open(path);
        let mut file = BufReader::new(opened.map_err(failed)?);
        if old.len() == 0 || is_ours(&mut file).map_err(failed)? {
            return Ok(());
        }
        Err(format!(
            "{option} would overwrite {name}, which no {option} wrote; choose another name, or delete it first"
        ))
    }
}
