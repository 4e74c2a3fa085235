//! The real book against the real lessons.

use std::path::Path;

use chapters::{Page, prove, render};
use course::Course;

fn course() -> Course {
    Course::around(Path::new(env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn following_each_chapter_gives_its_lesson() {
    let course = course();
    assert!(!course.lessons.is_empty());
    let faults: Vec<String> = course
        .lessons
        .iter()
        .filter_map(|lesson| prove(&course, lesson).err())
        .collect();
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n\n"));
}

#[test]
fn a_block_that_finds_nothing_fails_the_build() {
    for (block, cause) in [
        ("listing\nfile: common/src/absent.rs", "absent.rs"),
        (
            "listing\nfile: common/src/geometry.rs\nitem: Rect::absent",
            "no `Rect::absent`",
        ),
        ("listing\nfiel: README.md", "file, item"),
        ("diagram\nfile: absent.svg\ncaption: x", "absent.svg"),
        (
            "include\nfile: README.md\nsection: Absent",
            "no heading `Absent`",
        ),
        ("bug\nlesson: 2\nname: absent", "bug.patch"),
        ("frame\nlesson: 99", "no lesson `99`"),
        ("step\nWorld", "belongs in a lesson's chapter"),
        ("rust\nfn pasted() {}", "no block `rust`"),
    ] {
        let page = Page::new("page.md", &format!("# Title\r\n\r\n```{block}\r\n```\r\n"));
        let message = render(&course(), &[page], false).err().unwrap();
        assert!(
            message.starts_with("book/src/page.md, line 3: ") && message.contains(cause),
            "{message}"
        );
    }
}
