//! A file that takes its name only once it is whole, so that the old one stands until then.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process;

pub struct WholeFile {
    path: PathBuf,
    /// Where it is written. A pipe or a device has nothing to lose, and is written directly.
    draft: Option<PathBuf>,
}

impl WholeFile {
    pub fn create(path: &Path) -> io::Result<(WholeFile, File)> {
        let is_device = path.exists() && !path.is_file();
        // A link stays a link: it is the file behind it that is replaced.
        let real = fs::canonicalize(path).ok().filter(|_| !is_device);
        let path = real.unwrap_or_else(|| path.into());
        let draft = (!is_device).then(|| {
            let mut name = path.clone().into_os_string();
            name.push(format!(".{}.part", process::id()));
            PathBuf::from(name)
        });
        let file = File::create(draft.as_ref().unwrap_or(&path))?;
        Ok((WholeFile { path, draft }, file))
    }

    /// Puts it in the place of the old file. Without this call, the draft is deleted.
    pub fn keep(self) -> io::Result<()> {
        (self.draft.iter()).try_for_each(|draft| fs::rename(draft, &self.path))
    }
}

impl Drop for WholeFile {
    fn drop(&mut self) {
        // After `keep` it has gone already.
        let _ = self.draft.as_ref().map(fs::remove_file);
    }
}
