//! What `common` gives a game: the names that its `lib.rs` exports, looked up in the source.

use std::path::Path;

use course::{Result, read_text};
use game_compiler::files_of;
use proc_macro2::{Span, TokenTree};
use syn::spanned::Spanned;
use syn::{Attribute, ImplItem, Item, TraitItem, UseTree, Visibility};

/// A type or a function, or one of a type's calls, constants, fields or variants.
pub struct Entry {
    pub name: String,
    /// How it is declared, on one line.
    pub signature: String,
    /// Its doc comment, which is Markdown.
    pub doc: String,
    pub members: Vec<Entry>,
}

/// Everything that the crate in the folder `common` exports and does not hide.
pub fn public_items(common: &Path) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for item in parse(&common.join("src/lib.rs"))? {
        match &item {
            Item::Use(item) if is_public(&item.vis) && !is_hidden(&item.attrs) => {
                let source = source_of(common, &item.tree)?;
                for name in names(&item.tree)? {
                    let missing = || format!("cannot find where `common::{name}` is declared");
                    entries.push(look_up(&name, &source).ok_or_else(missing)?);
                }
            }
            _ => entries.extend(declared(&item)),
        }
    }
    Ok(entries)
}

/// The items of the module or crate that a `use` begins with.
fn source_of(common: &Path, tree: &UseTree) -> Result<Vec<Item>> {
    let path = text(tree.span());
    let first = path.split("::").next().unwrap_or_default();
    let places = ["src/_", "engine/src/_", "_/src"];
    let folders = places.map(|place| common.join(place.replace('_', first)));
    let folder = folders.iter().find(|folder| folder.is_dir());
    let folder = folder.ok_or(format!("cannot find the folder of `{path}`"))?;
    let mut items = Vec::new();
    for file in files_of(folder)? {
        if file.extension().is_some_and(|extension| extension == "rs") {
            items.extend(parse(&folder.join(file))?);
        }
    }
    Ok(items)
}

fn parse(path: &Path) -> Result<Vec<Item>> {
    let file = syn::parse_file(&read_text(path)?);
    Ok((file.map_err(|error| format!("{}: {error}", path.display()))?).items)
}

fn names(tree: &UseTree) -> Result<Vec<String>> {
    match tree {
        UseTree::Name(name) => Ok(vec![name.ident.to_string()]),
        UseTree::Path(path) => names(&path.tree),
        UseTree::Group(group) => {
            let lists = group.items.iter().map(names).collect::<Result<Vec<_>>>();
            Ok(lists?.concat())
        }
        _ => Err("`common` must export each thing by its own name, with no `*` or `as`".into()),
    }
}

/// The item called `name`, with the members from all of its `impl` blocks.
fn look_up(name: &str, source: &[Item]) -> Option<Entry> {
    let plain = source.iter().filter_map(declared).find(|e| e.name == name);
    let mut found = plain.or_else(|| enum_in_macro(name, source))?;
    for item in source {
        if let Item::Impl(block) = item
            && text(block.self_ty.span()).split('<').next() == Some(name)
            && !is_hidden(&block.attrs)
        {
            let members = block.items.iter().filter_map(|member| match member {
                ImplItem::Fn(f) if is_public(&f.vis) => entry(&f.attrs, &f.sig.ident, &f.sig),
                ImplItem::Const(c) if is_public(&c.vis) => entry(&c.attrs, &c.ident, c),
                _ => None,
            });
            found.members.extend(members);
        }
    }
    Some(found)
}

/// The entry for a public item, with the members that stand inside it.
fn declared(item: &Item) -> Option<Entry> {
    let (found, members): (_, Vec<_>) = match item {
        Item::Fn(f) if is_public(&f.vis) => (entry(&f.attrs, &f.sig.ident, &f.sig), vec![]),
        Item::Const(c) if is_public(&c.vis) => (entry(&c.attrs, &c.ident, c), vec![]),
        Item::Type(t) if is_public(&t.vis) => (entry(&t.attrs, &t.ident, &t.ident), vec![]),
        Item::Struct(s) if is_public(&s.vis) => {
            let fields = s.fields.iter().filter(|field| is_public(&field.vis));
            let fields = fields.map(|field| entry(&field.attrs, field.ident.as_ref()?, field));
            (entry(&s.attrs, &s.ident, &s.ident), fields.collect())
        }
        Item::Enum(e) if is_public(&e.vis) => {
            let variants = e.variants.iter().map(|v| entry(&v.attrs, &v.ident, v));
            (entry(&e.attrs, &e.ident, &e.ident), variants.collect())
        }
        Item::Trait(t) if is_public(&t.vis) => {
            let members = t.items.iter().map(|member| match member {
                TraitItem::Fn(f) => entry(&f.attrs, &f.sig.ident, &f.sig),
                TraitItem::Const(c) => entry(&c.attrs, &c.ident, c),
                _ => None,
            });
            (entry(&t.attrs, &t.ident, &t.ident), members.collect())
        }
        _ => return None,
    };
    let members = members.into_iter().flatten().collect();
    Some(Entry { members, ..found? })
}

/// An enum such as `Key`, which a macro makes from the names that it is given.
fn enum_in_macro(name: &str, source: &[Item]) -> Option<Entry> {
    let mut macros = source.iter().filter_map(|item| match item {
        Item::Macro(item) => Some(item),
        _ => None,
    });
    let (maker, before) = macros.clone().find_map(|item| {
        let code = item.span().source_text()?;
        let (before, _) = code.split_once(&format!("pub enum {name} "))?;
        Some((item.ident.as_ref()?, before.rsplit_once('{')?.1.to_string()))
    })?;
    let given = macros.find(|item| item.mac.path.is_ident(maker))?;
    let names = (given.mac.tokens.clone().into_iter()).filter_map(|token| match token {
        TokenTree::Ident(name) => Some(name.to_string()),
        _ => None,
    });
    let names = names.collect::<Vec<_>>().join(",");
    declared(&syn::parse_str(&format!("{before} pub enum {name} {{ {names} }}")).ok()?)
}

/// An entry with no members, unless it is hidden.
fn entry(attributes: &[Attribute], name: &syn::Ident, declaration: &dyn Spanned) -> Option<Entry> {
    let doc = attributes.iter().filter_map(|attribute| {
        let line = attribute.span().source_text()?;
        let line = line.strip_prefix("///")?;
        Some(format!("{}\n", line.strip_prefix(' ').unwrap_or(line)))
    });
    (!is_hidden(attributes)).then(|| Entry {
        name: name.to_string(),
        signature: text(declaration.span()),
        doc: doc.collect(),
        members: Vec::new(),
    })
}

/// The code at `span` on one line, without its comments, its attributes or `pub`.
fn text(span: Span) -> String {
    let code = span.source_text().unwrap_or_default();
    let lines = code.lines().map(str::trim);
    let lines = lines.filter(|line| !line.starts_with("//") && !line.starts_with("#["));
    let line = lines.collect::<Vec<_>>().join(" ");
    let line = line.replace("( ", "(").replace(", )", ")");
    line.trim_start_matches("pub ").trim_end_matches(';').into()
}

fn is_public(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

fn is_hidden(attributes: &[Attribute]) -> bool {
    let is_mark = |code: String| code == "#[doc(hidden)]";
    (attributes.iter()).any(|attribute| attribute.span().source_text().is_some_and(is_mark))
}
