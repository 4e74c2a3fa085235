//! A table of TOML that an instructor typed, read with errors that say where the fault is.

use std::path::Path;

use toml_edit::Item;

use crate::{Result, manifest};

#[derive(Clone, Debug, Default)]
pub struct TomlTable {
    pub(crate) table: toml_edit::Table,
    /// The file, and the way to this table within it.
    place: String,
}

impl TomlTable {
    pub fn read(path: &Path) -> Result<TomlTable> {
        Ok(TomlTable {
            table: manifest::read(path)?.into_table(),
            place: path.display().to_string(),
        })
    }

    /// `cause`, with this table's place in front.
    pub fn blame(&self, cause: &str) -> String {
        format!("{}: {cause}", self.place)
    }

    /// Fails if the table has any other key.
    pub fn allow(&self, keys: &[&str]) -> Result<()> {
        match self.table.iter().find(|(key, _)| !keys.contains(key)) {
            Some((key, _)) => Err(self.blame(&format!(
                "there is no key `{key}`; the keys are {}",
                keys.join(", ")
            ))),
            None => Ok(()),
        }
    }

    /// What `read` makes of the value of `key`, if there is one. `what` says what it accepts.
    pub fn get<T>(
        &self,
        key: &str,
        what: &str,
        read: impl Fn(&Item) -> Option<T>,
    ) -> Result<Option<T>> {
        let read = |item| read(item).ok_or_else(|| self.blame(&format!("`{key}` must be {what}")));
        self.table.get(key).map(read).transpose()
    }

    pub fn text(&self, key: &str) -> Result<Option<String>> {
        self.get(key, "text in quotes", |item| {
            item.as_str().map(|text| text.trim().into())
        })
    }

    pub fn texts(&self, key: &str) -> Result<Option<Vec<String>>> {
        let read = |item: &Item| {
            item.as_array()?
                .iter()
                .map(|text| Some(text.as_str()?.trim().into()))
                .collect()
        };
        self.get(key, "a list of texts in quotes", read)
    }

    /// False unless it is there and true.
    pub fn flag(&self, key: &str) -> Result<bool> {
        Ok(self.get(key, "true or false", Item::as_bool)? == Some(true))
    }

    pub fn whole(&self, key: &str, min: usize, max: usize) -> Result<Option<usize>> {
        let read = |item: &Item| {
            usize::try_from(item.as_integer()?)
                .ok()
                .filter(|n| (min..=max).contains(n))
        };
        self.get(key, &format!("a whole number from {min} to {max}"), read)
    }

    /// `value`, which was read from `key` and may not be left out.
    pub fn need<T>(&self, key: &str, value: Option<T>) -> Result<T> {
        value.ok_or_else(|| self.blame(&format!("`{key}` is missing")))
    }

    /// Each table that is headed `[[key]]`.
    pub fn tables(&self, key: &str) -> Result<Vec<TomlTable>> {
        let tables = self.get(key, "in double brackets", |item| {
            item.as_array_of_tables().cloned()
        })?;
        let placed = |(table, number)| TomlTable {
            table,
            place: format!("{}, {key} {number}", self.place),
        };
        Ok(tables
            .unwrap_or_default()
            .into_iter()
            .zip(1..)
            .map(placed)
            .collect())
    }
}
