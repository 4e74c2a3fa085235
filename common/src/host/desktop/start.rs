//! From the command line to a running game, in a window or without one.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::process;

use super::bookmark::Place;
use super::failure::Failure;
use super::files::read_text;
use super::help::help;
use super::options::Options;
use super::outputs::Outputs;
use super::saved_file::SavedFile;
use super::{endings, screen, window};
use crate::Canvas;
use crate::game::Value;
use crate::runner::{Event, Program, Replay, Session, setting};

const REPLAY_LIMIT_MIB: u64 = 64;
const LEVEL_LIMIT_MIB: u64 = 1;

pub fn start(program: Program) {
    screen::System::join_terminal();
    match panic::catch_unwind(AssertUnwindSafe(|| try_run(program))) {
        Ok(Ok(())) => {}
        Ok(Err(failure)) => {
            endings::abandon();
            process::exit(failure.report());
        }
        Err(panic) => {
            endings::rescue();
            panic::resume_unwind(panic);
        }
    }
}

/// Ends the program, for a fault in the game that it cannot go on from.
pub fn stop(message: &str) -> ! {
    endings::rescue();
    process::exit(Failure::Other(message.to_owned()).report())
}

fn try_run(mut program: Program) -> Result<(), Failure> {
    // The options and the program last to the very end, when pictures may still be being written.
    let options: &Options = Box::leak(Box::new(Options::from_command_line()?));
    if options.ticks.is_none() {
        screen::prepare();
    }
    let read = |path: &Path| read_text(path, "replay", REPLAY_LIMIT_MIB);
    let replay = options
        .replay
        .as_deref()
        .map(read)
        .transpose()?
        .unwrap_or_default();
    choose_level(&mut program, options, &replay)?;
    let program: &Program = Box::leak(Box::new(program));
    program.check().map_err(Failure::Other)?;
    // The replay may hold the seed, but reading it takes the game's names: ask a trial game.
    let values = Session::new(program, 0, Vec::new()).values().to_vec();
    if options.help {
        let written = io::stdout().write_all(help(program, &values).as_bytes());
        return written.map_err(|error| Failure::writing(Path::new("the help"), error));
    }
    let mut replay = read_replay(replay, options, &values)?;
    let place = Place::left_by_last_build();
    if let Some(left) = &place {
        // A value that was set may have gone from `inspect` since.
        let reads = |line: &&str| Replay::parse(line, &values).is_ok();
        let lines: Vec<&str> = left.replay.lines().filter(reads).collect();
        replay = Replay::parse(&lines.join("\n"), &values)?;
    }

    // A replay and a run with no window must come out the same for everyone.
    let is_live = options.ticks.is_none() && options.replay.is_none();
    let mut saved = SavedFile::of(&program.name, &values).filter(|_| is_live);
    if let (Some(file), None) = (&mut saved, &place) {
        replay.events.splice(..0, file.restore(&values));
    }

    let seed = options
        .seed
        .or(replay.seed)
        .unwrap_or_else(|| match options.ticks {
            Some(_) => 0,
            // The standard library seeds every hasher from the operating system.
            None => RandomState::new().hash_one(()),
        });
    let mut outputs = Outputs::check(program, options, seed, place.is_some())?;
    let mut session = Session::new(program, seed, replay.events);
    let mut canvas = program.canvas();
    match options.ticks {
        Some(ticks) => play_headless(ticks, options, &mut session, &mut outputs, &mut canvas)?,
        None => {
            session = window::play(
                &program.name,
                options,
                session,
                place,
                saved,
                &mut outputs,
                &mut canvas,
            )?
        }
    }
    outputs.finish(&mut session)
}

fn play_headless(
    ticks: u64,
    options: &Options,
    session: &mut Session,
    outputs: &mut Outputs,
    canvas: &mut Canvas,
) -> Result<(), Failure> {
    if options.overlay {
        session.follow_paths();
    }
    outputs.open(session)?;
    outputs.record(session, ticks)?;
    for _ in 0..ticks {
        session.step();
        outputs.after_tick(session)?;
        outputs.film(session, canvas, ticks)?;
        outputs.reached(session);
    }
    Ok(())
}

/// The level of `--level`, or else the one that the replay carries, or else the game's own.
fn choose_level(program: &mut Program, options: &Options, replay: &str) -> Result<(), String> {
    if let Some(path) = &options.level {
        return program.use_level(read_text(path, "level", LEVEL_LIMIT_MIB)?, &path.display());
    }
    match (&options.replay, Replay::level_in(replay)) {
        (Some(path), Some(text)) => program.use_level(text, &path.display()),
        _ => Ok(()),
    }
}

/// The replay in `text`, with each `--set` added as an event of tick 0.
fn read_replay(text: String, options: &Options, values: &[Value]) -> Result<Replay, String> {
    let path = options.replay.clone().unwrap_or_default();
    let mut replay =
        Replay::parse(&text, values).map_err(|cause| format!("{}, {cause}", path.display()))?;
    let mut settings = Vec::new();
    for (name, word) in &options.settings {
        let (place, number) =
            setting(values, name, word).map_err(|cause| format!("--set: {cause}"))?;
        settings.push((0, Event::Set(place, number)));
    }
    // They come after the file's own, and so have the last word.
    let end = replay.events.partition_point(|&(tick, _)| tick == 0);
    replay.events.splice(end..end, settings);
    Ok(replay)
}
