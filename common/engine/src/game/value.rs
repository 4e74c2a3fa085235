//! One entry of a game's list of values, as the runner and the hosts see it.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq)]
#[doc(hidden)]
pub enum Kind {
    Setting,
    State,
    Readout,
}

/// What of a value comes back in the next run.
#[derive(Clone, Copy, Debug, PartialEq)]
#[doc(hidden)]
pub enum Keep {
    No,
    Latest,
    Highest,
    /// The latest too. It is one letter of a text, by its code.
    Letter,
}

/// One entry of the list. It displays as its name.
#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub struct Value {
    /// `ball` and `.x`, kept apart so that listing values every tick builds no strings.
    pub stem: &'static str,
    pub suffix: &'static str,
    pub kind: Kind,
    pub number: f64,
    pub min: f64,
    pub max: f64,
    pub whole: bool,
    pub keep: Keep,
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&[self.stem, self.suffix].concat())
    }
}

impl Value {
    pub fn has_name_of(&self, other: &Value) -> bool {
        (self.stem, self.suffix) == (other.stem, other.suffix)
    }

    /// The number nearest to this one that it may be set to.
    pub fn nearest_to(&self, number: f64) -> f64 {
        let number = number.max(self.min).min(self.max);
        if self.whole { number.round() } else { number }
    }

    /// What to save for it, where `old` was saved.
    pub fn in_place_of(&self, old: f64) -> f64 {
        match self.keep {
            Keep::Highest => self.number.max(old),
            _ => self.number,
        }
    }

    /// Whether this is its name, in any letter case.
    pub fn is_called(&self, name: &str) -> bool {
        name.split_at_checked(self.stem.len())
            .is_some_and(|(stem, suffix)| {
                stem.eq_ignore_ascii_case(self.stem) && suffix.eq_ignore_ascii_case(self.suffix)
            })
    }
}
