//! Tells a class's hand-ins apart by the names that Moodle, Canvas or a person gave them.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use course::{MANIFEST, Result};

use super::packed::{Entry, is_litter, total_size};
use super::{destination, say};

const CLASS_LIMIT_GIB: u64 = 16;
/// Files that an instructor keeps among the hand-ins. Any other may be a student's, and gets a row.
const NOTES: [&str; 6] = ["csv", "html", "md", "ods", "txt", "xlsx"];
const REPORTS: [&str; 3] = ["docx", "odt", "pdf"];

#[derive(Default)]
pub struct Student {
    /// No two in a class are the same.
    pub name: String,
    /// The learning platform's number for them, or nothing.
    pub id: String,
    pub late: bool,
    /// For their page, on any system. No two in a class are the same.
    pub file_name: String,
    pub entries: Vec<Entry>,
}

/// The students in a folder or a zip, in order of name.
pub fn read(path: &Path) -> Result<Vec<Student>> {
    let whole = Entry::named_by_user(path)?;
    let mut entries = whole.contents()?;
    entries.retain(|entry| !is_litter(top_of(entry)));
    entries.retain(|entry| !entry.folder().is_some_and(destination::is_ours));
    if whole.folder().is_none() {
        if total_size(&entries) > CLASS_LIMIT_GIB << 30 {
            let path = path.display();
            return Err(format!("{path} unpacks to more than {CLASS_LIMIT_GIB} GiB"));
        }
        drop_wrapper(&mut entries);
    }
    if entries.iter().any(|entry| is_of_a_game(top_of(entry))) {
        return Err(format!(
            "{} holds one game, not a class; name the folder that has a hand-in for each student",
            path.display()
        ));
    }

    let tops: BTreeSet<String> = entries.iter().map(|it| top_of(it).to_lowercase()).collect();
    let mut students = BTreeMap::<_, Student>::new();
    for mut entry in entries {
        let top = top_of(&entry).to_owned();
        let is_file = entry.folder().is_none() && top == entry.path;
        let (key, label) = if let Some(label) = moodle(&top).or_else(|| canvas(&top)) {
            (String::new(), label)
        } else {
            let (name, ending) = (top.rsplit_once('.').filter(|_| is_file)).unwrap_or((&top, ""));
            // Notepad makes `ada.rs.txt`, which is hers. `ada.pdf` beside `ada.zip` is not another's.
            let is_note = NOTES.contains(&&*ending.to_lowercase()) && !name.ends_with(".rs");
            let has_game = ["", ".zip", ".rs"]
                .iter()
                .any(|end| tops.contains(&format!("{name}{end}").to_lowercase()));
            if is_note || has_game && REPORTS.contains(&&*ending.to_lowercase()) {
                say(&format!("Passed over {top}, which is not a hand-in."));
                continue;
            }
            (
                top.clone(),
                Label::new(name.trim_end_matches(".rs"), "", &top),
            )
        };
        entry.path.replace_range(..top.len(), &label.file);
        let student = students.entry((label.name.to_lowercase(), label.id.clone(), key));
        let student = student.or_default();
        (student.name, student.id, student.late) = (label.name, label.id, label.late);
        student.entries.push(entry);
    }
    if students.is_empty() {
        return Err(format!("there are no hand-ins in {}", path.display()));
    }
    let mut students: Vec<Student> = students.into_values().collect();
    name_apart(&mut students);
    Ok(students)
}

fn top_of(entry: &Entry) -> &str {
    entry.path.split('/').next().unwrap_or_default()
}

fn is_of_a_game(name: &str) -> bool {
    [MANIFEST, "src"].contains(&name)
}

/// Zipping a folder puts that folder round the hand-ins.
fn drop_wrapper(entries: &mut Vec<Entry>) {
    let tops: BTreeSet<&str> = entries.iter().map(top_of).collect();
    let inner = entries.iter().filter_map(|it| it.path.split('/').nth(1));
    let inner: BTreeSet<&str> = inner.filter(|name| !is_litter(name)).collect();
    let is_one_game = inner.iter().any(|it| is_of_a_game(it) || *it == "main.rs");
    if let [top] = Vec::from_iter(tops)[..]
        && moodle(top).is_none()
        && inner.len() > 1
        && !is_one_game
    {
        let prefix = format!("{top}/");
        for entry in &mut *entries {
            entry.path = entry.path.replacen(&prefix, "", 1);
        }
        entries.retain(|entry| !is_litter(top_of(entry)));
    }
}

/// What the name of a file or a folder says.
#[derive(Debug, PartialEq)]
struct Label {
    name: String,
    id: String,
    late: bool,
    /// The name that the student gave it.
    file: String,
}

impl Label {
    fn new(name: &str, id: &str, file: &str) -> Label {
        Label {
            name: name.into(),
            id: id.into(),
            late: false,
            file: file.into(),
        }
    }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `NAME_ID_assignsubmission_KIND` for a folder, which may end in `_`, and then `_FILE` for a file.
fn moodle(text: &str) -> Option<Label> {
    let (who, rest) = text.split_once("_assignsubmission_")?;
    // The group of those who are in no group has no number.
    let (name, id) = (who.rsplit_once('_').filter(|it| is_number(it.1))).unwrap_or((who, ""));
    let file = match rest.split_once('_') {
        Some((_, file)) if !file.is_empty() => file,
        _ => "hand-in",
    };
    Some(Label::new(name, id, file))
}

/// `name_ID_FILEID_FILE`, with `LATE` before the ID if it was, and `anon_CODE` for a hidden name.
/// What was typed into Canvas itself is `name_ID_text.html` or `name_ID_link.html`.
fn canvas(text: &str) -> Option<Label> {
    let mut words: Vec<&str> = text.split('_').collect();
    let late = words.iter().take(2).position(|word| *word == "LATE");
    let late = late.map(|at| words.remove(at)).is_some();
    let (name, id, file) = match words[..] {
        [name, id, file @ ("text.html" | "link.html")] => (name, id, file.to_owned()),
        [name, id, number, _, ..] if is_number(number) => (name, id, words[3..].join("_")),
        _ => return None,
    };
    // One digit is more likely a week, as in `lab_3_1001_ada.zip`.
    if name != name.to_lowercase() || !(name == "anon" || is_number(id) && id.len() > 1) {
        return None;
    }
    // A file that is handed in again becomes `main-1.rs`.
    let file = match file.rsplit_once('-').map(|(a, b)| (a, b.split_once('.'))) {
        Some((stem, Some((again, ending @ ("rs" | "toml"))))) if is_number(again) => {
            format!("{stem}.{ending}")
        }
        _ => file,
    };
    Some(Label {
        late,
        ..Label::new(name, id, &file)
    })
}

fn name_apart(students: &mut [Student]) {
    let mut namesakes = BTreeMap::<String, usize>::new();
    for student in &*students {
        *namesakes.entry(student.name.clone()).or_default() += 1;
    }
    let mut taken = BTreeSet::new();
    for student in students {
        let words = format!("{} {}", student.name, student.id);
        let words = words.split(|c: char| !c.is_alphanumeric());
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        student.file_name = words.join("-").chars().take(50).collect();
        // Windows and macOS take capitals for small letters.
        while !taken.insert(student.file_name.to_lowercase()) {
            student.file_name += &format!("-{}", taken.len());
        }
        if namesakes[&student.name] > 1 {
            student.name = match &*student.id {
                "" => top_of(&student.entries[0]).into(),
                id => format!("{} ({id})", student.name),
            };
        }
    }
}

/// Does a job for each student, one on each core at a time, and shows how far it has come.
pub fn for_each_student<'a, T: Send>(
    students: &'a [Student],
    job: impl Fn(&'a Student) -> T + Sync,
) -> Vec<T> {
    let show = |text: &str| {
        if io::stderr().is_terminal() {
            let _ = write!(io::stderr(), "\r{text:24}\r");
        }
    };
    let (next, done) = (AtomicUsize::new(0), AtomicUsize::new(0));
    let work = || {
        let mut results = Vec::new();
        loop {
            let so_far = done.load(Ordering::Relaxed);
            show(&format!("{so_far} of {} done", students.len()));
            let place = next.fetch_add(1, Ordering::Relaxed);
            let Some(student) = students.get(place) else {
                return results;
            };
            results.push((place, job(student)));
            done.fetch_add(1, Ordering::Relaxed);
        }
    };
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let results: BTreeMap<usize, T> = thread::scope(|scope| {
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        let results = workers.into_iter().map(|worker| worker.join());
        (results.flat_map(|it| it.unwrap_or_else(|panic| std::panic::resume_unwind(panic))))
            .collect()
    });
    show("");
    results.into_values().collect()
}
