//! Puts a game through a play, and finds the first thing that goes wrong.

use std::path::{Path, PathBuf};

use common::tools::Trace;
use common::{Canvas, Vec2};
use course::Result;

use crate::compare_frames;
use crate::exercise_play::Play;
use crate::expect::{Bounds, Expect, Measure, Test};
use crate::formula::Place;
use crate::run_game::{Run, STALL, Setup};

/// How a game failed a play.
#[derive(Clone, Debug)]
pub struct Fault {
    /// Finishes the sentence "Expected ...".
    pub expected: String,
    /// Finishes the sentence "At tick N, ...".
    pub happened: String,
    pub tick: usize,
    pub seed: usize,
    pub sort: Sort,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sort {
    Value,
    /// With one of the pixels that are wrong.
    Picture(Option<Vec2>),
    /// The game didn't finish that tick.
    Crash,
    /// The game wouldn't begin the play.
    Refusal,
}

pub struct Referee {
    /// The programs.
    pub game: PathBuf,
    pub solution: PathBuf,
    /// Where the files of a play go.
    pub folder: PathBuf,
    /// The first line that the game has printed.
    pub printed: Option<String>,
}

impl Referee {
    pub fn judge(&mut self, play: &Play) -> Result<Option<Fault>> {
        // For each expectation that need only hold sometime: the nearest miss so far, and its seed.
        let mut nearest: Vec<Option<(Measure, usize)>> = vec![None; play.expects.len()];
        for seed in 0..play.seeds {
            let faults = self.judge_seed(play, seed, &mut nearest)?;
            if let Some(first) = faults.into_iter().min_by_key(|fault| fault.tick) {
                return Ok(Some(Fault { seed, ..first }));
            }
        }
        let never = play
            .expects
            .iter()
            .zip(nearest)
            .filter_map(|(expect, nearest)| never_held(expect, nearest));
        Ok(never.min_by_key(|fault| fault.tick))
    }

    fn judge_seed(
        &mut self,
        play: &Play,
        seed: usize,
        nearest: &mut [Option<(Measure, usize)>],
    ) -> Result<Vec<Fault>> {
        let setup = Setup::new(&self.folder, play, seed)?;
        let run = setup.run(&self.game, play.ticks, &[])?;
        let first_line = run.stdout.lines().chain(run.stderr.lines()).next();
        self.printed = self.printed.take().or(first_line
            .filter(|_| run.trace.end() > play.ticks)
            .map(String::from));
        let mut faults = Vec::from_iter(mishap(&run, play.ticks));
        if run.trace.end() == 0 {
            return Ok(faults);
        }
        let needs_solution = |expect: &Expect| matches!(&expect.test, Test::Value(bounds) if bounds.needs_solution());
        let solution = match play.expects.iter().any(needs_solution) {
            true => setup.run(&self.solution, play.ticks, &[])?.trace,
            false => Trace::default(),
        };
        for (expect, nearest) in play.expects.iter().zip(nearest) {
            faults.extend(match &expect.test {
                Test::Value(bounds) => match measures(expect, bounds, &run.trace, &solution) {
                    Err(name) => Some(unlisted(&name, Sort::Value)),
                    Ok(all) if bounds.sometime => {
                        let all = nearest
                            .take()
                            .into_iter()
                            .chain(all.into_iter().map(|measure| (measure, seed)));
                        *nearest = all.min_by(|a, b| a.0.miss().total_cmp(&b.0.miss()));
                        None
                    }
                    Ok(all) => {
                        (all.iter().find(|measure| measure.miss() > expect.within)).map(|measure| {
                            fault(
                                &expect.says,
                                bounds.describe(measure, expect.within),
                                measure.tick,
                                Sort::Value,
                            )
                        })
                    }
                },
                Test::Picture(_) if *expect.ticks.end() >= run.trace.end() => None,
                Test::Picture(region) => self.judge_picture(&setup, expect, *region)?,
            });
        }
        Ok(faults)
    }

    fn judge_picture(
        &self,
        setup: &Setup,
        expect: &Expect,
        region: [usize; 4],
    ) -> Result<Option<Fault>> {
        let tick = *expect.ticks.end();
        let (run, yours) = frame(setup, &self.game, tick, false)?;
        let Some(yours) = yours else {
            let why = how_it_ended(&run);
            return Ok(Some(fault(
                "the game to draw a frame",
                format!("while drawing, {why}"),
                tick,
                Sort::Crash,
            )));
        };
        let (run, right) = frame(setup, &self.solution, tick, false)?;
        let right = right
            .ok_or_else(|| format!("the exercise's own solution failed: {}", how_it_ended(&run)))?;
        let wrong = compare_frames::compare(&yours, &right, region, expect.within);
        Ok(wrong.map(|(words, mark)| fault(&expect.says, words, tick, Sort::Picture(mark))))
    }

    /// Draws both games at the fault, side by side, and answers whether that could be done.
    pub fn draw(&self, setup: &Setup, fault: &Fault, path: &Path) -> Result<bool> {
        let (tick, overlay, mark) = match fault.sort {
            Sort::Value => (fault.tick, true, None),
            Sort::Picture(mark) => (fault.tick, false, mark),
            // Drawing may be what crashes, and would do so again, as slowly.
            Sort::Crash if fault.tick == 0 || fault.happened.starts_with("while drawing") => {
                return Ok(false);
            }
            Sort::Crash => (fault.tick - 1, true, None),
            Sort::Refusal => return Ok(false),
        };
        let frames = (
            frame(setup, &self.game, tick, overlay)?.1,
            frame(setup, &self.solution, tick, overlay)?.1,
        );
        let (Some(yours), Some(right)) = frames else {
            return Ok(false);
        };
        compare_frames::save_pair(path, [&yours, &right], tick, mark).map(|()| true)
    }
}

fn frame(
    setup: &Setup,
    program: &Path,
    tick: usize,
    overlay: bool,
) -> Result<(Run, Option<Canvas>)> {
    let file = setup.frame();
    let mut more = vec!["--screenshot".as_ref(), file.as_os_str()];
    more.extend(overlay.then_some(std::ffi::OsStr::new("--overlay")));
    Ok((
        setup.run(program, tick, &more)?,
        compare_frames::load(&file),
    ))
}

fn fault(expected: &str, happened: String, tick: usize, sort: Sort) -> Fault {
    Fault {
        expected: expected.into(),
        happened,
        tick,
        seed: 0,
        sort,
    }
}

/// How things stand at each tick that counts. An error is a missing name.
fn measures(
    expect: &Expect,
    bounds: &Bounds,
    trace: &Trace,
    solution: &Trace,
) -> Result<Vec<Measure>> {
    let ticks = expect.ticks.clone().take_while(|&tick| tick < trace.end());
    ticks
        .filter_map(|tick| {
            bounds
                .measure(Place {
                    trace,
                    solution,
                    tick,
                })
                .transpose()
        })
        .collect()
}

fn never_held(expect: &Expect, nearest: Option<(Measure, usize)>) -> Option<Fault> {
    let Test::Value(bounds) = &expect.test else {
        return None;
    };
    let (happened, tick, seed) = match nearest {
        _ if !bounds.sometime => return None,
        Some((measure, _)) if measure.miss() <= expect.within => return None,
        Some((measure, seed)) => {
            let words = bounds.describe(&measure, expect.within);
            (
                format!("{words}. That is the nearest that it came"),
                measure.tick,
                seed,
            )
        }
        None => ("it had not happened".into(), *expect.ticks.end(), 0),
    };
    Some(Fault {
        seed,
        ..fault(&expect.says, happened, tick, Sort::Value)
    })
}

fn unlisted(name: &str, sort: Sort) -> Fault {
    let expected = format!("`inspect` to list `{name}`, so that the check can see it");
    fault(&expected, format!("there is no value `{name}`"), 0, sort)
}

/// The fault, if a run didn't reach its last tick in good order.
fn mishap(run: &Run, ticks: usize) -> Option<Fault> {
    let tick = run.trace.end();
    if tick > ticks && run.status.is_some_and(|status| status.success()) {
        return None;
    }
    if tick > 0 || run.status.and_then(|status| status.code()) != Some(2) {
        return Some(fault(
            "the game to keep running",
            how_it_ended(run),
            tick.min(ticks),
            Sort::Crash,
        ));
    }
    let message = run.stderr.lines().last().unwrap_or_default();
    // The game blames a line of the play's files, which the student didn't write.
    let cause = message
        .split_once(", line ")
        .and_then(|(_, rest)| rest.split_once(": "));
    let cause = cause.map_or(message.trim_start_matches("error: "), |(_, cause)| cause);
    Some(
        match cause
            .strip_prefix("there is no value `")
            .and_then(|rest| rest.split('`').next())
        {
            Some(name) => unlisted(name, Sort::Refusal),
            None => fault(
                "the game to accept what this play gives it",
                format!("it refused: {cause}"),
                0,
                Sort::Refusal,
            ),
        },
    )
}

fn how_it_ended(run: &Run) -> String {
    let panic = run
        .stderr
        .rsplit_once(" panicked at ")
        .map(|(_, report)| report.lines());
    match (run.status, panic) {
        (None, _) => format!(
            "it got stuck, and was stopped by the time limit of {} seconds. Is there an endless loop?",
            STALL.as_secs()
        ),
        (_, Some(mut report)) => format!(
            "it panicked at {} {}",
            report.next().unwrap_or_default(),
            report.next().unwrap_or_default()
        ),
        _ if run.stderr.contains("overflowed its stack") => {
            "it overflowed its stack. Does a function call itself for ever?".into()
        }
        (Some(status), _) if status.success() => {
            "the program ended early. Does `main` call `common::run`, and nothing call `exit`?"
                .into()
        }
        (Some(status), _) => format!(
            "it stopped ({status}) {}",
            run.stderr.lines().last().unwrap_or_default()
        ),
    }
}
