//! `--sound`: a run's sound, as a 16-bit WAV with one channel.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use super::failure::say;
use super::ours::WAV_MARK;
use super::whole_file::WholeFile;
use crate::Sound;
use crate::game::{Mixer, Speaker};
use crate::runner::Session;

/// An hour, which takes 318 MB.
pub const TICK_LIMIT: u64 = 216_000;
const SAMPLES_PER_TICK: usize = Sound::RATE as usize / 60;

pub struct Soundtrack {
    out: BufWriter<File>,
    file: WholeFile,
    mixer: Mixer,
    ticks: u64,
}

impl Soundtrack {
    /// Begins the sound of a run that lasts `ticks` ticks.
    pub fn create(path: &Path, ticks: u64) -> io::Result<Soundtrack> {
        if ticks > TICK_LIMIT {
            say("note: --sound keeps only the first hour");
        }
        let ticks = ticks.min(TICK_LIMIT);
        let (file, out) = WholeFile::create(path)?;
        let mut out = BufWriter::new(out);
        out.write_all(&header(2 * SAMPLES_PER_TICK as u32 * ticks as u32))?;
        let mixer = Mixer::default();
        Ok(Soundtrack {
            out,
            file,
            mixer,
            ticks,
        })
    }

    /// Adds the tick that `session` has just run.
    pub fn add_tick(&mut self, session: &Session) -> io::Result<()> {
        if session.tick() > self.ticks {
            return Ok(());
        }
        let mut speaker = Speaker::default();
        session.sound(&mut speaker);
        self.mixer.take(&mut speaker);
        // The mixer is a block late. Leaving out its first puts each sound exactly on its tick.
        let late = if session.tick() == 1 { Mixer::BLOCK } else { 0 };
        let more = if session.tick() == self.ticks {
            Mixer::BLOCK
        } else {
            0
        };
        let mut samples = vec![0; SAMPLES_PER_TICK + more];
        self.mixer.fill(&mut samples);
        let bytes: Vec<[u8; 2]> = samples[late..].iter().map(|s| s.to_le_bytes()).collect();
        self.out.write_all(bytes.as_flattened())
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.out.flush()?;
        self.file.keep()
    }
}

fn header(data_bytes: u32) -> Vec<u8> {
    let rate = Sound::RATE as u32;
    let chunks = [
        &b"WAVEfmt \x10\0\0\0"[..],
        // Whole numbers, and one channel.
        &[1, 0, 1, 0],
        &rate.to_le_bytes(),
        &(2 * rate).to_le_bytes(),
        // The bytes and the bits in a sample.
        &[2, 0, 16, 0],
        WAV_MARK,
        b"data",
        &data_bytes.to_le_bytes(),
    ]
    .concat();
    let length = chunks.len() as u32 + data_bytes;
    [&b"RIFF"[..], &length.to_le_bytes(), &chunks].concat()
}
