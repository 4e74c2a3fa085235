//! Two versions of a file as one list of lines, in which changes can be made one by one.

use std::collections::BTreeSet;
use std::ops::Range;

use course::Result;
use similar::{Algorithm, ChangeTag, DiffTag, capture_diff_slices};

use crate::outline::{Kind, Node, Piece, outline};

/// Lines, by their places in [`Change::lines`].
pub type Selection = BTreeSet<usize>;

pub struct Change {
    pub path: String,
    /// Every line of both versions, those in common once.
    pub lines: Vec<Line>,
    /// The items and statements of both versions. The first is the whole file.
    pub spans: Vec<Span>,
}

pub struct Line {
    pub text: String,
    pub tag: ChangeTag,
    /// Whether it has yet to be added or removed.
    pending: bool,
    /// The innermost span that holds it.
    pub span: usize,
}

pub struct Span {
    pub kind: Kind,
    pub name: String,
    pub tag: ChangeTag,
    pub parent: Option<usize>,
    pub lines: Range<usize>,
}

impl Line {
    /// Whether the file has it now.
    pub fn is_there(&self) -> bool {
        (self.tag == ChangeTag::Delete) == self.pending
    }

    pub fn is_blank(&self) -> bool {
        self.text.is_empty()
    }
}

impl Change {
    /// Starts as `old`, and becomes `new` when everything is applied.
    pub fn new(path: &str, old: &str, new: &str) -> Result<Change> {
        let mut change = Change {
            path: path.into(),
            lines: Vec::new(),
            spans: Vec::new(),
        };
        change.add_node(None, Some(&outline(path, old)?), Some(&outline(path, new)?));
        change.follow_with_blanks();
        Ok(change)
    }

    fn add_node(&mut self, parent: Option<usize>, old: Option<&Node>, new: Option<&Node>) {
        let Some(node) = new.or(old) else { return };
        let span = self.spans.len();
        self.spans.push(Span {
            kind: node.kind,
            name: node.name.clone(),
            tag: tag_of(old.is_some(), new.is_some()),
            parent,
            lines: self.lines.len()..0,
        });
        let [old, new] = [old, new].map(|side| side.map_or(&[][..], |node| &node.pieces));
        for (old, new) in line_up(old, new) {
            if let Some(Piece::Line(text)) = new.or(old) {
                let tag = tag_of(old.is_some(), new.is_some());
                self.lines.push(Line {
                    text: text.trim_end().into(),
                    tag,
                    pending: tag != ChangeTag::Equal,
                    span,
                });
            } else {
                self.add_node(Some(span), old.and_then(as_node), new.and_then(as_node));
            }
        }
        self.spans[span].lines.end = self.lines.len();
    }

    /// `span`, and then each span around it.
    pub fn outward(&self, span: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(span), |&span| self.spans[span].parent)
    }

    /// The spans that `Ball::new` or `Ball::new > velocity` names. An empty name is the file's.
    pub fn find(&self, name: &str) -> Vec<usize> {
        let (item, text) = name.split_once(" > ").unwrap_or((name, ""));
        let is_item = |span: usize| match self.spans[span].kind {
            Kind::File => item.is_empty(),
            Kind::Statement => false,
            Kind::Impl | Kind::Item => self.spans[span].name == item.trim(),
        };
        let is_statement = |span: usize| {
            self.spans[span].kind == Kind::Statement
                && self.spans[span].name.contains(text.trim())
                && self.outward(span).any(is_item)
        };
        let is_named = |&span: &usize| {
            if text.is_empty() {
                is_item(span)
            } else {
                is_statement(span)
            }
        };
        (0..self.spans.len()).filter(is_named).collect()
    }

    /// The lines of code in `span` that have yet to be added or removed.
    pub fn pending(&self, span: usize) -> impl Iterator<Item = usize> {
        let is_pending = |&at: &usize| self.lines[at].pending && !self.lines[at].is_blank();
        self.spans[span].lines.clone().filter(is_pending)
    }

    /// Makes the changes in `span`, and those around it that it cannot stand without.
    pub fn apply(&mut self, span: usize) -> Selection {
        let mut applied = Selection::new();
        for around in self.outward(span).collect::<Vec<_>>() {
            let (own, inner): (Vec<usize>, Vec<usize>) = self
                .pending(around)
                .partition(|&at| around == span || self.lines[at].span == around);
            // A function that is being removed keeps its braces until its last statement goes.
            if self.spans[around].tag == ChangeTag::Delete && !inner.is_empty() {
                continue;
            }
            own.iter().for_each(|&at| self.lines[at].pending = false);
            applied.extend(own);
        }
        self.follow_with_blanks();
        applied
    }

    /// No step names a blank line: it comes or goes with the code next to it.
    fn follow_with_blanks(&mut self) {
        for at in 0..self.lines.len() {
            if self.lines[at].is_blank() {
                let mut neighbors = [at + 1, at.wrapping_sub(1)]
                    .into_iter()
                    .filter_map(|at| self.lines.get(at));
                let leader =
                    neighbors.find(|line| line.tag == self.lines[at].tag && !line.is_blank());
                self.lines[at].pending = leader.is_some_and(|line| line.pending);
            }
        }
    }

    /// These lines as they are now.
    pub fn text(&self, lines: Range<usize>) -> String {
        let there = self.lines[lines].iter().filter(|line| line.is_there());
        let tidy = without_stray_blanks(there.map(|line| &*line.text).collect(), |line| line);
        tidy.iter().flat_map(|line| [line, "\n"]).collect()
    }
}

/// Drops the blank lines that rustfmt would: doubled, or at either end of a file or a block.
pub fn without_stray_blanks<T>(lines: Vec<T>, text: impl Fn(&T) -> &str) -> Vec<T> {
    let mut kept: Vec<T> = Vec::new();
    for line in lines {
        let last = kept.last().map(&text);
        if text(&line).is_empty() && last.is_none_or(|last| last.is_empty() || last.ends_with('{'))
        {
            continue;
        }
        if text(&line).trim() == "}" && last == Some("") {
            kept.pop();
        }
        kept.push(line);
    }
    kept.pop_if(|last| text(last).is_empty());
    kept
}

fn tag_of(in_old: bool, in_new: bool) -> ChangeTag {
    match (in_old, in_new) {
        (true, true) => ChangeTag::Equal,
        (true, false) => ChangeTag::Delete,
        (false, _) => ChangeTag::Insert,
    }
}

fn as_node<'a>(piece: &'a Piece<'a>) -> Option<&'a Node<'a>> {
    match piece {
        Piece::Node(node) => Some(node),
        Piece::Line(_) => None,
    }
}

fn key<'a>(piece: &'a Piece) -> (Option<Kind>, &'a str) {
    match piece {
        Piece::Node(node) => (Some(node.kind), &node.name),
        Piece::Line(text) => (None, text),
    }
}

type Pair<'a> = (Option<&'a Piece<'a>>, Option<&'a Piece<'a>>);

/// The pieces of both sides in one order, paired where they have the same name or text.
fn line_up<'a>(old: &'a [Piece<'a>], new: &'a [Piece<'a>]) -> Vec<Pair<'a>> {
    let [old_keys, new_keys] = [old, new].map(|pieces| pieces.iter().map(key).collect::<Vec<_>>());
    let mut pairs = Vec::new();
    for op in capture_diff_slices(Algorithm::Patience, &old_keys, &new_keys) {
        let (old, mut new) = (&old[op.old_range()], &new[op.new_range()]);
        if op.tag() == DiffTag::Equal {
            pairs.extend(old.iter().map(Some).zip(new.iter().map(Some)));
            continue;
        }
        // Put each removed piece just ahead of its replacement, so that swapping one pair before
        // the others leaves the statements in order.
        let added = |piece| (None, Some(piece));
        for removed in old {
            let start = |piece: &Piece| key(piece).1.trim().chars().take(12).collect::<String>();
            let alike = new.iter().position(|piece| start(piece) == start(removed));
            let (earlier, later) = new.split_at(alike.unwrap_or(0));
            let (replacement, later) = later.split_at(alike.is_some().into());
            pairs.extend(earlier.iter().map(added));
            pairs.push((Some(removed), None));
            pairs.extend(replacement.iter().map(added));
            new = later;
        }
        pairs.extend(new.iter().map(added));
    }
    pairs
}
