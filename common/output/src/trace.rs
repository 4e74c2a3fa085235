//! A game's values as CSV, a row for every tick.

use std::io::{self, BufRead, BufWriter, Read, Write};

/// Writes each row as it comes, so a long run takes no more memory than a short one.
pub struct Trace {
    out: BufWriter<Box<dyn Write>>,
    columns: usize,
    row: Vec<u8>,
}

impl Trace {
    /// Begins with the header.
    pub fn new(out: Box<dyn Write>, names: &[String]) -> io::Result<Trace> {
        let mut out = BufWriter::with_capacity(64 * 1024, out);
        let header: String = names.iter().map(|name| format!(",{name}")).collect();
        writeln!(out, "tick{header}")?;
        Ok(Trace {
            out,
            columns: names.len(),
            row: Vec::new(),
        })
    }

    /// Asks for the `number` in each of so many `columns`.
    pub fn write_row(
        &mut self,
        tick: u64,
        columns: usize,
        number: &dyn Fn(usize) -> f64,
    ) -> io::Result<()> {
        if columns != self.columns {
            return Err(io::Error::new(
                io::ErrorKind::InvalidData,
                format!(
                    "`inspect` must list the same names every time, but at tick {tick} it changed"
                ),
            ));
        }
        self.row.clear();
        write!(self.row, "{tick}")?;
        let mut digits = zmij::Buffer::new();
        for column in 0..columns {
            // The fewest digits that read back as exactly this number.
            let text = digits.format(number(column));
            self.row.push(b',');
            self.row
                .extend(text.strip_suffix(".0").unwrap_or(text).as_bytes());
        }
        self.row.push(b'\n');
        // In one piece, so that a `println!` in the game cannot land in the middle of a row.
        self.out.write_all(&self.row)
    }

    /// How many bytes the last row took.
    pub fn row_length(&self) -> usize {
        self.row.len()
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// Longer than any row of a trace.
const ROW_LIMIT: u64 = 1 << 20;

/// Whether a file is one of these. It is known by every row: its tick, and then only numbers.
pub fn is_trace(file: &mut dyn BufRead) -> io::Result<bool> {
    let mut next_row = |row: &mut Vec<u8>| {
        row.clear();
        file.take(ROW_LIMIT).read_until(b'\n', row)
    };
    let commas = |row: &[u8]| row.iter().filter(|&&byte| byte == b',').count();
    let in_number = |byte: &u8| matches!(byte, b'0'..=b'9' | b',' | b'.' | b'-' | b'+' | b'\n');
    let mut row = Vec::new();
    next_row(&mut row)?;
    if !(row.starts_with(b"tick,") || row == b"tick\n") {
        return Ok(false);
    }
    let (columns, mut tick) = (commas(&row), 0_u64);
    while next_row(&mut row)? > 0 {
        let is_numbers = row.iter().all(in_number)
            || (String::from_utf8_lossy(&row).split(','))
                .all(|cell| cell.trim_end_matches('\n').parse::<f64>().is_ok());
        let first = row.split(|byte| b",\n".contains(byte)).next();
        let fits = first == Some(tick.to_string().as_bytes()) && commas(&row) == columns;
        // A full disk may have cut the last row short.
        if !is_numbers || (!fits && row.ends_with(b"\n")) {
            return Ok(false);
        }
        tick += 1;
    }
    Ok(tick > 0)
}
