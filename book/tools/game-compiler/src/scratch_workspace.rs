//! Compiles copies of games under `target/`: a chapter's stages, or an exercise being checked.

use std::fs::{self, File};
use std::path::PathBuf;

use course::{Course, MANIFEST, Result, Source, mirror, write_if_changed};

use crate::{Built, build, target_folder};

/// A half-written program has unused parts, and that is no fault.
const QUIET: &str = "\n[lints.rust]\nwarnings = \"allow\"\n";
const STRICT: &str = "\n[lints.rust]\nwarnings = \"deny\"\n";

/// A cargo workspace of its own, laid out like the course so that paths to `assets/` hold.
pub struct ScratchWorkspace<'a> {
    pub(crate) course: &'a Course,
    pub folder: PathBuf,
    /// Starts each program's name. Every program is built into the one `target/debug`.
    prefix: String,
    programs: Vec<(String, Source)>,
    built: Built,
    _lock: File,
}

impl<'a> ScratchWorkspace<'a> {
    /// Opens `target/NAME`, waiting for anyone else who has it. `name` may have a `/` in it.
    pub fn open(course: &'a Course, name: &str) -> Result<ScratchWorkspace<'a>> {
        let folder = target_folder(course)?.join(name);
        let lock = fs::create_dir_all(&folder).and_then(|()| File::create(folder.join("lock")));
        let lock = lock.and_then(|file| file.lock().map(|()| file));
        Ok(ScratchWorkspace {
            course,
            _lock: lock.map_err(|error| format!("cannot use {}: {error}", folder.display()))?,
            folder,
            prefix: name.into(),
            programs: Vec::new(),
            built: Built::default(),
        })
    }

    /// Adds `source` to what will be compiled, unless it is there, and gives its program's name.
    pub fn add(&mut self, label: &str, source: Source) -> Result<String> {
        self.add_with(label, source, QUIET)
    }

    /// Like `add`, but a warning is an error. Add these first: an equal source is compiled once.
    pub fn add_finished(&mut self, label: &str, source: Source) -> Result<String> {
        self.add_with(label, source, STRICT)
    }

    fn add_with(&mut self, label: &str, source: Source, lints: &str) -> Result<String> {
        if let Some((name, _)) = self.programs.iter().find(|(_, known)| *known == source) {
            return Ok(name.clone());
        }
        let (name, folder) = self.place(label);
        source.write_crate(&folder, &name, lints)?;
        self.programs.push((name.clone(), source));
        Ok(name)
    }

    /// The name of the program with this label, and the folder for its crate.
    pub(crate) fn place(&self, label: &str) -> (String, PathBuf) {
        let name =
            format!("{}-{label}", self.prefix).replace(|c: char| !c.is_ascii_alphanumeric(), "-");
        let folder = self.folder.join("programs").join(&name);
        (name, folder)
    }

    /// The file of a program that has been compiled.
    pub fn binary(&self, program: &str) -> Result<PathBuf> {
        self.built.program(program)
    }

    /// Compiles every program in one run of cargo, at this `opt-level`.
    pub fn compile(&mut self, optimization: u8) -> Result<()> {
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
        cargo.args(["build", "--bins", "--manifest-path"]);
        self.built = build(cargo.arg(self.folder.join(MANIFEST)))?;
        Ok(())
    }
}
