//! What the checker tells its user.

use std::io::{self, Write};

/// Prints a line, and answers whether anyone is still reading.
pub fn say(text: &str) -> bool {
    // What a game printed, or a file is called, must not be able to steer the terminal.
    let text = text.replace(|c: char| c.is_control() && c != '\n', " ");
    writeln!(io::stdout(), "{text}").is_ok()
}
