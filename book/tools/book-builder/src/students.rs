//! `--students`: the book without the teacher's notes and the instructors' pages.

use std::fs;
use std::path::Path;

use chapter_blocks::without_folds;
use course::name_of;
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

/// mdBook copies every file that is not a page: slides kept beside the instructors' pages, and an
/// editor's backup of a chapter, such as `06-pong.md~`, with the notes in it.
pub fn remove_files(folder: &Path) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() && path.ends_with(FOLDER) {
            fs::remove_dir_all(path)?;
        } else if path.is_dir() {
            remove_files(&path)?;
        } else if name_of(&path).contains(".md") {
            fs::remove_file(path)?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slides_and_backups_go_and_pages_stay() {
        let site = std::env::temp_dir().join(format!("course-students-{}", std::process::id()));
        let files = [
            "instructors/a.pdf",
            "lessons/a.md~",
            "lessons/.a.md.swp",
            "lessons/a.html",
        ];
        for file in files {
            course::write_if_changed(&site.join(file), "text").unwrap();
        }
        remove_files(&site).unwrap();
        let left = files.map(|file| site.join(file).exists());
        fs::remove_dir_all(site).unwrap();
        assert_eq!(left, [false, false, false, true]);
    }
}
