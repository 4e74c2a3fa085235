//! Finds the keys and values that people name, or lists the right names.

use crate::Key;
use crate::game::{Kind, Value};
use crate::typed_text::{number, quoted};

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
