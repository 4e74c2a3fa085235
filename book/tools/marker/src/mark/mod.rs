//! `cargo course mark`: a class's hand-ins go in, and marks and a page for each student come out.
//!
//! `class` tells the students apart, `packed` lists what each handed in, and `game` finds the game
//! in that. The sandbox judges it. `sheet` and `page` write the results into the `destination`.

mod class;
mod destination;
mod fingerprint;
mod gallery;
mod game;
mod packed;
mod page;
mod sheet;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use course::{Course, Exercise, MANIFEST, Result, Source};
use exercise_checker::say;
use lexopt::prelude::*;

use crate::sandbox::{Files, Judge, Outcome};
use class::{Student, for_each_student};
use destination::Destination;
use fingerprint::fingerprint;
use packed::Entry;
use sheet::{Row, Status};

#[derive(Default)]
struct Options {
    words: Vec<PathBuf>,
    output: Option<PathBuf>,
    gallery: bool,
    seed: Option<u64>,
    allowed: Vec<String>,
}

/// Answers whether the marker could do its own part for everyone, whatever their marks.
pub fn run(course: &Course, parser: lexopt::Parser) -> Result<bool> {
    const USAGE: &str = "write `cargo course mark EXERCISE PATH --output DIR`, \
                         or `cargo course mark --gallery PATH --output DIR`";
    let options = read_options(parser).map_err(|error| format!("{error}; {USAGE}"))?;
    match (&options.words[..], &options.output, options.gallery) {
        ([exercise, path], Some(output), false) => {
            let exercise = course.exercise_or_folder(&exercise.to_string_lossy())?;
            check_is_whole(course, &exercise)?;
            mark_class(course, &exercise, path, output, &options)
        }
        ([path], Some(output), true) if options.seed.is_none() => {
            gallery::make(course, path, output, &options.allowed)
        }
        _ => Err(USAGE.into()),
    }
}

/// Some names stand for fewer plays, or for more, than the students were set.
fn check_is_whole(course: &Course, exercise: &Exercise) -> Result<()> {
    let name = &exercise.name;
    if exercise.is_assigned {
        return Err(format!(
            "{name} is a public half, with no hidden plays; name its private folder instead"
        ));
    }
    match exercise.early_part(course) {
        Some(_) => Err(format!(
            "a part has no score; mark all of {name}, or use `check --path` on each hand-in"
        )),
        None => Ok(()),
    }
}

/// The game in one hand-in, however it was packed.
pub fn read_crate(course: &Course, exercise: &Exercise, folder: &Path) -> Result<Files> {
    let starter = supplies(course, exercise)?;
    let entries = vec![Entry::named_by_user(folder)?];
    game::find(entries, Some((&exercise.name, &starter)))
}

/// The starter, whose files make up for those that were not handed in.
fn supplies(course: &Course, exercise: &Exercise) -> Result<Source> {
    let mut starter = exercise.starter(course)?;
    if exercise.has_solution() {
        // It may have a `[lib]` that the chapter adds.
        let manifest = exercise.solution()?.files[MANIFEST].clone();
        starter.files.insert(MANIFEST.into(), manifest);
    }
    Ok(starter)
}

fn read_options(mut parser: lexopt::Parser) -> std::result::Result<Options, lexopt::Error> {
    let mut options = Options::default();
    while let Some(argument) = parser.next()? {
        match argument {
            Long("output") => options.output = Some(parser.value()?.into()),
            Long("gallery") => options.gallery = true,
            Long("seed") => options.seed = Some(parser.value()?.parse()?),
            Long("allow") => options.allowed.push(parser.value()?.string()?),
            Value(word) => options.words.push(word.into()),
            _ => return Err(argument.unexpected()),
        }
    }
    Ok(options)
}

fn mark_class(
    course: &Course,
    exercise: &Exercise,
    path: &Path,
    output: &Path,
    options: &Options,
) -> Result<bool> {
    let students = class::read(path)?;
    let destination = Destination::open(output, path, &[sheet::PAGES])?;
    destination.check_sheet_is_ours()?;
    let seed = destination.seed(options.seed)?;
    say(&format!("Marking {} with --seed {seed}", exercise.name));
    let judge = Judge::new(course, exercise, seed, &options.allowed)?;
    let starter = supplies(course, exercise)?;
    let solution = (exercise.has_solution().then(|| exercise.solution())).transpose()?;

    let rows = for_each_student(&students, |student| {
        let row = mark_student(student, &exercise.name, &starter, &judge, &destination);
        row.unwrap_or_else(|trouble| Row::not_marked(student, &trouble))
    });

    let whose = match exercise.folder.starts_with(course.root.join("lessons")) {
        true => "the published solution",
        false => "your solution",
    };
    let mut known = vec![(fingerprint(&starter.files), "the starter")];
    known.extend(solution.map(|solution| (fingerprint(&solution.files), whose)));
    let sheet = destination.write_sheet(&sheet::csv(&rows, &known)?)?;
    say(&sheet::summary(&rows));
    say(&format!("The marks are in {}", sheet.display()));
    Ok(rows.iter().all(|row| row.page.is_some()))
}

/// Writes the student's page. An error is no fault of theirs.
fn mark_student<'a>(
    student: &'a Student,
    exercise: &str,
    starter: &Source,
    judge: &Judge,
    destination: &Destination,
) -> Result<Row<'a>> {
    let files = game::find(student.entries.clone(), Some((exercise, starter)));
    let code = files.as_ref().ok().map(fingerprint);
    let outcome = match files {
        Ok(files) => match judge.judge(&files)? {
            Outcome::DoesNotCompile(complaints) if game::lacks_own_file(&complaints) => {
                Err(format!(
                    "a file that it includes was not handed in, or has other capitals or slashes: {complaints}"
                ))
            }
            outcome => Ok(outcome),
        },
        Err(cause) => Err(cause),
    };
    let (status, note) = match &outcome {
        Err(cause) => (Status::Unreadable, cause.clone()),
        Ok(Outcome::DoesNotCompile(complaints)) => {
            let first = complaints.lines().next().unwrap_or_default();
            (Status::DoesNotCompile, first.into())
        }
        Ok(Outcome::Played(plays)) => {
            let failed = plays.iter().filter(|play| !play.passed);
            let failed: Vec<&str> = failed.map(|play| &*play.name).collect();
            let status = Status::Played {
                passed: plays.len() - failed.len(),
                of: plays.len(),
            };
            (status, failed.join("; "))
        }
    };
    let page = format!("{}/{}-feedback.html", sheet::PAGES, student.file_name);
    let html = page::feedback(&student.name, exercise, status, &outcome);
    destination.write(&page, html)?;
    Ok(Row {
        student,
        status,
        note,
        code,
        page: Some(page),
    })
}
