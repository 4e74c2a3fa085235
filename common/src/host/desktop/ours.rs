//! Tells the files that a lesson wrote, which can be made again, from everything else.

use std::io::{self, BufRead, Read};

use output::GIF_MARK;
pub use output::is_trace;

/// A whole chunk of a PNG: no data, the name `shOT`, and its checksum. The last capital tells
/// an editor to leave the chunk out when it saves, so a screenshot that was painted on is safe.
pub const PNG_MARK: &[u8] = b"\0\0\0\0shOT\x05\xed\x8c\xd1";
/// Where it goes: after the signature and the header.
pub const PNG_MARK_PLACE: usize = 33;
/// A whole chunk of a WAV. `JUNK` means padding, which an editor doesn't carry over when it saves.
pub const WAV_MARK: &[u8] = b"JUNK\x08\0\0\0--sound\0";

pub fn is_screenshot(file: &mut dyn BufRead) -> io::Result<bool> {
    begins_with_mark(file, b"\x89PNG", PNG_MARK)
}

pub fn is_gif(file: &mut dyn BufRead) -> io::Result<bool> {
    begins_with_mark(file, b"GIF8", GIF_MARK)
}

pub fn is_sound(file: &mut dyn BufRead) -> io::Result<bool> {
    begins_with_mark(file, b"RIFF", WAV_MARK)
}

fn begins_with_mark(file: &mut dyn BufRead, signature: &[u8], mark: &[u8]) -> io::Result<bool> {
    let mut start = Vec::new();
    file.take(64).read_to_end(&mut start)?;
    Ok(start.starts_with(signature) && start.windows(mark.len()).any(|part| part == mark))
}
