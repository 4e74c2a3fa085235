//! Takes the folded parts, `<details>`, out of a page.

use pulldown_cmark::{Event, Parser};

const OPEN: &str = "<details";
const CLOSE: &str = "</details>";

/// `text` without the folds whose summary begins with `summary`, which is in lower case.
pub fn without_folds(text: &str, summary: &str) -> String {
    let lower = text.to_ascii_lowercase();
    // Not those that a page only speaks of, in code.
    let html = Parser::new(text)
        .into_offset_iter()
        .filter(|(event, _)| matches!(event, Event::Html(_) | Event::InlineHtml(_)));
    let tags = html.flat_map(|(_, place)| place.filter(|&at| text.as_bytes()[at] == b'<'));
    let (mut kept, mut copied, mut depth) = (String::new(), 0, 0);
    for at in tags {
        let rest = &lower[at..];
        if rest.starts_with(OPEN) && (depth > 0 || first_words(rest).starts_with(summary)) {
            if depth == 0 {
                kept += &text[copied..at];
            }
            depth += 1;
        } else if rest.starts_with(CLOSE) && depth > 0 {
            depth -= 1;
            copied = at + CLOSE.len();
        }
    }
    // A fold that is never closed lasts to the end of the page.
    if depth == 0 {
        kept += &text[copied..];
    }
    kept
}

/// What follows the tags that `html` begins with.
fn first_words(mut html: &str) -> &str {
    while let Some((_, rest)) = html.strip_prefix('<').and_then(|tag| tag.split_once('>')) {
        html = rest.trim_start();
    }
    html
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fold_goes_with_all_that_is_in_it() {
        let answer =
            "1. Why?\n\n   <details><summary>Answer</summary>\n\n   So.\n\n   </details>\n\n";
        let notes = "<details open>\r\n<summary> <b>For the Teacher</b></summary>\r\n\r\n\
                     <details><summary>More</summary>é</details>\r\n\r\nNotes.\r\n\r\n</details>";
        let code = "\n\nWrite `<details>`.\n\n```text\n<details>\n```\n";
        let page = [answer, notes, code].concat();
        assert_eq!(
            without_folds(&page, "for the teacher"),
            [answer, code].concat()
        );
        assert_eq!(
            without_folds(&page, ""),
            ["1. Why?\n\n   \n\n", code].concat()
        );
        assert_eq!(without_folds("a\n\n<details>\n\nb", ""), "a\n\n");
    }
}
