//! Compiles the programs that draw the book's pictures, and runs them.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use course::{Course, MANIFEST, Result, Source, list, name_of, write_if_changed};

/// Where pictures go, from `book/src`. mdBook copies them from there.
const GENERATED: &str = "generated";

pub struct Studio<'a> {
    course: &'a Course,
    /// A workspace of its own, laid out like the course so that paths to `assets/` hold.
    folder: PathBuf,
    programs: Vec<(String, Source)>,
    pictures: BTreeSet<String>,
}

/// A program, and what to do to it.
#[derive(Clone, Hash)]
pub struct Take {
    pub program: String,
    pub options: Vec<String>,
    pub replay: String,
}

impl<'a> Studio<'a> {
    pub fn new(course: &'a Course) -> Studio<'a> {
        Studio {
            course,
            folder: course.target().join("book"),
            programs: Vec::new(),
            pictures: BTreeSet::new(),
        }
    }

    /// Notes `source` as something to compile, and gives its program's name.
    pub fn add(&mut self, label: &str, source: Source) -> String {
        if let Some((name, _)) = self.programs.iter().find(|(_, known)| *known == source) {
            return name.clone();
        }
        let name = format!(
            "book-{}",
            label.replace(|c: char| !c.is_ascii_alphanumeric(), "-")
        );
        self.programs.push((name.clone(), source));
        name
    }

    /// Compiles every program, in one run of cargo.
    pub fn compile(&self) -> Result<()> {
        if self.programs.is_empty() {
            return Ok(());
        }
        let mut members = Vec::new();
        for (name, source) in &self.programs {
            // A half-written program has unused parts, and that is no fault.
            let quiet = "\n[lints.rust]\nwarnings = \"allow\"\n";
            source.write_crate(&self.folder.join("programs").join(name), name, quiet)?;
            members.push(format!("programs/{name}"));
        }
        let root = &self.course.root;
        let tables = self
            .course
            .workspace_tables(&root.to_string_lossy(), &members)?;
        write_if_changed(&self.folder.join(MANIFEST), tables)?;
        mirror(&root.join("Cargo.lock"), &self.folder.join("Cargo.lock"))?;
        mirror(&root.join("assets"), &self.folder.join("assets"))?;

        let mut cargo = self.course.cargo();
        cargo
            .args(["build", "--quiet", "--bins", "--manifest-path"])
            .arg(self.folder.join(MANIFEST));
        // Each runs for a moment, so the time to compile is what counts.
        for (name, _) in &self.programs {
            for setting in ["opt-level=0", "debug=false", "incremental=false"] {
                cargo.args(["--config", &format!("profile.dev.package.{name}.{setting}")]);
            }
        }
        output(&mut cargo).map(drop)
    }

    /// Has `take` write the file that `option` names, and gives its path from `book/src`.
    pub fn picture(
        &mut self,
        take: &Take,
        ticks: u64,
        option: &str,
        extension: &str,
    ) -> Result<String> {
        let built = fs::metadata(self.binary(take))
            .and_then(|file| file.modified())
            .ok();
        let name = format!("{:016x}.{extension}", hash((take, ticks, built)));
        let path = self.generated().join(&name);
        if !path.exists() {
            let draft = self.folder.join(format!("draft.{extension}"));
            output(self.command(take, ticks)?.arg(option).arg(&draft))?;
            mirror(&draft, &path)?;
        }
        self.pictures.insert(name.clone());
        Ok(format!("{GENERATED}/{name}"))
    }

    /// Puts a file of text beside the pictures, and gives its path from `book/src`.
    pub fn keep(&mut self, name: &str, text: &str) -> Result<String> {
        write_if_changed(&self.generated().join(name), text)?;
        self.pictures.insert(name.into());
        Ok(format!("{GENERATED}/{name}"))
    }

    /// The CSV of the first `ticks` ticks.
    pub fn trace(&self, take: &Take, ticks: u64) -> Result<String> {
        output(self.command(take, ticks)?.args(["--trace", "-"]))
    }

    /// The width of the picture that `picture` gave this path for.
    pub fn width_of(&self, picture: &str) -> Result<u32> {
        let path = self.generated().join(name_of(Path::new(picture)));
        let png = fs::read(&path).map_err(|error| format!("{}: {error}", path.display()))?;
        // Every PNG has it in the same place.
        let bytes = png.get(16..).and_then(|rest| rest.first_chunk());
        bytes
            .map(|&bytes| u32::from_be_bytes(bytes))
            .ok_or(format!("{picture} is not a PNG"))
    }

    /// Deletes the pictures of earlier builds that this one has not asked for.
    pub fn forget_old_pictures(&self) {
        for path in list(&self.generated()).unwrap_or_default() {
            if !self.pictures.contains(&name_of(&path)) {
                // One that stays costs only space.
                let _ = fs::remove_file(path);
            }
        }
    }

    fn generated(&self) -> PathBuf {
        self.course.root.join("book").join("src").join(GENERATED)
    }

    fn binary(&self, take: &Take) -> PathBuf {
        let file = format!("{}{}", take.program, env::consts::EXE_SUFFIX);
        self.course.target().join("debug").join(file)
    }

    fn command(&self, take: &Take, ticks: u64) -> Result<Command> {
        let replay = self.folder.join("take.replay");
        write_if_changed(&replay, &take.replay)?;
        let mut command = Command::new(self.binary(take));
        command
            .args(&take.options)
            .args(["--ticks", &ticks.to_string(), "--replay"])
            .arg(replay);
        Ok(command)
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

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// Copies a file or a folder, touching only what differs.
fn mirror(from: &Path, to: &Path) -> Result<()> {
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
