//! Gathers the notices that others' work asks to have in every copy of a game.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use course::{MANIFEST, Result, list, name_of, read_manifest};

/// The terms of each package in the folders `packages`, and those that lie beside any of `files`,
/// as a font's do. Equal terms are given once.
pub fn notices(packages: &BTreeSet<PathBuf>, files: &BTreeSet<PathBuf>) -> Result<String> {
    let rust = include_str!("../rust_notice.txt").to_owned();
    let mut all = vec![(vec!["Rust's standard library".to_owned()], rust)];
    let beside = files.iter().filter_map(|file| file.parent());
    let folders: BTreeSet<&Path> = beside.chain(packages.iter().map(|it| &**it)).collect();
    for folder in folders {
        for text in terms_in(folder)? {
            let is_same = |known: &str| known.split_whitespace().eq(text.split_whitespace());
            match all.iter_mut().find(|(_, known)| is_same(known)) {
                Some((owners, _)) => owners.push(name_of(folder)),
                None => all.push((vec![name_of(folder)], text)),
            }
        }
    }
    let mut notices =
        String::from("\nThis game is made with the work of others, on these terms.\n");
    for (mut owners, text) in all {
        owners.dedup();
        notices += &format!("\n==== {} ====\n\n{}\n", owners.join(", "), text.trim());
    }
    Ok(notices)
}

fn terms_in(folder: &Path) -> Result<Vec<String>> {
    let manifest = read_manifest(&folder.join(MANIFEST)).unwrap_or_default();
    let field = |key| manifest.get("package")?.get(key);
    let license = field("license").and_then(|it| it.as_str());
    let mut files = notice_files(folder)?;
    // Some libraries only name their terms.
    if files.is_empty() && license.is_some() {
        let line = |key| Some(format!("{key}:{}\n", field(key)?));
        let keys = ["license", "authors", "repository"];
        return Ok(vec![keys.into_iter().filter_map(line).collect()]);
    }
    // Where we may choose, we take MIT's terms, which are a tenth as long as Apache's.
    let is = |kind, file: &PathBuf| name_of(file).to_uppercase().contains(kind);
    if license.is_some_and(|it| !it.contains("AND")) && files.iter().any(|it| is("MIT", it)) {
        files.retain(|file| !is("APACHE", file));
    }
    let read = |file: &PathBuf| match fs::read(file) {
        Ok(text) => Ok(String::from_utf8_lossy(&text).replace('\r', "")),
        Err(error) => Err(format!("{}: {error}", file.display())),
    };
    files.iter().map(read).collect()
}

/// The files in `folder` with a name such as `LICENSE-MIT`.
pub fn notice_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let starts = [
        "LICENSE",
        "LICENCE",
        "COPYING",
        "COPYRIGHT",
        "NOTICE",
        "OFL",
    ];
    let mut files = list(folder)?;
    files.retain(|file| {
        let name = name_of(file).to_uppercase();
        let is_text = || !name.ends_with(".RS") && fs::read(file).is_ok_and(|it| !it.contains(&0));
        starts.iter().any(|start| name.starts_with(start)) && is_text()
    });
    Ok(files)
}
