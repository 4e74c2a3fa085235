//! Builds the students' edition of the real book, over the whole one.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use course::{list, read_text};

fn build(options: &[&str]) {
    let mut builder = Command::new(env!("CARGO_BIN_EXE_book-builder"));
    assert!(builder.args(options).status().unwrap().success());
}

/// Every file and folder, with its text.
fn all_in(folder: &Path) -> Vec<(PathBuf, String)> {
    let mut all = Vec::new();
    for path in list(folder).unwrap() {
        if path.is_dir() {
            all.extend(all_in(&path));
        }
        let text = fs::read_to_string(&path).unwrap_or_default();
        all.push((path, text));
    }
    all
}

#[test]
#[ignore = "needs book/book/ built, and builds it twice more"]
fn the_students_edition_has_the_address_and_no_trace_of_the_teaching() {
    let book = Path::new("../..");
    let site = book.join("book");
    let mut traces = Vec::from(
        [
            "For the teacher",
            "For instructors",
            "instructors/",
            "stages/",
            "Handing out the course",
        ]
        .map(String::from),
    );
    // The last plain line of each chapter's notes, which end the chapter.
    for (_, text) in all_in(&book.join("src/lessons")) {
        let notes = text.split_once("For the teacher").unwrap_or_default().1;
        let is_plain = |line: &&str| {
            line.len() > 60
                && !line.starts_with(char::is_numeric)
                && !line.contains(['`', '[', '*', '"', '\'', '|', '>', '&'])
        };
        traces.extend(
            notes
                .lines()
                .rfind(is_plain)
                .map(|line| line.trim_start_matches([' ', '-']).into()),
        );
    }
    let whole = all_in(&site);
    for trace in &traces {
        let is_there = whole.iter().any(|(_, text)| text.contains(trace));
        assert!(is_there, "the whole book lacks `{trace}`");
    }

    build(&["--students", "--repository", "S:/R&D/<b>games"]);
    let students = all_in(&site);
    let [setup, chapter] = ["start/setup.html", "lessons/02-ball.html"]
        .map(|page| read_text(&site.join(page)).unwrap());
    build(&[]);

    for (path, text) in students {
        assert!(!path.ends_with("instructors") && !path.ends_with("stages"));
        let trace = traces.iter().find(|&trace| text.contains(trace));
        assert_eq!(trace, None, "in {}", path.display());
    }
    assert!(chapter.contains("<summary>Hint 1</summary>"));
    let commands = "git clone \"S:/R&amp;D/&lt;b&gt;games\" rust-games\ncd rust-games";
    assert!(setup.replace("&quot;", "\"").contains(commands) && !setup.contains("ADDRESS"));
}
