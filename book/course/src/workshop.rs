//! Compiles copies of games under `target/`: a chapter's stages, or an exercise being checked.

use std::collections::BTreeSet;
use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::{Course, MANIFEST, Result, Source, list, name_of, write_if_changed};

/// The most that a crate may hold besides its Rust files.
const OTHER_FILES_LIMIT_MIB: u64 = 64;
const DEPTH_LIMIT: usize = 16;

/// A half-written program has unused parts, and that is no fault.
const QUIET: &str = "\n[lints.rust]\nwarnings = \"allow\"\n";

/// A cargo workspace of its own, laid out like the course so that paths to `assets/` hold.
pub struct Workshop<'a> {
    course: &'a Course,
    pub folder: PathBuf,
    /// Starts each program's name. Every program is built into the one `target/debug`.
    prefix: String,
    programs: Vec<(String, Option<Source>)>,
    _lock: File,
}

impl<'a> Workshop<'a> {
    /// Opens `target/NAME`, waiting for anyone else who has it. `name` may have a `/` in it.
    pub fn open(course: &'a Course, name: &str) -> Result<Workshop<'a>> {
        let folder = course.target().join(name);
        let lock = fs::create_dir_all(&folder).and_then(|()| File::create(folder.join("lock")));
        let lock = lock.and_then(|file| file.lock().map(|()| file));
        Ok(Workshop {
            course,
            _lock: lock.map_err(|error| format!("cannot use {}: {error}", folder.display()))?,
            folder,
            prefix: name.into(),
            programs: Vec::new(),
        })
    }

    /// Adds `source` to what will be compiled, unless it is there, and gives its program's name.
    pub fn add(&mut self, label: &str, source: Source) -> Result<String> {
        if let Some((name, _)) = self
            .programs
            .iter()
            .find(|(_, known)| known.as_ref() == Some(&source))
        {
            return Ok(name.clone());
        }
        let name = self.write(label, &source)?;
        self.programs.push((name.clone(), Some(source)));
        Ok(name)
    }

    /// Adds a copy of the crate in `folder`, with its pictures and any other files.
    ///
    /// The copy's program has another name, so the original may be running, even on Windows.
    pub fn add_crate(&mut self, label: &str, folder: &Path) -> Result<String> {
        let name = self.write(label, &Source::read(folder)?)?;
        let copy = self.folder_of(&name);
        let (wanted, there) = (other_files(folder)?, other_files(&copy)?);
        for stale in there.difference(&wanted) {
            fs::remove_file(copy.join(stale))
                .map_err(|error| format!("{}: {error}", stale.display()))?;
        }
        wanted
            .iter()
            .try_for_each(|path| mirror(&folder.join(path), &copy.join(path)))?;
        self.programs.push((name.clone(), None));
        Ok(name)
    }

    fn write(&self, label: &str, source: &Source) -> Result<String> {
        let name =
            format!("{}-{label}", self.prefix).replace(|c: char| !c.is_ascii_alphanumeric(), "-");
        source.write_crate(&self.folder_of(&name), &name, QUIET)?;
        Ok(name)
    }

    pub fn folder_of(&self, program: &str) -> PathBuf {
        self.folder.join("programs").join(program)
    }

    pub fn binary(&self, program: &str) -> PathBuf {
        let file = format!("{program}{}", env::consts::EXE_SUFFIX);
        self.course.target().join("debug").join(file)
    }

    /// Compiles every program in one run of cargo, at this `opt-level`.
    pub fn compile(&self, optimization: u8) -> Result<()> {
        if self.programs.is_empty() {
            return Ok(());
        }
        let names = self.programs.iter().map(|(name, _)| name);
        let members: Vec<String> = names
            .clone()
            .map(|name| format!("programs/{name}"))
            .collect();
        let root = &self.course.root;
        let mut manifest = self
            .course
            .workspace_tables(&root.to_string_lossy(), &members)?;
        for name in names {
            // Keeping work for the next compile is worth the disk only where there is no crowd.
            let incremental = optimization > 0;
            manifest += &format!(
                "\n[profile.dev.package.{name}]\nopt-level = {optimization}\ndebug = false\nincremental = {incremental}\n"
            );
        }
        write_if_changed(&self.folder.join(MANIFEST), manifest)?;
        mirror(&root.join("Cargo.lock"), &self.folder.join("Cargo.lock"))?;
        mirror(&root.join("assets"), &self.folder.join("assets"))?;
        let mut cargo = self.course.cargo();
        cargo.args([
            "build",
            "--quiet",
            "--bins",
            "--color",
            "never",
            "--manifest-path",
        ]);
        output(cargo.arg(self.folder.join(MANIFEST))).map(drop)
    }
}

/// What a command prints, or if it fails, what it complains of.
pub fn output(command: &mut Command) -> Result<String> {
    let ended = command.stdin(Stdio::null()).output();
    let ended =
        ended.map_err(|error| format!("cannot run {:?}: {error}", command.get_program()))?;
    if !ended.status.success() {
        return Err(String::from_utf8_lossy(&ended.stderr)
            .trim_start_matches("error: ")
            .into());
    }
    Ok(String::from_utf8_lossy(&ended.stdout).into())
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

/// The files of a crate that are not Rust's or cargo's, by their paths within it.
pub fn other_files(folder: &Path) -> Result<BTreeSet<PathBuf>> {
    let (mut files, mut bytes) = (BTreeSet::new(), 0);
    let mut folders = vec![PathBuf::new()];
    while let Some(inner) = folders.pop() {
        for path in list(&folder.join(&inner))? {
            let name = name_of(&path);
            if ["target", MANIFEST, "Cargo.lock"].contains(&&*name) || name.ends_with(".rs") {
                continue;
            } else if path.is_dir() && inner.iter().count() < DEPTH_LIMIT {
                folders.push(inner.join(name));
            } else if path.is_file() {
                // Each file counts for a block of disk, so that their number is limited too.
                bytes += path.metadata().map_or(0, |file| file.len()).max(4096);
                files.insert(inner.join(name));
            }
            if bytes > OTHER_FILES_LIMIT_MIB << 20 {
                return Err(format!(
                    "{} holds more than {OTHER_FILES_LIMIT_MIB} MiB; move what the game doesn't need out of it",
                    folder.display()
                ));
            }
        }
    }
    Ok(files)
}
