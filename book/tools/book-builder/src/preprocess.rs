//! Hands mdBook's pages to `chapter_blocks`, and puts the results back.

use chapter_blocks::{Edition, Page, render};
use course::Course;
use game_compiler::{ADD_LIVE_PLAY, can_play_live};
use mdbook_preprocessor::book::{Book, BookItem, Chapter};
use mdbook_preprocessor::errors::{Error, Result};
use mdbook_preprocessor::{Preprocessor, PreprocessorContext};

pub struct Blocks {
    pub course: Course,
    pub whole_book: bool,
}

impl Blocks {
    pub fn replace(&self, mut book: Book) -> Result<Book> {
        let edition = Edition {
            whole: self.whole_book,
            live: can_play_live(),
        };
        if !edition.live {
            eprintln!(
                "The lessons will be GIFs. To play them in the page, first run: {ADD_LIVE_PLAY}"
            );
        }
        let mut pages = Vec::new();
        book.for_each_chapter_mut(|chapter| {
            let path = chapter.path.clone().unwrap_or_default();
            pages.push(Page::new(&path.to_string_lossy(), &chapter.content));
        });
        let mut rendered = render(&self.course, &pages, edition)
            .map_err(Error::msg)?
            .into_iter();
        // This visits a chapter after those under it, so it never meets the ones added here.
        book.for_each_chapter_mut(|chapter| {
            let Some(page) = rendered.next() else { return };
            chapter.content = page.text;
            for (title, child) in page.children {
                let mut child =
                    Chapter::new(&title, child.text, child.path, vec![chapter.name.clone()]);
                // The sidebar indents by the length of the number.
                child.number = chapter.number.clone().map(|mut number| {
                    number.push(chapter.sub_items.len() as u32 + 1);
                    number
                });
                chapter.sub_items.push(BookItem::Chapter(child));
            }
        });
        Ok(book)
    }
}

impl Preprocessor for Blocks {
    fn name(&self) -> &str {
        // As in book.toml, so that this takes the place of the command there.
        "course"
    }

    fn run(&self, _context: &PreprocessorContext, book: Book) -> Result<Book> {
        self.replace(book)
    }
}
