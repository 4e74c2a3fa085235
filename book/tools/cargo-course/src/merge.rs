//! Makes a change that was made to one version of a game in another version too.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use similar::{Algorithm, DiffOp, DiffTag, capture_diff_slices};

use crate::{Source, diff_lines};

/// `mine`, with what changes from `old` to `new`. An error is the text with its conflicts marked.
///
/// Unlike Git's merge, it lets changes stand on neighbouring lines, as a lesson's and its child's do.
pub fn merge(old: &str, new: &str, mine: &str) -> Result<String, String> {
    let base: Vec<&str> = old.split_inclusive('\n').collect();
    let mut edits = [edits(old, mine, 0), edits(old, new, 1)].concat();
    edits.sort_by_key(|edit| (edit.lines.start, edit.lines.end));
    let (mut text, mut done, mut edits) = (String::new(), 0, edits.into_iter().peekable());
    while let Some(first) = edits.next() {
        let (mut lines, mut group) = (first.lines.clone(), vec![first]);
        while let Some(edit) =
            edits.next_if(|edit| edit.lines.start < lines.end || edit.lines == lines)
        {
            lines.end = lines.end.max(edit.lines.end);
            group.push(edit);
        }
        // These lines as each side has them, and as they were.
        let [mine, new, old] = [0, 1, 2].map(|side| {
            let (mut text, mut done) = (String::new(), lines.start);
            for edit in group.iter().filter(|edit| edit.side == side) {
                text += &(base[done..edit.lines.start].concat() + &edit.text);
                done = edit.lines.end;
            }
            text + &base[done..lines.end].concat()
        });
        text += &(base[done..lines.start].concat() + &settle(&old, &new, &mine));
        done = lines.end;
    }
    text += &base[done..].concat();
    if has_conflict(&text) {
        Err(text)
    } else {
        Ok(text)
    }
}

/// Some lines of the old text, and what one side has in their place.
#[derive(Clone)]
struct Edit {
    side: usize,
    lines: Range<usize>,
    text: String,
}

fn edits(old: &str, new: &str, side: usize) -> Vec<Edit> {
    let (diff, new_lines): (_, Vec<&str>) =
        (diff_lines(old, new), new.split_inclusive('\n').collect());
    let changes = diff.ops().iter().filter(|op| op.tag() != DiffTag::Equal);
    let edit = |op: &DiffOp| Edit {
        side,
        lines: op.old_range(),
        text: new_lines[op.new_range()].concat(),
    };
    changes.map(edit).collect()
}

/// For lines that one side has changed, or both.
fn settle(old: &str, new: &str, mine: &str) -> String {
    if mine == old {
        return new.into();
    } else if new == old || new == mine || mine.is_empty() {
        // What has been done away with stays away.
        return mine.into();
    } else if let Some(added) = mine.strip_suffix(old).filter(|_| !old.is_empty()) {
        // Lines added just before these can look, by a blank line, as if they were among them.
        return [added, new].concat();
    }
    // Two changes to one line may yet be to different words.
    let one_to_a_line = |text| {
        words(text)
            .iter()
            .map(|word| word.replace('\n', "\0") + "\n")
            .collect::<String>()
    };
    match diffy::merge(
        &one_to_a_line(old),
        &one_to_a_line(mine),
        &one_to_a_line(new),
    ) {
        Ok(merged) => merged.replace('\n', "").replace('\0', "\n"),
        Err(_) => format!(
            "<<<<<<< here\n{mine}||||||| before the change\n{old}=======\n{new}>>>>>>> after the change\n"
        ),
    }
}

pub fn has_conflict(text: &str) -> bool {
    let marks = ["<<<<<<< ", "||||||| ", ">>>>>>> "];
    text.lines()
        .any(|line| marks.iter().any(|mark| line.starts_with(mark)))
}

/// Cuts text into names, runs of spaces and single signs.
fn words(text: &str) -> Vec<&str> {
    let is_name = |c: char| c.is_alphanumeric() || c == '_';
    let (mut words, mut rest) = (Vec::new(), text);
    while let Some(first) = rest.chars().next() {
        let goes_on = |c: char| (is_name(first) && is_name(c)) || (first == ' ' && c == ' ');
        let end = rest.char_indices().skip(1).find(|&(_, c)| !goes_on(c));
        let (word, after) = rest.split_at(end.map_or(rest.len(), |(at, _)| at));
        words.push(word);
        rest = after;
    }
    words
}

/// The items and fields that a change gives new names. Other code may use them in places of its own.
pub struct Renames(BTreeMap<String, String>);

impl Renames {
    pub fn between(old: &Source, new: &Source) -> Renames {
        let [old, new] = [old, new].map(|source| {
            let lines = source.files.values().flat_map(|text| text.lines());
            let code = lines.flat_map(|line| line.split("//").take(1));
            let unquoted = code.flat_map(|code| code.split('"').step_by(2));
            unquoted
                .flat_map(words)
                .filter(|word| !word.starts_with(' '))
                .collect::<Vec<_>>()
        });
        let is_shared = |pair: &&[&str]| ["fn", "const", "struct", "enum", "."].contains(&pair[0]);
        let shared: BTreeSet<&str> = old
            .windows(2)
            .filter(is_shared)
            .map(|pair| pair[1])
            .collect();
        let swaps = capture_diff_slices(Algorithm::Myers, &old, &new).into_iter();
        let swaps = swaps.filter_map(|op| match op {
            DiffOp::Replace {
                old_index,
                old_len: 1,
                new_index,
                new_len: 1,
            } => Some((old[old_index], new[new_index])),
            _ => None,
        });
        let is_name = |word: &str| word.starts_with(char::is_alphabetic);
        let is_declared = |name: &str| {
            old.windows(2).any(|pair| {
                pair == ["fn", name]
                    || pair == [name, ":"]
                    || pair == ["struct", name]
                    || pair == ["enum", name]
            })
        };
        let renames = swaps.filter(|&(from, to)| {
            shared.contains(from)
                && is_declared(from)
                && is_name(to)
                && !new.contains(&from)
                && !old.contains(&to)
        });
        Renames(renames.map(|(from, to)| (from.into(), to.into())).collect())
    }

    /// Rust, but not its strings, and of its comments only what is in backticks.
    pub fn in_code(&self, text: &str) -> String {
        let line = |line: &str| {
            let (code, comment) = line.split_at(line.find("//").unwrap_or(line.len()));
            self.in_turns(code, "\"", 0) + &self.in_turns(comment, "`", 1)
        };
        text.split_inclusive('\n').map(line).collect()
    }

    /// A chapter or an exercise's words: what is in backticks, and the lines of steps.
    pub fn in_prose(&self, text: &str) -> String {
        let mut is_step = false;
        let line = |line: &str| {
            is_step = line.trim() == "```step" || (is_step && !line.starts_with("```"));
            self.in_turns(line, "`", usize::from(!is_step || line.starts_with("```")))
        };
        text.split_inclusive('\n').map(line).collect()
    }

    /// Every other stretch between the `mark`s, beginning with number `first`.
    fn in_turns(&self, text: &str, mark: &str, first: usize) -> String {
        let renamed = |word| self.0.get(word).map_or(word, String::as_str);
        let stretches =
            text.split(mark)
                .enumerate()
                .map(|(number, stretch)| match number % 2 == first {
                    true => words(stretch).into_iter().map(renamed).collect(),
                    false => stretch.to_owned(),
                });
        stretches.collect::<Vec<String>>().join(mark)
    }
}
