//! `--gif`: plays the run again, into a file.
//!
//! Doing so at the end costs a window no frames, and leaves out whatever was rewound.

use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use crate::Canvas;
use crate::runner::{Gif, Session};

/// `session` is at its start, and holds the events of the whole run.
pub fn save_gif(
    path: &Path,
    mut session: Session,
    ticks: u64,
    overlay: bool,
    canvas: &mut Canvas,
) -> io::Result<()> {
    let out = BufWriter::new(File::create(path)?);
    let mut gif = Gif::new(out, canvas.width(), canvas.height(), ticks)?;
    let mut progress = Progress::new();
    session.follow_paths();
    for tick in 0..=ticks {
        if tick > 0 {
            session.step();
        }
        if gif.wants(tick) {
            session.draw(canvas, overlay);
            gif.add_frame(tick, canvas)?;
            progress.show(tick, ticks);
        }
    }
    gif.finish()
}

/// A line on the terminal that appears only when there is a wait, and goes when it is over.
struct Progress {
    next: Instant,
    shown: bool,
}

impl Progress {
    fn new() -> Progress {
        Progress {
            next: Instant::now() + Duration::from_secs(1),
            shown: false,
        }
    }

    fn show(&mut self, done: u64, all: u64) {
        if Instant::now() >= self.next && io::stderr().is_terminal() {
            let _ = write!(
                io::stderr(),
                "\rWriting the GIF: {}%",
                100 * done / all.max(1)
            );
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
