//! Reads a level as people really type and save it.

use std::panic::Location;
use std::sync::Arc;

use super::{Content, Field, Level, LevelFormat, Tile};
use crate::typed_text::{check_is_text, numbered_lines, quoted};

/// Ends the message for any line that may have been meant as a comment.
const COMMENTS: &str = "and `;` starts a comment";

impl LevelFormat {
    /// The level in `text`, which `include_str!` can build into the program.
    ///
    /// If the level has a fault, the program stops and says so; [`LevelFormat::read`] lets you go on.
    #[track_caller]
    pub fn load(&self, text: &str) -> Level {
        let caller = Location::caller();
        self.read(text)
            .unwrap_or_else(|cause| raster::stop(&format!("the level loaded at {caller}, {cause}")))
    }

    /// The level in `text`, or a message that begins with the line of its first fault.
    pub fn read(&self, text: &str) -> Result<Level, String> {
        let mut reader = Reader {
            format: self,
            rows: Vec::new(),
            fields: Vec::new(),
            first_seen: vec![None; self.tiles.len()],
        };
        let mut last = 1;
        for (number, line) in numbered_lines(text) {
            let line = self.without_comment(line);
            if !line.is_empty() {
                last = number;
                reader
                    .read_line(&line, number)
                    .map_err(|cause| format!("line {number}: {cause}"))?;
            }
        }
        reader
            .finish()
            .map_err(|cause| format!("line {last}, at the end: {cause}"))
    }

    /// The tidy form of `line`, up to its comment.
    ///
    /// In a text, a `;` that touches the word before it is punctuation, if what follows it fits.
    fn without_comment(&self, line: &str) -> String {
        let mut ends = line
            .match_indices(';')
            .map(|(place, _)| place)
            .chain([line.len()]);
        let mut end = ends.next().unwrap_or_default();
        for next in ends {
            let longer = plain(&line[..next]);
            let goes_on = !line[..end].ends_with(char::is_whitespace)
                && check_is_text(&longer).is_ok()
                && self.field_in(&longer).is_some_and(|(field, typed)| {
                    field.is_text() && !typed.starts_with(';') && field.read(Some(typed)).is_ok()
                });
            if !goes_on {
                break;
            }
            end = next;
        }
        tidy(&line[..end])
    }

    /// The field that a plain `line` names, and what was typed for it.
    fn field_in<'a>(&self, line: &'a str) -> Option<(&'static Field, &'a str)> {
        const AFTER_NAME: [char; 3] = [':', '=', ' '];
        let named = self.fields.iter().filter_map(|field| {
            let rest = line.strip_prefix(&plain(field.name))?;
            Some((field, rest.strip_prefix(AFTER_NAME)?))
        });
        // `speed limit: 5` is not `speed`, if there is a field of the longer name.
        let (field, rest) = named.min_by_key(|(_, rest)| rest.len())?;
        Some((field, rest.trim_start_matches(AFTER_NAME)))
    }

    /// The tile that `typed` stands for, as the format writes it, and the place of its kind.
    fn tile_for(&self, typed: char) -> Option<(char, usize)> {
        let kinds = self.tiles.iter().zip(0..);
        let mut tiles =
            kinds.flat_map(|(kind, place)| kind.characters.chars().map(move |tile| (tile, place)));
        // The very character first, since a format may have both `o` and `O`.
        let same = tiles.clone().find(|&(tile, _)| tile == typed);
        same.or_else(|| tiles.find(|&(tile, _)| plain_letter(tile).eq(plain_letter(typed))))
    }
}

/// `line` with one space between words and none at the ends.
fn tidy(line: &str) -> String {
    let line = line.replace('\u{feff}', "");
    line.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The tidy `line` in capitals and keyboard signs.
fn plain(line: &str) -> String {
    tidy(line).chars().flat_map(plain_letter).collect()
}

fn plain_letter(letter: char) -> impl Iterator<Item = char> {
    let sign = match letter {
        '×' => '*',
        '÷' => '/',
        // A minus sign, and the dash that a word processor makes of a hyphen.
        '−' | '–' => '-',
        _ => letter,
    };
    sign.to_uppercase()
}

struct Reader<'a> {
    format: &'a LevelFormat,
    rows: Vec<Vec<char>>,
    fields: Vec<(&'static str, String)>,
    /// For each kind of tile, the line on which it first stands.
    first_seen: Vec<Option<usize>>,
}

impl Reader<'_> {
    fn read_line(&mut self, line: &str, number: usize) -> Result<(), String> {
        check_is_text(line)?;
        let fields = self.format.fields;
        if let Some((field, typed)) = self.format.field_in(&plain(line)) {
            return self.read_field(field, typed);
        }
        if let Some((word, _)) = line.split_once(':')
            && word.trim().chars().all(char::is_alphabetic)
            && self.format.tile_for(':').is_none()
        {
            let names: Vec<&str> = fields.iter().map(|field| field.name).collect();
            let (word, names) = (quoted(&word.trim().to_lowercase()), names.join(", "));
            return Err(format!("there is no field {word}; the fields are {names}"));
        }
        self.read_row(line, number)
    }

    fn read_field(&mut self, field: &Field, typed: &str) -> Result<(), String> {
        if self.fields.iter().any(|known| known.0 == field.name) {
            return Err(format!("{} is given twice; keep one", field.name));
        }
        self.fields.push((field.name, field.read(Some(typed))?));
        Ok(())
    }

    fn read_row(&mut self, line: &str, number: usize) -> Result<(), String> {
        let LevelFormat { columns, rows, .. } = *self.format;
        // Tiles first: a line of prose is better told that it is no row than that it is too wide.
        let tiles = line.chars().filter(|&c| c != ' ');
        let row = tiles.map(|typed| self.read_tile(typed, number));
        let row: Vec<char> = row.collect::<Result<_, _>>()?;
        let length = row.len();
        if length > columns {
            return Err(format!(
                "this row is too wide: it has {length} tiles, the limit is {columns}, {COMMENTS}"
            ));
        }
        if self.rows.len() == rows {
            return Err(format!("the level is too tall: the limit is {rows} rows"));
        }
        let nothing = self.format.tiles.first().map(describe).unwrap_or_default();
        // Spaces between all the tiles only spread them out. Between some, they were meant as gaps.
        if ![0, length - 1].contains(&line.matches(' ').count()) {
            return Err(format!(
                "a space is not a tile; for an empty place, write {nothing}, {COMMENTS}"
            ));
        }
        if let Some(first) = self
            .rows
            .first()
            .map(Vec::len)
            .filter(|&first| first != length)
        {
            return Err(format!(
                "this row has {length} tiles, but the first has {first}; fill short rows with {nothing}, {COMMENTS}"
            ));
        }
        self.rows.push(row);
        Ok(())
    }

    fn read_tile(&mut self, typed: char, number: usize) -> Result<char, String> {
        let kinds = self.format.tiles;
        let Some((tile, kind)) = self.format.tile_for(typed) else {
            let known: Vec<String> = kinds.iter().map(describe).collect();
            let (tile, known) = (quoted(&typed.to_string()), known.join(", "));
            return Err(format!(
                "unknown tile {tile}; the tiles are {known}, {COMMENTS}"
            ));
        };
        match self.first_seen[kind] {
            Some(first) if kinds[kind].single => Err(format!(
                "a second {}, after the one on line {first}; a level has only one",
                kinds[kind].name
            )),
            seen => {
                self.first_seen[kind] = seen.or(Some(number));
                Ok(tile)
            }
        }
    }

    fn finish(mut self) -> Result<Level, String> {
        if self.rows.is_empty() {
            return Err("the level has no rows of tiles".into());
        }
        for (kind, seen) in self.format.tiles.iter().zip(&self.first_seen) {
            if kind.needed && seen.is_none() {
                return Err(format!(
                    "the level has no {}; add {}",
                    kind.name,
                    describe(kind)
                ));
            }
        }
        let mut fields = Vec::new();
        for field in self.format.fields {
            let given = self.fields.iter().position(|given| given.0 == field.name);
            fields.push(match given {
                Some(place) => self.fields.swap_remove(place),
                None => (field.name, field.read(None)?),
            });
        }
        Ok(Level(Arc::new(Content {
            rows: self.rows,
            fields,
        })))
    }
}

fn describe(kind: &Tile) -> String {
    format!("`{}` ({})", kind.characters, kind.name)
}
