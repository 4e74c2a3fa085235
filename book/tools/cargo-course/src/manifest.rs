//! Reads and writes `Cargo.toml` for copies of a lesson that live outside the workspace.

use std::collections::BTreeSet;
use std::path::Path;

use toml_edit::{DocumentMut, Item, value};

use crate::{Course, MANIFEST, Result, read_text};

const NAME_LIMIT: usize = 40;

pub fn read(path: &Path) -> Result<DocumentMut> {
    (read_text(path)?.parse()).map_err(|error| format!("{}: {error}", path.display()))
}

/// The tables that a student types, without those that only name the crate.
pub fn taught_tables(mut document: DocumentMut) -> String {
    document.retain(|name, _| ["lib", "dependencies"].contains(&name));
    format!("{}\n", document.to_string().trim())
}

pub fn package(name: &str) -> String {
    format!("[package]\nname = \"{name}\"\nedition = \"2024\"\n\n")
}

/// Why `name` would not work as a folder and a package on every system, if it wouldn't.
pub fn fault_in_name(name: &str) -> Option<String> {
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
    let is_device = matches!(
        name.to_lowercase().as_bytes(),
        b"con"
            | b"prn"
            | b"aux"
            | b"nul"
            | [b'c', b'o', b'm', b'0'..=b'9']
            | [b'l', b'p', b't', b'0'..=b'9']
    );
    if !name.chars().all(is_allowed) {
        Some("use only the letters a to z, digits, - and _".into())
    } else if !name.starts_with(|c: char| c.is_ascii_alphanumeric()) {
        Some("it must begin with a letter or a digit".into())
    } else if name.len() > NAME_LIMIT {
        Some(format!("the limit is {NAME_LIMIT} characters"))
    } else if is_device {
        Some("Windows keeps it for a device".into())
    } else {
        None
    }
}

/// The text at the end of these keys, if there is one.
pub fn text_at(item: &Item, keys: &[&str]) -> Option<String> {
    let item = keys.iter().try_fold(item, |item, key| item.get(key))?;
    item.as_str().map(String::from)
}

impl Course {
    /// The name of every library that a lesson uses.
    pub fn taught_libraries(&self) -> Result<BTreeSet<String>> {
        let mut names = BTreeSet::new();
        for lesson in &self.lessons {
            let manifest = read(&lesson.folder.join(MANIFEST))?;
            let table = manifest.get("dependencies").and_then(Item::as_table);
            names.extend(table.into_iter().flatten().map(|(name, _)| name.to_owned()));
        }
        Ok(names)
    }

    /// The table that ends the manifest of a crate in `work/`. It has the libraries of every lesson,
    /// so that a line which a chapter adds to `[dependencies]` works in any crate.
    pub fn libraries_table(&self) -> Result<String> {
        let taught = self.taught_libraries()?;
        let all = self.workspace_tables("../..", &[])?;
        let all: DocumentMut = all.parse().map_err(|error| format!("{error}"))?;
        let all = all["workspace"]
            .get("dependencies")
            .and_then(Item::as_table);
        let libraries = all.into_iter().flatten();
        let lines: String = (libraries.filter(|(name, _)| taught.contains(*name)))
            .map(|(name, library)| format!("{name} ={library}\n"))
            .collect();
        Ok(format!(
            "\n# Where cargo finds a library that has `.workspace = true` above.\n\
             [workspace.dependencies]\n{lines}"
        ))
    }

    /// The tables that make a manifest the top of a workspace with the course's edition and
    /// dependencies. `root` leads from its folder to the course's, as `../..` does.
    pub fn workspace_tables(&self, root: &str, members: &[String]) -> Result<String> {
        let mut document = read(&self.root.join(MANIFEST))?;
        document.retain(|name, _| name == "workspace");
        let workspace = document.get_mut("workspace").and_then(Item::as_table_mut);
        let workspace = workspace.ok_or("the course's Cargo.toml has no [workspace]")?;
        workspace.retain(|name, _| ["resolver", "package", "dependencies"].contains(&name));
        if !members.is_empty() {
            workspace["members"] = value(members.iter().collect::<toml_edit::Array>());
        }
        let dependencies = workspace
            .get_mut("dependencies")
            .and_then(Item::as_table_mut);
        for (_, dependency) in dependencies.into_iter().flat_map(|table| table.iter_mut()) {
            if let Some(path) = dependency.get("path").and_then(Item::as_str) {
                dependency["path"] = value(format!("{root}/{path}"));
            }
        }
        Ok(document.to_string())
    }
}
