//! Replaces the blocks of every page with what they name.

use course::{Course, Lesson, Result, Source, read_text};

use crate::calls::Calls;
use crate::gallery::{self, Exhibit};
use crate::html::{command, inline};
use crate::listing::{self, Row};
use crate::page::{Block, Page};
use crate::picture::{KEYS, Picture};
use crate::picture_maker::PictureMaker;
use crate::progress::Progress;
use crate::{parts, play_block, quote, stages, timetable};

pub struct Rendered {
    /// Markdown and HTML, for mdBook to finish.
    pub text: String,
    /// Generated pages that belong under this one, each with its title.
    pub children: Vec<(String, Page)>,
}

#[derive(Clone, Copy, Debug)]
pub struct Edition {
    /// Whether it has every page, so that pictures which none of them shows can go.
    pub whole: bool,
    /// Whether lessons run in the page. If not, their demos are GIFs.
    pub live: bool,
}

/// What stands in for a block: text, then a figure once its program is compiled.
struct Plan<'a>(String, Figure<'a>);

enum Figure<'a> {
    None,
    Frames(Picture),
    Calls(Calls),
    Gallery(Vec<Exhibit>),
    Game(&'a Lesson, Picture),
}

pub fn render(course: &Course, pages: &[Page], edition: Edition) -> Result<Vec<Rendered>> {
    let mut pictures = PictureMaker::open(course)?;
    let plans = pages
        .iter()
        .map(|page| plan_page(course, page, &mut pictures));
    let plans = plans.collect::<Result<Vec<_>>>()?;
    // Each program runs for a moment, so the time to compile is what counts.
    pictures.workspace.compile(0)?;
    if edition.live {
        let games = plans.iter().flatten().filter_map(|(_, plan)| match plan.1 {
            Figure::Game(lesson, _) => Some(lesson),
            _ => None,
        });
        pictures.wasm = play_block::compile(course, &games.collect::<Vec<_>>())?;
    }
    pictures.keep("game.js", &course.page_script()?)?;
    let rendered = (pages.iter().zip(plans))
        .map(|(page, plans)| finish(course, page, plans, edition, &mut pictures));
    let rendered = rendered.collect::<Result<_>>()?;
    if edition.whole {
        pictures.forget_old_files();
    }
    Ok(rendered)
}

fn plan_page<'a>(
    course: &'a Course,
    page: &'a Page,
    pictures: &mut PictureMaker,
) -> Result<Vec<(Block, Plan<'a>)>> {
    let lesson = page.lesson(course);
    if let Some(lesson) = lesson {
        for (number, part) in (1..).zip(parts::follow(course, lesson, page)?) {
            let label = format!("{}-part-{number}", lesson.name);
            pictures.workspace.add_finished(&label, part.source)?;
        }
    }
    let mut planner = Planner {
        course,
        page,
        pictures,
        lesson,
        progress: lesson
            .map(|lesson| Progress::of(course, lesson))
            .transpose()?,
        runs: 0,
        parts: 0,
    };
    let mut plans = Vec::new();
    for block in page.blocks() {
        let plan = planner
            .plan(&block)
            .map_err(|cause| page.blame(&block, &cause))?;
        plans.push((block, plan));
    }
    Ok(plans)
}

fn finish(
    course: &Course,
    page: &Page,
    plans: Vec<(Block, Plan)>,
    edition: Edition,
    pictures: &mut PictureMaker,
) -> Result<Rendered> {
    let has = |kind| plans.iter().any(|(block, _)| block.kind == kind);
    let mut text = String::new();
    let mut copied = 0;
    for (block, Plan(words, figure)) in &plans {
        text += &page.text[copied..block.place.start];
        text += "\n";
        text += words;
        let figure = match figure {
            Figure::None => Ok(String::new()),
            Figure::Frames(picture) => picture.draw(page, pictures),
            Figure::Calls(calls) => calls.write(page, pictures),
            Figure::Gallery(exhibits) => gallery::draw(exhibits, page, pictures),
            Figure::Game(lesson, still) if edition.live => {
                play_block::live(lesson, still, page, pictures)
            }
            Figure::Game(lesson, still) => play_block::recorded(lesson, still, page, pictures),
        };
        text += &figure.map_err(|cause| page.blame(block, &cause))?;
        copied = block.place.end;
    }
    text += &page.text[copied..];
    if has("diagram") {
        text += &quote::arrowheads();
    }
    let children = if has("stages") {
        stages::pages(course)?
    } else {
        Vec::new()
    };
    Ok(Rendered { text, children })
}

/// Walks down one page.
struct Planner<'a, 'b, 'c> {
    course: &'a Course,
    page: &'a Page,
    pictures: &'b mut PictureMaker<'c>,
    /// The lesson whose chapter this is, and what its reader has typed so far.
    lesson: Option<&'a Lesson>,
    progress: Option<Progress>,
    runs: usize,
    parts: usize,
}

const NOT_A_CHAPTER: &str = "this block belongs in a lesson's chapter, book/src/lessons/NN-name.md";

impl<'a> Planner<'a, '_, '_> {
    fn plan(&mut self, block: &Block) -> Result<Plan<'a>> {
        let course = self.course;
        let text = match &*block.kind {
            "run" => return self.run(block),
            "frame" => return Ok(Plan(String::new(), Figure::Frames(self.frame(block)?))),
            "play" => return self.play(block),
            "calls" => {
                let calls = Calls::read(course, block, self.pictures)?;
                return Ok(Plan(String::new(), Figure::Calls(calls)));
            }
            "gallery" => {
                let exhibit = |lesson| Exhibit::of(course, lesson, self.pictures);
                let exhibits = course.lessons.iter().map(exhibit).collect::<Result<_>>()?;
                return Ok(Plan(String::new(), Figure::Gallery(exhibits)));
            }
            "yours" => self.yours(block)?,
            "step" => self
                .progress
                .as_mut()
                .ok_or(NOT_A_CHAPTER)?
                .step(block.lines())?,
            "part" => self.part(block)?,
            "bug" => self.bug(block)?,
            "listing" => quote::listing(course, block)?,
            "diagram" => quote::diagram(course, block)?,
            "include" => quote::include(course, block)?,
            "help" => quote::help(course, block)?,
            "exercises" => quote::exercises(self.lesson_of(block)?, self.page)?,
            "lessons" => quote::lessons(course, self.page),
            "timetable" => timetable::table(course, block, self.page)?,
            "stages" => stages::links(course, self.page),
            other => {
                return Err(format!(
                    "there is no block `{other}`; see the page \"Writing a chapter\""
                ));
            }
        };
        Ok(Plan(text, Figure::None))
    }

    fn lesson_of(&self, block: &Block) -> Result<&'a Lesson> {
        match block.get("lesson") {
            Some(name) => self.course.lesson(name),
            None => self
                .lesson
                .ok_or("outside a lesson's chapter, this block needs `lesson: NAME`".into()),
        }
    }

    /// A whole file of the reader's crate, as it stands.
    fn yours(&self, block: &Block) -> Result<String> {
        block.allow(&["file"])?;
        let file = block.need("file")?;
        let (lesson, progress) = (self.lesson.zip(self.progress.as_ref())).ok_or(NOT_A_CHAPTER)?;
        let source = progress.source();
        let code = (source.files.get(file)).ok_or(format!("the reader has no {file} here"))?;
        let rows: Vec<Row> = code.lines().map(|line| ("plain", line)).collect();
        let path = format!("work/{}/{file}", lesson.name);
        Ok(listing::figure(&path, &[], "", &rows, code))
    }

    fn part(&mut self, block: &Block) -> Result<String> {
        let lesson = self.lesson.ok_or(NOT_A_CHAPTER)?;
        self.parts += 1;
        let name = lesson.part_name(self.parts);
        let side_by_side = stages::path(lesson, Some(self.parts));
        Ok(format!(
            "<a id=\"{}\"></a>\n\n## Part {name}: {}\n\n<p class=\"part\">{}<small>To begin here: \
             <code>cargo course start {name}</code> · <a href=\"{}\">All its changes</a></small></p>\n\n",
            parts::anchor(&name),
            block.need("title")?,
            inline(block.need("idea")?),
            self.page.link(&side_by_side.replace(".md", ".html")),
        ))
    }

    fn run(&mut self, block: &Block) -> Result<Plan<'a>> {
        block.allow(&KEYS)?;
        let (lesson, progress) = self
            .lesson
            .zip(self.progress.as_ref())
            .ok_or(NOT_A_CHAPTER)?;
        self.runs += 1;
        let program = self.pictures.workspace.add(
            &format!("{}-run-{}", lesson.name, self.runs),
            progress.source(),
        )?;
        let picture = Picture::read(block, program, Some(lesson))?;
        let mut line = format!("cargo course play {}", lesson.name);
        let mut options = picture.playback.options.clone();
        if block.get("replay").is_some() {
            options.push(format!("--replay lessons/{}/demo.replay", lesson.name));
        }
        if !options.is_empty() {
            line += &format!(" -- {}", options.join(" "));
        }
        Ok(Plan(command(&line), Figure::Frames(picture)))
    }

    fn play(&mut self, block: &Block) -> Result<Plan<'a>> {
        block.allow(&["ticks", "caption", "lesson", "replay"])?;
        let lesson = self.lesson_of(block)?;
        let mut still = self.frame(block)?;
        still.playback.replay = lesson.demo()?;
        let line = format!("cargo run -p {}", lesson.package());
        Ok(Plan(command(&line), Figure::Game(lesson, still)))
    }

    fn frame(&mut self, block: &Block) -> Result<Picture> {
        block.allow(&[&KEYS[..], &["lesson", "bug", "program"]].concat())?;
        if let Some(path) = block.get("program") {
            let mut source = Source::empty_game();
            source.files.insert(
                "src/main.rs".into(),
                read_text(&self.course.root.join(path))?,
            );
            return Picture::read(block, self.pictures.workspace.add(path, source)?, None);
        }
        let lesson = self.lesson_of(block)?;
        let program = match block.get("bug") {
            Some(bug) => self.pictures.workspace.add(bug, lesson.with_bug(bug)?)?,
            None => self
                .pictures
                .workspace
                .add(&lesson.name, lesson.source()?)?,
        };
        Picture::read(block, program, Some(lesson))
    }

    fn bug(&self, block: &Block) -> Result<String> {
        block.allow(&["name", "lesson"])?;
        let lesson = self.lesson_of(block)?;
        let listings =
            Progress::new(lesson.source()?, lesson.with_bug(block.need("name")?)?)?.finish();
        Ok(format!(
            "<div class=\"wrong\"><p>A wrong version of the finished lesson, to read and not to type</p>\n\n\
             {listings}</div>\n\n"
        ))
    }
}
