//! `cargo course play`: runs a student's crate, and after each edit carries on with the new build.
//!
//! The game keeps its own place, in a folder that we name: see `common/src/host/desktop/bookmark.rs`.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitCode};
use std::time::Duration;
use std::{env, thread};

use course::{Course, MANIFEST, Result, name_of};
use game_compiler::{build_aloud, dates_in, target_folder};

const USAGE: &str = "usage: cargo course play NAME [-- OPTIONS]";

fn main() -> ExitCode {
    play()
        .unwrap_or_else(|message| {
            eprintln!("error: {message}");
            2
        })
        .into()
}

/// Gives the status to end with.
fn play() -> Result<u8> {
    let mut words = env::args_os().skip(1);
    let name = words.next().filter(|name| name != "--");
    let name = name.ok_or(format!("name one of your crates in work/\n{USAGE}"))?;
    let options: Vec<OsString> = words.filter(|word| word != "--").collect();
    let course = Course::around(&env::current_dir().map_err(|error| error.to_string())?)?;
    let folder = crate_called(&course, &name.to_string_lossy())?;
    let is_windowless = |word: &OsString| {
        ["--ticks", "--help", "-h"]
            .iter()
            .any(|start| word.to_string_lossy().starts_with(start))
    };
    let scratch = target_folder(&course)?.join("play").join(name_of(&folder));
    let _lock = take_over(&scratch)?;
    let mut game = Game {
        scratch,
        is_once: options.iter().any(is_windowless),
        options,
        program: Vec::new(),
        running: None,
    };
    let mut built = None;
    loop {
        let dates = Some(dates_in(&folder));
        if built != dates {
            // An editor may save in several moves.
            thread::sleep(Duration::from_millis(20));
            built = Some(dates_in(&folder));
            match compile(&course, &folder) {
                Some(program) => game.carry_on_as(&program)?,
                None if game.is_once => return Ok(101),
                None => eprintln!(
                    "\nIt does not compile. Mend the first error above, and save. Ctrl-C stops."
                ),
            }
        }
        if let Some(status) = game.ending() {
            return Ok(status);
        }
        thread::sleep(Duration::from_millis(30));
    }
}

/// `name` is a folder of `work/`, an exercise in any form, or the path of a crate.
fn crate_called(course: &Course, name: &str) -> Result<PathBuf> {
    let exercise = course.exercise(name).map(|exercise| exercise.name);
    let in_work = course
        .root
        .join("work")
        .join(exercise.as_deref().unwrap_or(name));
    let found = [in_work, name.into()]
        .into_iter()
        .find(|folder| folder.join(MANIFEST).is_file());
    found.ok_or_else(|| match exercise {
        Ok(name) => format!("you have not started {name}. First run: cargo course start {name}"),
        Err(_) => {
            format!("there is no work/{name}. To make it: cargo course start {name} --from LESSON")
        }
    })
}

/// Empties the folder of any earlier run's bookmark, and keeps other runs out of it.
fn take_over(scratch: &Path) -> Result<File> {
    let failed = |error| format!("cannot use {}: {error}", scratch.display());
    fs::create_dir_all(scratch).map_err(failed)?;
    let lock = File::create(scratch.join("lock")).map_err(failed)?;
    (lock.try_lock())
        .map_err(|_| "it is being played already: just save, and that window follows")?;
    fs::write(scratch.join("place"), "").map_err(failed)?;
    Ok(lock)
}

fn compile(course: &Course, folder: &Path) -> Option<PathBuf> {
    let mut cargo = course.cargo();
    cargo
        .current_dir(".")
        .args(["build", "--manifest-path"])
        .arg(folder.join(MANIFEST));
    build_aloud(&mut cargo)?.last_program()
}

struct Game {
    /// Holds its bookmark, and the copy that runs: Windows lets nobody replace a running program.
    scratch: PathBuf,
    options: Vec<OsString>,
    /// Whether it opens no window, and so has nothing to carry on.
    is_once: bool,
    /// The bytes of the build that was last started.
    program: Vec<u8>,
    running: Option<Child>,
}

impl Game {
    fn carry_on_as(&mut self, program: &Path) -> Result<()> {
        let failed = |error| format!("cannot run {}: {error}", program.display());
        let bytes = fs::read(program).map_err(failed)?;
        // A file that the game itself has written is no reason to start it again.
        if bytes == self.program {
            return Ok(());
        }
        self.stop();
        let copy = self.scratch.join(program.file_name().unwrap_or_default());
        fs::copy(program, &copy).map_err(failed)?;
        let mut command = Command::new(copy);
        command
            .args(&self.options)
            .env("COURSE_BOOKMARK", &self.scratch);
        self.running = Some(command.spawn().map_err(failed)?);
        if self.program.is_empty() && !self.is_once {
            eprintln!("Save a change, and the game carries on with it. Esc in its window stops.");
        }
        self.program = bytes;
        Ok(())
    }

    /// The game's status, if it has ended in a way that no edit would mend.
    fn ending(&mut self) -> Option<u8> {
        let status = self.running.as_mut()?.try_wait().ok()??.code();
        self.running = None;
        if self.is_once || matches!(status, Some(0..=2 | 130)) {
            return Some(status.and_then(|code| code.try_into().ok()).unwrap_or(1));
        }
        eprintln!(
            "\nThe game has stopped. Mend it and save, and it goes on from there. Ctrl-C stops."
        );
        None
    }

    fn stop(&mut self) {
        if let Some(mut child) = self.running.take() {
            // Either fails only if it has ended already.
            let _ = (child.kill(), child.wait());
        }
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        self.stop();
    }
}
