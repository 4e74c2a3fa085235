//! What `cargo course export` refuses before it compiles anything.

use std::fs;
use std::process::Command;

#[test]
fn a_mistake_is_named_and_nothing_is_made() {
    let course = tempfile::tempdir().unwrap();
    let root = course.path();
    for folder in [".", "lessons/01-window", "work/source", "work/my game"] {
        course::write_if_changed(&root.join(folder).join("Cargo.toml"), "").unwrap();
    }
    for (words, cause) in [
        (&[][..], "usage: cargo course export"),
        (&["1", "2"], "usage: cargo course export"),
        (&["1", "--output"], "usage: cargo course export"),
        (&["nothing"], "the lessons are 01-window"),
        (&[".."], "you have no work/"),
        (&["source"], "cannot be called `source`"),
        (&["work/my game/"], "cannot be called `my game`"),
        (&["lessons/01-window/", "--output", "work"], "neither"),
        (&["1", "--output", "Cargo.toml"], "neither"),
    ] {
        let mut export = Command::new(env!("CARGO_BIN_EXE_export"));
        let ended = export.args(words).current_dir(root).output().unwrap();
        let said = String::from_utf8_lossy(&ended.stderr);
        assert_eq!(ended.status.code(), Some(2), "{words:?}: {said}");
        assert!(said.contains(cause), "{words:?}: {said}");
    }
    assert_eq!(fs::read_dir(root).unwrap().count(), 3);
}
