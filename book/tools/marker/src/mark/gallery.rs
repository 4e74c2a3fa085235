//! `cargo course mark --gallery`: one page from which to play a whole class's own games.

use std::fs;
use std::path::Path;

use course::{Course, Result, list, name_of};
use game_compiler::escape;

use super::class::{self, Student, for_each_student};
use super::destination::Destination;
use super::page::document;
use super::{game, say};
use crate::sandbox::Sandbox;

const INDEX: &str = "index.html";
const GAMES: &str = "games";
const ENDING: &str = "-game.html";

/// Answers whether the marker could do its own part for everyone.
pub fn make(course: &Course, path: &Path, output: &Path, allowed: &[String]) -> Result<bool> {
    let students = class::read(path)?;
    let destination = Destination::open(output, path, &[INDEX, GAMES])?;
    let sandbox = Sandbox::for_players(course, allowed)?;
    // A student may have withdrawn since the last time.
    for file in list(&output.join(GAMES)).unwrap_or_default() {
        if name_of(&file).ends_with(ENDING) {
            fs::remove_file(file).map_err(|it| format!("cannot remove an old game: {it}"))?;
        }
    }
    // The inner error is the hand-in's, and the outer one the marker's.
    let build = |student: &Student| -> Result<Result<String>> {
        let page = match game::find(student.entries.clone(), None) {
            Ok(files) => sandbox.page(&files, &student.name)?,
            Err(cause) => Err(cause),
        };
        let file = format!("{GAMES}/{}{ENDING}", student.file_name);
        match page {
            Ok(page) => destination.write(&file, page).map(|_| Ok(file)),
            Err(cause) => Ok(Err(cause)),
        }
    };
    let built = for_each_student(&students, build);

    let mut links = Vec::new();
    for (student, built) in students.iter().zip(&built) {
        match built {
            Ok(Ok(file)) => links.push(format!(
                "<li><a href=\"{file}\" target=\"game\">{}</a></li>\n",
                escape(&student.name)
            )),
            // The class may see the gallery, so only the instructor is told.
            Ok(Err(cause)) | Err(cause) => {
                _ = say(&format!("Left out {}: {cause}\n", student.name))
            }
        }
    }
    // Without `allow-same-origin`, a game shares nothing with the site that the gallery is on.
    let body = format!(
        "<nav>\n<h1>Games</h1>\n<p>Choose a game, then click on it to play.</p>\n\
         <ul>\n{}</ul>\n</nav>\n\
         <iframe name=\"game\" title=\"The chosen game\" sandbox=\"allow-scripts\"></iframe>",
        links.concat()
    );
    let index = destination.write(INDEX, document("Games", &body))?;
    let (made, of, index) = (links.len(), students.len(), index.display());
    say(&format!("{made} of {of} games are in {index}"));
    Ok(built.iter().all(Result::is_ok))
}
