//! Reads the lines and numbers that people type: on the command line, in replays and in levels.
//!
//! An error is a sentence that says what is wrong and what would be right.

/// Each line with its number, whichever system's line endings the text has.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().flat_map(|line| line.split('\r')))
}

/// Refuses the marks that another encoding leaves when it is read as UTF-8.
pub fn check_is_text(line: &str) -> Result<(), String> {
    if line.contains(['\0', char::REPLACEMENT_CHARACTER]) {
        return Err("this is not plain text; save the file as UTF-8".into());
    }
    Ok(())
}

/// `word` as it is shown in a message: in quotes, short, and with nothing invisible.
pub fn quoted(word: &str) -> String {
    let shown: String = word.chars().take(40).collect();
    let more = if shown.len() < word.len() { "..." } else { "" };
    format!("`{}{more}`", shown.escape_debug())
}

pub fn whole_number(word: &str, what: &str) -> Result<u64, String> {
    word.trim().parse().map_err(|_| {
        let (word, max) = (quoted(word), u64::MAX);
        format!("{what} must be a whole number from 0 to {max}, not {word}")
    })
}

pub fn number(word: &str, what: &dyn std::fmt::Display, min: f64, max: f64) -> Result<f64, String> {
    match word.trim().parse() {
        // NaN and infinity are in no range.
        Ok(number) if (min..=max).contains(&number) => Ok(number),
        _ => {
            let hint = if word.contains(',') {
                " (write 0.5 with a point, and no commas)"
            } else {
                ""
            };
            Err(format!(
                "{what} must be a number from {min} to {max}, not {}{hint}",
                quoted(word)
            ))
        }
    }
}
