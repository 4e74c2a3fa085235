//! A student's crate under another name, so that it can be compiled while their game is running.
//! Windows would not let that program's file be replaced.

use std::collections::BTreeSet;
use std::fs;
use std::path::{self, Path, PathBuf};

use course::{MANIFEST, Result, list, mirror, name_of, read_manifest, text_at, write_if_changed};
use toml_edit::{DocumentMut, TableLike, value};

use crate::{ScratchWorkspace, build};

const DEPTH_LIMIT: usize = 16;

pub struct StandIn<'a> {
    pub(crate) workspace: &'a ScratchWorkspace<'a>,
    name: String,
    original: PathBuf,
    /// It holds a copy of the crate's files, and a manifest made from the crate's own. The Rust files
    /// are compiled where they are, and so find whatever they include.
    pub folder: PathBuf,
}

impl<'a> StandIn<'a> {
    /// Changes nothing in `original`, which lies two folders down in the course, as `work/NAME` does.
    pub fn new(workspace: &'a ScratchWorkspace, original: &Path) -> Result<StandIn<'a>> {
        let (name, folder) = workspace.place("game");
        let original = path::absolute(original).map_err(|error| error.to_string())?;
        let stand_in = StandIn {
            workspace,
            name,
            original,
            folder,
        };
        let manifest = stand_in.manifest()?;
        stand_in.copy_files()?;
        write_if_changed(&stand_in.folder.join(MANIFEST), manifest.to_string())?;
        Ok(stand_in)
    }

    /// Gives the program's file, or what the compiler complains of.
    pub fn compile(&self) -> Result<PathBuf> {
        let mut cargo = self.workspace.course.cargo();
        cargo.args(["build", "--bin", &self.name, "--manifest-path"]);
        build(cargo.arg(self.folder.join(MANIFEST)))?.program(&self.name)
    }

    /// Gives the program another name, which a game shows as its title.
    pub(crate) fn rename_program(&mut self, name: &str) -> Result<()> {
        let path = self.folder.join(MANIFEST);
        let mut manifest = read_manifest(&path)?;
        manifest["bin"][0]["name"] = value(name);
        manifest["package"]["default-run"] = value(name);
        self.name = name.into();
        write_if_changed(&path, manifest.to_string())
    }

    fn copy_files(&self) -> Result<()> {
        // Cargo goes by dates, and a restored file has an old one. Beside a fresh copy, with a
        // build script that is new too, the crate is always compiled again.
        if self.folder.exists() {
            fs::remove_dir_all(&self.folder)
                .map_err(|error| format!("cannot empty {}: {error}", self.folder.display()))?;
        }
        write_if_changed(&self.folder.join("build.rs"), "fn main() {}\n")?;
        let lock = "Cargo.lock";
        mirror(
            &self.workspace.course.root.join(lock),
            &self.folder.join(lock),
        )?;
        for path in files_of(&self.original)? {
            mirror(&self.original.join(&path), &self.folder.join(&path))?;
        }
        Ok(())
    }

    fn manifest(&self) -> Result<DocumentMut> {
        let path = self.original.join(MANIFEST);
        let mut manifest = read_manifest(&path)?;
        let package = text_at(manifest.as_item(), &["package", "name"]);
        let package = package.ok_or(format!("{} names no package", path.display()))?;
        self.borrow_from_course(&mut manifest)?;

        let source = |path: &str| self.original.join(path).to_string_lossy().into_owned();
        let main = source(&main_file(&self.original, &manifest));
        let lib = text_at(manifest.as_item(), &["lib", "path"]).unwrap_or("src/lib.rs".into());
        let lib_name = text_at(manifest.as_item(), &["lib", "name"]);
        self.anchor_paths(manifest.as_table_mut());
        if self.original.join(&lib).is_file() {
            let lib = [
                ("name", lib_name.unwrap_or(package.replace('-', "_"))),
                ("path", source(&lib)),
            ];
            manifest["lib"] = value(toml_edit::InlineTable::from_iter(lib));
        }
        let bin = toml_edit::InlineTable::from_iter([("name", &self.name), ("path", &main)]);
        manifest["bin"] = value(toml_edit::Array::from_iter([bin]));
        manifest["package"]["name"] = value(&self.name);
        manifest["package"]["default-run"] = value(&self.name);
        manifest["package"]["autobins"] = value(false);
        // Warnings would stand between the student and the first error.
        manifest.remove("lints");
        manifest["lints"]["rust"]["warnings"] = value("allow");
        Ok(manifest)
    }

    /// Gives a crate with no workspace the course's tables.
    fn borrow_from_course(&self, manifest: &mut DocumentMut) -> Result<()> {
        let ours = self.workspace.course.workspace_tables("../..", &[])?;
        let ours: DocumentMut = ours.parse().map_err(|error| format!("{error}"))?;
        manifest
            .entry("workspace")
            .or_insert(ours["workspace"].clone());
        Ok(())
    }

    /// Makes each `path` that leaves the crate absolute, so that it holds from the copy.
    fn anchor_paths(&self, table: &mut dyn TableLike) {
        for (key, item) in table.iter_mut() {
            if let Some(inner) = item.as_table_like_mut() {
                self.anchor_paths(inner);
            } else if let Some(path) = item.as_str().map(Path::new)
                && ["path", "build"].contains(&key.get())
                && path.starts_with("..")
            {
                let path = match path.strip_prefix("../..") {
                    Ok(rest) => self.workspace.course.root.join(rest),
                    Err(_) => self.original.join(path),
                };
                *item = value(&*path.to_string_lossy());
            }
        }
    }
}

/// The file of the program that `cargo run` chooses, by its path in the crate.
pub fn main_file(folder: &Path, manifest: &DocumentMut) -> String {
    let chosen = text_at(manifest.as_item(), &["package", "default-run"]);
    let mut listed = (0..).map_while(|place: usize| manifest.get("bin")?.get(place));
    let listed = listed.find(|bin| chosen.is_none() || text_at(bin, &["name"]) == chosen);
    let name = chosen.or(listed.and_then(|bin| text_at(bin, &["name"])));
    let usual = name.iter().flat_map(|name| {
        [
            format!("src/bin/{name}.rs"),
            format!("src/bin/{name}/main.rs"),
        ]
    });
    let given = listed.and_then(|bin| text_at(bin, &["path"]));
    let mut files = given.into_iter().chain(usual);
    let file = files.find(|file| folder.join(file).is_file());
    // With no `main.rs`, cargo finds a program in `src/bin/` by itself.
    let others = list(&folder.join("src/bin")).unwrap_or_default();
    let other = others
        .first()
        .filter(|_| !folder.join("src/main.rs").is_file());
    let other = other.map(|path| {
        format!(
            "src/bin/{}{}",
            name_of(path),
            if path.is_dir() { "/main.rs" } else { "" }
        )
    });
    file.or(other).unwrap_or("src/main.rs".into())
}

/// When each file of a crate was last changed, to watch it by. A hand-in may be just one file.
pub fn dates_in(game: &Path) -> Vec<(PathBuf, Option<std::time::SystemTime>)> {
    let mut files = match files_of(game) {
        Ok(paths) if game.is_dir() => Vec::from_iter(paths.iter().map(|path| game.join(path))),
        _ => vec![game.into()],
    };
    // What a running game writes, which may well be put beside its source.
    files.retain(|file| {
        !file
            .extension()
            .is_some_and(|it| it == "replay" || it == "csv")
    });
    let date = |file: &Path| fs::metadata(file).ok()?.modified().ok();
    files
        .iter()
        .map(|file| (file.clone(), date(file)))
        .collect()
}

/// The files of a crate, by their paths within it.
pub fn files_of(folder: &Path) -> Result<BTreeSet<PathBuf>> {
    let mut files = BTreeSet::new();
    let mut folders = vec![PathBuf::new()];
    while let Some(inner) = folders.pop() {
        for path in list(&folder.join(&inner))? {
            let within = inner.join(name_of(&path));
            if path.is_file() {
                files.insert(within);
            } else if path.is_dir()
                && within != Path::new("target")
                && inner.iter().count() < DEPTH_LIMIT
            {
                folders.push(within);
            }
        }
    }
    Ok(files)
}

#[test]
fn a_crate_or_a_lone_file_is_watched_but_not_what_its_game_writes() {
    let top = tempfile::tempdir().unwrap();
    let main = top.path().join("main.rs");
    fs::write(&main, "").unwrap();
    fs::write(top.path().join("walk.replay"), "").unwrap();
    let expected = [(main.clone(), fs::metadata(&main).unwrap().modified().ok())];
    assert_eq!(dates_in(top.path()), expected);
    assert_eq!(dates_in(&main), expected);
}
