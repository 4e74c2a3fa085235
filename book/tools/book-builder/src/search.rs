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
    let index = index_in(&taught.destination)?.map(fs::read).transpose()?;
    // This empties the folder first.
    HtmlHandlebars::new().render(&whole)?;
    if let Some((file, index)) = index_in(&whole.destination)?.zip(index) {
        fs::write(file, index)?;
    }
    Ok(())
}

/// There is none if book.toml turns search off.
fn index_in(site: &Path) -> Result<Option<PathBuf>> {
    let mut files = list(site).map_err(Error::msg)?.into_iter();
    Ok(files.find(|file| name_of(file).starts_with("searchindex")))
}
