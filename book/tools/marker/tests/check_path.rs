//! `check --path`, on a crate that lies outside the course.

use std::fs;
use std::process::Command;

use course::{Course, read_text};

#[test]
fn a_crate_that_was_handed_in_is_checked_where_it_lies_and_left_alone() {
    let course = Course::around(env!("CARGO_MANIFEST_DIR").as_ref()).unwrap();
    let hunt = course.exercise("shivering-ball").unwrap();
    let inbox = tempfile::tempdir().unwrap();
    let folder = inbox.path().join("from a student");
    let check = |verdict: &str, words: &str| {
        let mut marker = Command::new(env!("CARGO_BIN_EXE_marker"));
        let ran = marker
            .args(["check", &hunt.name, "--path"])
            .arg(&folder)
            .output()
            .unwrap();
        let said = String::from_utf8(ran.stdout).unwrap();
        let last = said.lines().last().unwrap_or_default();
        assert!(
            last.starts_with(verdict) && last.contains("from a student"),
            "{said}"
        );
        assert!(
            said.contains(words) && !said.contains("course play"),
            "{said}"
        );
        assert_eq!(ran.status.success(), verdict == "PASS");
    };
    hunt.starter(&course)
        .unwrap()
        .write_crate(&folder, "theirs", "")
        .unwrap();
    check("FAIL", "WRONG");

    // With a picture of its own, and saved on Windows.
    hunt.solution()
        .unwrap()
        .write_crate(&folder, "theirs", "")
        .unwrap();
    fs::copy(course.root.join("assets/ball.png"), folder.join("mine.png")).unwrap();
    let main = folder.join("src/main.rs");
    let code = read_text(&main)
        .unwrap()
        .replace("../../../assets/ball.png", "../mine.png");
    fs::write(&main, format!("\u{feff}{}", code.replace('\n', "\r\n"))).unwrap();
    check("PASS", "ok");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);

    fs::remove_file(folder.join("mine.png")).unwrap();
    check("FAIL", "mine.png");

    // A lone file, which needs the starter's others.
    let hunt = course.exercise("missed-goal").unwrap();
    let starter = hunt.starter(&course).unwrap().files;
    let mut solution = hunt.solution().unwrap().files.into_iter();
    let (path, text) = solution
        .find(|(path, text)| *text != starter[path])
        .unwrap();
    let changed = course::name_of(path.as_ref());
    fs::write(folder.join(&changed), text).unwrap();
    let mut marker = Command::new(env!("CARGO_BIN_EXE_marker"));
    let ran = marker
        .args(["check", &hunt.name, "--path"])
        .arg(folder.join(changed));
    assert!(ran.output().unwrap().status.success());
}
