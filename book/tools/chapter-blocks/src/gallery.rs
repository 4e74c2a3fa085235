//! The `gallery` block: a picture of every lesson, which leads to its chapter.

use course::{Course, Lesson, Result};

use crate::html::inline;
use crate::page::{Block, Page};
use crate::picture::Picture;
use crate::picture_maker::PictureMaker;

pub struct Exhibit {
    name: String,
    title: String,
    picture: Picture,
}

impl Exhibit {
    /// The lesson's demo, at the tick that its chapter chose for print.
    pub fn of(course: &Course, lesson: &Lesson, pictures: &mut PictureMaker) -> Result<Exhibit> {
        let chapter = Page::of(course, lesson)?;
        let blocks = chapter.blocks();
        let play = blocks.iter().find(|block| block.kind == "play");
        let ticks = play.and_then(|block| block.get("ticks")).unwrap_or("0");
        let frame = Block {
            kind: "frame".into(),
            body: format!("replay: demo\nticks: {ticks}\ncaption: {}", lesson.idea),
            place: 0..0,
        };
        let program = pictures.workspace.add(&lesson.name, lesson.source()?)?;
        Ok(Exhibit {
            name: lesson.name.clone(),
            title: inline(chapter.title().unwrap_or(&lesson.name)),
            picture: Picture::read(&frame, program, Some(lesson))?,
        })
    }
}

pub fn draw(exhibits: &[Exhibit], page: &Page, pictures: &mut PictureMaker) -> Result<String> {
    let mut items = String::new();
    for exhibit in exhibits {
        items += &format!(
            "<li><a href=\"{}\">{}{}</a></li>",
            page.link(&format!("lessons/{}.html", exhibit.name)),
            exhibit.picture.still(page, pictures)?,
            exhibit.title,
        );
    }
    Ok(format!("<ul class=\"gallery\">{items}</ul>\n\n"))
}
