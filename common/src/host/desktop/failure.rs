//! The ways in which a run can fail, and how each one ends the program.

use std::io::{self, Write};
use std::path::Path;
use std::process;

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

    pub fn exit(self) -> ! {
        let (message, status) = match self {
            Failure::Usage(message) => (message, 2),
            Failure::Other(message) => (message, 1),
            Failure::ClosedPipe => process::exit(0),
        };
        // Not `eprintln!`, which panics if nobody is listening.
        let _ = writeln!(io::stderr(), "error: {message}");
        process::exit(status)
    }
}

impl From<String> for Failure {
    fn from(message: String) -> Failure {
        Failure::Usage(message)
    }
}

/// Ends the program, for a fault in the game that it cannot go on from.
pub fn stop(message: &str) -> ! {
    Failure::Other(message.to_owned()).exit()
}
