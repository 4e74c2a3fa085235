//! A run as an animated GIF: which ticks it shows, and for how long.

mod palette;
mod viewer;

use std::io::{self, Write};

use gif::{Encoder, EncodingError, Extension, Frame, Repeat};

use viewer::Viewer;

/// Names the program that wrote a GIF, in the 11 bytes that the format gives for that. An editor
/// leaves it out when it saves.
pub const GIF_MARK: &[u8] = b"A LESSON1.0";

/// That is 20 frames a second.
const TICKS_PER_FRAME: u64 = 3;
/// In hundredths of a second. Browsers show a frame with a shorter delay for a whole tenth.
const SHORTEST_DELAY: u64 = 2;

pub struct Gif<W: Write> {
    encoder: Encoder<W>,
    viewer: Viewer,
    ticks: u64,
    /// The latest frame. Its delay is known only when the picture next changes.
    held: Option<Frame<'static>>,
    /// The ticks that the held frame lasts from and to.
    from: u64,
    to: u64,
}

impl<W: Write> Gif<W> {
    /// Begins the GIF of a run that lasts `ticks` ticks.
    pub fn new(out: W, width: usize, height: usize, ticks: u64) -> io::Result<Gif<W>> {
        let mut encoder = Encoder::new(out, width as u16, height as u16, &[]).map_err(to_io)?;
        encoder.set_repeat(Repeat::Infinite).map_err(to_io)?;
        (encoder.write_raw_extension(Extension::Application.into(), &[GIF_MARK])).map_err(to_io)?;
        Ok(Gif {
            encoder,
            viewer: Viewer::new(width, height),
            ticks,
            held: None,
            from: 0,
            to: 0,
        })
    }

    /// Whether the frame after `tick` is one that the GIF shows.
    ///
    /// A frame fills the time that leads up to its tick, so tick 0 has none unless it is the
    /// whole run. Counting back from the end makes sure of the last.
    pub fn wants(&self, tick: u64) -> bool {
        tick == self.ticks || tick > 0 && (self.ticks - tick).is_multiple_of(TICKS_PER_FRAME)
    }

    pub fn add_frame(&mut self, tick: u64, pixels: &[u32]) -> io::Result<()> {
        let mut frame = self.viewer.update(pixels);
        if centiseconds(tick) - centiseconds(self.from) > u16::MAX.into() {
            frame.get_or_insert_with(Viewer::no_change);
        }
        if frame.is_some() {
            self.write_held()?;
            self.held = frame;
        }
        self.to = tick;
        Ok(())
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.write_held()?;
        self.encoder.into_inner().map_err(to_io)?.flush()
    }

    fn write_held(&mut self) -> io::Result<()> {
        if let Some(mut frame) = self.held.take() {
            // Rounding the two times, not the delay, keeps a long run from drifting.
            let delay = centiseconds(self.to) - centiseconds(self.from);
            frame.delay = delay.max(SHORTEST_DELAY) as u16;
            self.encoder
                .write_lzw_pre_encoded_frame(&frame)
                .map_err(to_io)?;
        }
        self.from = self.to;
        Ok(())
    }
}

/// The time of a tick, to the nearest hundredth of a second.
fn centiseconds(tick: u64) -> u64 {
    (tick * 100 + 30) / 60
}

fn to_io(error: EncodingError) -> io::Error {
    match error {
        EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}
