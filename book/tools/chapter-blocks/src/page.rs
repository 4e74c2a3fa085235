//! A page of the book, and the fenced blocks in it that the build replaces.

use std::ops::Range;

use course::{Course, Lesson, Result, read_text};
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

/// Languages whose blocks are shown as typed. Rust is not one: it is always cut from the source.
const PLAIN: [&str; 5] = ["", "text", "sh", "toml", "csv"];

#[derive(Clone, Debug)]
pub struct Page {
    /// From `book/src`, with `/` between folders.
    pub path: String,
    pub text: String,
}

pub(crate) struct Block {
    pub kind: String,
    pub body: String,
    /// Its bytes in the page, fences included.
    pub place: Range<usize>,
}

impl Page {
    /// The Markdown of its first heading.
    pub(crate) fn title(&self) -> Option<&str> {
        self.text.lines().find_map(|line| line.strip_prefix("# "))
    }

    pub fn new(path: &str, text: &str) -> Page {
        Page {
            path: path.replace('\\', "/"),
            text: text.replace("\r\n", "\n"),
        }
    }

    /// A lesson's chapter.
    pub fn of(course: &Course, lesson: &Lesson) -> Result<Page> {
        let path = format!("lessons/{}.md", lesson.name);
        Ok(Page::new(&path, &read_text(&course.chapter(lesson))?))
    }

    pub(crate) fn blocks(&self) -> Vec<Block> {
        let mut blocks = Vec::new();
        let mut events = Parser::new(&self.text).into_offset_iter();
        while let Some((event, place)) = events.next() {
            if let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind))) = event
                && !PLAIN.contains(&&*kind)
            {
                let mut body = String::new();
                while let Some((Event::Text(text), _)) = events.next() {
                    body += &text;
                }
                let kind = kind.into_string();
                blocks.push(Block { kind, body, place });
            }
        }
        blocks
    }

    /// The lesson whose chapter this is.
    pub(crate) fn lesson<'a>(&self, course: &'a Course) -> Option<&'a Lesson> {
        let name = self.path.strip_prefix("lessons/")?.strip_suffix(".md")?;
        course.lessons.iter().find(|lesson| lesson.name == name)
    }

    /// The link from this page to `path`, which starts at the top of the book.
    pub(crate) fn link(&self, path: &str) -> String {
        "../".repeat(self.path.matches('/').count()) + path
    }

    /// `cause`, with the place of the block that it is about.
    pub(crate) fn blame(&self, block: &Block, cause: &str) -> String {
        let line = self.text[..block.place.start].matches('\n').count() + 1;
        format!("book/src/{}, line {line}: {cause}", self.path)
    }
}

impl Block {
    pub fn lines(&self) -> impl Iterator<Item = &str> {
        self.body
            .lines()
            .map(str::trim)
            .filter(|line| !line.is_empty())
    }

    /// Fails unless every line is `KEY: VALUE` with one of these keys.
    pub fn allow(&self, keys: &[&str]) -> Result<()> {
        let is_known = |line: &str| {
            line.split_once(':')
                .is_some_and(|(key, _)| keys.contains(&key))
        };
        match self.lines().find(|line| !is_known(line)) {
            None => Ok(()),
            Some(line) => Err(format!(
                "`{line}` does not begin with a key of `{}`: {}",
                self.kind,
                keys.join(", ")
            )),
        }
    }

    pub fn all(&self, key: &str) -> impl Iterator<Item = &str> {
        self.lines()
            .filter_map(move |line| Some(line.strip_prefix(key)?.strip_prefix(':')?.trim()))
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.all(key).next()
    }

    pub fn need(&self, key: &str) -> Result<&str> {
        self.get(key)
            .ok_or_else(|| format!("`{}` needs a line `{key}: ...`", self.kind))
    }

    /// The words of every line with this key.
    pub fn words(&self, key: &str) -> Vec<&str> {
        self.all(key).flat_map(str::split_whitespace).collect()
    }
}
