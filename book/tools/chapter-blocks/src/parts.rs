//! Follows a chapter's steps, and keeps the reader's code at the end of each part.

use course::{Course, Kind, Lesson, Part, Result, Source};

use crate::page::{Block, Page};
use crate::progress::Progress;
use crate::uncarried;

/// The most lines of Rust that a part may add.
pub const PART_LIMIT: usize = 120;

pub struct PartCode {
    pub label: Part,
    /// What the reader has at its end.
    pub source: Source,
    pub added: usize,
    /// The exercises to set after it.
    pub set: Vec<String>,
}

/// Fails unless the steps of `page` arrive at `lesson`. A chapter with no `part` block has no parts.
pub fn follow(course: &Course, lesson: &Lesson, page: &Page) -> Result<Vec<PartCode>> {
    let blocks = page.blocks();
    let has_parts = blocks.iter().any(|block| block.kind == "part");
    let astray = |fault| uncarried::explain(course, lesson, fault);
    let mut labels = course.parts(lesson).into_iter();
    let mut unset = if has_parts {
        set_afterwards(lesson)?
    } else {
        Vec::new()
    };
    let mut progress = Progress::of(course, lesson)?;
    let mut parts = Vec::new();
    for stretch in blocks.chunk_by(|_, next| next.kind != "part") {
        let (first, before) = (&stretch[0], progress.source());
        for step in stretch.iter().filter(|block| block.kind == "step") {
            if has_parts && first.kind != "part" {
                return Err(page.blame(step, "this step comes before the first `part`"));
            }
            (progress.step(step.lines())).map_err(|cause| astray(page.blame(step, &cause)))?;
        }
        if first.kind == "part" {
            let blame = |cause: String| page.blame(first, &cause);
            check_shape(stretch).map_err(blame)?;
            let label = labels
                .next()
                .filter(|label| first.get("title") == Some(&label.title));
            let source = progress.source();
            parts.push(PartCode {
                label: label.ok_or_else(|| blame("write its first line as just ```part".into()))?,
                added: before.lines_added(&source),
                source,
                set: take_set(first, &mut unset).map_err(blame)?,
            });
        }
    }
    (progress.arrive()).map_err(|cause| astray(format!("book/src/{}: {cause}", page.path)))?;
    if let Some(last) = parts.last_mut() {
        last.set.extend(unset);
    }
    Ok(parts)
}

/// A lesson's exercises, but for the type-along, which is the class itself.
pub fn set_afterwards(lesson: &Lesson) -> Result<Vec<String>> {
    let all = lesson.exercises()?.into_iter();
    let others = all.filter(|exercise| exercise.kind != Kind::TypeAlong);
    Ok(others.map(|exercise| exercise.name).collect())
}

/// The exercises that a `part` block names, taken out of `unset`.
fn take_set(block: &Block, unset: &mut Vec<String>) -> Result<Vec<String>> {
    let names = block.all("set").flat_map(|line| line.split([' ', ',']));
    let take = |name: &str| match unset.iter().position(|known| known == name) {
        Some(place) => Ok(unset.remove(place)),
        None => Err(format!(
            "`{name}` is not among the exercises left to set: {}",
            unset.join(", ")
        )),
    };
    names.filter(|name| !name.is_empty()).map(take).collect()
}

/// Where the part with a name such as `7.2` begins in its page.
pub fn anchor(name: &str) -> String {
    format!("part-{}", name.replace('.', "-"))
}

/// `blocks` are those of one part, the `part` block first.
fn check_shape(blocks: &[Block]) -> Result<()> {
    blocks[0].allow(&["title", "idea", "set"])?;
    blocks[0].need("title")?;
    blocks[0].need("idea")?;
    let last_step = blocks.iter().rposition(|block| block.kind == "step");
    let after = &blocks[last_step.ok_or("this part has no step")?..];
    match after
        .iter()
        .any(|block| block.kind == "run" || block.kind == "play")
    {
        true => Ok(()),
        false => Err("this part needs a `run` after its last step".into()),
    }
}
