//! Tells the files that a lesson wrote, which can be made again, from everything else.

use std::io::{self, BufRead, Read};

use crate::runner::GIF_MARK;

/// A whole chunk of a PNG: no data, the name `shOT`, and its checksum. The last capital tells
/// an editor to leave the chunk out when it saves, so a screenshot that was painted on is safe.
pub const PNG_MARK: &[u8] = b"\0\0\0\0shOT\x05\xed\x8c\xd1";
/// Where it goes: after the signature and the header.
pub const PNG_MARK_PLACE: usize = 33;

/// Longer than any row of a trace.
const ROW_LIMIT: u64 = 1 << 20;

pub fn is_screenshot(file: &mut dyn BufRead) -> io::Result<bool> {
    begins_with_mark(file, b"\x89PNG", PNG_MARK)
}

pub fn is_gif(file: &mut dyn BufRead) -> io::Result<bool> {
    begins_with_mark(file, b"GIF8", GIF_MARK)
}

fn begins_with_mark(file: &mut dyn BufRead, signature: &[u8], mark: &[u8]) -> io::Result<bool> {
    let mut start = Vec::new();
    file.take(64).read_to_end(&mut start)?;
    Ok(start.starts_with(signature) && start.windows(mark.len()).any(|part| part == mark))
}

/// A trace has no room for a mark. It is known by every row: its tick, and then only numbers.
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
