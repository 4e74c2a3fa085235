//! The `play` block: a lesson running in the page, or failing that, its demo as a GIF.

use std::fs;

use base64::prelude::{BASE64_STANDARD, Engine};
use common::tools::Outline;
use course::{Course, Lesson, Result};
use game_compiler::ADD_LIVE_PLAY;
use game_compiler::{Built, FOR_THE_WEB, build};

use crate::html::{inline, spoken};
use crate::page::Page;
use crate::picture::Picture;
use crate::picture_maker::PictureMaker;

/// Builds the lessons' own crates for the page.
pub fn compile(course: &Course, lessons: &[&Lesson]) -> Result<Built> {
    if lessons.is_empty() {
        return Ok(Built::default());
    }
    let mut cargo = course.cargo();
    cargo.args(["build", "--bins"]).args(FOR_THE_WEB);
    for lesson in lessons {
        cargo.args(["-p", &lesson.package()]);
    }
    build(&mut cargo)
}

/// `still` is the picture for print, and for a page that runs no scripts.
pub fn live(
    lesson: &Lesson,
    still: &Picture,
    page: &Page,
    pictures: &mut PictureMaker,
) -> Result<String> {
    let name = &lesson.name;
    let path = pictures.wasm.program(name)?;
    let wasm = fs::read(&path).map_err(|error| format!("{}: {error}", path.display()))?;
    // A page opened from a folder may fetch nothing, but it may load a script.
    let game =
        serde_json::json!({ "wasm": BASE64_STANDARD.encode(wasm), "demo": still.playback.replay });
    let script = format!(
        "(window.lessons ??= {{}})[{}] = {game};\n",
        serde_json::json!(name)
    );
    let script = page.link(&pictures.keep(&format!("{name}.js"), &script)?);
    Ok(format!(
        "<figure class=\"player\" data-lesson=\"{name}\"><a class=\"game\" hidden href=\"{script}\"></a>{}\
         <figcaption>{}</figcaption></figure>\n\n",
        still.still(page, pictures)?,
        inline(&still.caption),
    ))
}

pub fn recorded(
    lesson: &Lesson,
    still: &Picture,
    page: &Page,
    pictures: &mut PictureMaker,
) -> Result<String> {
    let ticks = Outline::of(&lesson.demo()?)?.ticks;
    let gif = page.link(&pictures.picture(&still.playback, ticks, "--gif", "gif")?);
    Ok(format!(
        "<figure class=\"picture recorded\"><img class=\"moving\" src=\"{gif}\" alt=\"{}\">{}\
         <figcaption>{} <span class=\"moving\">To play it in this page, run \
         <code>{ADD_LIVE_PLAY}</code> and build the book again.</span></figcaption></figure>\n\n",
        spoken(&still.caption),
        still.still(page, pictures)?,
        inline(&still.caption),
    ))
}
