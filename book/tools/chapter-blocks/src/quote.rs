//! The blocks that quote something from elsewhere in the course.

use course::{Course, Lesson, Result, read_text};
use pulldown_cmark::{Event, Parser, Tag};

use crate::change::Change;
use crate::html::{command, escape, inline, spoken};
use crate::listing::{Row, figure};
use crate::page::{Block, Page};

pub fn listing(course: &Course, block: &Block) -> Result<String> {
    block.allow(&["file", "item"])?;
    let path = block.need("file")?;
    let text = read_text(&course.root.join(path))?;
    let mut pieces = Vec::new();
    for name in block.all("item") {
        let file = Change::new(path, &text, &text)?;
        let spans = file.find(name);
        if spans.is_empty() {
            return Err(format!("{path} has no `{name}`"));
        }
        let outermost = spans.iter().filter(|&&span| {
            !file
                .outward(span)
                .skip(1)
                .any(|outer| spans.contains(&outer))
        });
        pieces.push(
            outermost
                .map(|&span| file.text(file.spans[span].lines.clone()))
                .collect::<String>(),
        );
    }
    let code = if pieces.is_empty() {
        text
    } else {
        pieces.join("\n")
    };
    let rows: Vec<Row> = code.lines().map(|line| ("plain", line)).collect();
    let names: Vec<&str> = block
        .all("item")
        .filter_map(|name| name.split(" > ").next())
        .collect();
    Ok(figure(path, &names, "", &rows, &code))
}

pub fn diagram(course: &Course, block: &Block) -> Result<String> {
    block.allow(&["file", "caption"])?;
    let name = block.need("file")?.rsplit('/').next().unwrap_or_default();
    let svg = read_text(&course.root.join("book/src/diagrams").join(name))?;
    let start = svg
        .find("<svg")
        .ok_or_else(|| format!("{name} is not an SVG picture"))?;
    let caption = block.need("caption")?;
    // In the page rather than linked from it, so that the theme's colours reach it.
    Ok(format!(
        "<figure class=\"diagram\"><div role=\"img\" aria-label=\"{}\">{}</div><figcaption>{}</figcaption></figure>\n\n",
        spoken(caption),
        svg[start..].replace('\n', " "),
        inline(caption),
    ))
}

/// The arrowheads that a page's diagrams share.
pub fn arrowheads() -> String {
    let marker = |class| {
        format!(
            "<marker id=\"arrow-{class}\" class=\"{class}\" viewBox=\"0 0 10 10\" refX=\"8\" refY=\"5\" \
             markerWidth=\"12\" markerHeight=\"12\" markerUnits=\"userSpaceOnUse\" orient=\"auto\">\
             <path d=\"M0 1L10 5L0 9z\"></path></marker>"
        )
    };
    let markers = ["plain", "good", "bad", "accent", "faint"]
        .map(marker)
        .concat();
    format!("\n\n<div class=\"arrowheads\"><svg aria-hidden=\"true\">{markers}</svg></div>\n")
}

pub fn include(course: &Course, block: &Block) -> Result<String> {
    block.allow(&["file", "section"])?;
    let (path, title) = (block.need("file")?, block.need("section")?);
    let text = read_text(&course.root.join(path))?;
    let mut headings =
        Parser::new(&text)
            .into_offset_iter()
            .filter_map(|(event, place)| match event {
                Event::Start(Tag::Heading { level, .. }) => Some((level, place)),
                _ => None,
            });
    let (level, start) = (headings
        .find(|(_, place)| text[place.clone()].trim_matches(['#', ' ', '\n']) == title))
    .ok_or_else(|| format!("{path} has no heading `{title}`"))?;
    let end = headings
        .find(|(next, _)| *next <= level)
        .map_or(text.len(), |(_, place)| place.start);
    Ok(text[start.end..end].into())
}

pub fn help(course: &Course, block: &Block) -> Result<String> {
    block.allow(&["lesson"])?;
    let package = course.lesson(block.need("lesson")?)?.package();
    let text = game_compiler::output(
        course
            .cargo()
            .args(["run", "--quiet", "-p", &package, "--", "--help"]),
    )?;
    let shown = format!(
        "<pre><code class=\"language-text\">{}</code></pre>\n\n",
        escape(&text)
    );
    Ok(command(&format!("cargo run -p {package} -- --help")) + &shown)
}

pub fn lessons(course: &Course, page: &Page) -> String {
    let link = |name: &str| format!("[{name}]({})", page.link(&format!("lessons/{name}.md")));
    let mut table = String::from("| lesson | builds on | the one idea |\n|---|---|---|\n");
    for lesson in &course.lessons {
        let parent = lesson.parent.as_deref().map(link).unwrap_or_default();
        let idea = escape(&lesson.idea).replace('|', "\\|");
        table += &format!("| {} | {parent} | {idea} |\n", link(&lesson.name));
    }
    table
}

/// A lesson's exercises, each with its task, its commands and its folded hints.
pub fn exercises(lesson: &Lesson, page: &Page) -> Result<String> {
    let guide = page.link("start/exercises.md");
    let mut text = format!("Each of these [checks itself]({guide}).\n\n");
    for exercise in lesson.exercises()? {
        let (name, kind) = (&exercise.name, exercise.kind.name());
        text += &format!("### {name} ({kind})\n\n{}\n\n", exercise.task);
        let run = exercise.run_command();
        text += &command(&format!(
            "cargo course start {name}\n{run}\ncargo course check {name}"
        ));
        // One inside another, so that each has to be asked for.
        for (hint, number) in exercise.hints.iter().zip(1..) {
            text += &format!("<details>\n<summary>Hint {number}</summary>\n\n{hint}\n\n");
        }
        text += &"</details>\n".repeat(exercise.hints.len());
        text += "\n";
    }
    Ok(text)
}
