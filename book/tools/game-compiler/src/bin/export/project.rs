//! A game as a project of its own: the part of the course's folder that it uses, laid out as it is
//! there, so that every path in the source still holds.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use course::{Course, MANIFEST, Result, read_manifest};
use game_compiler::{files_of, notice_files, output};
use serde_json::Value;
use toml_edit::{Array, DocumentMut, Item, TableLike, value};

use crate::destination::{Files, RECORD};

/// All that is wanted from a package of the course's own. Its tests and exercises stay behind.
const OF_THE_COURSE: [&str; 5] = [MANIFEST, "build.rs", "src", "examples", "demo.replay"];

/// `game` is the crate's folder, and `read` the files that compiling it read.
pub fn files(course: &Course, game: &Path, read: BTreeSet<PathBuf>) -> Result<Files> {
    let within = |path: &Path| match path.strip_prefix(&course.root) {
        Ok(within) => Ok(within.to_owned()),
        Err(_) => Err(format!(
            "the game uses {}, which is outside the course's folder; move it into {}",
            path.display(),
            game.display()
        )),
    };
    let mut wanted = read.clone();
    for folder in BTreeSet::from_iter(read.iter().filter_map(|file| file.parent())) {
        wanted.extend(notice_files(folder)?);
    }
    let packages = packages_from(course, game)?;
    for package in &packages {
        let is_own = within(package)?.starts_with("work");
        let is_wanted = |path: &PathBuf| match is_own {
            true => !path
                .ancestors()
                .any(|up| package.join(up).join(RECORD).exists()),
            false => OF_THE_COURSE.iter().any(|part| path.starts_with(part)),
        };
        let files = files_of(package)?.into_iter().filter(is_wanted);
        wanted.extend(files.map(|path| package.join(path)));
    }
    wanted.remove(&game.join("Cargo.lock"));
    wanted.insert(course.root.join("Cargo.lock"));

    let mut files = Files::new();
    for file in wanted {
        let bytes = fs::read(&file).map_err(|error| format!("{}: {error}", file.display()))?;
        files.insert(within(&file)?, bytes);
    }
    let mut top = top_manifest(course, &within(game)?)?;
    for package in &packages {
        let path = package.join(MANIFEST);
        let mut manifest = read_manifest(&path)?;
        if !within(package)?.starts_with("work") {
            manifest.remove("dev-dependencies");
        }
        // Cargo allows one workspace, and heeds these two tables only at its top.
        if let Some(libraries) = (manifest.remove("workspace"))
            .as_ref()
            .and_then(|it| it.get("dependencies"))
        {
            spell_out(manifest.as_table_mut(), libraries);
        }
        for name in ["profile", "patch"] {
            if let Some(table) = manifest.remove(name).filter(|_| package == game) {
                top[name] = table;
            }
        }
        files.insert(within(&path)?, manifest.to_string().into());
    }
    files.insert(MANIFEST.into(), top.to_string().into());

    let config = Path::new(".cargo").join("config.toml");
    let settings = settings(read_manifest(&course.root.join(&config))?);
    files.insert(config, settings.into());
    files.insert(".gitignore".into(), "/target/\n".into());
    Ok(files)
}

/// The folders of `game` and of every library that it reaches by a `path`, on any system.
fn packages_from(course: &Course, game: &Path) -> Result<BTreeSet<PathBuf>> {
    let (mut found, mut waiting) = (BTreeSet::new(), vec![game.to_owned()]);
    while let Some(folder) = waiting.pop() {
        let manifest = folder.join(MANIFEST);
        if !found.insert(folder) {
            continue;
        }
        let mut cargo = course.cargo();
        cargo.args(["metadata", "--no-deps", "--format-version=1"]);
        let answer = output(cargo.arg("--manifest-path").arg(&manifest))?;
        let answer: Value = serde_json::from_str(&answer).unwrap_or_default();
        let each = |list: &Value| list.as_array().cloned().unwrap_or_default();
        for package in each(&answer["packages"]) {
            if package["manifest_path"].as_str().map(Path::new) == Some(&manifest) {
                let libraries = each(&package["dependencies"]);
                waiting.extend(
                    libraries
                        .iter()
                        .filter_map(|it| Some(it["path"].as_str()?.into())),
                );
            }
        }
    }
    Ok(found)
}

/// The course's workspace, with `game` as what `cargo run` runs.
fn top_manifest(course: &Course, game: &Path) -> Result<DocumentMut> {
    let mut top = read_manifest(&course.root.join(MANIFEST))?;
    let game = Array::from_iter([game.to_string_lossy().replace('\\', "/")]);
    if let Some(workspace) = top["workspace"].as_table_mut() {
        workspace.remove("exclude");
        workspace["members"] = value(game.clone());
        workspace["default-members"] = value(game);
    }
    Ok(top)
}

/// Puts what `libraries` says of a library in place of each `NAME.workspace = true`.
fn spell_out(table: &mut dyn TableLike, libraries: &Item) {
    for (name, item) in table.iter_mut() {
        let library = libraries.get(name.get());
        let Some(inner) = item.as_table_like_mut() else {
            continue;
        };
        let Some(library) = library.filter(|_| inner.remove("workspace").is_some()) else {
            spell_out(inner, libraries);
            continue;
        };
        if library.is_str() {
            inner.insert("version", library.clone());
        }
        for (key, shared) in library.as_table_like().into_iter().flat_map(|it| it.iter()) {
            match (
                inner.get_mut(key).and_then(Item::as_array_mut),
                shared.as_array(),
            ) {
                (Some(features), Some(more)) => features.extend(more.iter().cloned()),
                _ => _ = inner.insert(key, shared.clone()),
            }
        }
        inner.fmt();
    }
}

/// Of the course's settings, those that make a game fast under plain `cargo run`.
fn settings(mut config: DocumentMut) -> String {
    config.retain(|name, _| ["build", "profile"].contains(&name));
    if let Some(profiles) = config["profile"].as_table_mut() {
        profiles.retain(|name, _| name == "dev");
    }
    if let Some(build) = config["build"].as_table_mut() {
        let why = "# Without these settings, `cargo run` would draw many times more slowly.\n\n";
        build.decor_mut().set_prefix(why);
    }
    config.to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_library_keeps_its_source_and_all_its_features() {
        let libraries = "a = '1'\nb = { path = '../b', features = ['x'] }";
        let libraries: DocumentMut = libraries.parse().unwrap();
        let manifest = "[dependencies]\na.workspace = true\n\
                        [target.t.dependencies]\nb = { workspace = true, features = ['y'] }";
        let mut manifest: DocumentMut = manifest.parse().unwrap();
        spell_out(manifest.as_table_mut(), libraries.as_item());
        let manifest: DocumentMut = manifest.to_string().parse().unwrap();
        assert_eq!(manifest["dependencies"]["a"]["version"].as_str(), Some("1"));
        let b = &manifest["target"]["t"]["dependencies"]["b"];
        assert_eq!(b["path"].as_str(), Some("../b"));
        assert_eq!(b["features"].as_array().unwrap().len(), 2);
        assert!(!manifest.to_string().contains("workspace"));
    }
}
