//! Compiles a game for those who only play it: as a program, or as a web page.

use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use course::{Course, MANIFEST, Result, read_text};

use crate::notices::notices;
use crate::{FOR_THE_WEB, ScratchWorkspace, StandIn, build, web};

pub struct ForPlayers<'a> {
    stand_in: StandIn<'a>,
    name: String,
}

/// What the compiler made, and from what.
pub struct Compiled {
    pub bytes: Vec<u8>,
    /// Such as `exe`, on a system whose programs have one.
    pub extension: Option<String>,
    pub notices: String,
    /// Every file that it read, but for those of downloaded libraries.
    pub files: BTreeSet<PathBuf>,
}

impl<'a> ForPlayers<'a> {
    /// Changes nothing in `folder`, which holds the crate. `name` must do as a program's name.
    pub fn new(workspace: &'a ScratchWorkspace, folder: &Path, name: &str) -> Result<Self> {
        let mut stand_in = StandIn::new(workspace, folder)?;
        stand_in.rename_program(name)?;
        let name = name.into();
        Ok(ForPlayers { stand_in, name })
    }

    /// The text of a page that plays the game, and needs no other file.
    pub fn page(&self, title: &str) -> Result<String> {
        let course = self.stand_in.workspace.course;
        let wasm = self.compile(for_the_web(course, "for-players"))?;
        web::page(course, title, &wasm.bytes, &wasm.notices)
    }

    /// A program for this system. Its file ends with its notices, where the system does not look.
    pub fn program(&self) -> Result<Compiled> {
        let mut cargo = for_others(self.stand_in.workspace.course, "for-players");
        cargo.args(["--release", "--config", "profile.release.strip=true"]);
        let mut program = self.compile(cargo)?;
        open_no_console(&mut program.bytes);
        program.bytes.extend(program.notices.as_bytes());
        Ok(program)
    }

    fn compile(&self, mut cargo: Command) -> Result<Compiled> {
        let workspace = self.stand_in.workspace;
        cargo
            .args(["--bin", &self.name, "--target-dir"])
            .arg(workspace.folder.join("built"));
        let manifest = self.stand_in.folder.join(MANIFEST);
        let built = build(cargo.arg("--manifest-path").arg(manifest))?;

        let file = built.program(&self.name)?;
        let mut files = files_named_in(&read_text(&file.with_extension("d"))?);
        files.retain(|file| file.is_file() && !file.starts_with(&workspace.folder));
        Ok(Compiled {
            bytes: fs::read(&file).map_err(|error| format!("{}: {error}", file.display()))?,
            extension: file.extension().map(|it| it.to_string_lossy().into()),
            notices: notices(&built.packages, &files)?,
            files,
        })
    }
}

/// A `cargo build` of a game for a web page, with that feature of `common`.
pub fn for_the_web(course: &Course, feature: &str) -> Command {
    // Outside the course's workspace these count as other people's, and would be small and slow.
    let fast = ["common", "engine", "raster"]
        .map(|name| format!("--config=profile.web.package.{name}.opt-level=3"));
    let mut cargo = for_others(course, feature);
    cargo.args(FOR_THE_WEB).args(fast);
    cargo
}

fn for_others(course: &Course, feature: &str) -> Command {
    let mut cargo = course.cargo();
    cargo.args(["build", &format!("--features=common/{feature}")]);
    cargo.args(rustflags(&course.root));
    // These would take the place of ours, and may ask for a processor that a player lacks.
    cargo
        .env_remove("RUSTFLAGS")
        .env_remove("CARGO_ENCODED_RUSTFLAGS");
    cargo
}

fn rustflags(root: &Path) -> [String; 2] {
    // A panic's message names its file, which should not tell where the author keeps things.
    let private = [
        (env::home_dir(), "home"),
        (env::var_os("CARGO_HOME").map(PathBuf::from), "cargo"),
        (Some(root.into()), "course"),
    ];
    let hide = |(folder, word): (Option<PathBuf>, &str)| {
        Some(format!("--remap-path-prefix={}={word}", folder?.display()))
    };
    let hidden = toml_edit::Array::from_iter(private.into_iter().filter_map(hide));
    // Without this, a player would need Visual C++'s own DLL.
    let whole = "['-Ctarget-feature=+crt-static']";
    [
        format!("--config=target.'cfg(all())'.rustflags={hidden}"),
        format!("--config=target.'cfg(target_env = \"msvc\")'.rustflags={whole}"),
    ]
}

/// Reads cargo's dep-info: a line `PROGRAM: FILE FILE`, with `\` before a space in a name.
pub fn files_named_in(dep_info: &str) -> BTreeSet<PathBuf> {
    let line = dep_info.replace("\\ ", "\0");
    let without_dots = |word: &str| {
        let mut path = PathBuf::new();
        for part in Path::new(&word.replace('\0', " ")).components() {
            match part {
                Component::ParentDir if path.is_absolute() => _ = path.pop(),
                _ => path.push(part),
            }
        }
        path
    };
    line.trim_end()
        .split(' ')
        .skip(1)
        .map(without_dots)
        .collect()
}

/// Sets the field `Subsystem` of a Windows program to "graphical". `#![windows_subsystem]` does the
/// same, but would have to be in the student's own `main.rs`.
fn open_no_console(program: &mut [u8]) {
    const SUBSYSTEM: usize = 92;
    const GRAPHICAL: u8 = 2;
    if let ([b'M', b'Z', ..], Some(&[a, b, c, d])) = (&*program, program.get(0x3c..0x40)) {
        let header = u32::from_le_bytes([a, b, c, d]) as usize;
        program[header + SUBSYSTEM] = GRAPHICAL;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dep_info_may_have_spaces_and_dots() {
        let files = files_named_in("/my\\ course/game: /my\\ course/src/../a\\ b.png /c.rs\n");
        let expected = ["/my course/a b.png", "/c.rs"].map(PathBuf::from);
        assert_eq!(files, expected.into());
    }
}
