//! Puts a game through a play, and finds the first thing that goes wrong.

use common::Vec2;
use common::tools::Trace;
use course::Result;

use crate::compare_frames;
use crate::exercise_play::Play;
use crate::expect::{Bounds, Expect, Measure, Test};
use crate::formula::Place;
use crate::run_game::{Native, Program, Run, Shot};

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

pub struct Referee<'a> {
    pub game: &'a dyn Program,
    /// A public half of an exercise has none.
    pub solution: Option<&'a Native>,
    /// The first line that the game has printed.
    pub printed: Option<String>,
}

impl<'a> Referee<'a> {
    pub fn new(game: &'a dyn Program, solution: Option<&'a Native>) -> Referee<'a> {
        Referee {
            game,
            solution,
            printed: None,
        }
    }

    fn solution(&self) -> Result<&Native> {
        Ok(self
            .solution
            .ok_or("a play needs the solution, which this exercise does not have")?)
    }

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
        let replay = play.with_level(seed);
        let run = self.game.run(&replay, play.ticks, None)?;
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
            true => self.solution()?.run(&replay, play.ticks, None)?.trace,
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
                Test::Picture(region) => self.judge_picture(&replay, expect, *region)?,
            });
        }
        Ok(faults)
    }

    fn judge_picture(
        &self,
        replay: &str,
        expect: &Expect,
        region: [usize; 4],
    ) -> Result<Option<Fault>> {
        let tick = *expect.ticks.end();
        let run = self.game.run(replay, tick, Some(Shot::Plain))?;
        let Some(yours) = &run.frame else {
            let why = how_it_ended(&run);
            return Ok(Some(fault(
                "the game to draw a frame",
                format!("while drawing, {why}"),
                tick,
                Sort::Crash,
            )));
        };
        let run = self.solution()?.run(replay, tick, Some(Shot::Plain))?;
        let right = run
            .frame
            .as_ref()
            .ok_or_else(|| format!("the exercise's own solution failed: {}", how_it_ended(&run)))?;
        let wrong = compare_frames::compare(yours, right, region, expect.within);
        Ok(wrong.map(|(words, mark)| fault(&expect.says, words, tick, Sort::Picture(mark))))
    }

    /// A PNG of the game at the fault, beside the right one, if that can be drawn.
    pub fn draw(&self, replay: &str, fault: &Fault) -> Result<Option<Vec<u8>>> {
        let (tick, shot, mark) = match fault.sort {
            Sort::Value => (fault.tick, Shot::WithOverlay, None),
            Sort::Picture(mark) => (fault.tick, Shot::Plain, mark),
            // Drawing may be what crashes, and would do so again, as slowly.
            Sort::Crash if fault.tick == 0 || fault.happened.starts_with("while drawing") => {
                return Ok(None);
            }
            Sort::Crash => (fault.tick - 1, Shot::WithOverlay, None),
            Sort::Refusal => return Ok(None),
        };
        let Some(yours) = self.game.run(replay, tick, Some(shot))?.frame else {
            return Ok(None);
        };
        let right = self
            .solution
            .map(|it| it.run(replay, tick, Some(shot)))
            .transpose()?;
        let frames: Vec<_> = [yours]
            .into_iter()
            .chain(right.and_then(|run| run.frame))
            .collect();
        compare_frames::side_by_side(&frames, tick, mark).map(Some)
    }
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
    if tick > ticks && run.status == Some(0) {
        return None;
    }
    if tick > 0 || run.status != Some(2) {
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
        (None, _) => {
            "it got stuck, and was stopped by the time limit. Is there an endless loop?".into()
        }
        (_, Some(mut report)) => format!(
            "it panicked at {} {}",
            report.next().unwrap_or_default(),
            report.next().unwrap_or_default()
        ),
        _ if run.stderr.contains("overflowed its stack") => {
            "it overflowed its stack. Does a function call itself for ever?".into()
        }
        (Some(0), _) => {
            "the program ended early. Does `main` call `common::run`, and nothing call `exit`?"
                .into()
        }
        (Some(status), _) => format!(
            "it stopped with status {status}: {}",
            run.stderr.lines().last().unwrap_or_default()
        ),
    }
}
