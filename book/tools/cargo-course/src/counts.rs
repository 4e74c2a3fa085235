//! How many lines a change adds and removes.

use similar::ChangeTag;

use crate::{MANIFEST, Source, diff_lines};

#[derive(Clone, Debug, PartialEq)]
pub struct LineCount {
    pub path: String,
    pub added: usize,
    pub removed: usize,
}

impl Source {
    /// The lines of Rust that `new` adds or changes.
    pub fn lines_added(&self, new: &Source) -> usize {
        self.line_counts(new).iter().map(|count| count.added).sum()
    }

    /// A count for each Rust file that differs in `new`.
    pub fn line_counts(&self, new: &Source) -> Vec<LineCount> {
        let rust_files = self.changes(new).filter(|change| change.0 != MANIFEST);
        let counts = rust_files.map(|(path, old, new)| {
            let diff = diff_lines(old.unwrap_or_default(), new.unwrap_or_default());
            let count = |tag| {
                diff.iter_all_changes()
                    .filter(|line| line.tag() == tag)
                    .count()
            };
            LineCount {
                path: path.into(),
                added: count(ChangeTag::Insert),
                removed: count(ChangeTag::Delete),
            }
        });
        counts.collect()
    }
}
