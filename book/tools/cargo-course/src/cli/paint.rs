//! A diff in colour, for a person at a terminal. `anstream` translates for old Windows consoles.

use course::{MANIFEST, MarkedLine, Source, marked_lines};
use similar::ChangeTag;

const BOLD: &str = "\x1b[1m";
const RED: &str = "\x1b[31m";
const GREEN: &str = "\x1b[32m";
const CYAN: &str = "\x1b[36m";
// Swapping the text's colour with the background's shows in light and dark themes alike.
const MARKED: &str = "\x1b[7m";
const RESET: &str = "\x1b[0m";

pub fn changes(old: &Source, new: &Source) -> String {
    let mut text = String::new();
    for (path, old, new) in old.changes(new).filter(|change| change.0 != MANIFEST) {
        let remark = match (old, new) {
            (None, _) => " (new file)",
            (_, None) => " (removed)",
            _ => "",
        };
        text += &format!("{BOLD}{}{remark}{RESET}\n", printable(path));
        let (old, new) = (old.unwrap_or_default(), new.unwrap_or_default());
        for hunk in marked_lines(old, new) {
            let number = hunk.iter().find_map(|line| line.new_number).unwrap_or(1);
            text += &format!("{CYAN}@@ line {number}{RESET}\n");
            text.extend(hunk.iter().map(row));
        }
        text += "\n";
    }
    text
}

fn row(line: &MarkedLine) -> String {
    let (sign, color) = match line.tag {
        ChangeTag::Equal => (' ', ""),
        ChangeTag::Delete => ('-', RED),
        ChangeTag::Insert => ('+', GREEN),
    };
    let pieces = line.pieces.iter().map(|(marked, text)| match marked {
        true => format!("{MARKED}{}{RESET}{color}", printable(text)),
        false => printable(text),
    });
    format!("{color}{sign}{}{RESET}\n", pieces.collect::<String>())
}

/// A file that was handed in must not be able to steer the terminal.
fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\t', "\u{fffd}")
}
