//! Runs the programs that draw the book's pictures, and keeps what they draw.

use std::collections::BTreeSet;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;

use course::{Course, Result, Workshop, list, mirror, name_of, output, write_if_changed};

/// Where pictures go, from `book/src`. mdBook copies them from there.
const GENERATED: &str = "generated";

pub struct Studio<'a> {
    course: &'a Course,
    pub workshop: Workshop<'a>,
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
    pub fn open(course: &'a Course) -> Result<Studio<'a>> {
        Ok(Studio {
            course,
            workshop: Workshop::open(course, "book")?,
            pictures: BTreeSet::new(),
        })
    }

    /// Has `take` write the file that `option` names, and gives its path from `book/src`.
    pub fn picture(
        &mut self,
        take: &Take,
        ticks: u64,
        option: &str,
        extension: &str,
    ) -> Result<String> {
        let built = fs::metadata(self.workshop.binary(&take.program))
            .and_then(|file| file.modified())
            .ok();
        let name = format!("{:016x}.{extension}", hash((take, ticks, built)));
        let path = self.generated().join(&name);
        if !path.exists() {
            let draft = self.workshop.folder.join(format!("draft.{extension}"));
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

    fn command(&self, take: &Take, ticks: u64) -> Result<Command> {
        let replay = self.workshop.folder.join("take.replay");
        write_if_changed(&replay, &take.replay)?;
        let mut command = Command::new(self.workshop.binary(&take.program));
        command
            .args(&take.options)
            .args(["--ticks", &ticks.to_string(), "--replay"])
            .arg(replay);
        Ok(command)
    }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
