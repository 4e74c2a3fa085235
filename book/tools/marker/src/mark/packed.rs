//! Files as they lie in folders and zips. Each is listed first, and unpacked only if it is needed.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use course::{MANIFEST, Result, name_of};
use unicode_normalization::UnicodeNormalization;
use zip::ZipArchive;

/// The most that one student's files may come to, without those that [`is_clutter`] leaves out.
const HAND_IN_LIMIT_MIB: u64 = 1024;
/// Each file counts for a block of disk at least, so that their number is limited too.
const BLOCK: u64 = 4096;
const DEPTH_LIMIT: usize = 32;

#[derive(Clone)]
pub struct Entry {
    /// Its place in the hand-in, with `/`. A zip counts as a folder. Messages use this alone,
    /// since a student reads them.
    pub path: String,
    pub size: u64,
    place: Place,
}

#[derive(Clone)]
enum Place {
    Folder(PathBuf),
    File(PathBuf),
    InZip(Arc<Mutex<ZipArchive<File>>>, usize),
    /// A symbolic link, a pipe or a device. It could lead to any of the marker's files.
    Link,
}

impl Entry {
    /// A folder or a file from the command line, where a link is the user's own and is followed.
    pub fn named_by_user(path: &Path) -> Result<Entry> {
        let found = (path.canonicalize()).and_then(|real| Entry::on_disk(real, name_of(path)));
        found.map_err(|error| format!("cannot read {}: {error}", path.display()))
    }

    fn on_disk(file: PathBuf, path: String) -> io::Result<Entry> {
        let about = fs::symlink_metadata(&file)?;
        let place = match about.file_type() {
            kind if kind.is_dir() => Place::Folder(file),
            kind if kind.is_file() => Place::File(file),
            _ => Place::Link,
        };
        let size = about.len().max(BLOCK);
        Ok(Entry { path, size, place })
    }

    pub fn folder(&self) -> Option<&Path> {
        match &self.place {
            Place::Folder(folder) => Some(folder),
            _ => None,
        }
    }

    pub fn is_link(&self) -> bool {
        matches!(self.place, Place::Link)
    }

    pub fn is_zip(&self) -> bool {
        self.folder().is_none() && self.path.to_lowercase().ends_with(".zip")
    }

    pub fn read(&self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.copy_to(&mut bytes).map_err(|it| self.blame(it))?;
        Ok(bytes)
    }

    fn blame(&self, error: impl std::fmt::Display) -> String {
        format!("cannot read {}: {error}", self.path)
    }

    fn copy_to(&self, to: &mut impl Write) -> io::Result<()> {
        // A zip may lie about a size.
        let mut copy = |from: &mut dyn Read| io::copy(&mut from.take(self.size + 1), to);
        let copied = match &self.place {
            Place::File(file) => copy(&mut File::open(file)?)?,
            Place::InZip(zip, index) => {
                let mut zip = zip.lock().unwrap_or_else(PoisonError::into_inner);
                copy(&mut zip.by_index(*index)?)?
            }
            _ => return Err(io::Error::other("it is a link, and no link is followed")),
        };
        if copied > self.size {
            return Err(io::Error::other("it is larger than its zip says"));
        }
        Ok(())
    }

    /// What is directly in a folder, or anywhere in a zip, by paths from there.
    pub fn contents(&self) -> Result<Vec<Entry>> {
        let listed = match &self.place {
            Place::Folder(folder) => list_folder(folder),
            Place::File(file) => File::open(file).and_then(list_zip),
            _ => tempfile::tempfile().and_then(|mut copy| {
                self.copy_to(&mut copy)?;
                list_zip(copy)
            }),
        };
        listed.map_err(|error| self.blame(error))
    }
}

fn list_folder(folder: &Path) -> io::Result<Vec<Entry>> {
    let entry = |found: fs::DirEntry| {
        Entry::on_disk(found.path(), tidy(&found.file_name().to_string_lossy())?)
    };
    fs::read_dir(folder)?.map(|found| entry(found?)).collect()
}

fn list_zip(file: File) -> io::Result<Vec<Entry>> {
    let shared = Arc::new(Mutex::new(ZipArchive::new(file)?));
    let mut zip = shared.lock().unwrap_or_else(PoisonError::into_inner);
    let mut entries = Vec::new();
    for index in 0..zip.len() {
        let file = zip.by_index_raw(index)?;
        // macOS writes UTF-8 without saying so, and `name` would read it as an old DOS code page.
        let name = str::from_utf8(file.name_raw()).unwrap_or(file.name());
        if name.ends_with(['/', '\\']) {
            continue;
        }
        entries.push(Entry {
            path: tidy(name)?,
            size: file.size().clamp(BLOCK, u64::MAX - 1),
            place: match file.is_symlink() {
                true => Place::Link,
                false => Place::InZip(shared.clone(), index),
            },
        });
    }
    Ok(entries)
}

/// A path with `/` alone between its parts, where some of Windows's tools write `\`, and with
/// each accent joined to its letter as it is typed, where macOS writes them apart.
fn tidy(name: &str) -> io::Result<String> {
    let parts: Vec<&str> = name.split(['/', '\\']).collect();
    if parts.contains(&"..") || matches!(parts[0].as_bytes(), [] | [_, b':']) {
        return Err(io::Error::other(format!("{name} leads outside its folder")));
    }
    let parts = parts.into_iter().filter(|part| !["", "."].contains(part));
    Ok(parts.collect::<Vec<_>>().join("/").nfc().collect())
}

/// Whether a system or an editor left a file or a folder of this name.
pub fn is_litter(name: &str) -> bool {
    name.starts_with('.') || ["", "__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name)
}

/// Litter, and cargo's `target`. Under `src`, that name is a module's.
fn is_clutter(path: &str) -> bool {
    // The first part names the hand-in itself, which may be called anything.
    let mut parts = path.split('/').skip(1);
    let mut above_src = parts.clone().take_while(|part| *part != "src");
    parts.any(is_litter) || above_src.any(|part| part == "target")
}

pub fn total_size<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> u64 {
    (entries.into_iter().map(|entry| entry.size)).fold(0, u64::saturating_add)
}

/// Every file of one hand-in, in order, with its folders and zips opened.
pub fn files_in(mut level: Vec<Entry>) -> Result<Vec<Entry>> {
    let (mut files, mut size) = (Vec::<Entry>::new(), 0_u64);
    let mut admit = |entries: &mut Vec<Entry>| {
        entries.retain(|entry| !is_clutter(&entry.path));
        size = size.saturating_add(total_size(&*entries));
        if size > HAND_IN_LIMIT_MIB << 20 {
            return Err(format!(
                "it unpacks to more than {HAND_IN_LIMIT_MIB} MiB; hand in the game alone"
            ));
        }
        Ok(())
    };
    admit(&mut level)?;
    for _ in 0..DEPTH_LIMIT {
        let is_packed = |entry: &Entry| entry.folder().is_some() || entry.is_zip();
        let (packed, plain): (Vec<_>, Vec<_>) = level.drain(..).partition(is_packed);
        files.extend(plain);
        let crates = files.iter().filter_map(|it| it.path.strip_suffix(MANIFEST));
        let crates: Vec<String> = crates.map(String::from).collect();
        for outer in packed {
            // A zip in a crate is one of that crate's files.
            let is_in = |root: &String| outer.path.starts_with(root);
            if outer.is_zip() && crates.iter().any(is_in) {
                files.push(outer);
                continue;
            }
            let mut inner = outer.contents()?;
            for entry in &mut inner {
                entry.path = format!("{}/{}", outer.path, entry.path);
            }
            admit(&mut inner)?;
            level.extend(inner);
        }
        if level.is_empty() {
            files.sort_by(|a, b| a.path.cmp(&b.path));
            return Ok(files);
        }
    }
    Err(format!("it is packed more than {DEPTH_LIMIT} deep"))
}
