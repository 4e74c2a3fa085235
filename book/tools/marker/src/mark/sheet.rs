//! `marks.csv`: a row for each student.

use std::collections::BTreeMap;

use course::Result;
use csv::{QuoteStyle, Terminator, WriterBuilder};

use super::class::Student;

/// The folder of the students' pages.
pub const PAGES: &str = "pages";
const COLUMNS: [&str; 8] = [
    "student", "status", "score", "same_as", "id", "late", "page", "note",
];
/// How many others `same_as` names.
const NAMES_LIMIT: usize = 10;
const NOTE_LIMIT: usize = 500;

#[derive(Clone, Copy)]
pub enum Status {
    Played { passed: usize, of: usize },
    DoesNotCompile,
    Unreadable,
}

impl Status {
    pub fn name(self) -> &'static str {
        match self {
            Status::Played { passed, of } if passed == of => "pass",
            Status::Played { .. } => "fail",
            Status::DoesNotCompile => "does not compile",
            Status::Unreadable => "unreadable",
        }
    }

    /// A whole percentage, which reads the same whether a country writes 62.5 or 62,5.
    pub fn score(self) -> Option<usize> {
        match self {
            Status::Played { passed, of } if passed == of => Some(100),
            Status::Played { passed, of } => Some(((100 * passed + of / 2) / of).min(99)),
            Status::DoesNotCompile => Some(0),
            Status::Unreadable => None,
        }
    }
}

pub struct Row<'a> {
    pub student: &'a Student,
    pub status: Status,
    pub note: String,
    /// The fingerprint of their code.
    pub code: Option<u64>,
    pub page: Option<String>,
}

impl<'a> Row<'a> {
    /// The trouble is the marker's, and may name its files, so there is no page.
    pub fn not_marked(student: &'a Student, trouble: &str) -> Row<'a> {
        Row {
            student,
            status: Status::Unreadable,
            note: format!("not marked, through no fault of the student's: {trouble}"),
            code: None,
            page: None,
        }
    }
}

/// `known` names code that everyone could have, so that sharing it says nothing of two students.
pub fn csv(rows: &[Row], known: &[(u64, &str)]) -> Result<Vec<u8>> {
    let mut authors = BTreeMap::<_, Vec<&str>>::new();
    for row in rows.iter().filter(|row| row.code.is_some()) {
        authors.entry(row.code).or_default().push(&row.student.name);
    }
    let same_as = |row: &Row| {
        if let Some((_, name)) = known.iter().find(|(code, _)| Some(*code) == row.code) {
            return name.to_string();
        }
        let mut others = authors.get(&row.code).cloned().unwrap_or_default();
        others.retain(|name| *name != row.student.name);
        let more = others.split_off(others.len().min(NAMES_LIMIT));
        match more.len() {
            0 => others.join("; "),
            more => format!("{}; and {more} more", others.join("; ")),
        }
    };
    // Without the byte-order mark, Excel would not read it as UTF-8.
    let mut writer = WriterBuilder::new()
        .terminator(Terminator::CRLF)
        // LibreOffice splits at `;` too, outside quotes.
        .quote_style(QuoteStyle::NonNumeric)
        .from_writer(Vec::from("\u{feff}"));
    let failed = |error: csv::Error| error.to_string();
    writer.write_record(COLUMNS).map_err(failed)?;
    for row in rows {
        let score = row.status.score().map(|score| score.to_string());
        let cells = [
            &*row.student.name,
            row.status.name(),
            &score.unwrap_or_default(),
            &same_as(row),
            &row.student.id,
            if row.student.late { "late" } else { "" },
            row.page.as_deref().unwrap_or_default(),
            &row.note.chars().take(NOTE_LIMIT).collect::<String>(),
        ];
        writer.write_record(cells.map(as_text)).map_err(failed)?;
    }
    writer.into_inner().map_err(|error| error.to_string())
}

/// A spreadsheet would work out a cell that begins like a formula, quoted or not.
fn as_text(cell: &str) -> String {
    let cell = cell.replace(char::is_control, " ");
    match cell.trim_start().starts_with(['=', '+', '-', '@']) {
        true => format!("'{cell}"),
        false => cell,
    }
}

/// Those who need the instructor's attention, and then how many have each status.
pub fn summary(rows: &[Row]) -> String {
    let mut text = String::new();
    for row in rows.iter().filter(|row| row.status.score().is_none()) {
        text += &format!("unreadable: {}: {}\n", row.student.name, row.note);
    }
    let counts = ["pass", "fail", "does not compile", "unreadable"].map(|name| {
        let count = rows.iter().filter(|row| row.status.name() == name).count();
        format!("{name}: {count}")
    });
    text + &counts.join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sheet_keeps_names_as_text_and_tells_who_shares_code() {
        let played = |passed| Status::Played { passed, of: 3 };
        let class = [
            ("=1+1", played(3), Some(7)),
            ("Zoë \"Z\", Jr", played(2), Some(7)),
            ("a", played(1), Some(1)),
            ("b", played(1), Some(1)),
            ("c", Status::DoesNotCompile, Some(8)),
            ("d", Status::Unreadable, None),
            ("\t@e", Status::Unreadable, None),
        ];
        let students = class.map(|(name, ..)| Student {
            name: name.into(),
            ..Student::default()
        });
        let row = |(student, (_, status, code))| Row {
            status,
            code,
            note: String::new(),
            ..Row::not_marked(student, "")
        };
        let rows: Vec<Row> = students.iter().zip(class).map(row).collect();
        let sheet = String::from_utf8(csv(&rows, &[(1, "the starter")]).unwrap()).unwrap();
        let lines = sheet.split_terminator("\r\n").skip(1);
        let lines = lines.map(|line| line.strip_suffix(r#","","","","""#).unwrap());
        assert!(sheet.starts_with("\u{feff}\"student\",\"status\",\"score\",\"same_as\""));
        assert_eq!(
            Vec::from_iter(lines),
            [
                r#""'=1+1","pass",100,"Zoë ""Z"", Jr""#,
                r#""Zoë ""Z"", Jr","fail",67,"'=1+1""#,
                r#""a","fail",33,"the starter""#,
                r#""b","fail",33,"the starter""#,
                r#""c","does not compile",0,"""#,
                r#""d","unreadable","","""#,
                r#""' @e","unreadable","","""#,
            ]
        );
    }
}
