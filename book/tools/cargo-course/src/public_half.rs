//! What students get of a private exercise. Nothing is in it but what is put in here.

use std::fs;
use std::path::PathBuf;

use toml_edit::{DocumentMut, Item, Table, TableLike, Value};

use crate::exercises::FILE;
use crate::{Course, Exercise, Kind, Result, list, mirror, name_of, write_if_changed};

impl Exercise {
    /// Writes the public half among its lesson's exercises, and gives the path of each file, from
    /// the course's top folder.
    pub fn write_public_half(&self, course: &Course) -> Result<Vec<String>> {
        let starter = self.starter(course)?;
        let folder = self.public_folder(course)?;
        let place = format!("lessons/{}/exercises/{}", self.lesson.name, self.name);
        write_if_changed(&folder.join(FILE), self.public_text())?;
        let mut names = vec![FILE.to_owned()];

        let bug = folder.join("bug.patch");
        if self.kind == Kind::BugHunt {
            // Made afresh, since a patch may have notes above it.
            write_if_changed(&bug, self.lesson.source()?.patch_to(&starter))?;
            names.push(name_of(&bug));
        } else if bug.exists() {
            fs::remove_file(&bug).map_err(|error| format!("{}: {error}", bug.display()))?;
        }

        // A level or a replay goes too, if students are told to use it.
        let told = self.hints.iter().chain(&self.options).chain([&self.task]);
        let words =
            told.flat_map(|text| text.split(|c: char| c.is_whitespace() || "`\"'(),=".contains(c)));
        let words: Vec<&str> = words.map(|word| word.trim_end_matches('.')).collect();
        for path in list(&self.folder)? {
            let name = name_of(&path);
            let is_data = path.is_file() && name != FILE && !name.ends_with(".patch");
            if is_data && words.contains(&&*format!("{place}/{name}")) {
                mirror(&path, &folder.join(&name))?;
                names.push(name);
            }
        }
        Ok(names.iter().map(|name| format!("{place}/{name}")).collect())
    }

    /// Where the public half goes, if nothing is in the way but an earlier one.
    pub fn public_folder(&self, course: &Course) -> Result<PathBuf> {
        let real = |path: PathBuf| path.canonicalize().unwrap_or(path);
        if real(self.folder.clone()).starts_with(real(course.root.join("lessons"))) {
            return Err(self.file.blame(
                "students get all that is in lessons/; give the folder of a private exercise, \
                 kept outside the course",
            ));
        }
        let folder = self.lesson.folder.join("exercises").join(&self.name);
        let in_the_way = match course.exercise(&self.name) {
            Ok(earlier) if earlier.is_assigned && earlier.folder == folder => None,
            Ok(other) => Some(other.folder),
            Err(_) => Some(folder.clone()).filter(|folder| folder.exists()),
        };
        match in_the_way {
            None => Ok(folder),
            Some(other) => Err(format!(
                "{} already has that name, and is not an earlier public half of this exercise, so \
                 nothing was written. Give your folder another name",
                other.display()
            )),
        }
    }

    fn public_text(&self) -> String {
        let mut table = bare_table(&self.file.table);
        // Its words may be a hidden play's. With none, `verify` asks only that the starter fails.
        table.insert("fails", "".into());
        table.insert("assigned", true.into());
        if let Some(plays) = table.get_mut("play").and_then(Item::as_array_of_tables_mut) {
            plays.retain(|play| play.get("hidden").and_then(Item::as_bool) != Some(true));
        }
        DocumentMut::from(table).to_string()
    }
}

/// A copy of the keys and values alone. Comments, wherever they stood, are left behind.
fn bare_table(table: &dyn TableLike) -> Table {
    let bare = |item: &Item| match item {
        Item::Value(value) => Item::Value(bare_value(value)),
        Item::Table(table) => Item::Table(bare_table(table)),
        Item::ArrayOfTables(all) => {
            Item::ArrayOfTables(all.iter().map(|table| bare_table(table)).collect())
        }
        Item::None => Item::None,
    };
    table.iter().map(|(key, item)| (key, bare(item))).collect()
}

fn bare_value(value: &Value) -> Value {
    match value {
        Value::Array(values) => values.iter().map(bare_value).collect(),
        Value::InlineTable(table) => bare_table(table).into_inline_table().into(),
        _ => {
            let mut value = value.clone();
            value.decor_mut().clear();
            value
        }
    }
}
