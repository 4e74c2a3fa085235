//! Copies of the course to run commands in, so that no test touches a student's `work/`.

#![allow(dead_code, reason = "each test file uses a part of this")]

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use course::{Course, write_if_changed};
use tempfile::TempDir;

/// Folders that are made on a user's machine, and are no part of the course.
const MADE: [&str; 7] = [
    ".git",
    "target",
    "node_modules",
    "work",
    "exports",
    "book/book",
    "book/src/generated",
];

pub fn real_course() -> Course {
    Course::around(Path::new(env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub struct Sandbox {
    pub root: PathBuf,
    _folder: Option<TempDir>,
    _lock: Option<File>,
}

impl Sandbox {
    /// The lessons in a temporary folder: enough for every command, but not to compile.
    pub fn new() -> Sandbox {
        let folder = TempDir::new().unwrap();
        let root = folder.path().join("the course");
        let real = real_course().root;
        let is_needed = |path: &&PathBuf| path.starts_with("lessons") || path.iter().count() == 1;
        copy(&real, &root, files_in(&real).iter().filter(is_needed));
        Sandbox {
            root,
            _folder: Some(folder),
            _lock: None,
        }
    }

    /// The whole course with no `work/`, in a folder that keeps its builds for the next run.
    /// One test has it at a time.
    pub fn for_compiling() -> Sandbox {
        Sandbox::kept_in("course-copy")
    }

    /// The same, in a folder of the test's choosing.
    pub fn kept_in(folder: &str) -> Sandbox {
        let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join(folder);
        fs::create_dir_all(&root).unwrap();
        let lock = File::create(root.with_extension("lock")).unwrap();
        lock.lock().unwrap();
        let real = real_course().root;
        let files = files_in(&real);
        for stale in files_in(&root).difference(&files) {
            fs::remove_file(root.join(stale)).unwrap();
            // A folder left empty in lessons/ would be a workspace member with no manifest.
            for folder in stale.ancestors().skip(1) {
                let _ = fs::remove_dir(root.join(folder));
            }
        }
        if root.join("work").exists() {
            fs::remove_dir_all(root.join("work")).unwrap();
        }
        copy(&real, &root, files.iter());
        Sandbox {
            root,
            _folder: None,
            _lock: Some(lock),
        }
    }

    /// A program to run in the copy, with no display and no wishes about colour.
    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(&self.root);
        command.env("CARGO_TARGET_DIR", self.root.join("target"));
        command.env("CARGO_TERM_COLOR", "never");
        // A test that a git hook runs must not reach the real repository.
        let git = ["GIT_DIR", "GIT_INDEX_FILE", "GIT_WORK_TREE"];
        for name in ["DISPLAY", "NO_COLOR", "CLICOLOR_FORCE"].iter().chain(&git) {
            command.env_remove(name);
        }
        command
    }

    /// `cargo course`, without the alias, which would compile the tool again.
    pub fn tool(&self) -> Command {
        self.command(env!("CARGO_BIN_EXE_course"))
    }

    pub fn course(&self, line: &str) -> Ran {
        run(self.tool().args(shlex::split(line).unwrap()))
    }

    pub fn cargo(&self, line: &str) -> Ran {
        run(self.command(env!("CARGO")).args(line.split(' ')))
    }

    pub fn git(&self, line: &str) -> Ran {
        run(self.command("git").args(line.split(' ')))
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.root.join(path)).unwrap()
    }

    pub fn write(&self, path: &str, text: &str) {
        write_if_changed(&self.root.join(path), text).unwrap();
    }

    /// Saves every Rust file and manifest as git on Windows may.
    pub fn use_crlf(&self) {
        for path in files_in(&self.root) {
            let path = path.to_str().unwrap();
            if path.ends_with(".rs") || path.ends_with(".toml") {
                self.write(
                    path,
                    &self.read(path).replace("\r\n", "\n").replace('\n', "\r\n"),
                );
            }
        }
    }
}

/// Every file of the course in `root`, by its path from there.
pub fn files_in(root: &Path) -> BTreeSet<PathBuf> {
    let (mut files, mut folders) = (BTreeSet::new(), vec![PathBuf::new()]);
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(root.join(&folder)).unwrap() {
            let path = folder.join(entry.unwrap().file_name());
            if MADE.iter().any(|made| path.ends_with(made)) {
                continue;
            } else if root.join(&path).is_dir() {
                folders.push(path);
            } else {
                files.insert(path);
            }
        }
    }
    files
}

fn copy<'a>(from: &Path, to: &Path, files: impl Iterator<Item = &'a PathBuf>) {
    for path in files {
        write_if_changed(&to.join(path), fs::read(from.join(path)).unwrap()).unwrap();
    }
}

#[derive(Debug)]
pub struct Ran {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

pub fn run(command: &mut Command) -> Ran {
    let Output {
        status,
        stdout,
        stderr,
    } = command.output().unwrap();
    Ran {
        status: status.code(),
        out: String::from_utf8_lossy(&stdout).into(),
        err: String::from_utf8_lossy(&stderr).into(),
    }
}

impl Ran {
    #[track_caller]
    pub fn ok(self) -> Ran {
        assert_eq!(self.status, Some(0), "{}{}", self.out, self.err);
        self
    }

    /// It ended with status 2, printed no result, and named the cause.
    #[track_caller]
    pub fn refused(self, cause: &str) {
        assert_eq!((self.status, &*self.out), (Some(2), ""), "{}", self.err);
        assert!(self.err.contains(cause), "no `{cause}` in: {}", self.err);
    }
}
