//! Saved values: the text that they are kept as, and what a run takes from it and adds to it.
//!
//! They come back as `0 set` events, so a game is still nothing but its seed and its events.

use std::io;

use super::replay::Event;
use crate::game::{Keep, Value};
use crate::typed_text::numbered_lines;

/// Where a host keeps one game's text.
pub trait Store {
    /// It is empty if nothing has been saved.
    fn read(&mut self) -> io::Result<String>;
    fn write(&mut self, text: &str) -> io::Result<()>;
    /// Moves a damaged text out of the way, to where it can still be found.
    fn put_aside(&mut self) -> io::Result<()>;
}

/// The events that give a game's `values` their saved numbers.
pub fn restore(store: &mut dyn Store, values: &[Value]) -> io::Result<Vec<(u64, Event)>> {
    let (lines, mut events) = (load(store)?, Vec::new());
    for (place, value) in values.iter().enumerate() {
        let saved = lines
            .iter()
            .find(|(name, _)| value.keep != Keep::No && value.is_called(name));
        events.extend(saved.map(|&(_, number)| (0, Event::Set(place, value.nearest_to(number)))));
    }
    Ok(events)
}

/// Reads the text afresh, since another window may have added to it, and writes it with `changes`.
pub fn save(store: &mut dyn Store, changes: &[Value]) -> io::Result<()> {
    let mut lines = load(store)?;
    for value in changes {
        match lines.iter_mut().find(|(name, _)| value.is_called(name)) {
            Some((_, number)) => *number = value.in_place_of(*number),
            None => lines.push((value.to_string(), value.number)),
        }
    }
    let line = |(name, number): &(String, f64)| format!("{name} {number}\n");
    store.write(&lines.iter().map(line).collect::<String>())
}

fn load(store: &mut dyn Store) -> io::Result<Vec<(String, f64)>> {
    match parse(&store.read()?) {
        Some(lines) => Ok(lines),
        None => store.put_aside().map(|()| Vec::new()),
    }
}

/// A name and a number on each line.
fn parse(text: &str) -> Option<Vec<(String, f64)>> {
    let mut lines = Vec::new();
    for (_, line) in numbered_lines(text.trim_start_matches('\u{feff}')) {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            [] => {}
            [name, word] => {
                let number = word.parse().ok().filter(|number: &f64| number.is_finite());
                lines.push((name.to_owned(), number?));
            }
            _ => return None,
        }
    }
    Some(lines)
}

/// Follows a run's saved values. Only a tick changes them: going back in time does not.
#[derive(Default)]
pub struct Keeper {
    /// What each was last saved as, with its place in the game's list.
    kept: Vec<(usize, Value)>,
    /// For the host to take and save.
    pub changes: Vec<Value>,
}

impl Keeper {
    pub fn starting_at(values: &[Value]) -> Keeper {
        let saved = values.iter().copied().enumerate();
        Keeper {
            kept: saved.filter(|(_, value)| value.keep != Keep::No).collect(),
            changes: Vec::new(),
        }
    }

    pub fn is_needed(&self) -> bool {
        !self.kept.is_empty()
    }

    /// Call this with the game's values on both sides of a tick.
    pub fn note(&mut self, before: &[Value], after: &[Value]) {
        let is_changed = |new: &&Value| {
            let is_same = |old: &Value| old.has_name_of(new) && old.number == new.number;
            new.keep != Keep::No && new.number.is_finite() && !before.iter().any(is_same)
        };
        let changed: Vec<&Value> = after.iter().filter(is_changed).collect();
        for (_, kept) in &mut self.kept {
            // A text is saved whole, or the end of an older one would be left on it.
            let is_of_it = |new: &&Value| {
                new.has_name_of(kept) || new.keep == Keep::Letter && new.stem == kept.stem
            };
            if changed.iter().any(is_of_it)
                && let Some(new) = after.iter().find(|new| new.has_name_of(kept))
            {
                kept.number = new.in_place_of(kept.number);
                self.changes.retain(|earlier| !earlier.has_name_of(kept));
                self.changes.push(*kept);
            }
        }
    }

    /// The place and the number of each, for a restart to begin with.
    pub fn settings(&self) -> Vec<(usize, f64)> {
        let setting = |&(place, kept): &(usize, Value)| (place, kept.nearest_to(kept.number));
        self.kept.iter().map(setting).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Kind;

    fn value(stem: &'static str, suffix: &'static str, keep: Keep, number: f64) -> Value {
        Value {
            stem,
            suffix,
            kind: Kind::State,
            number,
            min: 0.0,
            max: 999.0,
            whole: true,
            keep,
        }
    }

    fn changes(keeper: &Keeper) -> Vec<String> {
        let shown = |value: &Value| format!("{value} {}", value.number);
        keeper.changes.iter().map(shown).collect()
    }

    #[test]
    fn a_text_is_saved_whole() {
        let text = |a, b| {
            [
                value("name", ".1", Keep::Letter, a),
                value("name", ".2", Keep::Letter, b),
            ]
        };
        let mut keeper = Keeper::starting_at(&text(65.0, 108.0));
        // Rewound to before any was typed.
        keeper.note(&text(0.0, 0.0), &text(66.0, 0.0));
        assert_eq!(changes(&keeper), ["name.1 66", "name.2 0"]);
    }

    #[test]
    fn a_value_is_followed_when_its_place_in_the_list_changes() {
        let best = |number| value("best", "", Keep::Highest, number);
        let score = value("score", "", Keep::No, 7.0);
        let mut keeper = Keeper::starting_at(&[best(0.0)]);
        keeper.note(&[best(0.0)], &[score, best(0.0)]);
        assert!(keeper.changes.is_empty());
        keeper.note(&[score, best(0.0)], &[score, best(7.0)]);
        assert_eq!(changes(&keeper), ["best 7"]);
    }
}
