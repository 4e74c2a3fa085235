//! A game's values as CSV, a row for every tick.

use std::io::{self, BufWriter, Write};

use crate::game::Value;

/// Writes each row as it comes, so a long run takes no more memory than a short one.
pub struct Trace {
    out: BufWriter<Box<dyn Write>>,
    columns: usize,
    row: Vec<u8>,
}

impl Trace {
    /// Begins with the header.
    pub fn new(out: Box<dyn Write>, values: &[Value]) -> io::Result<Trace> {
        let mut out = BufWriter::with_capacity(64 * 1024, out);
        let names: String = values.iter().map(|value| format!(",{value}")).collect();
        writeln!(out, "tick{names}")?;
        Ok(Trace {
            out,
            columns: values.len(),
            row: Vec::new(),
        })
    }

    pub fn write_row(&mut self, tick: u64, values: &[Value]) -> io::Result<()> {
        if values.len() != self.columns {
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
        for value in values {
            // The fewest digits that read back as exactly this number.
            let text = digits.format(value.number);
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
