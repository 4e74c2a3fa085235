//! Games in a web page: how they are compiled, and the page that holds one by itself.

use std::env;
use std::path::Path;
use std::process::Command;

use base64::prelude::{BASE64_STANDARD, Engine};
use course::{Course, Result, read_text};

use crate::output;

pub const WEB_TARGET: &str = "wasm32-unknown-unknown";

/// What makes `cargo build` compile for a web page.
pub const FOR_THE_WEB: [&str; 4] = ["--profile", "web", "--target", WEB_TARGET];

/// The command that lets Rust do so.
pub const ADD_LIVE_PLAY: &str = "rustup target add wasm32-unknown-unknown";

/// Whether this Rust can compile for a web page.
pub fn can_play_live() -> bool {
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    let library = output(rustc.args(["--print", "target-libdir", "--target", WEB_TARGET]));
    library.is_ok_and(|folder| Path::new(folder.trim()).is_dir())
}

/// `text`, safe between tags or in a quoted attribute.
pub fn escape(text: &str) -> String {
    let mut html = String::new();
    // Writing to a string cannot fail.
    let _ = pulldown_cmark_escape::escape_html(&mut html, text);
    html
}

/// A page that needs no other file.
pub fn page(course: &Course, title: &str, wasm: &[u8], notices: &str) -> Result<String> {
    let folder = course.root.join("common").join("web").join("export");
    let script = course.page_script()? + &read_text(&folder.join("page.js"))?;
    // With no `{` left in it, a text cannot be taken for one of the template's gaps.
    let as_text = |text: &str| escape(text).replace('{', "&#123;");
    Ok(read_text(&folder.join("page.html"))?
        .replace("{{title}}", &as_text(title))
        .replace("{{notices}}", &as_text(notices))
        .replace("{{wasm}}", &BASE64_STANDARD.encode(wasm))
        .replace("{{script}}", &script))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_and_the_notices_stay_text() {
        let course = Course::around(env!("CARGO_MANIFEST_DIR").as_ref()).unwrap();
        let page = page(&course, "</title>&{{wasm}}", b"Man", "<me@example>").unwrap();
        assert!(page.contains("<title>&lt;/title&gt;&amp;&#123;&#123;wasm}}</title>"));
        assert!(page.contains("&lt;me@example&gt;") && page.contains(">TWFu<"));
        // Either would end or derail the element that holds the scripts.
        assert_eq!(page.matches("</script").count(), 2);
        assert!(!course.page_script().unwrap().contains("<!--"));
    }
}
