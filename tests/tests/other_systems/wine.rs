//! A private Wine, to run Windows builds in.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

use course_tests::{Desktop, stdout_of};

pub struct Wine {
    _turn: MutexGuard<'static, ()>,
}

impl Wine {
    /// Starts Wine, with its windows on `desktop` if there is one.
    pub fn start(desktop: Option<&Desktop>) -> Wine {
        // Its folder takes a while to fill, so the tests keep one, and take turns with it.
        static TURN: Mutex<()> = Mutex::new(());
        let wine = Wine {
            _turn: TURN.lock().unwrap_or_else(PoisonError::into_inner),
        };
        fs::create_dir_all(folder()).unwrap();
        let mut gcc = Command::new("x86_64-w64-mingw32-gcc");
        gcc.arg("tests/other_systems/process_prng.c");
        gcc.args(["-shared", "-o"]);
        stdout_of(gcc.arg(folder().join("bcryptprimitives.dll")));
        // Started by a game, Wine's services would keep that game's output open after its end.
        for (program, argument) in [("wineserver", "--persistent=60"), ("wine", "wineboot")] {
            let mut command = match desktop {
                Some(desktop) => desktop.command(program),
                None => without_display(program),
            };
            in_our_wine(&mut command).arg(argument);
            let status = command.stdout(Stdio::null()).stderr(Stdio::null()).status();
            assert!(status.unwrap().success(), "{command:?} failed");
        }
        wine
    }

    pub fn command(&self, program: &Path) -> Command {
        let mut command = without_display("wine");
        in_our_wine(&mut command).arg(program.with_extension("exe"));
        command
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        for option in ["--kill", "--wait"] {
            let _ = in_our_wine(Command::new("wineserver").arg(option)).status();
        }
    }
}

fn folder() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("wine")
}

fn without_display(program: &str) -> Command {
    let mut command = Command::new(program);
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

fn in_our_wine(command: &mut Command) -> &mut Command {
    command
        .env("WINEPREFIX", folder())
        .env("WINEPATH", format!("Z:{}", folder().display()))
        .env("WINEDEBUG", "-all")
        // Download no .NET or browser, and add nothing to the desktop's menus.
        .env("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=")
}
