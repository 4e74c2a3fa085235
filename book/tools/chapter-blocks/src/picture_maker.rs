//! Runs the programs that draw the book's pictures, and keeps what they draw.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use common::tools::Trace;
use course::{Course, Result, hash, list, mirror, name_of, write_if_changed};
use game_compiler::{Built, ScratchWorkspace, output};

/// Where pictures go, from `book/src`. mdBook copies them from there.
const GENERATED: &str = "generated";

pub struct PictureMaker<'a> {
    course: &'a Course,
    pub workspace: ScratchWorkspace<'a>,
    /// The lessons, as compiled for the page.
    pub wasm: Built,
    /// The files that this build has asked for.
    used: BTreeSet<String>,
}

/// A program, and what to do to it.
#[derive(Clone, Hash)]
pub struct Playback {
    pub program: String,
    pub options: Vec<String>,
    pub replay: String,
}

impl<'a> PictureMaker<'a> {
    pub fn open(course: &'a Course) -> Result<PictureMaker<'a>> {
        Ok(PictureMaker {
            course,
            workspace: ScratchWorkspace::open(course, "book")?,
            wasm: Built::default(),
            used: BTreeSet::new(),
        })
    }

    /// Has `playback` write the file that `option` names, and gives its path from `book/src`.
    pub fn picture(
        &mut self,
        playback: &Playback,
        ticks: u64,
        option: &str,
        extension: &str,
    ) -> Result<String> {
        let name = self.make(&self.generated(), playback, ticks, option, extension)?;
        Ok(format!("{GENERATED}/{name}"))
    }

    /// The values of the first `ticks` ticks.
    pub fn trace(&mut self, playback: &Playback, ticks: u64) -> Result<Trace> {
        let name = self.make(&self.traces(), playback, ticks, "--trace", "csv")?;
        let csv = fs::read_to_string(self.traces().join(&name));
        Ok(Trace::parse(
            &csv.map_err(|error| format!("{name}: {error}"))?,
        ))
    }

    /// Gives the name of the file in `folder`. It is made only if no earlier build made the same.
    fn make(
        &mut self,
        folder: &Path,
        playback: &Playback,
        ticks: u64,
        option: &str,
        extension: &str,
    ) -> Result<String> {
        let built = fs::metadata(self.workspace.binary(&playback.program)?)
            .and_then(|file| file.modified());
        let name = format!("{:016x}.{extension}", hash((playback, ticks, built.ok())));
        if !folder.join(&name).exists() {
            let draft = self.workspace.folder.join(format!("draft.{extension}"));
            // A game may refuse to replace it. It is not there the first time.
            let _ = fs::remove_file(&draft);
            output(self.command(playback, ticks)?.arg(option).arg(&draft))?;
            mirror(&draft, &folder.join(&name))?;
        }
        self.used.insert(name.clone());
        Ok(name)
    }

    /// Puts a file of text beside the pictures, and gives its path from `book/src`.
    pub fn keep(&mut self, name: &str, text: &str) -> Result<String> {
        write_if_changed(&self.generated().join(name), text)?;
        self.used.insert(name.into());
        Ok(format!("{GENERATED}/{name}"))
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

    /// Deletes the files of earlier builds that this one has not asked for.
    pub fn forget_old_files(&self) {
        let folders = [self.generated(), self.traces()];
        for path in folders
            .iter()
            .flat_map(|folder| list(folder).unwrap_or_default())
        {
            if !self.used.contains(&name_of(&path)) {
                // One that stays costs only space.
                let _ = fs::remove_file(path);
            }
        }
    }

    fn traces(&self) -> PathBuf {
        self.workspace.folder.join("traces")
    }

    fn generated(&self) -> PathBuf {
        self.course.root.join("book").join("src").join(GENERATED)
    }

    fn command(&self, playback: &Playback, ticks: u64) -> Result<Command> {
        let replay = self.workspace.folder.join("take.replay");
        write_if_changed(&replay, &playback.replay)?;
        let mut command = Command::new(self.workspace.binary(&playback.program)?);
        command
            .args(&playback.options)
            .args(["--ticks", &ticks.to_string(), "--replay"])
            .arg(replay);
        Ok(command)
    }
}
