//! Writes the site, with a search index of only what teaches.

use std::fs;
use std::path::{Path, PathBuf};

use chapter_blocks::without_folds;
use course::{list, name_of};
use mdbook_driver::errors::{Error, Result};
use mdbook_html::HtmlHandlebars;
use mdbook_renderer::{RenderContext, Renderer};

/// mdBook cannot leave part of a page out of its index. So the index comes from a first rendering,
/// which has no side-by-side pages and nothing folded: no hints, answers or notes.
pub fn render(whole: RenderContext) -> Result<()> {
    let mut taught = whole.clone();
    taught.book.for_each_chapter_mut(|chapter| {
        chapter.content = match &chapter.path {
            Some(path) if path.starts_with("stages") => String::new(),
            _ => without_folds(&chapter.content, ""),
        };
    });
    HtmlHandlebars::new().render(&taught)?;
    let index = fs::read(index_in(&taught.destination)?)?;
    // This empties the folder first.
    HtmlHandlebars::new().render(&whole)?;
    Ok(fs::write(index_in(&whole.destination)?, index)?)
}

fn index_in(site: &Path) -> Result<PathBuf> {
    let mut files = list(site).map_err(Error::msg)?.into_iter();
    let index = files.find(|file| name_of(file).starts_with("searchindex"));
    index.ok_or(Error::msg("the book needs search to be on in book.toml"))
}
