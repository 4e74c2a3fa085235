//! Follows a chapter's steps, and keeps the reader's code at the end of each part.

use course::{Course, Lesson, Result, Source};

use crate::page::{Block, Page};
use crate::progress::Progress;

/// The most lines of Rust that a part may add.
pub const PART_LIMIT: usize = 120;

pub struct PartCode {
    /// What the reader has at its end.
    pub source: Source,
    pub added: usize,
}

/// Fails unless the steps of `page` arrive at `lesson`. A chapter with no `part` block has no parts.
pub fn follow(course: &Course, lesson: &Lesson, page: &Page) -> Result<Vec<PartCode>> {
    let blocks = page.blocks();
    let has_parts = blocks.iter().any(|block| block.kind == "part");
    let mut progress = Progress::of(course, lesson)?;
    let mut parts = Vec::new();
    for stretch in blocks.chunk_by(|_, next| next.kind != "part") {
        let (first, before) = (&stretch[0], progress.source());
        for step in stretch.iter().filter(|block| block.kind == "step") {
            if has_parts && first.kind != "part" {
                return Err(page.blame(step, "this step comes before the first `part`"));
            }
            (progress.step(step.lines())).map_err(|cause| page.blame(step, &cause))?;
        }
        if first.kind == "part" {
            check_shape(stretch).map_err(|cause| page.blame(first, &cause))?;
            let source = progress.source();
            let counts = before.line_counts(&source);
            let added = counts.iter().map(|count| count.added).sum();
            parts.push(PartCode { source, added });
        }
    }
    (progress.arrive()).map_err(|cause| format!("book/src/{}: {cause}", page.path))?;
    Ok(parts)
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
