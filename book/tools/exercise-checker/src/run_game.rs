//! Runs a game with no window, whether it finishes, panics, floods its output or never ends.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use common::tools::Trace;
use course::{Result, write_if_changed};

use crate::exercise_play::Play;

/// A game is stopped if it goes this long without finishing a tick,
pub const STALL: Duration = Duration::from_secs(2);
/// or this long before its first, since a virus scanner may hold a new program up,
const FIRST_STALL: Duration = Duration::from_secs(5);
/// or this long in all,
const WHOLE_RUN: Duration = Duration::from_secs(20);
/// or if it writes this many bytes to any one file.
const OUTPUT_LIMIT: u64 = 64 << 20;
/// How much of what it printed is kept.
const KEPT_BYTES: u64 = 1 << 20;

pub struct Run {
    pub trace: Trace,
    /// `None` if it had to be stopped.
    pub status: Option<ExitStatus>,
    pub stdout: String,
    pub stderr: String,
}

/// One play with one seed, as files in a folder.
pub struct Setup {
    folder: PathBuf,
    /// What a game is given to play it: each option, with its file.
    pub options: Vec<(&'static str, PathBuf)>,
}

impl Setup {
    pub fn new(folder: &Path, play: &Play, seed: usize) -> Result<Setup> {
        let mut options = Vec::new();
        let files = [
            ("--replay", "play.replay", Some(play.replay(seed))),
            ("--level", "level.txt", play.level.clone()),
        ];
        for (option, name, text) in files {
            if let Some(text) = text {
                write_if_changed(&folder.join(name), text)?;
                options.push((option, folder.join(name)));
            }
        }
        Ok(Setup {
            folder: folder.into(),
            options,
        })
    }

    /// Where a run that is given `--screenshot` should put it.
    pub fn frame(&self) -> PathBuf {
        self.folder.join("frame.png")
    }

    pub fn run(&self, program: &Path, ticks: usize, more: &[&std::ffi::OsStr]) -> Result<Run> {
        let files = ["trace.csv", "stdout.txt", "stderr.txt"].map(|name| self.folder.join(name));
        let attempt = || -> io::Result<Run> {
            File::create(&files[0])?;
            File::create(self.frame())?;
            let mut command = Command::new(program);
            for (option, path) in &self.options {
                command.arg(option).arg(path);
            }
            command
                .args(["--ticks", &ticks.to_string(), "--trace"])
                .arg(&files[0])
                .args(more);
            command
                .current_dir(&self.folder)
                .env("RUST_BACKTRACE", "0")
                .stdin(Stdio::null());
            let mut child = command
                .stdout(File::create(&files[1])?)
                .stderr(File::create(&files[2])?)
                .spawn()?;
            Ok(Run {
                status: wait(&mut child, &files)?,
                trace: Trace::parse(&take_text(&files[0], OUTPUT_LIMIT)?),
                stdout: take_text(&files[1], KEPT_BYTES)?,
                stderr: take_text(&files[2], KEPT_BYTES)?,
            })
        };
        attempt().map_err(|error| format!("cannot run {}: {error}", program.display()))
    }
}

/// Waits for the game to end, or stops it. The first of its `files` is the trace.
fn wait(child: &mut Child, files: &[PathBuf; 3]) -> io::Result<Option<ExitStatus>> {
    let start = Instant::now();
    let (mut traced, mut deadline) = (0, start + FIRST_STALL);
    loop {
        if let Some(status) = child.try_wait()? {
            return Ok(Some(status));
        }
        let sizes = files
            .each_ref()
            .map(|path| fs::metadata(path).map_or(0, |file| file.len()));
        if sizes[0] > traced {
            (traced, deadline) = (sizes[0], Instant::now() + STALL);
        }
        if Instant::now() > deadline.min(start + WHOLE_RUN)
            || sizes.iter().any(|&size| size > OUTPUT_LIMIT)
        {
            child.kill()?;
            child.wait()?;
            return Ok(None);
        }
        sleep(Duration::from_micros(500));
    }
}

/// The start of a file, which is then emptied.
fn take_text(path: &Path, limit: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit).read_to_end(&mut bytes)?;
    File::create(path)?;
    Ok(String::from_utf8_lossy(&bytes).into())
}
