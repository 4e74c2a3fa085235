//! Parts, in a course of two tiny lessons.

use std::process::Command;

use chapter_blocks::{Edition, Page, follow, prove, render};
use course::{Course, write_if_changed};
use tempfile::TempDir;

const PART: &str = "```part\ntitle: T\nidea: I\n```\n";
const RUN: &str = "```run\nticks: 1\ncaption: C\n```\n";
const FIRST: &str = "fn main() {}\n";

fn step(name: &str) -> String {
    format!("```step\n{name}\n```\n")
}

fn two_parts() -> String {
    [PART, &step("a"), RUN, PART, &step("b"), RUN].concat()
}

/// Lesson 02 adds `a`, in one line, and `b`, in `lines`. A blank line comes before each.
fn course(lines: usize, chapter: &str) -> (TempDir, Course) {
    let folder = TempDir::new().unwrap();
    let body = "    a();\n".repeat(lines - 2);
    for (path, text) in [
        ("Cargo.toml", "[workspace]\n"),
        ("common/web/game.js", ""),
        ("lessons/01-one/Cargo.toml", ""),
        ("lessons/01-one/src/main.rs", FIRST),
        (
            "lessons/02-two/Cargo.toml",
            "package.metadata.lesson.builds-on = '01-one'",
        ),
        (
            "lessons/02-two/src/main.rs",
            &format!("{FIRST}\nfn a() {{}}\n\nfn b() {{\n{body}}}\n"),
        ),
        ("lessons/02-two/exercises/early/exercise.toml", "task = ''"),
        ("lessons/02-two/exercises/early/bug.patch", ""),
        ("lessons/02-two/exercises/late/exercise.toml", "task = ''"),
        ("lessons/02-two/exercises/late/bug.patch", ""),
        ("book/src/SUMMARY.md", "(lessons/02-two.md)"),
        (
            "book/src/lessons/02-two.md",
            &format!("# 02 Two\n{chapter}```exercises\n```\n").replace('\n', "\r\n"),
        ),
    ] {
        write_if_changed(&folder.path().join(path), text).unwrap();
    }
    let course = Course::around(folder.path()).unwrap();
    (folder, course)
}

fn proof(lines: usize, chapter: &str) -> Result<(), String> {
    let (_folder, course) = course(lines, chapter);
    prove(&course, &course.lessons[1])
}

#[test]
fn a_part_is_held_to_its_size_and_shape_but_a_chapter_without_parts_is_not() {
    assert_eq!(proof(119, &two_parts()), Ok(()));
    assert_eq!(proof(500, &step("a\nb")), Ok(()));
    for (lines, chapter, cause) in [
        (120, two_parts(), "part 2 adds 121 lines"),
        (
            3,
            step("a") + PART + &step("b") + RUN,
            "before the first `part`",
        ),
        (
            3,
            [PART, &step("a"), RUN, &step("b")].concat(),
            "needs a `run`",
        ),
        (3, PART.to_owned() + &two_parts(), "has no step"),
        (
            3,
            two_parts().replace("idea: I", "idea: I\nset: early"),
            "left to set: late",
        ),
    ] {
        let fault = proof(lines, &chapter).unwrap_err();
        assert!(fault.contains(cause), "{fault}");
    }
}

#[test]
fn a_part_has_the_steps_so_far_and_a_row_of_the_timetable() {
    let chapter = two_parts().replacen("idea: I", "idea: I\nset: late", 1);
    let (_folder, course) = course(59, &chapter);
    let lesson = &course.lessons[1];
    let parts = follow(&course, lesson, &Page::of(&course, lesson).unwrap()).unwrap();
    assert_eq!(
        parts[0].source.files["src/main.rs"],
        "fn main() {}\n\nfn a() {}\n"
    );
    assert_eq!(course.stage("two.2").unwrap().part, Some(2));
    assert!(course.stage("2.3").unwrap_err().contains("2.1 to 2.2"));
    assert!(course.stage("1.1").unwrap_err().contains("no parts"));

    let page = Page::new("page.md", "```timetable\nlessons: 2\n```\n");
    let edition = Edition {
        whole: false,
        live: false,
    };
    let table = render(&course, &[page], edition).unwrap().remove(0).text;
    let rows = "| 1 | 02 Two, [2.1 T](lessons/02-two.md#part-2-1): I | 2 | 20 | late |\n\
                | 2 | 02 Two, [2.2 T](lessons/02-two.md#part-2-2): I | 60 | 35 | early |\n";
    assert!(table.contains(rows), "{table}");
}

#[test]
#[ignore = "compiles two parts"]
fn a_warning_at_the_end_of_a_part_fails_the_build() {
    let (_folder, course) = course(3, &two_parts());
    let workspace = "[workspace.package]\nversion = '0.1.0'\nedition = '2024'\n";
    for (path, text) in [
        ("Cargo.toml", workspace),
        ("Cargo.lock", ""),
        ("assets/a", ""),
    ] {
        write_if_changed(&course.root.join(path), text).unwrap();
    }
    let page = Page::of(&course, &course.lessons[1]).unwrap();
    let edition = Edition {
        whole: false,
        live: false,
    };
    let fault = render(&course, &[page], edition).err().unwrap();
    assert!(
        fault.contains("is never used") && fault.contains("02-two-part-"),
        "{fault}"
    );
}

#[test]
#[ignore = "needs git"]
fn a_change_that_has_not_been_carried_gets_that_advice() {
    let (_folder, course) = course(3, &two_parts());
    let git = |line: &str| {
        let mut git = Command::new("git");
        git.env_remove("GIT_DIR")
            .env_remove("GIT_INDEX_FILE")
            .env_remove("GIT_WORK_TREE");
        git.args(["-c", "user.name=a", "-c", "user.email=a@example.com"]);
        let ended = git.args(line.split(' ')).current_dir(&course.root).output();
        assert!(ended.unwrap().status.success(), "{line}");
    };
    ["init", "add .", "commit -m a"].into_iter().for_each(git);
    let parent = course.lessons[0].folder.join("src/main.rs");
    write_if_changed(&parent, format!("/// Starts.\n{FIRST}")).unwrap();
    let fault = || prove(&course, &course.lessons[1]).unwrap_err();
    assert!(fault().ends_with("cargo course carry 1"), "{}", fault());
    git("commit -am b");
    assert!(fault().contains("carry 1 --since "), "{}", fault());
}
