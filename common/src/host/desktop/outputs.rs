//! The files that a run writes, with or without a window.

use std::io;

use super::failure::{Failure, write};
use super::files::{Claims, IsOurs};
use super::options::Options;
use super::pictures::Pictures;
use super::recording::Recording;
use super::soundtrack::TICK_LIMIT;
use super::trace_file::{TraceFile, is_stdout};
use super::{endings, ours};
use crate::Canvas;
use crate::runner::{Program, Replay, Session};

pub struct Outputs {
    program: &'static Program,
    options: &'static Options,
    seed: u64,
    trace: Option<TraceFile>,
    recording: Option<Recording>,
    /// Whether [`endings`] has pictures or a sound to write.
    has_pictures: bool,
}

impl Outputs {
    /// Finds any fault with the files that `options` names, and changes none of them. A run that
    /// is carrying on from an earlier build has its recording already.
    pub fn check(
        program: &'static Program,
        options: &'static Options,
        seed: u64,
        is_carrying_on: bool,
    ) -> Result<Outputs, String> {
        if options.sound.is_some() && options.ticks > Some(TICK_LIMIT) {
            return Err(format!(
                "--sound can write up to an hour, which is {TICK_LIMIT} ticks"
            ));
        }
        let mut claims = Claims::default();
        if let Some(path) = &options.replay {
            claims.claim(path, "--replay")?;
        }
        if let Some(path) = &options.level {
            claims.claim(path, "--level")?;
        }
        let trace = options.trace.clone().filter(|path| !is_stdout(path));
        for (path, option, is_ours) in [
            (&trace, "--trace", ours::is_trace as IsOurs),
            (&options.screenshot, "--screenshot", ours::is_screenshot),
            (&options.gif, "--gif", ours::is_gif),
            (&options.sound, "--sound", ours::is_sound),
        ] {
            if let Some(path) = path {
                claims.claim_output(path, option, is_ours)?;
            }
        }
        if let Some(path) = options.record.as_ref().filter(|_| !is_carrying_on) {
            // The others can be made again. A game that someone played cannot.
            claims.claim_new(path, "--record")?;
        }
        Ok(Outputs {
            program,
            options,
            seed,
            trace: None,
            recording: None,
            has_pictures: [&options.screenshot, &options.gif, &options.sound]
                .iter()
                .any(|file| file.is_some()),
        })
    }

    /// Begins the outputs, with the game as it starts.
    pub fn open(&mut self, session: &mut Session) -> Result<(), Failure> {
        if self.has_pictures {
            endings::guard(Pictures::new(self.program, self.options, self.seed));
            self.reached(session);
        }
        let may_rewind = self.options.ticks.is_none();
        self.trace = write(&self.options.trace, |path| {
            TraceFile::create(path, session, may_rewind)
        })?;
        self.recording = write(&self.options.record, |path| {
            Recording::create(path, self.head(), session)
        })?;
        self.record(session, 0)
    }

    /// The lines that begin a replay of this run.
    pub fn head(&self) -> String {
        Replay::head(self.program, self.seed)
    }

    /// Saves the events up to tick `end`. Call it before they happen, in case the game panics.
    pub fn record(&mut self, session: &Session, end: u64) -> Result<(), Failure> {
        if let Some(recording) = &mut self.recording {
            write(&self.options.record, |_| recording.save(session, end))?;
        }
        Ok(())
    }

    /// If the run is cut short from now on, its pictures end where `session` is.
    pub fn reached(&self, session: &Session) {
        if self.has_pictures {
            endings::with_pictures(|pictures| pictures.follow(session));
        }
    }

    /// For a run of `ticks` ticks with no window, whose GIF can keep step with it.
    pub fn film(
        &self,
        session: &mut Session,
        canvas: &mut Canvas,
        ticks: u64,
    ) -> Result<(), Failure> {
        if self.options.gif.is_some() {
            let tick = session.tick();
            endings::with_pictures(|pictures| pictures.begin_movie(canvas, ticks))?;
            if endings::with_pictures(|pictures| pictures.wants(tick)) {
                session.draw(canvas, self.options.overlay);
                endings::with_pictures(|pictures| pictures.add_frame(tick, canvas))?;
            }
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
    pub fn finish(mut self, session: &mut Session) -> Result<(), Failure> {
        self.flush(session.tick())?;
        self.reached(session);
        if self.has_pictures {
            endings::finish(session)?;
        }
        Ok(())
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
