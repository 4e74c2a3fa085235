//! Levels: text files that hold a grid of tiles and a few named fields.

mod format;
mod read;

use std::sync::Arc;

pub use format::{Field, LevelFormat, Tile};

/// A level that has been read and found to fit its [`LevelFormat`]. Cloning it is cheap.
///
/// Tiles are given as the format writes them, however they were typed. Fields are given in
/// capitals, with `×`, `÷` and `−` as `*`, `/` and `-`.
#[derive(Clone, Debug, PartialEq)]
pub struct Level(Arc<Content>);

#[derive(Debug, PartialEq)]
struct Content {
    /// At least one, and all of the same length.
    rows: Vec<Vec<char>>,
    fields: Vec<(&'static str, String)>,
}

impl Level {
    /// How many tiles wide it is.
    pub fn columns(&self) -> usize {
        self.0.rows[0].len()
    }

    /// How many tiles high it is.
    pub fn rows(&self) -> usize {
        self.0.rows.len()
    }

    /// The tile at a place, counted from 0 at the top left. Outside the grid it is a space.
    pub fn tile(&self, column: usize, row: usize) -> char {
        let tile = self.0.rows.get(row).and_then(|row| row.get(column));
        tile.copied().unwrap_or(' ')
    }

    /// Every tile with its column and row, in reading order.
    pub fn tiles(&self) -> Vec<(usize, usize, char)> {
        let row =
            |row| (0..self.columns()).map(move |column| (column, row, self.tile(column, row)));
        (0..self.rows()).flat_map(row).collect()
    }

    /// The field called `name`, or its default. It is empty if the format has no such field.
    pub fn text(&self, name: &str) -> String {
        let field = self.0.fields.iter().find(|field| field.0 == name);
        field.map(|field| field.1.clone()).unwrap_or_default()
    }

    /// The field called `name`, as a number. It is 0 if it isn't one.
    pub fn number(&self, name: &str) -> f64 {
        self.text(name).parse().unwrap_or(0.0)
    }
}

#[cfg(test)]
mod tests;
