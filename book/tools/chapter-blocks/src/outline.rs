//! A file as a tree of named runs of lines: its items, and the statements in them.

use std::ops::Range;

use course::Result;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    File,
    Impl,
    /// A function, struct, constant or the like, in a file or an `impl`. Also a table of TOML.
    Item,
    /// Also a field or a match arm. Its name is its first line of code.
    Statement,
}

#[derive(Debug)]
pub struct Node<'a> {
    pub kind: Kind,
    pub name: String,
    pub pieces: Vec<Piece<'a>>,
}

/// Read in order, the pieces of a node give back every one of its lines.
#[derive(Debug)]
pub enum Piece<'a> {
    Line(&'a str),
    Node(Node<'a>),
}

/// Where a node will be, by lines counted from 0.
struct Place {
    kind: Kind,
    name: String,
    lines: Range<usize>,
}

pub fn outline<'a>(path: &str, text: &'a str) -> Result<Node<'a>> {
    let lines: Vec<&str> = text.lines().collect();
    let places = if path.ends_with(".rs") {
        rust_places(text, &lines)
            .map_err(|error| format!("{path}, line {}: {error}", error.span().start().line))?
    } else {
        table_places(&lines)
    };
    let file = Place {
        kind: Kind::File,
        name: path.into(),
        lines: 0..lines.len(),
    };
    Ok(nest(file, &mut places.into_iter().peekable(), &lines))
}

/// Makes `place` a node, taking from `rest` the places that lie inside it.
fn nest<'a>(
    place: Place,
    rest: &mut std::iter::Peekable<std::vec::IntoIter<Place>>,
    lines: &[&'a str],
) -> Node<'a> {
    let mut pieces = Vec::new();
    let mut at = place.lines.start;
    while at < place.lines.end {
        if let Some(inner) = rest.next_if(|inner| inner.lines.start == at) {
            at = inner.lines.end;
            pieces.push(Piece::Node(nest(inner, rest, lines)));
        } else {
            pieces.push(Piece::Line(lines[at]));
            at += 1;
        }
    }
    Node {
        kind: place.kind,
        name: place.name,
        pieces,
    }
}

fn table_places(lines: &[&str]) -> Vec<Place> {
    let starts = (0..lines.len()).filter(|&at| lines[at].starts_with('['));
    let table = |start: usize| Place {
        kind: Kind::Item,
        name: lines[start].into(),
        lines: with_comment(lines, start, "#")
            ..(start..lines.len())
                .find(|&at| lines[at].is_empty())
                .unwrap_or(lines.len()),
    };
    starts.map(table).collect()
}

/// The first line of the comment just above line `start`, or else `start`.
fn with_comment(lines: &[&str], start: usize, mark: &str) -> usize {
    let is_comment = |line: &&&str| line.trim().starts_with(mark) && !line.starts_with("//!");
    start - lines[..start].iter().rev().take_while(is_comment).count()
}

fn rust_places(text: &str, lines: &[&str]) -> syn::Result<Vec<Place>> {
    let mut finder = Finder {
        lines,
        places: Vec::new(),
    };
    let header = lines
        .iter()
        .take_while(|line| line.starts_with("//!"))
        .count();
    if header > 0 {
        finder.places.push(Place {
            kind: Kind::Item,
            name: "//!".into(),
            lines: 0..header,
        });
    }
    for item in &syn::parse_file(text)?.items {
        finder.item(item);
    }
    // The sort is stable, so a place stays ahead of those inside it.
    finder.places.sort_by_key(|place| place.lines.start);
    Ok(finder.places)
}

struct Finder<'a> {
    lines: &'a [&'a str],
    places: Vec<Place>,
}

impl Finder<'_> {
    fn item(&mut self, item: &syn::Item) {
        use syn::Item::{Const, Enum, Fn, Impl, Mod, Static, Struct, Trait, Type, Use};
        let name = match item {
            Impl(block) => return self.impl_block(block),
            Const(item) => Some(item.ident.to_string()),
            Enum(item) => Some(item.ident.to_string()),
            Fn(item) => Some(item.sig.ident.to_string()),
            Static(item) => Some(item.ident.to_string()),
            Struct(item) => Some(item.ident.to_string()),
            Trait(item) => Some(item.ident.to_string()),
            Type(item) => Some(item.ident.to_string()),
            Mod(item) => Some(format!("mod {}", item.ident)),
            Use(syn::ItemUse {
                tree: syn::UseTree::Path(path),
                ..
            }) => Some(format!("use {}", path.ident)),
            _ => None,
        };
        self.note(Kind::Item, name, item);
        visit::visit_item(self, item);
    }

    fn impl_block(&mut self, block: &syn::ItemImpl) {
        let text = |span: proc_macro2::Span| span.source_text().unwrap_or_default();
        let owner = text(block.self_ty.span());
        let owner = owner.split('<').next().unwrap_or_default();
        let name = match &block.trait_ {
            Some((path, _)) => format!("impl {} for {owner}", text(path.span())),
            None => format!("impl {owner}"),
        };
        self.note(Kind::Impl, Some(name), block);
        for member in &block.items {
            let ident = match member {
                syn::ImplItem::Const(member) => Some(&member.ident),
                syn::ImplItem::Fn(member) => Some(&member.sig.ident),
                syn::ImplItem::Type(member) => Some(&member.ident),
                _ => None,
            };
            self.note(
                Kind::Item,
                ident.map(|ident| format!("{owner}::{ident}")),
                member,
            );
            visit::visit_impl_item(self, member);
        }
    }

    /// Notes a piece of syntax, if it has its lines to itself.
    fn note(&mut self, kind: Kind, name: Option<String>, syntax: &dyn Spanned) {
        let (start, end) = (syntax.span().start(), syntax.span().end());
        let (first, last) = (start.line - 1, end.line - 1);
        let before: String = self.lines[first].chars().take(start.column).collect();
        let after: String = self.lines[last].chars().skip(end.column).collect();
        let after = after.trim_start_matches([',', ';', ' ']);
        if !before.trim().is_empty() || !(after.is_empty() || after.starts_with("//")) {
            return;
        }
        let mut code = self.lines[first..=last].iter().map(|line| line.trim());
        let first_code = code.find(|line| !line.starts_with("//") && !line.starts_with("#["));
        self.places.push(Place {
            kind,
            name: name.unwrap_or_else(|| first_code.unwrap_or_default().into()),
            lines: with_comment(self.lines, first, "//")..last + 1,
        });
    }
}

macro_rules! statements {
    ($($method:ident: $syntax:ident),*) => {
        impl<'ast> Visit<'ast> for Finder<'_> {$(
            fn $method(&mut self, syntax: &'ast syn::$syntax) {
                self.note(Kind::Statement, None, syntax);
                visit::$method(self, syntax);
            }
        )*}
    };
}

statements!(
    visit_stmt: Stmt,
    visit_field: Field,
    visit_field_value: FieldValue,
    visit_variant: Variant,
    visit_arm: Arm,
    visit_trait_item: TraitItem
);
