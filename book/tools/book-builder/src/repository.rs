//! `--repository`: puts the commands that clone the course into "Setting up".

use mdbook_preprocessor::book::Book;

/// The comments round what a page says when the address is not known.
const MARKS: [&str; 2] = ["<!-- clone -->", "<!-- /clone -->"];
const FOLDER: &str = "rust-games";
const LONGEST: usize = 500;

/// Commands that mean the same in sh, PowerShell and cmd. No error repeats the address, which may
/// hold a password.
pub fn commands(address: &str) -> Result<String, String> {
    let refuse = |cause: &str| Err(format!("the address after --repository {cause}"));
    if address.trim().is_empty() || address.starts_with('-') || address.len() > LONGEST {
        return refuse(&format!(
            "must have 1 to {LONGEST} bytes, and not begin with `-`"
        ));
    }
    if may_hold_a_secret(address) {
        return refuse(
            "may hold a password or a token, which every reader would see: \
             leave out the part that ends in `@`, or begins with `?` or `#`",
        );
    }
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-._/:@".contains(c);
    let is_quotable = |c: char| is_plain(c) || c.is_alphanumeric() || " %&'()+,;<=>[]~".contains(c);
    // To cmd, %NAME% is a variable even between quotes.
    let is_escape = |rest: &str| rest.bytes().take_while(u8::is_ascii_hexdigit).count() >= 2;
    if !address.chars().all(is_quotable) || !address.split('%').skip(1).all(is_escape) {
        return refuse(
            "has a sign that a shell would act on: write `/` for `\\`, \
             and others as in a URL, such as %24 for `$`",
        );
    }
    let is_bare = address.chars().all(is_plain) && !address.starts_with('@');
    let quote = if is_bare { "" } else { "\"" };
    Ok(format!(
        "git clone {quote}{address}{quote} {FOLDER}\ncd {FOLDER}"
    ))
}

/// Over SSH a user's name is needed, as in `git@host:course`. Anywhere else it may be a token.
fn may_hold_a_secret(address: &str) -> bool {
    let user = address.rsplit_once('@').map_or("", |(user, _)| user);
    user.trim_start_matches("ssh://").contains(':') || address.contains(['?', '#'])
}

pub fn fill_in(book: &mut Book, commands: &str) {
    book.for_each_chapter_mut(|chapter| {
        if let Some((before, rest)) = chapter.content.split_once(MARKS[0])
            && let Some((_, after)) = rest.split_once(MARKS[1])
        {
            chapter.content = format!("{before}```sh\n{commands}\n```{after}");
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_one_word_of_the_command() {
        for (address, quote) in [
            ("https://example.org:8443/games.git", ""),
            ("git@example.org:class/games.git", ""),
            ("ssh://git@example.org:22/games", ""),
            ("https://example.org/Year%201/games", "\""),
            ("S:/Année 1/R&D; <b>", "\""),
        ] {
            let expected = format!("git clone {quote}{address}{quote} rust-games\ncd rust-games");
            assert_eq!(commands(address), Ok(expected));
        }
    }

    #[test]
    fn a_secret_is_refused_and_not_repeated() {
        for address in [
            "https://me:sesame@example.org/games",
            "https://me:open/sesame@example.org/games",
            "HTTPS://sesame@example.org/games",
            "ssh://me:sesame@example.org/games",
            "me:sesame@example.org:games",
            "https://example.org/games?token=sesame",
        ] {
            let error = commands(address).unwrap_err();
            assert!(error.contains("password") && !error.contains("sesame"));
        }
    }

    #[test]
    fn what_quotes_cannot_hold_is_refused() {
        let long = "a".repeat(LONGEST + 1);
        for address in [
            "", " ", "--bare", "a$b", "a`b", "a\"b", "a”b", "a!b", "a\\b", "a\nb", "%PATH%", &long,
        ] {
            assert!(commands(address).is_err(), "{address}");
        }
    }
}
