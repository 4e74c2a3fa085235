//! `--students`: the book without the teacher's notes and the instructors' pages.

use std::fs;
use std::path::Path;

use chapter_blocks::without_folds;
use mdbook_driver::errors::Result;
use mdbook_preprocessor::book::{Book, BookItem};
use regex::Regex;

const FOLDER: &str = "instructors";
const PART: &str = "For instructors";
const NOTES: &str = "for the teacher";

pub fn leave_out_teaching(book: &mut Book) {
    let mut in_part = false;
    book.items.retain(|item| {
        if let BookItem::PartTitle(title) = item {
            in_part = title == PART;
        }
        !in_part
    });
    book.items.retain(is_for_students);
    book.for_each_chapter_mut(|chapter| {
        chapter.sub_items.retain(is_for_students);
        chapter.content = without_folds(&chapter.content, NOTES);
    });
}

fn is_for_students(item: &BookItem) -> bool {
    !matches!(item, BookItem::Chapter(chapter)
        if chapter.path.as_ref().is_some_and(|path| path.starts_with(FOLDER)))
}

/// A link to a page that has gone keeps its words, but for a part's link to its side-by-side page.
/// The check of links fails the build if any other kind is left.
pub fn unlink(book: &mut Book) -> Result<()> {
    let link = Regex::new(&format!(
        r#"\[([^\[\]]*)\]\((?:\.\./)*(?:{FOLDER}|stages)/[^)]*\)| · <a href="\.\./stages/.*?</a>"#
    ))?;
    book.for_each_chapter_mut(|chapter| {
        chapter.content = link.replace_all(&chapter.content, "$1").into();
    });
    Ok(())
}

/// mdBook copies every file that is not a page, such as slides kept beside the instructors' pages.
pub fn remove_files(site: &Path) -> Result<()> {
    if site.join(FOLDER).exists() {
        fs::remove_dir_all(site.join(FOLDER))?;
    }
    Ok(())
}
