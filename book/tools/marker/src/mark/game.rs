//! Finds the one game among a student's files, or says why it cannot.

use std::collections::BTreeSet;

use course::{MANIFEST, Result, Source};

use super::packed::{Entry, files_in, total_size};
use crate::sandbox::Files;

const GAME_LIMIT_MIB: u64 = 64;
const MAIN: &str = "src/main.rs";
/// With more games than this, nobody looks for the one that is meant.
const GAMES_LIMIT: usize = 200;

/// Where a game lies. Its folder is empty, or ends in `/`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Game<'a> {
    folder: &'a str,
    /// Its Rust files are in the folder itself, with no `src`.
    loose: bool,
}

/// `exercise` is its name and its starter, which supplies what a few loose files leave out.
pub fn find(entries: Vec<Entry>, exercise: Option<(&str, &Source)>) -> Result<Files> {
    let entries = files_in(entries)?;
    let mut games = games_in(&entries);
    if games.len() > GAMES_LIMIT {
        return Err(format!("it holds more than {GAMES_LIMIT} games"));
    }
    if let Some((name, _)) = exercise.filter(|_| games.len() > 1) {
        // As when all of `work/` is handed in.
        let mut possible = games.clone();
        possible.retain(|game| !game.is_for_another(name, &entries));
        if !possible.is_empty() {
            games = possible;
        }
    }
    let Some((game, others)) = games.split_first() else {
        return Err(no_game(&entries));
    };
    let starter = exercise.map(|(_, starter)| starter);
    let files = game.read(&entries, starter)?;
    for other in others {
        // A zip beside what was unpacked from it is no second game.
        if other.read(&entries, starter)? != files {
            return Err(two_games(game.shown(), other.shown()));
        }
    }
    Ok(files)
}

/// Whether the compiler first missed a file inside the crate or the course's assets. At home it
/// may well be there, where Windows and macOS also forgive a name's capitals.
pub fn lacks_own_file(complaints: &str) -> bool {
    let first = complaints.lines().next().unwrap_or_default();
    let Some((_, rest)) = first.split_once("error: couldn't read `src") else {
        return false;
    };
    let path = rest.split('`').next().unwrap_or_default().to_lowercase();
    let mut depth = 0;
    path.split(['/', '\\']).all(|part| {
        depth += if part == ".." { -1 } else { 1 };
        depth >= 0
    }) || path.replace('\\', "/").starts_with("/../../../assets/")
}

fn two_games(one: &str, other: &str) -> String {
    format!("it holds more than one game, such as {one} and {other}; hand in only one")
}

fn no_game(entries: &[Entry]) -> String {
    match entries.first() {
        None => "it holds no files".into(),
        Some(first) if first.is_link() => first.read().err().unwrap_or_default(),
        Some(first) => format!(
            "it holds no Rust file, only such as {}; hand in the game's folder as a .zip",
            first.path
        ),
    }
}

/// A path's folder, with its `/`, and its last part.
fn split(path: &str) -> (&str, &str) {
    path.split_at(path.rfind('/').map_or(0, |at| at + 1))
}

fn is_code(path: &str) -> bool {
    path.ends_with(".rs") && split(path).1 != "build.rs"
}

fn games_in(entries: &[Entry]) -> Vec<Game<'_>> {
    let paths: BTreeSet<&str> = entries.iter().map(|entry| &*entry.path).collect();
    let mut games = BTreeSet::new();
    for entry in entries {
        let (folder, name) = split(&entry.path);
        let (above, parent) = split(folder.trim_end_matches('/'));
        let has_own_program = || {
            let bin = format!("{folder}src/bin/");
            let text = manifest_text(entry);
            (paths.range(&*bin..).next()).is_some_and(|path| path.starts_with(&bin))
                || text.contains("[[bin]]") && !text.contains(MAIN)
        };
        let (folder, loose) = match name {
            "main.rs" if parent == "src" => (above, false),
            "main.rs" => (folder, true),
            MANIFEST if has_own_program() => (folder, false),
            _ => continue,
        };
        games.insert(Game { folder, loose });
    }
    if games.is_empty() {
        let folders = paths.iter().filter(|it| is_code(it)).map(|it| split(it).0);
        let loose = true;
        games.extend(folders.map(|folder| Game { folder, loose }));
    }
    // A crate comes before whatever is in it.
    let mut outer: Vec<Game> = Vec::new();
    for game in games {
        let is_part_of = |other: &Game| {
            let within = game.folder.strip_prefix(other.folder);
            let first = within.and_then(|within| within.split('/').next());
            !other.loose && matches!(first, Some("src" | "examples" | "tests"))
                || within == Some("") && !paths.contains(&*format!("{}{MAIN}", other.folder))
        };
        if outer.len() <= GAMES_LIMIT && !outer.iter().any(is_part_of) {
            outer.push(game);
        }
    }
    outer
}

/// Enough of a manifest to tell which game it is. If it cannot be read, that is reported later.
fn manifest_text(entry: &Entry) -> String {
    let bytes = (entry.size < 1 << 20).then(|| entry.read().ok()).flatten();
    String::from_utf8_lossy(&bytes.unwrap_or_default()).into_owned()
}

impl Game<'_> {
    fn shown(&self) -> &str {
        match self.folder {
            "" => "the loose files",
            folder => folder,
        }
    }

    /// Whether `start` made it for something else. A copy keeps its package's name.
    fn is_for_another(&self, exercise: &str, entries: &[Entry]) -> bool {
        let manifest = format!("{}{MANIFEST}", self.folder);
        let manifest = entries.iter().find(|entry| entry.path == manifest);
        let text = manifest.map(manifest_text).unwrap_or_default();
        text.contains("\"work-") && !text.contains(&format!("\"work-{exercise}\""))
    }

    fn read(&self, entries: &[Entry], starter: Option<&Source>) -> Result<Files> {
        let within = entries.iter().filter_map(|entry| {
            let path = entry.path.strip_prefix(self.folder)?;
            // Windows cannot have a `:` in a name, and what a link leads to was not handed in.
            (!path.contains(':') && (is_code(path) || !entry.is_link())).then_some((path, entry))
        });
        if total_size(within.clone().map(|(_, entry)| entry)) > GAME_LIMIT_MIB << 20 {
            return Err(format!(
                "the game holds more than {GAME_LIMIT_MIB} MiB; leave out what it doesn't need"
            ));
        }
        let mut files = Files::new();
        for (path, entry) in within {
            let mut bytes = entry.read()?;
            // Any other Rust file is most likely a note, which is never compiled.
            let is_compiled = self.loose || path.starts_with("src/") || !path.contains('/');
            if is_code(path) && is_compiled || path == MANIFEST {
                // UTF-16 can pass for UTF-8, but for its zeros.
                let text = (String::from_utf8(bytes)
                    .ok()
                    .filter(|it| !it.contains('\0')))
                .ok_or_else(|| format!("{} is not UTF-8; save it as that", entry.path))?;
                bytes = course::plain_text(&text).into();
            }
            let moves = self.loose && ![MANIFEST, "Cargo.lock", "build.rs"].contains(&path);
            if moves && !is_code(path) {
                // A picture may have been in `src`, or beside it.
                files.entry(path.into()).or_insert(bytes.clone());
            }
            let path = if moves {
                format!("src/{path}")
            } else {
                path.into()
            };
            if files.insert(path, bytes).is_some() {
                return Err(format!("it holds two files called {}", entry.path));
            }
        }
        if self.loose {
            name_main(&mut files, starter)?;
        }
        if let Some(starter) = starter.filter(|_| self.loose || !files.contains_key(MANIFEST)) {
            for (path, text) in &starter.files {
                if !files.contains_key(&format!("{}/mod.rs", path.trim_end_matches(".rs"))) {
                    files.entry(path.clone()).or_insert(text.clone().into());
                }
            }
        }
        Ok(files)
    }
}

fn in_src(path: &str) -> &str {
    path.strip_prefix("src/").unwrap_or(path)
}

/// Among loose files, `main.rs` may have any name, such as the student's.
fn name_main(files: &mut Files, starter: Option<&Source>) -> Result<()> {
    let code: Vec<&String> = files.keys().filter(|path| is_code(path)).collect();
    let has_main = |path: &&&String| String::from_utf8_lossy(&files[**path]).contains("fn main(");
    let mains: Vec<&String> = code.iter().filter(has_main).copied().collect();
    let is_module = |path| starter.is_some_and(|starter| starter.files.contains_key(path));
    let main = match mains[..] {
        [one, other, ..] => return Err(two_games(in_src(one), in_src(other))),
        _ if files.contains_key(MAIN) => return Ok(()),
        [main] => main.clone(),
        _ if code.iter().all(|path| is_module(*path)) => return Ok(()),
        _ => {
            return Err(
                "it has no `fn main`, so it is unclear which of the game's files these \
                        are; hand in the game's whole folder"
                    .into(),
            );
        }
    };
    let text = files.remove(&main).unwrap_or_default();
    files.insert(MAIN.into(), text);
    Ok(())
}
