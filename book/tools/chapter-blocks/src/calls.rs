//! The `calls` block: everything public in `common`, with what each drawing call's example draws.

use course::{Course, Result, Source};
use pulldown_cmark::{BrokenLink, CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use crate::html::escape;
use crate::page::{Block, Page};
use crate::picture_maker::{PictureMaker, Playback};
use crate::public_items::{Entry, public_items};

/// A game that shows the canvas of one example at each tick, enlarged if it is small.
/// The runner writes its hint in the top 40 rows, which the style sheet cuts off.
const GALLERY: &str = "
use common::*;
#[derive(Clone)]
struct Gallery(usize);
impl Game for Gallery {
    const SIZE: Vec2 = Vec2::new(200.0, 160.0);
    fn update(&mut self, _: &Input) { self.0 += 1; }
    fn draw(&self, screen: &mut Canvas) {
        let drawn = EXAMPLES[self.0]();
        let size = Vec2::new(drawn.width() as f64, drawn.height() as f64);
        assert!(drawn != Canvas::new(drawn.width(), drawn.height()), \"the example draws nothing\");
        let size = size * (Vec2::new(200.0, 120.0) / size).min_element();
        screen.draw_pixel_art(&drawn.to_sprite(), Rect::new(0.0, 40.0, size.x, size.y));
    }
}
fn main() { run(\"calls\", |_| Gallery(0)); }
";

pub struct Calls {
    items: Vec<Entry>,
    gallery: Playback,
    /// The drawing calls' anchors, in the gallery's order.
    drawn: Vec<String>,
}

impl Calls {
    pub fn read(course: &Course, block: &Block, pictures: &mut PictureMaker) -> Result<Calls> {
        block.allow(&["first"])?;
        let mut items = public_items(&course.root.join("common"))?;
        let first = block.words("first");
        let place = |item: &Entry| first.iter().position(|name| *name == item.name);
        items.sort_by_key(|item| place(item).unwrap_or(first.len()));

        let (mut drawn, mut examples) = (Vec::new(), String::new());
        for item in &items {
            for call in item.members.iter().filter(|call| draws(item, call)) {
                examples += &format!("|| {{\n{}\ncanvas }},\n", drawing_example(call)?);
                drawn.push(anchor(item, call));
            }
        }
        let mut source = Source::empty_game();
        let main = format!("{GALLERY}const EXAMPLES: &[fn() -> Canvas] = &[\n{examples}];\n");
        source.files.insert("src/main.rs".into(), main);
        let gallery = Playback {
            program: pictures.workspace.add("calls", source)?,
            options: Vec::new(),
            replay: String::new(),
        };
        Ok(Calls {
            items,
            gallery,
            drawn,
        })
    }

    pub fn write(&self, page: &Page, pictures: &mut PictureMaker) -> Result<String> {
        let mut text = self.index();
        for item in &self.items {
            text += &format!("## {}\n\n", item.name);
            if item.signature != item.name {
                text += &signature(item);
            }
            text += &format!("{}\n\n", self.prose(item, &item.doc));
            for member in &item.members {
                let anchor = anchor(item, member);
                let mut picture = String::new();
                if let Some(tick) = self.drawn.iter().position(|drawn| *drawn == anchor) {
                    let file = pictures.picture(&self.gallery, tick as u64, "--screenshot", "png");
                    let source = page.link(&file.map_err(|cause| format!("{anchor}: {cause}"))?);
                    picture = format!(
                        "<img src=\"{source}\" width=\"200\" height=\"120\" alt=\"What the example of {} draws\">",
                        member.name
                    );
                }
                let (head, prose) = (signature(member), self.prose(item, &member.doc));
                text +=
                    &format!("<div class=\"call\" id=\"{anchor}\">{head}{picture}{prose}</div>");
            }
            text += "\n\n";
        }
        Ok(text)
    }

    /// A line for each item, with links to its calls.
    fn index(&self) -> String {
        let link = |anchor: String, name: &str| format!("<a href=\"#{anchor}\">{name}</a> ");
        let mut html = String::from("<dl class=\"call-index\">");
        for item in &self.items {
            html += &format!(
                "<dt>{}</dt><dd>",
                link(item.name.to_lowercase(), &item.name)
            );
            for call in item
                .members
                .iter()
                .filter(|call| call.signature.contains("fn "))
            {
                html += &link(anchor(item, call), &call.name);
            }
            html += "</dd>";
        }
        html + "</dl>\n\n"
    }

    /// A doc comment from within `item` as HTML, with its links leading to places on this page.
    fn prose(&self, item: &Entry, doc: &str) -> String {
        let as_path = |link: BrokenLink| Some((link.reference.replace('`', "").into(), "".into()));
        let mut events =
            Parser::new_with_broken_link_callback(doc, Options::ENABLE_TABLES, Some(as_path));
        let mut shown = Vec::new();
        while let Some(mut event) = events.next() {
            match &mut event {
                Event::Start(Tag::Link { dest_url, .. }) if !dest_url.contains("://") => {
                    *dest_url = format!("#{}", self.target(item, dest_url)).into();
                }
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind))) if &**kind != "text" => {
                    *kind = "rust".into();
                    let code = code_block(&mut events);
                    let lines = code.lines().filter(|line| hidden(line).is_none());
                    shown.extend([
                        event,
                        Event::Text(lines.collect::<Vec<_>>().join("\n").into()),
                    ]);
                    event = Event::End(TagEnd::CodeBlock);
                }
                _ => {}
            }
            shown.push(event);
        }
        let mut html = String::new();
        pulldown_cmark::html::push_html(&mut html, shown.into_iter());
        // A blank line would hand the rest back to Markdown.
        format!("<div>{}</div>", html.replace('\n', "&#10;"))
    }

    /// The anchor for a path such as `Canvas::clear`, or that of `item` if it is not on the page.
    fn target(&self, item: &Entry, path: &str) -> String {
        let path = path
            .trim_start_matches("crate::")
            .replace("Self", &item.name);
        let (owner, member) = path.split_once("::").unwrap_or((&path, ""));
        let owner = self
            .items
            .iter()
            .find(|known| known.name == owner)
            .unwrap_or(item);
        let member = owner.members.iter().find(|known| known.name == member);
        member.map_or(owner.name.to_lowercase(), |member| anchor(owner, member))
    }
}

fn anchor(item: &Entry, member: &Entry) -> String {
    format!("{}.{}", item.name, member.name)
}

fn signature(entry: &Entry) -> String {
    let code = escape(&entry.signature.replace("const fn ", "fn "));
    let code = code.strip_prefix("fn ").unwrap_or(&code);
    let code = code.replacen(&entry.name, &format!("<b>{}</b>", entry.name), 1);
    format!("<p class=\"signature\">{code}</p>")
}

/// Whether `call` changes a canvas, and so must have a picture.
fn draws(item: &Entry, call: &Entry) -> bool {
    match &*item.name {
        "Canvas" => call.signature.contains("&mut self"),
        // A game writes its `draw` for itself.
        "Game" => false,
        _ => call.signature.contains("&mut Canvas"),
    }
}

/// The first example in the doc comment of `call`, with its hidden lines.
fn drawing_example(call: &Entry) -> Result<String> {
    let is_code = |event: &Event| matches!(event, Event::Start(Tag::CodeBlock(_)));
    let code = code_block(
        Parser::new(&call.doc)
            .skip_while(|event| !is_code(event))
            .skip(1),
    );
    if !(code.contains("let mut canvas") && code.contains(&format!(".{}(", call.name))) {
        return Err(format!(
            "`{}` has no picture; give its doc comment an example that calls it, after \
             `# let mut canvas = Canvas::new(200, 120);`",
            call.name
        ));
    }
    let lines = code.lines().map(|line| hidden(line).unwrap_or(line));
    Ok(lines.collect::<Vec<_>>().join("\n"))
}

/// The rest of a block of code. Its paths to `assets/` become those of a game's `main.rs`.
fn code_block<'a>(events: impl Iterator<Item = Event<'a>>) -> String {
    let code = events.map_while(|event| match event {
        Event::Text(text) => Some(text.into_string()),
        _ => None,
    });
    let code: String = code.collect();
    let pieces: Vec<&str> = code
        .split("../assets/")
        .map(|piece| piece.trim_end_matches("../"))
        .collect();
    pieces.join("../../../assets/")
}

/// The code of a line that rustdoc compiles but does not show.
fn hidden(line: &str) -> Option<&str> {
    line.trim_start().strip_prefix("# ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_drawing_call_needs_an_example_that_calls_it() {
        let example = |doc: &str| {
            drawing_example(&Entry {
                name: "star".into(),
                signature: String::new(),
                doc: doc.into(),
                members: Vec::new(),
            })
        };
        for doc in [
            "A star.",
            "```\nlet mut canvas = new();\ncanvas.moon();\n```",
        ] {
            assert!(example(doc).unwrap_err().contains("`star` has no picture"));
        }
        let code = example("A star.\n```\n# let mut canvas = new();\ncanvas.star();\n```\nMore.");
        assert_eq!(code.unwrap(), "let mut canvas = new();\ncanvas.star();");
    }
}
