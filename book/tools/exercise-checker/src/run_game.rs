//! Runs a game with no window, whether it finishes, panics, floods its output or never ends.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use common::Canvas;
use common::tools::{Trace, level_lines};
use course::{Exercise, Result};
use game_compiler::ScratchWorkspace;

use crate::compare_frames;
use crate::exercise_play::Play;

/// A game is stopped if it goes this long without finishing a tick,
const STALL: Duration = Duration::from_secs(2);
/// or this long before its first, since a virus scanner may hold a new program up,
const FIRST_STALL: Duration = Duration::from_secs(5);
/// or this long in all,
const WHOLE_RUN: Duration = Duration::from_secs(20);
/// or if it writes this many bytes to any one file.
const OUTPUT_LIMIT: u64 = 64 << 20;
/// How much of what it printed is kept.
const KEPT_BYTES: u64 = 1 << 20;

#[derive(Default)]
pub struct Run {
    pub trace: Trace,
    /// The status that it ended with, or `None` if it had to be stopped.
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
    /// The last frame, if it was asked for and the game got so far.
    pub frame: Option<Canvas>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shot {
    Plain,
    WithOverlay,
}

impl Play {
    /// Its replay for one of its seeds, carrying any level that it has.
    pub fn with_level(&self, seed: usize) -> String {
        self.replay(seed) + &level_lines(self.level.as_deref().unwrap_or_default())
    }
}

/// A game that has been compiled.
pub trait Program {
    fn run(&self, replay: &str, ticks: usize, shot: Option<Shot>) -> Result<Run>;
}

/// The file of a program that runs with all the user's rights: their own, or the course's.
pub struct Native(pub PathBuf);

impl Native {
    /// Compiles the exercise's solution, if it has one.
    pub fn solution(
        workspace: &mut ScratchWorkspace,
        exercise: &Exercise,
    ) -> Result<Option<Native>> {
        if !exercise.has_solution() {
            return Ok(None);
        }
        let name = workspace.add("solution", exercise.solution()?)?;
        workspace.compile(1)?;
        Ok(Some(Native(workspace.binary(&name)?)))
    }
}

impl Program for Native {
    fn run(&self, replay: &str, ticks: usize, shot: Option<Shot>) -> Result<Run> {
        let attempt = || -> io::Result<Run> {
            let folder = tempfile::tempdir()?;
            let file = |name| folder.path().join(name);
            let files = ["trace.csv", "stdout.txt", "stderr.txt"].map(file);
            fs::write(file("play.replay"), replay)?;
            File::create(&files[0])?;
            let mut command = Command::new(&self.0);
            command.args([
                "--replay",
                "play.replay",
                "--trace",
                "trace.csv",
                "--ticks",
                &ticks.to_string(),
            ]);
            command.args(shot.map(|_| "--screenshot=frame.png"));
            command.args((shot == Some(Shot::WithOverlay)).then_some("--overlay"));
            command
                .current_dir(&folder)
                .env("RUST_BACKTRACE", "0")
                .stdin(Stdio::null());
            let mut child = command
                .stdout(File::create(&files[1])?)
                .stderr(File::create(&files[2])?)
                .spawn()?;
            Ok(Run {
                // One that a signal ended has no status of its own.
                status: wait(&mut child, &files)?.map(|status| status.code().unwrap_or(-1)),
                trace: Trace::parse(&start_of(&files[0], OUTPUT_LIMIT)?),
                stdout: start_of(&files[1], KEPT_BYTES)?,
                stderr: start_of(&files[2], KEPT_BYTES)?,
                frame: compare_frames::load(&file("frame.png")),
            })
        };
        attempt().map_err(|error| format!("cannot run {}: {error}", self.0.display()))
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

fn start_of(path: &Path, limit: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into())
}
