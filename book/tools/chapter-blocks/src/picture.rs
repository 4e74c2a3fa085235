//! The `run`, `frame` and `play` blocks: frames drawn by a program, with its values and its sound.

use std::str::FromStr;

use course::{Lesson, Result};

use crate::html::{escape, inline, spoken};
use crate::page::{Block, Page};
use crate::picture_maker::{PictureMaker, Playback};

pub const KEYS: [&str; 9] = [
    "ticks", "caption", "set", "event", "replay", "values", "crop", "overlay", "sound",
];

/// A crop no wider than this shows its pixels as a grid.
const GRID_WIDTH: f64 = 64.0;

/// The most ticks of sound that a block may have: ten seconds, which is 882 kB.
const LONGEST_SOUND: u64 = 600;

pub struct Picture {
    pub playback: Playback,
    ticks: Vec<u64>,
    pub caption: String,
    values: Vec<String>,
    crop: Option<[f64; 4]>,
    /// How many ticks the reader can listen to, from the start.
    sound: Option<u64>,
}

impl Picture {
    /// `program` draws it. `lesson` is the one whose demo it may play.
    pub fn read(block: &Block, program: String, lesson: Option<&Lesson>) -> Result<Picture> {
        let mut replay = match (block.get("replay"), lesson) {
            (None, _) => String::new(),
            (Some("demo"), Some(lesson)) => lesson.demo()?,
            _ => return Err("`replay` can only be `demo`, and needs a lesson".into()),
        };
        replay.extend(block.all("event").map(|event| format!("\n{event}")));
        let options = block
            .words("set")
            .into_iter()
            .flat_map(|setting| ["--set", setting]);
        let overlay = match block.get("overlay") {
            None => None,
            Some("on") => Some("--overlay"),
            Some(_) => return Err("`overlay` can only be `on`".into()),
        };
        let crop: Vec<f64> = numbers(block, "crop")?;
        let sound = match (block.get("sound"), &numbers(block, "sound")?[..]) {
            (None, _) => None,
            (_, &[ticks @ 1..=LONGEST_SOUND]) => Some(ticks),
            _ => return Err(format!("`sound` takes from 1 to {LONGEST_SOUND} ticks")),
        };
        block.need("ticks")?;
        Ok(Picture {
            playback: Playback {
                program,
                options: options.chain(overlay).map(String::from).collect(),
                replay,
            },
            ticks: numbers(block, "ticks")?,
            caption: block.need("caption")?.into(),
            values: block
                .words("values")
                .into_iter()
                .map(String::from)
                .collect(),
            crop: (!crop.is_empty())
                .then(|| crop.try_into())
                .transpose()
                .map_err(|_| "`crop` takes X Y W H")?,
            sound,
        })
    }

    pub fn draw(&self, page: &Page, pictures: &mut PictureMaker) -> Result<String> {
        let frames = self
            .ticks
            .iter()
            .map(|&tick| self.frame(tick, page, pictures));
        let frames = frames.collect::<Result<String>>()?;
        // Four frames look better as a square than as three and one.
        let columns = if self.ticks.len() == 4 && self.crop.is_none() {
            2
        } else {
            self.ticks.len().min(4)
        };
        let columns = if self.ticks.len() > 4 { 3 } else { columns };
        Ok(format!(
            "<figure class=\"picture\"><div class=\"frames columns-{columns}\">{frames}</div>{}{}\
             <figcaption>{}</figcaption></figure>\n\n",
            self.audio(page, pictures)?,
            self.table(pictures)?,
            inline(&self.caption),
        ))
    }

    /// The last of its frames, alone.
    pub fn still(&self, page: &Page, pictures: &mut PictureMaker) -> Result<String> {
        let tick = self.ticks.last().copied().unwrap_or(0);
        let source = page.link(&pictures.picture(&self.playback, tick, "--screenshot", "png")?);
        Ok(format!(
            "<img class=\"still\" src=\"{source}\" alt=\"{}\">",
            spoken(&self.caption)
        ))
    }

    fn frame(&self, tick: u64, page: &Page, pictures: &mut PictureMaker) -> Result<String> {
        let file = pictures.picture(&self.playback, tick, "--screenshot", "png")?;
        let (source, words) = (page.link(&file), spoken(&self.caption));
        let label = if self.ticks.len() > 1 {
            format!("<span>tick {tick}</span>")
        } else {
            String::new()
        };
        let Some([x, y, w, h]) = self.crop else {
            return Ok(format!(
                "<div><img src=\"{source}\" alt=\"{words}\">{label}</div>"
            ));
        };
        let [left, top, width] =
            [x / w, y / h, f64::from(pictures.width_of(&file)?) / w].map(|share| 100.0 * share);
        let grid = if w <= GRID_WIDTH { " grid" } else { "" };
        Ok(format!(
            "<div><div class=\"crop{grid}\" style=\"--w:{w};--h:{h}\">\
             <img src=\"{source}\" alt=\"{words}\" style=\"left:-{left}%;top:-{top}%;width:{width}%\">\
             </div>{label}</div>"
        ))
    }

    fn audio(&self, page: &Page, pictures: &mut PictureMaker) -> Result<String> {
        let Some(ticks) = self.sound else {
            return Ok(String::new());
        };
        let source = page.link(&pictures.picture(&self.playback, ticks, "--sound", "wav")?);
        Ok(format!(
            "<audio controls preload=\"none\" src=\"{source}\" aria-label=\"Listen: {}\"></audio>",
            spoken(&self.caption)
        ))
    }

    fn table(&self, pictures: &mut PictureMaker) -> Result<String> {
        if self.values.is_empty() {
            return Ok(String::new());
        }
        let trace = pictures.trace(
            &self.playback,
            self.ticks.iter().copied().max().unwrap_or(0),
        )?;
        let heads: String = self
            .ticks
            .iter()
            .map(|tick| format!("<th>{tick}</th>"))
            .collect();
        let mut table = format!("<table><thead><tr><th>tick</th>{heads}</tr></thead><tbody>");
        for name in &self.values {
            let cell = |&tick: &u64| {
                Ok(format!(
                    "<td>{}</td>",
                    rounded(trace.value(name, tick as usize)?)
                ))
            };
            let cells: Result<String> = self.ticks.iter().map(cell).collect();
            let cells = cells.map_err(|name| {
                format!("there is no value `{name}` among {}", trace.names.join(","))
            })?;
            table += &format!("<tr><th><code>{}</code></th>{cells}</tr>", escape(name));
        }
        Ok(table + "</tbody></table>")
    }
}

/// A number from a trace, to three decimal places.
fn rounded(number: f64) -> String {
    // Adding zero turns -0 into 0.
    let short = (number * 1000.0).round() / 1000.0 + 0.0;
    short.to_string().replace('-', "−")
}

fn numbers<T: FromStr>(block: &Block, key: &str) -> Result<Vec<T>> {
    let read = |word: &str| {
        word.parse()
            .map_err(|_| format!("`{key}` takes numbers, not `{word}`"))
    };
    block.words(key).into_iter().map(read).collect()
}
