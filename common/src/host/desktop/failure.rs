//! The ways in which a run can fail, and how each one ends the program.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

#[derive(Debug)]
pub enum Failure {
    /// A bad option, value or file.
    Usage(String),
    /// Anything else, such as a full disk or no display.
    Other(String),
    /// Whatever was reading our output has seen enough, as `head` does.
    ClosedPipe,
}

impl Failure {
    pub fn writing(path: &Path, error: io::Error) -> Failure {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
            // The fault is in what the game gave us to write, not in the file.
            io::ErrorKind::InvalidData => Failure::Other(error.to_string()),
            _ => Failure::Other(format!("cannot write {}: {error}", path.display())),
        }
    }

    /// Says what went wrong, and gives the status for the program to end with.
    pub fn report(self) -> i32 {
        let (message, status) = match self {
            Failure::Usage(message) => (message, 2),
            Failure::Other(message) => (message, 1),
            Failure::ClosedPipe => return 0,
        };
        say(&format!("error: {message}"));
        status
    }
}

impl From<String> for Failure {
    fn from(message: String) -> Failure {
        Failure::Usage(message)
    }
}

/// Not `eprintln!`, which panics if nobody is listening.
pub fn say(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// Does `work` if its file was asked for, and blames the file for any error.
pub fn write<T>(
    path: &Option<PathBuf>,
    work: impl FnOnce(&Path) -> io::Result<T>,
) -> Result<Option<T>, Failure> {
    let attempt = |path| work(path).map_err(|error| Failure::writing(path, error));
    path.as_deref().map(attempt).transpose()
}
