//! A number that two games share when their code is the same but for layout and comments.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

pub fn fingerprint(files: &BTreeMap<String, impl AsRef<[u8]>>) -> u64 {
    let mut hasher = DefaultHasher::new();
    for (path, bytes) in files {
        if path.ends_with(".rs") && path != "build.rs" {
            (path, words(&String::from_utf8_lossy(bytes.as_ref()))).hash(&mut hasher);
        }
    }
    hasher.finish()
}

/// Rust's tokens, with a space after each.
fn words(code: &str) -> String {
    let Ok(tokens) = code.parse::<TokenStream>() else {
        return code.split_whitespace().collect();
    };
    let mut words = String::new();
    // A list and not recursion, since a hand-in may nest brackets deeper than the stack.
    let mut open = vec![tokens.into_iter()];
    while let Some(tokens) = open.last_mut() {
        match tokens.next() {
            Some(TokenTree::Group(group)) => {
                // A `///` comment arrives as `#[doc = "..."]`.
                let first = group.stream().into_iter().next();
                let is_doc = group.delimiter() == Delimiter::Bracket
                    && matches!(first, Some(TokenTree::Ident(word)) if word == "doc");
                if is_doc && (drop_last(&mut words, "# ") || drop_last(&mut words, "# ! ")) {
                    continue;
                }
                words += &format!("{:?}( ", group.delimiter());
                open.push(group.stream().into_iter());
            }
            Some(token) => words += &format!("{token} "),
            None => {
                // rustfmt ends a list with a comma when it takes several lines.
                drop_last(&mut words, ", ");
                words += ") ";
                open.pop();
            }
        }
    }
    words
}

fn drop_last(words: &mut String, end: &str) -> bool {
    let found = words.ends_with(end);
    if found {
        words.truncate(words.len() - end.len());
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn layout_and_comments_do_not_count_but_all_else_does() {
        let plain = words("fn f(a: u8) { g(a, -1, \"a b\") }");
        let dressed = "//! Mine.\n/// Doc.\nfn f(a:u8){ // why\n g(\n a,-1, /* how */ \"a b\",\n)}";
        assert_eq!(words(dressed), plain);
        for other in [
            "fn f(b: u8) { g(b, -1, \"a b\") }",
            "fn f(a: u8) { g(a, -1, \"ab\") }",
            "fn f(a: u8) { g[a, -1, \"a b\"] }",
        ] {
            assert_ne!(words(other), plain);
        }
    }

    #[test]
    fn any_text_has_a_fingerprint() {
        assert_eq!(words("fn f( {"), words("fn  f(\n{"));
        let deep = "(".repeat(100_000) + &")".repeat(100_000);
        assert_eq!(words(&deep).matches('(').count(), 100_000);
    }
}
