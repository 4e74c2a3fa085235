//! Finding, building and starting lessons.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;

use common::tools::Outline;
use course::Course;
use image::RgbImage;

use crate::{Trace, load_picture};

/// The top folder of the course.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// A cargo command, to be run in the top folder.
pub fn cargo() -> Command {
    course().cargo()
}

fn course() -> Course {
    Course::around(root()).unwrap()
}

/// Runs a command that must succeed, and gives what it printed.
#[track_caller]
pub fn stdout_of(command: &mut Command) -> Vec<u8> {
    let output = match command.output() {
        Ok(output) => output,
        Err(error) => panic!("cannot start {command:?}: {error}"),
    };
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?} failed: {errors}");
    output.stdout
}

/// Where cargo builds.
pub(crate) fn target_folder() -> PathBuf {
    game_compiler::target_folder(&course()).unwrap()
}

/// The program of one of a package's examples, built first.
pub fn example(package: &str, name: &str) -> PathBuf {
    built(&["-p", package, "--example", name], name)
}

/// The program of a package that has one of its own name, built first.
pub fn program(package: &str) -> PathBuf {
    built(&["-p", package], package)
}

/// The file of the program `name`, which `cargo build` makes when given these arguments.
fn built(arguments: &[&str], name: &str) -> PathBuf {
    let built = game_compiler::build(cargo().arg("build").args(arguments));
    let file = built.and_then(|built| built.program(name));
    file.unwrap_or_else(|complaints| panic!("cannot build {name}: {complaints}"))
}

/// Runs a game for `ticks` ticks with no window, and gives its trace as CSV and its last frame.
#[track_caller]
pub fn run_headless(mut game: Command, ticks: usize) -> (String, RgbImage) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("frame.png");
    game.args(["--ticks", &ticks.to_string(), "--trace", "-"]);
    let csv = stdout_of(game.arg("--screenshot").arg(&file));
    (String::from_utf8(csv).unwrap(), load_picture(&file))
}

/// One folder of `lessons/`.
#[derive(Clone, Debug)]
pub struct Lesson {
    /// Such as `03-gravity`.
    pub name: String,
}

impl Lesson {
    pub fn named(name: &str) -> Lesson {
        Lesson { name: name.into() }
    }

    /// Every lesson, in order.
    pub fn all() -> Vec<Lesson> {
        let lessons = course().lessons;
        lessons
            .iter()
            .map(|lesson| Lesson::named(&lesson.name))
            .collect()
    }

    pub fn folder(&self) -> PathBuf {
        root().join("lessons").join(&self.name)
    }

    pub fn demo(&self) -> PathBuf {
        self.folder().join("demo.replay")
    }

    /// How long the demo lasts: its largest tick.
    pub fn demo_ticks(&self) -> usize {
        let demo = fs::read_to_string(self.demo()).unwrap();
        Outline::of(&demo).unwrap().ticks as usize
    }

    /// The lesson's program, built first: `cargo test` doesn't build other packages' binaries.
    pub fn binary(&self) -> PathBuf {
        static BUILT: Mutex<BTreeMap<String, PathBuf>> = Mutex::new(BTreeMap::new());
        let build = || built(&["-p", &format!("lesson-{}", self.name)], &self.name);
        let mut files = BUILT.lock().unwrap();
        files.entry(self.name.clone()).or_insert_with(build).clone()
    }

    /// A command that starts the lesson, with no display to open a window on.
    pub fn command(&self) -> Command {
        let mut command = Command::new(self.binary());
        command.env_remove("DISPLAY");
        command
    }

    /// Runs `ticks` ticks with the replay whose text is `replay`, after `settings`, which are
    /// `NAME=VALUE` with spaces between them.
    #[track_caller]
    pub fn play(&self, ticks: usize, settings: &str, replay: &str) -> Trace {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("test.replay");
        fs::write(&file, replay).unwrap();
        let mut command = self.command();
        command.args(["--ticks", &ticks.to_string(), "--trace", "-", "--replay"]);
        command.arg(file);
        for setting in settings.split_whitespace() {
            command.args(["--set", setting]);
        }
        Trace::parse(&String::from_utf8(stdout_of(&mut command)).unwrap())
    }
}
