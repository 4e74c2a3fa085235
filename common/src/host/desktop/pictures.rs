//! `--screenshot` and `--gif`, and `--sound`, which is made with them.
//!
//! A game is its replay, so a copy of the run's events is enough to make each. That costs a window
//! no frames, leaves out whatever was rewound, and works even if the game has panicked or is stuck.

use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;

use super::endings;
use super::failure::{Failure, write};
use super::movie::Movie;
use super::options::Options;
use super::ours::{PNG_MARK, PNG_MARK_PLACE};
use super::soundtrack::Soundtrack;
use super::whole_file::WholeFile;
use crate::Canvas;
use crate::runner::{Event, Program, Session};

pub struct Pictures {
    program: &'static Program,
    options: &'static Options,
    seed: u64,
    /// The run so far: its events, the session's revision that they are of, and its last tick.
    events: Vec<(u64, Event)>,
    revision: u64,
    tick: u64,
    movie: Option<Movie>,
}

impl Pictures {
    pub fn new(program: &'static Program, options: &'static Options, seed: u64) -> Pictures {
        Pictures {
            program,
            options,
            seed,
            events: Vec::new(),
            revision: 0,
            tick: 0,
            movie: None,
        }
    }

    /// Notes that the run has safely come as far as `session`.
    pub fn follow(&mut self, session: &Session) {
        if self.revision != session.revision() {
            self.events.clear();
        }
        self.events.extend(&session.events()[self.events.len()..]);
        (self.revision, self.tick) = (session.revision(), session.tick());
    }

    /// Whether the GIF still needs the frame after `tick`.
    pub fn wants(&self, tick: u64) -> bool {
        self.movie.as_ref().is_some_and(|movie| movie.wants(tick))
    }

    /// Begins the GIF, if there is to be one and it hasn't begun.
    pub fn begin_movie(&mut self, canvas: &Canvas, ticks: u64) -> Result<(), Failure> {
        if self.movie.is_none() {
            self.movie = write(&self.options.gif, |path| Movie::create(path, canvas, ticks))?;
        }
        Ok(())
    }

    /// A GIF that cannot be written is dropped, and the old file stays.
    pub fn add_frame(&mut self, tick: u64, canvas: &Canvas) -> Result<(), Failure> {
        if let Some(mut movie) = self.movie.take() {
            write(&self.options.gif, |_| movie.add_frame(tick, canvas))?;
            self.movie = Some(movie);
        }
        Ok(())
    }

    /// Writes what is left to write. `last` is the game as it ended, if it is fit to be drawn.
    pub fn finish(mut self, last: Option<&mut Session>) -> Result<(), Failure> {
        // The frames before one that makes the game panic are still worth having.
        let played = panic::catch_unwind(AssertUnwindSafe(|| self.play_again(last)));
        if let Some(movie) = self.movie {
            write(&self.options.gif, |_| movie.finish())?;
        }
        played.unwrap_or_else(|panic| panic::resume_unwind(panic))
    }

    fn play_again(&mut self, last: Option<&mut Session>) -> Result<(), Failure> {
        let (overlay, mut canvas) = (self.options.overlay, self.program.canvas());
        let interrupts = endings::interrupts();
        self.begin_movie(&canvas, self.tick)?;
        let lacks_end = (self.movie.as_ref()).is_some_and(|movie| movie.latest < Some(self.tick));
        let sound = &self.options.sound;
        let mut soundtrack = write(sound, |path| Soundtrack::create(path, self.tick))?;
        let mut again = None;
        let session = match last {
            Some(last) if !lacks_end && soundtrack.is_none() => last,
            _ => again.insert(self.session_at_start()),
        };
        while session.tick() < self.tick {
            // Whoever presses Ctrl-C while the GIF is being written has waited long enough.
            if self.wants(session.tick()) && endings::interrupts() == interrupts {
                session.draw(&mut canvas, overlay);
                self.add_frame(session.tick(), &canvas)?;
            }
            session.step();
            if let Some(soundtrack) = &mut soundtrack {
                write(sound, |_| soundtrack.add_tick(session))?;
            }
        }
        if let Some(soundtrack) = soundtrack {
            write(sound, |_| soundtrack.finish())?;
        }
        session.draw(&mut canvas, overlay);
        write(&self.options.screenshot, |path| save_png(path, &canvas))?;
        if lacks_end && endings::interrupts() == interrupts {
            self.add_frame(self.tick, &canvas)?;
        }
        Ok(())
    }

    fn session_at_start(&self) -> Session {
        let mut session = Session::new(self.program, self.seed, self.events.clone());
        if self.options.overlay {
            session.follow_paths();
        }
        session
    }
}

fn save_png(path: &Path, canvas: &Canvas) -> io::Result<()> {
    let png = output::png(canvas.pixels(), canvas.width())?;
    let (head, rest) = png.split_at(PNG_MARK_PLACE);
    let (whole, mut file) = WholeFile::create(path)?;
    file.write_all(&[head, PNG_MARK, rest].concat())?;
    whole.keep()
}
