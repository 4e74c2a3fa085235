//! How a command speaks, and how it ends.

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

pub type Outcome<T = ()> = Result<T, Failure>;

pub enum Failure {
    /// The words do not fit the command, so its usage is shown too. Status 2.
    Syntax(String),
    /// A name, folder or file that was typed will not do. Status 2.
    Input(String),
    /// Anything else. Status 1.
    Other(String),
    /// There is nothing more to say: only this status.
    Quiet(u8),
}

impl From<lexopt::Error> for Failure {
    fn from(error: lexopt::Error) -> Failure {
        Failure::Syntax(error.to_string())
    }
}

impl From<String> for Failure {
    fn from(message: String) -> Failure {
        Failure::Other(message)
    }
}

impl Failure {
    pub fn report(self) -> ExitCode {
        let (message, status) = match self {
            Failure::Syntax(message) | Failure::Input(message) => (message, 2),
            Failure::Other(message) => (message, 1),
            Failure::Quiet(status) => return status.into(),
        };
        note(&format!("error: {message}"));
        status.into()
    }
}

/// Writes a command's result, byte for byte.
pub fn print(text: &str) -> Outcome {
    print_to(io::stdout(), text)
}

pub fn print_to(mut stream: impl Write, text: &str) -> Outcome {
    let written = stream.write_all(text.as_bytes());
    written
        .and_then(|()| stream.flush())
        .map_err(|error| match error.kind() {
            // The reader, such as `head`, has all that it wants.
            ErrorKind::BrokenPipe => Failure::Quiet(0),
            _ => Failure::Other(format!("cannot print: {error}")),
        })
}

/// Says something beside the result, on stderr, where it cannot get into a patch.
pub fn note(text: &str) {
    // With stderr closed, there is nowhere left to complain.
    let _ = writeln!(io::stderr(), "{text}");
}
