//! `cargo course diff`: what changes from one lesson, or crate, to another.

use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};
use course::{Course, LineCount, MANIFEST, Source, name_of, read_text, write_if_changed};
use lexopt::{Arg, Parser, ValueExt};

use crate::outcome::{CommandError, Outcome, note, print, print_to};
use crate::{Command, paint};

pub const COMMAND: Command = Command {
    name: "diff",
    arguments: "A [B] [--stat] [--output FILE]",
    help: "\
What changes in the source from A to B. Each is a lesson, a part, or a crate's folder.
  diff 4                    lesson 04 against its parent
  diff 2 5                  from lesson 02 to lesson 05
  diff 7.2                  what part 2 of lesson 07 adds
  diff work/03-gravity 3    what your copy still lacks
  --stat                    only count the lines
  --output FILE             save it as a patch, for `git apply`",
    run,
};

fn run(course: &Course, mut parser: Parser) -> Outcome {
    let (mut names, mut stat, mut output) = (Vec::new(), false, None);
    while let Some(argument) = parser.next()? {
        match argument {
            Arg::Long("stat") => stat = true,
            Arg::Long("output") => output = Some(PathBuf::from(parser.value()?)),
            Arg::Value(name) => names.push(name.string()?),
            _ => return Err(argument.unexpected().into()),
        }
    }
    let (old, new) = match &names[..] {
        [new] => {
            let source = source_of(course, new)?;
            (parent_of(course, new)?, source)
        }
        [old, new] => (source_of(course, old)?, source_of(course, new)?),
        _ => return Err(CommandError::Syntax("name one lesson, or two".into())),
    };
    if let Some(path) = &output {
        save(path, &old.patch_to(&new))?;
    }
    if stat {
        print(&summary(&old.line_counts(&new)))?;
    } else if output.is_none() {
        show(&old, &new)?;
    }
    if old.line_counts(&new).is_empty() {
        note("The Rust files are the same.");
    }
    remark_on_manifest(&old, &new);
    Ok(())
}

/// The lines of a manifest that matter, so that a comment or a space is no difference.
fn settings(source: &Source) -> Vec<String> {
    let lines = source.files[MANIFEST].lines();
    let bare = lines.map(|line| {
        line.split('#')
            .take(1)
            .flat_map(str::split_whitespace)
            .collect()
    });
    bare.filter(|line: &String| !line.is_empty()).collect()
}

fn is_crate(folder: &Path) -> bool {
    folder.join(MANIFEST).is_file() && folder.join("src").is_dir()
}

fn source_of(course: &Course, name: &str) -> Outcome<Source> {
    match course.stage(name) {
        Ok(stage) => Ok(stage.source(course)?),
        Err(_) if is_crate(Path::new(name)) => {
            Source::read(Path::new(name)).map_err(CommandError::Input)
        }
        Err(unknown) => Err(CommandError::Input(format!(
            "{unknown}\nA crate's folder will do too, such as work/my-game."
        ))),
    }
}

/// What a stage starts from. A folder that is named after a lesson starts from the same.
fn parent_of(course: &Course, name: &str) -> Outcome<Source> {
    let stage = course.stage(&name_of(Path::new(name))).map_err(|_| {
        CommandError::Input(format!(
            "`{name}` has no parent; say what to compare it with: cargo course diff LESSON {name}"
        ))
    })?;
    Ok(stage.start(course)?)
}

pub fn remark_on_manifest(old: &Source, new: &Source) {
    if settings(old) != settings(new) {
        note(&format!(
            "{MANIFEST} differs too, and is not in the diff. These tables are the new ones:\n\n{}",
            new.files[MANIFEST].trim_end()
        ));
    }
}

pub fn show(old: &Source, new: &Source) -> Outcome {
    let stdout = anstream::stdout();
    match AutoStream::current_choice(&stdout) {
        ColorChoice::Never => print(&old.patch_to(new)),
        _ => print_to(stdout, &paint::changes(old, new)),
    }
}

fn save(path: &Path, patch: &str) -> Outcome {
    if path.exists() && !read_text(path).is_ok_and(|old| is_patch(&old)) {
        return Err(CommandError::Input(format!(
            "{} exists and is not a patch, so it was left alone; choose another name",
            path.display()
        )));
    }
    write_if_changed(path, patch)?;
    note(&format!("Saved {}.", path.display()));
    Ok(())
}

/// Whether `text` is a patch and nothing else, unlike notes that merely quote one.
fn is_patch(text: &str) -> bool {
    let opens_well = text.is_empty() || (text.starts_with("--- ") && text.contains("\n+++ "));
    let fits = |line: &str| line.is_empty() || line.starts_with([' ', '+', '-', '@', '\\']);
    opens_well && text.lines().all(fits)
}

fn summary(counts: &[LineCount]) -> String {
    let total = LineCount {
        path: "in all".into(),
        added: counts.iter().map(|count| count.added).sum(),
        removed: counts.iter().map(|count| count.removed).sum(),
    };
    let rows = || counts.iter().chain([&total]);
    let width = rows().map(|row| row.path.len()).fold(0, usize::max);
    let lines = rows().map(|row| {
        let (added, removed) = (format!("+{}", row.added), format!("-{}", row.removed));
        format!("{:width$}  {added:>5}  {removed:>5}\n", row.path)
    });
    lines.collect()
}
