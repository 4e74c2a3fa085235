//! Reading a sound from a WAV file.
//!
//! The hound crate would lose its place after a chunk of odd length, such as a title, and refuses
//! 64-bit samples and files that were written through a pipe.

use raster::or_stop;

use super::{Sound, length_of};

const WHOLE_NUMBERS: usize = 1;
const FLOATS: usize = 3;
/// The true kind comes later in the chunk.
const EXTENSIBLE: usize = 0xfffe;
const DAMAGED: &str = "is damaged or cut short";

impl Sound {
    /// The sound in a WAV file, given as the file's bytes.
    ///
    /// `include_bytes!` builds the file into the program, so that it runs from any folder. If the
    /// bytes are not a WAV, the program stops and says so; [`Sound::decode`] lets you go on.
    ///
    /// ```no_run
    /// # use common::Sound;
    /// # macro_rules! include_bytes { ($file:literal) => { b"" } }
    /// let coin = Sound::from_wav(include_bytes!("coin.wav"));
    /// ```
    #[track_caller]
    pub fn from_wav(wav: &[u8]) -> Sound {
        or_stop(Sound::decode(wav))
    }

    /// Reads the bytes of an uncompressed WAV file of up to 600 seconds, at any rate. Its channels
    /// are mixed into one.
    ///
    /// The error says what is wrong with the file.
    ///
    /// ```
    /// # use common::Sound;
    /// assert!(Sound::decode(b"not a sound").is_err());
    /// ```
    pub fn decode(wav: &[u8]) -> Result<Sound, String> {
        let file = Wav::read(wav)
            .map_err(|cause| format!("the sound {cause}; export it as a 16-bit PCM WAV"))?;
        let frames = file.data.len() / file.frame_bytes;
        let length = length_of(frames as f64 / file.rate)?;
        let mut theirs: Vec<f64> = (0..frames).map(|frame| file.sample(frame)).collect();
        if file.rate == Sound::RATE {
            return Ok(Sound::keeping(theirs));
        }
        theirs.extend(theirs.last().copied());
        let theirs = &theirs[..];
        // Each of our samples lies between two of theirs.
        let between = |i: usize| {
            let place = i as f64 * file.rate / Sound::RATE;
            let before = place as usize;
            theirs[before] + (theirs[before + 1] - theirs[before]) * (place - before as f64)
        };
        Ok(Sound::keeping((0..length).map(between).collect()))
    }
}

struct Wav<'a> {
    data: &'a [u8],
    rate: f64,
    are_floats: bool,
    sample_bytes: usize,
    /// A frame is one sample of each channel.
    frame_bytes: usize,
}

impl Wav<'_> {
    /// The error finishes a sentence that begins "the sound".
    fn read(file: &[u8]) -> Result<Wav<'_>, &'static str> {
        let chunks = match file {
            [
                b'R',
                b'I',
                b'F',
                b'F',
                _,
                _,
                _,
                _,
                b'W',
                b'A',
                b'V',
                b'E',
                chunks @ ..,
            ] => chunks,
            [b'I', b'D', b'3', ..] | [0xff, 0xe0..=0xff, ..] => return Err("is an MP3, not a WAV"),
            [b'O', b'g', b'g', b'S', ..] => return Err("is an OGG, not a WAV"),
            [b'f', b'L', b'a', b'C', ..] => return Err("is a FLAC, not a WAV"),
            [b'F', b'O', b'R', b'M', ..] => return Err("is an AIFF, not a WAV"),
            [_, _, _, _, b'f', b't', b'y', b'p', ..] => return Err("is an M4A, not a WAV"),
            [b'R', b'F', b'6', b'4', ..] => return Err("is an RF64, not a plain WAV"),
            [] => return Err("file is empty"),
            _ => return Err("is not a WAV file"),
        };
        let format = chunk(chunks, b"fmt ").ok_or(DAMAGED)?;
        let field = |start, end| format.get(start..end).map(number).ok_or(DAMAGED);
        let kind = match field(0, 2)? {
            EXTENSIBLE => field(24, 26)?,
            kind => kind,
        };
        let (channels, rate, frame_bytes) = (field(2, 4)?, field(4, 8)?, field(12, 14)?);
        let sample_bytes = frame_bytes.checked_div(channels).ok_or(DAMAGED)?;
        let data = chunk(chunks, b"data").ok_or(DAMAGED)?;
        match (kind, sample_bytes) {
            _ if data.is_empty() => Err("has no samples"),
            _ if rate == 0 || sample_bytes * channels != frame_bytes => Err(DAMAGED),
            (WHOLE_NUMBERS, 1..=4) | (FLOATS, 4 | 8) => Ok(Wav {
                data,
                rate: rate as f64,
                are_floats: kind == FLOATS,
                sample_bytes,
                frame_bytes,
            }),
            (WHOLE_NUMBERS | FLOATS, _) => Err(DAMAGED),
            _ => Err("is a compressed WAV, such as ADPCM or U-Law"),
        }
    }

    /// The mean of a frame's channels. This crate isn't optimised, so its loops are plain ones.
    fn sample(&self, frame: usize) -> f64 {
        let mut at = frame * self.frame_bytes;
        let (end, mut sum) = (at + self.frame_bytes, 0.0);
        while at < end {
            // Whatever its size, the sample ends up in the top bytes.
            let (next, mut bits) = (at + self.sample_bytes, 0);
            while at < next {
                bits = bits >> 8 | (self.data[at] as u64) << 56;
                at += 1;
            }
            sum += match (self.are_floats, self.sample_bytes) {
                (true, 4) => f32::from_bits((bits >> 32) as u32) as f64,
                (true, _) => f64::from_bits(bits),
                // Only these have no sign: 128 is the middle.
                (false, 1) => (bits >> 56) as f64 / 128.0 - 1.0,
                (false, _) => bits as i64 as f64 / -(i64::MIN as f64),
            };
        }
        sum / (self.frame_bytes / self.sample_bytes) as f64
    }
}

/// What the first chunk called `name` holds, if it is all there.
fn chunk<'a>(mut chunks: &'a [u8], name: &[u8]) -> Option<&'a [u8]> {
    loop {
        let (head, rest) = chunks.split_at_checked(8)?;
        let length = number(&head[4..]);
        if head.starts_with(name) {
            // A program that writes to a pipe doesn't know the length, and puts a huge one.
            return rest
                .get(..length)
                .or((length >= 0x7fff_0000).then_some(rest));
        }
        // A chunk of odd length has a byte of padding.
        chunks = rest.get(length..)?.get(length % 2..)?;
    }
}

/// The lowest byte comes first.
fn number(bytes: &[u8]) -> usize {
    (bytes.iter().rev()).fold(0, |number, &byte| number << 8 | usize::from(byte))
}

#[cfg(test)]
mod tests;
