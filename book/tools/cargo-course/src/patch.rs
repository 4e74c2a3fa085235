//! Unified diffs: the form in which a small change against a lesson is shown and kept.

use diffy::patch_set::{FileOperation, ParseOptions, PatchSet};
use similar::{Algorithm, TextDiff};

use crate::{MANIFEST, Result, Source};

/// The lines that differ between two texts.
pub fn diff_lines<'a>(old: &'a str, new: &'a str) -> TextDiff<'a, 'a, str> {
    // Patience anchors on lines that occur once, and so is not misled by lone braces.
    TextDiff::configure()
        .algorithm(Algorithm::Patience)
        .diff_lines(old, new)
}

impl Source {
    /// The diff of the Rust files, from this source to `new`. `git apply` accepts it in a crate.
    pub fn patch_to(&self, new: &Source) -> String {
        let mut patch = String::new();
        for (path, old, new) in self.changes(new).filter(|change| change.0 != MANIFEST) {
            let label = |side, text: Option<&str>| match text {
                Some(_) => format!("{side}/{path}"),
                None => "/dev/null".into(),
            };
            let diff = diff_lines(old.unwrap_or_default(), new.unwrap_or_default());
            patch += &diff
                .unified_diff()
                .header(&label("a", old), &label("b", new))
                .to_string();
        }
        patch
    }

    /// This source with a unified diff applied.
    pub fn patched(&self, patch: &str) -> Result<Source> {
        let mut source = self.clone();
        for part in PatchSet::parse(patch, ParseOptions::unidiff()) {
            let part = part.map_err(|error| format!("not a unified diff: {error}"))?;
            let path = match part.operation().strip_prefix(1) {
                FileOperation::Delete(path) => {
                    source.files.remove(&*path);
                    continue;
                }
                FileOperation::Create(path) | FileOperation::Modify { modified: path, .. } => {
                    path.into_owned()
                }
                _ => {
                    return Err("a patch may add, change or delete files, but not move them".into());
                }
            };
            let hunks = part
                .patch()
                .as_text()
                .filter(|_| path.starts_with("src/") && !path.contains(".."));
            let hunks = hunks.ok_or_else(|| format!("{path} is not a text file in src/"))?;
            let text = source.files.entry(path.clone()).or_default();
            *text = diffy::apply(text, hunks).map_err(|error| {
                format!("it no longer fits {path} ({error}); `cargo course carry` remakes it")
            })?;
        }
        Ok(source)
    }
}
