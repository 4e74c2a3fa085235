//! Faults in a student's own game that would otherwise show up as something stranger.

use super::{Program, Session};
use crate::Vec2;
use crate::game::Value;
use crate::typed_text::quoted;

const SIZE_LIMIT: f64 = 4096.0;

impl Program {
    pub fn check(&self) -> Result<(), String> {
        check_size(self)?;
        check_names(Session::new(self, 0, Vec::new()).values())
    }
}

fn check_size(program: &Program) -> Result<(), String> {
    let fits = |size: Vec2| size.clamp(Vec2::ONE, Vec2::splat(SIZE_LIMIT)) == size;
    let window = program.size * f64::from(program.scale);
    for (name, size) in [("SIZE", program.size), ("SIZE times SCALE", window)] {
        if !fits(size) {
            return Err(format!(
                "{name} is {size}, but each side must be from 1 to {SIZE_LIMIT}"
            ));
        }
    }
    Ok(())
}

fn check_names(values: &[Value]) -> Result<(), String> {
    for (place, value) in values.iter().enumerate() {
        let name = value.to_string();
        let is_word = name.starts_with(char::is_alphabetic)
            && name
                .chars()
                .all(|c| c.is_alphanumeric() || "._-".contains(c));
        if !is_word {
            let name = quoted(&name);
            return Err(format!(
                "`inspect` lists {name}, but a name must be one word, like max_speed"
            ));
        }
        if values[..place]
            .iter()
            .any(|earlier| earlier.is_called(&name))
        {
            return Err(format!(
                "`inspect` lists {name} twice; give each value its own name"
            ));
        }
    }
    Ok(())
}
