//! The files that a run writes, with or without a window.

use std::path::{Path, PathBuf};
use std::{fs, io};

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder};

use super::failure::Failure;
use super::files::{Claims, Format};
use super::movie::save_gif;
use super::options::Options;
use super::recording::Recording;
use super::trace_file::{TraceFile, is_stdout};
use crate::runner::{Program, Replay, Session};
use crate::{Canvas, Color};

const TRACE: Format = Format {
    option: "--trace",
    extension: "csv",
    first_bytes: b"tick,",
};
const SCREENSHOT: Format = Format {
    option: "--screenshot",
    extension: "png",
    first_bytes: b"\x89PNG",
};
const GIF: Format = Format {
    option: "--gif",
    extension: "gif",
    first_bytes: b"GIF8",
};

pub struct Outputs<'a> {
    program: &'a Program,
    options: &'a Options,
    seed: u64,
    trace: Option<TraceFile>,
    recording: Option<Recording>,
}

impl<'a> Outputs<'a> {
    /// Finds any fault with the files that `options` names, and changes none of them.
    pub fn check(
        program: &'a Program,
        options: &'a Options,
        seed: u64,
    ) -> Result<Outputs<'a>, String> {
        let mut claims = Claims::default();
        if let Some(path) = &options.replay {
            claims.claim(path, "--replay")?;
        }
        if let Some(path) = &options.level {
            claims.claim(path, "--level")?;
        }
        let trace = options.trace.clone().filter(|path| !is_stdout(path));
        for (path, format) in [
            (&trace, TRACE),
            (&options.screenshot, SCREENSHOT),
            (&options.gif, GIF),
        ] {
            if let Some(path) = path {
                claims.claim_output(path, &format)?;
            }
        }
        if let Some(path) = &options.record {
            // The others can be made again. A game that someone played cannot.
            claims.claim_new(path, "--record")?;
        }
        Ok(Outputs {
            program,
            options,
            seed,
            trace: None,
            recording: None,
        })
    }

    /// Begins the outputs, with the game as it starts.
    pub fn open(&mut self, session: &mut Session) -> Result<(), Failure> {
        let may_rewind = self.options.ticks.is_none();
        self.trace = write(&self.options.trace, |path| {
            TraceFile::create(path, session, may_rewind)
        })?;
        let head = Replay::head(self.program, self.seed);
        self.recording = write(&self.options.record, |path| {
            Recording::create(path, head, session)
        })?;
        self.record(session, 0)
    }

    /// Saves the events up to tick `end`. Call it before they happen, in case the game panics.
    pub fn record(&mut self, session: &Session, end: u64) -> Result<(), Failure> {
        if let Some(recording) = &mut self.recording {
            write(&self.options.record, |_| recording.save(session, end))?;
        }
        Ok(())
    }

    pub fn after_tick(&mut self, session: &mut Session) -> Result<(), Failure> {
        self.trace(|trace| trace.write_row(session))
    }

    /// Leaves the trace on disk ending at `tick`, since Ctrl-C would give no chance to do it later.
    pub fn flush(&mut self, tick: u64) -> Result<(), Failure> {
        self.trace(|trace| trace.end_at(tick))?;
        self.trace(TraceFile::flush)
    }

    /// Ends the outputs at the tick that `session` is on.
    pub fn finish(mut self, session: &mut Session, canvas: &mut Canvas) -> Result<(), Failure> {
        let (ticks, overlay) = (session.tick(), self.options.overlay);
        write(&self.options.screenshot, |path| {
            session.draw(canvas, overlay);
            save_png(path, canvas)
        })?;
        write(&self.options.gif, |path| {
            let again = Session::new(self.program, self.seed, session.events().to_vec());
            save_gif(path, again, ticks, overlay, canvas)
        })?;
        self.flush(ticks)
    }

    fn trace(
        &mut self,
        work: impl FnOnce(&mut TraceFile) -> io::Result<()>,
    ) -> Result<(), Failure> {
        if let Some(trace) = &mut self.trace {
            write(&self.options.trace, |_| work(trace))?;
        }
        Ok(())
    }
}

/// Does `work` if its file was asked for, and blames the file for any error.
fn write<T>(
    path: &Option<PathBuf>,
    work: impl FnOnce(&Path) -> io::Result<T>,
) -> Result<Option<T>, Failure> {
    let attempt = |path| work(path).map_err(|error| Failure::writing(path, error));
    path.as_deref().map(attempt).transpose()
}

fn save_png(path: &Path, canvas: &Canvas) -> io::Result<()> {
    let colors = canvas
        .pixels()
        .iter()
        .map(|&pixel| Color::from_pixel(pixel));
    let bytes: Vec<u8> = colors
        .flat_map(|color| [color.r, color.g, color.b])
        .collect();
    let (width, height) = (canvas.width() as u32, canvas.height() as u32);
    let mut png = Vec::new();
    // Most rows of a frame are like the one above, so trying other filters is time wasted.
    PngEncoder::new_with_quality(&mut png, CompressionType::Fast, FilterType::Up)
        .write_image(&bytes, width, height, ExtendedColorType::Rgb8)
        .map_err(io::Error::other)?;
    fs::write(path, png)
}
