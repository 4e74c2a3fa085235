//! The README's gallery, which shows the pictures that the demos' tests keep.

mod support;

use course::read_text;
use support::real_course;

#[test]
#[ignore = "a rule for the course's own lessons, which an instructor's need not keep"]
fn the_gallery_has_every_lesson_with_the_latest_first() {
    let course = real_course();
    let exhibits = course.lessons.iter().rev().map(|lesson| {
        let name = &lesson.name;
        let picture = format!("tests/pictures/{name}.png");
        assert!(course.root.join(&picture).exists(), "run `cargo bless`");
        format!(
            "[<img src=\"{picture}\" height=\"110\" alt=\"{name}\">](book/src/lessons/{name}.md)"
        )
    });
    let gallery = exhibits.collect::<Vec<_>>().join(" ");
    let readme = read_text(&course.root.join("README.md")).unwrap();
    assert!(
        readme.lines().any(|line| line == gallery),
        "the gallery in README.md should be this line:\n{gallery}"
    );
}
