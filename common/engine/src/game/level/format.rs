//! How a game says what its levels may hold.

use crate::typed_text::{number, quoted};

/// What a game's level files may hold, so that `common` can read them and explain any fault.
///
/// A file has fields, written `name: value`, and rows of tiles. `;` starts a comment.
///
/// ```
/// # use common::{Field, LevelFormat, Tile};
/// const MAZE: LevelFormat = LevelFormat {
///     columns: 20,
///     rows: 20,
///     tiles: &[Tile::any(".", "floor"), Tile::any("#", "wall"), Tile::one("@", "start")],
///     fields: &[Field::number("seconds", 1.0, 600.0, 60.0)],
/// };
///
/// let level = MAZE.load("seconds: 30\n###\n@.#");
/// assert_eq!((level.tile(0, 1), level.number("seconds")), ('@', 30.0));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct LevelFormat {
    /// The most tiles that a row may have.
    pub columns: usize,
    /// The most rows that a level may have.
    pub rows: usize,
    /// The kinds of tile. The first is the one that stands for nothing.
    pub tiles: &'static [Tile],
    /// The fields.
    pub fields: &'static [Field],
}

/// A kind of tile: the characters that stand for it, and what to call it.
///
/// A level may have a letter in either case, unless the format has both: then they are two tiles.
#[derive(Clone, Copy, Debug)]
pub struct Tile {
    pub(super) characters: &'static str,
    pub(super) name: &'static str,
    pub(super) needed: bool,
    pub(super) single: bool,
}

impl Tile {
    /// A kind that a level may have any number of.
    pub const fn any(characters: &'static str, name: &'static str) -> Tile {
        Tile {
            characters,
            name,
            needed: false,
            single: false,
        }
    }

    /// A kind that a level must have at least one of.
    pub const fn some(characters: &'static str, name: &'static str) -> Tile {
        Tile {
            needed: true,
            ..Tile::any(characters, name)
        }
    }

    /// A kind that a level must have exactly one of.
    pub const fn one(characters: &'static str, name: &'static str) -> Tile {
        Tile {
            single: true,
            ..Tile::some(characters, name)
        }
    }
}

/// A line such as `speed: 5` that a level may have. A level may write its name in either case.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub(super) name: &'static str,
    rule: Rule,
}

#[derive(Clone, Copy, Debug)]
enum Rule {
    Number {
        min: f64,
        max: f64,
        default: f64,
    },
    Text {
        length: usize,
    },
    Checked {
        what: &'static str,
        accepts: fn(&str) -> bool,
        default: Option<&'static str>,
    },
}

impl Field {
    /// A number from `min` to `max`, which is `default` if it is left out.
    pub const fn number(name: &'static str, min: f64, max: f64, default: f64) -> Field {
        Field {
            name,
            rule: Rule::Number { min, max, default },
        }
    }

    /// Words to show, such as a title, of at most `length` characters. It may be left out.
    pub const fn text(name: &'static str, length: usize) -> Field {
        Field {
            name,
            rule: Rule::Text { length },
        }
    }

    /// Whatever `accepts` says yes to, which `what` describes, as in "a word of up to 8 letters".
    /// It is asked in capitals. With no `default`, the field must be given.
    pub const fn checked(
        name: &'static str,
        what: &'static str,
        accepts: fn(&str) -> bool,
        default: Option<&'static str>,
    ) -> Field {
        Field {
            name,
            rule: Rule::Checked {
                what,
                accepts,
                default,
            },
        }
    }

    pub(super) fn is_text(&self) -> bool {
        matches!(self.rule, Rule::Text { .. })
    }

    /// The value to keep for what was `typed`, which is in capitals, if the level has the field.
    pub(super) fn read(&self, typed: Option<&str>) -> Result<String, String> {
        let name = self.name;
        match (self.rule, typed) {
            (Rule::Number { default, .. }, None) => Ok(default.to_string()),
            (Rule::Number { min, max, .. }, Some(word)) => {
                Ok(number(word, &name, min, max)?.to_string())
            }
            (Rule::Text { length }, Some(text)) if text.chars().count() > length => {
                Err(format!("{name} may have up to {length} characters"))
            }
            (Rule::Text { .. }, text) => Ok(text.unwrap_or_default().into()),
            (
                Rule::Checked {
                    what,
                    accepts,
                    default,
                },
                typed,
            ) => match typed.or(default) {
                None => Err(format!(
                    "the level has no {name}; add a line `{name}: ` with {what}"
                )),
                Some(text) if typed.is_none() || accepts(text) => Ok(text.into()),
                Some(text) => Err(format!("{name} must be {what}, not {}", quoted(text))),
            },
        }
    }
}
