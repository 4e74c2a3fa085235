//! A diff as rows with the changed words marked, for a terminal or a side-by-side page.

use similar::{ChangeTag, InlineChange};

use crate::diff_lines;

/// One row of a diff.
#[derive(Clone, Debug, PartialEq)]
pub struct MarkedLine {
    pub tag: ChangeTag,
    /// Its number in the old text, counted from 1. An added line has none.
    pub old_number: Option<usize>,
    /// Its number in the new text, counted from 1. A removed line has none.
    pub new_number: Option<usize>,
    /// The line's text, without its newline. `true` marks a changed word. A line that is
    /// wholly new, or wholly gone, has no marks.
    pub pieces: Vec<(bool, String)>,
}

/// The hunks that lead from `old` to `new`, with three unchanged lines around each change.
pub fn marked_lines(old: &str, new: &str) -> Vec<Vec<MarkedLine>> {
    let diff = diff_lines(old, new);
    let hunks = diff.grouped_ops(3);
    let rows = |hunk: &Vec<_>| {
        let changes = hunk.iter().flat_map(|op| diff.iter_inline_changes(op));
        changes.map(marked_line).collect()
    };
    hunks.iter().map(rows).collect()
}

fn marked_line(change: InlineChange<str>) -> MarkedLine {
    let pieces = change.values().iter();
    MarkedLine {
        tag: change.tag(),
        old_number: change.old_index().map(|index| index + 1),
        new_number: change.new_index().map(|index| index + 1),
        pieces: pieces
            .map(|&(marked, text)| (marked, text.trim_end_matches(['\r', '\n']).to_owned()))
            .filter(|(_, text)| !text.is_empty())
            .collect(),
    }
}
