//! `cargo course export`: makes a game into a web page, a program and a project of its own.

mod destination;
mod project;

use std::env;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use course::{Course, MANIFEST, Result, list, name_of};
use game_compiler::{ADD_LIVE_PLAY, ForPlayers, ScratchWorkspace, can_play_live};
use lexopt::{Arg, Parser, ValueExt};

use destination::{Destination, Files};

const USAGE: &str = "usage: cargo course export NAME [--output DIR]";
const PAGE: &str = "index.html";
const SOURCE: &str = "source";

struct Export {
    course: Course,
    /// The crate's folder.
    game: PathBuf,
    destination: Destination,
}

fn main() -> ExitCode {
    let export = Export::as_typed().map_err(|message| (message, 2));
    match export.and_then(|export| export.make().map_err(|message| (message, 1))) {
        Ok(()) => ExitCode::SUCCESS,
        Err((message, status)) => {
            eprintln!("error: {}", message.trim_end());
            ExitCode::from(status)
        }
    }
}

fn arguments() -> std::result::Result<(String, Option<PathBuf>), lexopt::Error> {
    let (mut parser, mut name, mut output) = (Parser::from_env(), None, None);
    while let Some(argument) = parser.next()? {
        match argument {
            Arg::Long("output") => output = Some(parser.value()?.into()),
            Arg::Value(value) if name.is_none() => name = Some(value.string()?),
            _ => return Err(argument.unexpected()),
        }
    }
    let name = name.ok_or("name one of your crates in work/, or a lesson")?;
    Ok((name, output))
}

/// A crate of the student's comes before the lesson of its name. A path, such as `lessons/NAME`, is always that crate.
fn game_called(course: &Course, name: &str) -> Result<PathBuf> {
    let path = Path::new(name);
    let exercise = course.exercise(name).map(|exercise| exercise.name);
    let own = exercise.as_deref().map_or(path, Path::new);
    let own = own
        .strip_prefix("work")
        .ok()
        .filter(|_| name != "work")
        .unwrap_or(own);
    let crates = list(&course.root.join("work")).unwrap_or_default();
    let is_meant = |it: &PathBuf| Path::new(&name_of(it)) == own && it.join(MANIFEST).is_file();
    if let Some(folder) = crates.into_iter().find(is_meant) {
        return Ok(folder);
    }
    if path.components().count() > 1 && course.root.join(path).join(MANIFEST).is_file() {
        return Ok(course.root.join(path));
    }
    let lesson = course.lesson(
        &path
            .strip_prefix("lessons")
            .unwrap_or(path)
            .to_string_lossy(),
    );
    let lesson = lesson.map_err(|cause| format!("you have no work/{}, and {cause}", own.display()));
    Ok(lesson?.folder.clone())
}

impl Export {
    fn as_typed() -> Result<Export> {
        let (name, output) = arguments().map_err(|cause| format!("{cause}\n{USAGE}"))?;
        let here = env::current_dir().map_err(|error| error.to_string())?;
        let course = Course::around(&here)?;
        let game = game_called(&course, &name)?;
        let name = name_of(&game);
        let is_plain = |c: char| c.is_alphanumeric() || c == '-' || c == '_';
        // Cargo keeps the others for folders of its own.
        let taken = [SOURCE, "build", "deps", "examples", "incremental"];
        if !name.chars().all(is_plain) || taken.contains(&&*name.to_lowercase()) {
            return Err(format!(
                "a program cannot be called `{name}`; give the folder a name such as my-game"
            ));
        }
        let usual = course.root.join("exports").join(name);
        let output = output.unwrap_or_else(|| usual.strip_prefix(here).unwrap_or(&usual).into());
        Ok(Export {
            destination: Destination::open(output)?,
            course,
            game,
        })
    }

    fn make(self) -> Result<()> {
        let name = name_of(&self.game);
        let shown = self
            .game
            .strip_prefix(&self.course.root)
            .unwrap_or(&self.game);
        eprintln!(
            "Compiling {}. The first export takes longest.",
            shown.display()
        );
        let workspace = ScratchWorkspace::open(&self.course, "export")?;
        let game = ForPlayers::new(&workspace, &self.game, &name)?;
        let program = game.program()?;
        let program_file = Path::new(&name).with_extension(program.extension.unwrap_or_default());

        let mut files = Files::new();
        for (path, bytes) in project::files(&self.course, &self.game, program.files)? {
            files.insert(Path::new(SOURCE).join(path), bytes);
        }
        files.insert(program_file.clone(), program.bytes);
        files.insert("NOTICES.txt".into(), program.notices.into());
        let folder = &self.destination.folder;
        let page = if can_play_live() {
            files.insert(PAGE.into(), game.page(&name)?.into());
            folder.join(PAGE).display().to_string()
        } else {
            format!("none. For that, export again after: {ADD_LIVE_PLAY}")
        };
        self.destination.fill(&files, &program_file)?;
        println!("Page:    {page}");
        println!("Program: {}", folder.join(program_file).display());
        let (source, code) = (folder.join(SOURCE), shown.join("src"));
        println!(
            "Project: {}, with the game's code in {}",
            source.display(),
            code.display()
        );
        Ok(())
    }
}
