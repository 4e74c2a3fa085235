//! Reads the names and numbers that people type, on the command line and in replays.
//!
//! An error is a sentence that says what is wrong and what would be right.

use crate::Key;
use crate::game::{Kind, Value};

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

pub fn key(word: &str) -> Result<Key, String> {
    Key::named(word).ok_or_else(|| {
        let names: Vec<&str> = Key::ALL.iter().map(|&(_, name)| name).collect();
        let (word, names) = (quoted(word), names.join(", "));
        format!("games have no key {word}; the keys are {names}")
    })
}

/// The place in `values` of the one called `name`, and the number that `word` gives it.
pub fn setting(values: &[Value], name: &str, word: &str) -> Result<(usize, f64), String> {
    let name = name.trim();
    let Some(place) = values.iter().position(|value| value.is_called(name)) else {
        return Err(format!(
            "there is no value {}; {}",
            quoted(name),
            choices(values)
        ));
    };
    let value = &values[place];
    if value.kind == Kind::Readout {
        return Err(format!(
            "{value} can be read but not set; {}",
            choices(values)
        ));
    }
    let number = number(word, value, value.min, value.max)?;
    if value.whole && number.fract() != 0.0 {
        return Err(format!(
            "{value} must be a whole number, not {}",
            quoted(word)
        ));
    }
    Ok((place, number))
}

fn choices(values: &[Value]) -> String {
    let settable = values.iter().filter(|value| value.kind != Kind::Readout);
    let names: Vec<String> = settable.map(Value::to_string).collect();
    if names.is_empty() {
        return "this game has nothing to set".into();
    }
    format!("you can set {}", names.join(", "))
}
