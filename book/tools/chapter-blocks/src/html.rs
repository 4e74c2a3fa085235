//! Text on its way into a page.
//!
//! Generated HTML is kept on one line, since a blank line would hand the rest back to Markdown.

use pulldown_cmark::{Event, Parser, Tag, TagEnd, html::push_html};

/// `text`, safe between tags or in a quoted attribute.
pub fn escape(text: &str) -> String {
    game_compiler::escape(text).replace('\n', "&#10;")
}

/// One line of Markdown, as HTML.
pub fn inline(markdown: &str) -> String {
    let is_inner = |event: &Event| {
        !matches!(
            event,
            Event::Start(Tag::Paragraph) | Event::End(TagEnd::Paragraph)
        )
    };
    let mut html = String::new();
    push_html(&mut html, Parser::new(markdown).filter(is_inner));
    html
}

/// One line of Markdown as plain words, for a screen reader.
pub fn spoken(markdown: &str) -> String {
    let words = Parser::new(markdown).filter_map(|event| match event {
        Event::Text(text) | Event::Code(text) => Some(escape(&text)),
        _ => None,
    });
    words.collect()
}

/// A command for the reader to type.
pub fn command(line: &str) -> String {
    format!("```sh\n{line}\n```\n\n")
}
