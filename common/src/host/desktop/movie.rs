//! `--gif`: the file, and a sign of progress while it is written.

use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use super::whole_file::WholeFile;
use crate::Canvas;
use output::Gif;

pub struct Movie {
    gif: Gif<BufWriter<File>>,
    file: WholeFile,
    progress: Progress,
    /// The tick of its latest frame.
    pub latest: Option<u64>,
}

impl Movie {
    /// Begins the GIF of a run that is meant to last `ticks` ticks.
    pub fn create(path: &Path, canvas: &Canvas, ticks: u64) -> io::Result<Movie> {
        let (file, out) = WholeFile::create(path)?;
        Ok(Movie {
            gif: Gif::new(BufWriter::new(out), canvas.width(), canvas.height(), ticks)?,
            file,
            progress: Progress::new(ticks),
            latest: None,
        })
    }

    /// Whether it shows the frame after `tick`, and doesn't have it yet.
    pub fn wants(&self, tick: u64) -> bool {
        self.gif.wants(tick) && self.latest < Some(tick)
    }

    pub fn add_frame(&mut self, tick: u64, canvas: &Canvas) -> io::Result<()> {
        self.latest = Some(tick);
        self.progress.show(tick);
        self.gif.add_frame(tick, canvas.pixels())
    }

    /// Ends it at its latest frame. With none, the old file stays.
    pub fn finish(self) -> io::Result<()> {
        self.gif.finish()?;
        self.latest.map_or(Ok(()), |_| self.file.keep())
    }
}

/// A line on the terminal that appears only when there is a wait, and goes when it is over.
struct Progress {
    ticks: u64,
    next: Instant,
    shown: bool,
}

impl Progress {
    fn new(ticks: u64) -> Progress {
        Progress {
            ticks,
            next: Instant::now() + Duration::from_secs(1),
            shown: false,
        }
    }

    fn show(&mut self, done: u64) {
        if Instant::now() >= self.next && io::stderr().is_terminal() {
            let percent = 100 * done / self.ticks.max(1);
            let _ = write!(io::stderr(), "\rWriting the GIF: {percent}%");
            self.next = Instant::now() + Duration::from_millis(200);
            self.shown = true;
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.shown {
            let _ = write!(io::stderr(), "\r{:21}\r", "");
        }
    }
}
