//! The course as data: its lessons, exercises and their source. `cargo course` and the book both build on it.

mod counts;
mod exercises;
mod files;
mod lessons;
mod manifest;
mod marked_lines;
mod merge;
mod patch;
mod public_half;
mod source;
mod stages;
mod toml_table;

pub use counts::LineCount;
pub use exercises::{Exercise, Kind};
pub use files::{hash, list, mirror, name_of, plain_text, read_text, write_if_changed};
pub use lessons::{Course, Lesson};
pub use manifest::{fault_in_name, read as read_manifest, text_at};
pub use marked_lines::{MarkedLine, marked_lines};
pub use merge::{Renames, has_conflict, merge};
pub use patch::diff_lines;
pub use source::{MANIFEST, Source};
pub use stages::{Part, Stage, sources_as_toml};
pub use toml_table::TomlTable;

/// An error is a message for a person: what is wrong, and what would be right.
pub type Result<T, E = String> = std::result::Result<T, E>;
