//! Code as the book shows it: whole items, labelled, with the lines of one step marked.

use std::ops::Range;

use similar::{Algorithm, ChangeTag, capture_diff_slices};

use crate::change::{Change, Selection, without_stray_blanks};
use crate::html::escape;
use crate::outline::Kind;

/// A listing with more lines than this hides its long unchanged stretches.
const LONG: usize = 24;
/// Unchanged lines that stay in view at each end of a hidden stretch.
const CONTEXT: usize = 3;

/// A line's class in the page, and its text.
pub type Row<'a> = (&'static str, &'a str);

/// The listings for a step that has just changed `lines`.
pub fn of_step(change: &Change, lines: &Selection) -> String {
    let mut runs: Vec<Vec<usize>> = Vec::new();
    for unit in units(change, lines) {
        let span = &change.spans[unit];
        let adjoins = |run: &&mut Vec<usize>| {
            let last = &change.spans[run[run.len() - 1]];
            let mut between = change.lines[last.lines.end..span.lines.start].iter();
            last.parent == span.parent && between.all(|line| line.is_blank() || !line.is_there())
        };
        match runs.last_mut().filter(adjoins) {
            Some(run) => run.push(unit),
            None => runs.push(vec![unit]),
        }
    }
    runs.iter().map(|run| of_run(change, lines, run)).collect()
}

/// The items that hold `lines`. An `impl` that comes or goes is shown whole.
fn units(change: &Change, lines: &Selection) -> Vec<usize> {
    let unit_of = |&at: &usize| {
        let mut spans = change.outward(change.lines[at].span);
        spans.find(|&span| change.spans[span].kind != Kind::Statement)
    };
    let all: Selection = lines.iter().filter_map(unit_of).collect();
    let is_outermost = |&unit: &usize| {
        !change
            .outward(unit)
            .skip(1)
            .any(|outer| all.contains(&outer))
    };
    all.iter().copied().filter(is_outermost).collect()
}

/// One listing, of items that stand next to each other.
fn of_run(change: &Change, lines: &Selection, run: &[usize]) -> String {
    let range = change.spans[run[0]].lines.start..change.spans[run[run.len() - 1]].lines.end;
    let row = |at: usize| {
        let line = &change.lines[at];
        let class = match (lines.contains(&at), line.tag) {
            (true, ChangeTag::Insert) => "added",
            (true, _) => "removed",
            (false, _) if !line.is_there() => return None,
            (false, _) if line.is_blank() => "blank",
            (false, _) => "kept",
        };
        Some((class, &*line.text))
    };
    let rows = without_stray_blanks(range.clone().filter_map(row).collect(), |row: &Row| row.1);
    let rows = with_same_lines_kept(rows);
    let all_are = |class| rows.iter().all(|row| row.0 == class || row.0 == "blank");
    let action = if all_are("added") {
        place(change, run[0], &range)
    } else if all_are("removed") {
        let is_gone = change.text(0..change.lines.len()).is_empty();
        if is_gone {
            "delete this file"
        } else {
            "remove"
        }
        .into()
    } else {
        "change".into()
    };
    let names: Vec<&str> = run.iter().map(|&unit| &*change.spans[unit].name).collect();
    figure(
        &change.path,
        &names,
        &action,
        &shortened(rows),
        &change.text(range),
    )
}

/// Where the reader is to put new code, which begins with `unit` and fills `range`.
fn place(change: &Change, unit: usize, range: &Range<usize>) -> String {
    if change.text(0..range.start).is_empty()
        && change.text(range.end..change.lines.len()).is_empty()
    {
        return "a new file".into();
    }
    let parent = change.spans[unit].parent;
    let around = parent
        .map(|parent| &change.spans[parent])
        .filter(|span| span.kind == Kind::Impl);
    let earlier = (change.spans[..unit].iter())
        .rfind(|span| span.parent == parent && !change.text(span.lines.clone()).is_empty());
    let within = around
        .map(|span| format!(" in {}", label(&span.name)))
        .unwrap_or_default();
    match earlier {
        Some(span) => format!("add{within} after {}", label(&span.name)),
        None if around.is_some() => format!("add first{within}"),
        None => "add at the top".into(),
    }
}

fn label(name: &str) -> String {
    match name {
        "//!" => "the opening comment".into(),
        _ => format!("<b>{}</b>", escape(name)),
    }
}

/// A statement is replaced whole, but the reader need not retype the lines of it that stay.
fn with_same_lines_kept(rows: Vec<Row>) -> Vec<Row> {
    let mut fewer = Vec::new();
    for stretch in rows.chunk_by(|a, b| is_unchanged(a) == is_unchanged(b)) {
        let [old, new] = ["removed", "added"].map(|class| {
            stretch
                .iter()
                .filter(|row| row.0 == class)
                .map(|row| row.1)
                .collect::<Vec<_>>()
        });
        if !old.iter().any(|line| new.contains(line)) {
            fewer.extend(stretch);
            continue;
        }
        for op in capture_diff_slices(Algorithm::Patience, &old, &new) {
            fewer.extend(op.iter_changes(&old, &new).map(|line| match line.tag() {
                ChangeTag::Equal => ("kept", line.value()),
                ChangeTag::Delete => ("removed", line.value()),
                ChangeTag::Insert => ("added", line.value()),
            }));
        }
    }
    fewer
}

fn is_unchanged(row: &Row) -> bool {
    row.0 == "kept" || row.0 == "blank"
}

fn shortened(rows: Vec<Row>) -> Vec<Row> {
    if rows.len() <= LONG {
        return rows;
    }
    let mut short = Vec::new();
    for stretch in rows.chunk_by(|a, b| is_unchanged(a) == is_unchanged(b)) {
        if is_unchanged(&stretch[0]) && stretch.len() > 2 * CONTEXT + 2 {
            short.extend(&stretch[..CONTEXT]);
            short.push(("hidden-lines", ""));
            short.extend(&stretch[stretch.len() - CONTEXT..]);
        } else {
            short.extend(stretch);
        }
    }
    short
}

pub fn language(path: &str) -> &str {
    match path.rsplit('.').next() {
        Some("rs") => "rust",
        Some("toml") => "toml",
        _ => "text",
    }
}

/// How many spaces `line` begins with. The page needs it to indent the rest of a line that wraps.
pub fn indent(line: &str) -> usize {
    line.len() - line.trim_start_matches(' ').len()
}

/// `action` is HTML. `copy` is what the copy button gives: whole items, as they now stand.
pub fn figure(path: &str, names: &[&str], action: &str, rows: &[Row], copy: &str) -> String {
    let mut names: Vec<String> = names
        .iter()
        .filter(|&&name| name != path)
        .map(|name| label(name))
        .collect();
    names.dedup();
    if names.len() > 3 {
        names = vec![format!(
            "from {} down to {}",
            names[0],
            names[names.len() - 1]
        )];
    }
    let code = rows.iter().filter(|row| !row.1.is_empty());
    let margin = code.map(|row| indent(row.1)).min().unwrap_or(0);
    let row = |&(class, text): &Row| {
        let text = text.get(margin..).unwrap_or_default();
        let (indent, text) = (indent(text), escape(text));
        format!("<span style=\"--indent:{indent}\" class=\"line {class}\">{text}&#10;</span>")
    };
    format!(
        "<figure class=\"listing\"><figcaption><span class=\"file\">{}</span> <span>{}</span> \
         <span class=\"action\">{action}</span></figcaption>\
         <pre data-copy=\"{}\"><code class=\"language-{}\">{}</code></pre></figure>\n\n",
        escape(path),
        names.join(", "),
        escape(copy),
        language(path),
        rows.iter().map(row).collect::<String>(),
    )
}
