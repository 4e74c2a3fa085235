//! Compiles a hand-in with rustc alone.
//!
//! rustc runs none of a crate's code, but `include_str!`, `#[path]`, `env!` and `#[link]` have it read
//! the machine. It says afterwards what it has read. If any of that is not the game's own, all that
//! it made and said is thrown away.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, iter};

use course::{MANIFEST, Result, mirror, read_manifest, write_if_changed};
use game_compiler::{WEB_TARGET, files_named_in, main_file};

use super::{Files, Sandbox, limits};

/// What `env!` finds. The folder is as seen from `src/`, so that it tells nothing.
const VARIABLES: [(&str, &str); 5] = [
    ("CARGO_BIN_NAME", "game"),
    ("CARGO_CRATE_NAME", "game"),
    ("CARGO_MANIFEST_DIR", ".."),
    ("CARGO_PKG_NAME", "game"),
    ("CARGO_PKG_VERSION", "0.0.0"),
];
const COMPLAINT_BYTES: u64 = 16 << 10;

/// A folder of its own, laid out like the course so that paths to `assets/` hold.
struct Room<'a> {
    sandbox: &'a Sandbox,
    top: PathBuf,
    game: PathBuf,
    files: &'a Files,
    edition: String,
}

impl Sandbox {
    /// The wasm, or why there is none.
    pub(super) fn compile(&self, files: &Files) -> Result<Result<Vec<u8>>> {
        let failed = |error: io::Error| format!("cannot compile a hand-in: {error}");
        let folder = tempfile::tempdir().map_err(failed)?;
        let (top, game) = (folder.path().to_owned(), folder.path().join("work/game"));
        mirror(&self.course.root.join("assets"), &top.join("assets"))?;
        for (path, bytes) in files {
            if !is_inner(path) || write_if_changed(&game.join(path), bytes).is_err() {
                return Ok(Err(format!("a file cannot be called {path}")));
            }
        }
        let manifest = match read_manifest(&game.join(MANIFEST)) {
            Err(_) if files.contains_key(MANIFEST) => {
                return Ok(Err(format!("{MANIFEST} is not valid TOML")));
            }
            manifest => manifest.unwrap_or_default(),
        };
        let field = |table: &str, key: &str| manifest.get(table)?.get(key)?.as_str();
        let edition = format!(
            "--edition={}",
            field("package", "edition").unwrap_or("2024")
        );
        let room = Room {
            sandbox: self,
            top,
            game,
            files,
            edition,
        };

        let main = main_file(&room.game, &manifest);
        let lib = field("lib", "path").unwrap_or("src/lib.rs");
        let lib_name = field("lib", "name").or(field("package", "name"));
        let lib = files
            .contains_key(lib)
            .then_some((lib, lib_name.unwrap_or("game").replace('-', "_")));
        room.compile(&main, lib).map_err(failed)
    }
}

impl Room<'_> {
    fn compile(&self, main: &str, lib: Option<(&str, String)>) -> io::Result<Result<Vec<u8>>> {
        if !self.files.contains_key(main) {
            return Ok(Err(format!("there is no {main}")));
        }
        // The stack has as much room as a program's has on Linux.
        let mut options = [
            "--crate-type=bin",
            "--crate-name=game",
            "-Clink-arg=-zstack-size=8388608",
        ]
        .map(String::from)
        .to_vec();
        if let Some((file, name)) = lib {
            let as_library = ["--crate-type=lib".into(), format!("--crate-name={name}")];
            if let Err(complaints) = self.compile_one(file, &as_library, "libown.rlib")? {
                return Ok(Err(complaints));
            }
            options.push(format!("--extern={name}=../../libown.rlib"));
        }
        match self.compile_one(main, &options, "game.wasm")? {
            Ok(()) => fs::read(self.top.join("game.wasm")).map(Ok),
            Err(complaints) => Ok(Err(complaints)),
        }
    }

    fn compile_one(&self, file: &str, options: &[String], product: &str) -> io::Result<Result<()>> {
        let Sandbox {
            libraries,
            options: profile,
            ..
        } = self.sandbox;
        let mut rustc = self.rustc()?;
        // The game's own library takes the place of one of the same name, as lesson 07's does.
        let own = options
            .iter()
            .find_map(|it| it.strip_suffix("../../libown.rlib"));
        let is_other = |argument: &&String| own.is_none_or(|own| !argument.starts_with(own));
        rustc.args(options).args(*profile);
        rustc.args(libraries.arguments.iter().filter(is_other));
        rustc.args([
            "-Cpanic=abort",
            "-Ctarget-feature=+simd128",
            "-Cstrip=symbols",
            "-Ccodegen-units=1",
        ]);
        rustc.arg(format!(
            "--emit=link=../../{product},dep-info=../../{product}.d"
        ));
        // With `./`, a file's name cannot pass for an option.
        let succeeded = match limits::run(
            rustc
                .arg("--print=link-args")
                .arg(Path::new(".").join(file)),
        )? {
            Ok(succeeded) => succeeded,
            Err(limit) => return Ok(Err(limit)),
        };
        let Ok(read) = fs::read_to_string(self.top.join(format!("{product}.d"))) else {
            return self.syntax_error().map(Err);
        };
        let linked = fs::read_to_string(self.top.join("out.txt"))?;
        Ok(match self.trespass(&read, &linked) {
            Some(cause) => Err(cause),
            None if succeeded => Ok(()),
            None => Err(self.complaints()?),
        })
    }

    fn rustc(&self) -> io::Result<Command> {
        let mut rustc = Command::new(&self.sandbox.libraries.rustc);
        rustc.current_dir(&self.game).env_clear().envs(VARIABLES);
        // No program starts on Windows without the first. With the second, even a nightly compiler
        // refuses unstable features, some of which read files without saying so.
        rustc.envs(env::var_os("SystemRoot").map(|it| ("SystemRoot", it)));
        rustc
            .env("RUSTC_BOOTSTRAP", "-1")
            .env("TMPDIR", &self.top)
            .env("TMP", &self.top);
        rustc.args([
            "--target",
            WEB_TARGET,
            &self.edition,
            "-Awarnings",
            "--error-format=short",
        ]);
        rustc
            .stdin(Stdio::null())
            .stdout(File::create(self.top.join("out.txt"))?);
        rustc.stderr(File::create(self.top.join("err.txt"))?);
        Ok(rustc)
    }

    /// `read` is rustc's dep-info, and `linked` the command that it gave the linker.
    fn trespass(&self, read: &str, linked: &str) -> Option<String> {
        for line in read.lines() {
            if let Some(variable) = line.strip_prefix("# env-dep:") {
                let name = variable.split('=').next().unwrap_or_default();
                if VARIABLES.iter().all(|known| known.0 != name) {
                    return Some("it reads an environment variable that is not cargo's".into());
                }
            }
        }
        // Its name is not repeated, since it may be made of what another file holds.
        let places = [self.game.clone(), self.top.join("assets")]
            .map(|place| place.canonicalize().unwrap_or(place));
        let is_ours = |file: PathBuf| {
            let real = self.game.join(file).canonicalize();
            real.is_ok_and(|real| places.iter().any(|place| real.starts_with(place)))
        };
        // The first lines list all the files. A name with a line break in it fails here too.
        let lists = read
            .lines()
            .filter(|line| !line.starts_with('#') && !line.is_empty());
        let named = |line: &str| match line.strip_suffix(':') {
            Some(file) => files_named_in(&format!("_: {file}")),
            None => files_named_in(line),
        };
        if !lists.flat_map(named).all(is_ours) {
            return Some("it reads a file outside its own folder and the course's assets/".into());
        }
        (linked.contains("\"-l")).then(|| "it links a library that is not allowed".into())
    }

    /// After a bad syntax error rustc doesn't say what it has read, so what it said cannot be shown.
    /// Each of the game's files is parsed again by itself, with nothing in it switched on.
    fn syntax_error(&self) -> io::Result<String> {
        let mut code = Vec::from_iter(self.files.iter().filter(|(path, _)| path.ends_with(".rs")));
        // One outside `src` may be a note that is never compiled.
        code.sort_by_key(|(path, _)| !path.starts_with("src/"));
        for (path, bytes) in code {
            let text = String::from_utf8_lossy(bytes).replace('\u{feff}', "");
            fs::write(self.game.join(path), format!("#![cfg(any())]{text}"))?;
            let mut rustc = self.rustc()?;
            rustc.args([
                "--crate-type=lib",
                "--crate-name=game",
                "--emit=metadata=../../parsed",
            ]);
            match limits::run(rustc.arg(Path::new(".").join(path)))? {
                Ok(true) => {}
                Ok(false) => return self.complaints(),
                Err(limit) => return Ok(limit),
            }
        }
        Ok("its edition is unknown, or it includes a file that is not Rust".into())
    }

    fn complaints(&self) -> io::Result<String> {
        let mut bytes = Vec::new();
        File::open(self.top.join("err.txt"))?
            .take(COMPLAINT_BYTES)
            .read_to_end(&mut bytes)?;
        let mut text = String::from_utf8_lossy(&bytes)
            .replace("./src", "src")
            .replace(".\\src", "src");
        let places = [self.top.clone(), self.sandbox.course.root.clone()];
        for place in places.into_iter().chain(env::home_dir()) {
            text = text.replace(&*place.to_string_lossy(), "...");
        }
        let names = self.sandbox.libraries.names.join(", ");
        let note = text.contains("unlinked crate") || text.contains("unresolved import");
        let note =
            iter::once(format!("A hand-in may use only these crates: {names}\n")).filter(|_| note);
        Ok(iter::once(text).chain(note).collect())
    }
}

fn is_inner(path: &str) -> bool {
    Path::new(path)
        .components()
        .all(|part| matches!(part, Component::Normal(_)))
}
