//! Asks Git whether a chapter's steps fail because its lesson has not followed its parent.

use std::process::Command;

use course::{Course, Lesson};
use game_compiler::output;

/// `fault`, or the advice to carry the parent's change if there is one that `lesson` lacks.
pub fn explain(course: &Course, lesson: &Lesson, fault: String) -> String {
    advice(course, lesson, &fault).unwrap_or(fault)
}

fn advice(course: &Course, lesson: &Lesson, fault: &str) -> Option<String> {
    let parent = course.lesson(lesson.parent.as_ref()?).ok()?;
    let git = |words: &[&str], lesson: &Lesson| {
        let mut git = Command::new("git");
        let answer = output(
            git.current_dir(&lesson.folder)
                .args(words)
                .args(["--", "src"]),
        );
        answer.ok().filter(|text| !text.is_empty())
    };
    let has_changed = |lesson, since| git(&["diff", "--name-only", since], lesson).is_some();
    let commit = git(&["log", "-1", "--format=%h"], lesson)?;
    let commit = commit.trim();
    if has_changed(lesson, commit) || !has_changed(parent, commit) {
        return None;
    }
    let news = format!(
        "{} has changed, and {} has not followed it. Run: cargo course carry {}",
        parent.name,
        lesson.name,
        parent.number()
    );
    Some(match has_changed(parent, "HEAD") {
        true => news,
        // A change that is committed may be one that never concerned this lesson.
        false => format!("{news} --since {commit}\nIf there is nothing to carry: {fault}"),
    })
}
