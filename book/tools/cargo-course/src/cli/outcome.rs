//! How a command speaks, and how it ends.

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

pub type Outcome<T = ()> = Result<T, CommandError>;

pub enum CommandError {
    /// The words do not fit the command, so its usage is shown too. Status 2.
    Syntax(String),
    /// A name, folder or file that was typed will not do. Status 2.
    Input(String),
    /// Anything else. Status 1.
    Other(String),
    /// There is nothing more to say: only this status.
    Quiet(u8),
}

impl From<lexopt::Error> for CommandError {
    fn from(error: lexopt::Error) -> CommandError {
        CommandError::Syntax(error.to_string())
    }
}

impl From<String> for CommandError {
    fn from(message: String) -> CommandError {
        CommandError::Other(message)
    }
}

impl CommandError {
    pub fn report(self) -> ExitCode {
        let (message, status) = match self {
            CommandError::Syntax(message) | CommandError::Input(message) => (message, 2),
            CommandError::Other(message) => (message, 1),
            CommandError::Quiet(status) => return status.into(),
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
            ErrorKind::BrokenPipe => CommandError::Quiet(0),
            _ => CommandError::Other(format!("cannot print: {error}")),
        })
}

/// Says something beside the result, on stderr, where it cannot get into a patch.
pub fn note(text: &str) {
    // With stderr closed, there is nowhere left to complain.
    let _ = writeln!(io::stderr(), "{text}");
}
