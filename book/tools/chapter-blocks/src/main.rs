//! Prints the code of each part of the lesson that is named, for `cargo course`.

use std::env;
use std::process::ExitCode;

use chapter_blocks::{Page, follow};
use course::{Course, Result, sources_as_toml};

fn main() -> ExitCode {
    let outcome = parts().map(|text| print!("{text}"));
    u8::from(outcome.map_err(|cause| eprintln!("{cause}")).is_err()).into()
}

fn parts() -> Result<String> {
    let course = Course::around(&env::current_dir().map_err(|error| error.to_string())?)?;
    let lesson = course.lesson(&env::args().nth(1).unwrap_or_default())?;
    let parts = follow(&course, lesson, &Page::of(&course, lesson)?)?;
    Ok(sources_as_toml(parts.iter().map(|part| &part.source)))
}
