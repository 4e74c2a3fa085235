//! Finds which parts of a type-along a game already passes.
//!
//! The plays are written for the finished lesson, so each part's own code shows what can be asked.

use std::fs;
use std::hash::Hash;
use std::path::Path;

use course::{Course, Exercise, Result, read_text, write_if_changed};
use game_compiler::ScratchWorkspace;

use crate::exercise_play::Play;
use crate::referee::Referee;
use crate::run_game::{Native, Program, Shot};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    Passes,
    NotYet,
    /// Its code plays like that of a stage before it.
    CannotTell,
}

/// How one version of the game does.
struct Showing {
    /// For each play, `+` if it passes and `-` if not.
    plays: String,
    /// A hash of the demo's trace and last frame.
    demo: String,
}

/// The standing of each part but the last, which only the whole check can pass.
pub fn standings(
    course: &Course,
    exercise: &Exercise,
    plays: &[Play],
    referee: &Referee,
) -> Result<Vec<Standing>> {
    let mut workspace = ScratchWorkspace::open(course, &format!("parts/{}", exercise.name))?;
    let mut sources = course.part_sources(&exercise.lesson)?;
    sources.pop();
    sources.insert(0, course.start_of(&exercise.lesson)?);
    let numbered = sources.into_iter().enumerate();
    let programs = numbered.map(|(number, source)| workspace.add(&number.to_string(), source));
    let programs = programs.collect::<Result<Vec<_>>>()?;
    workspace.compile(1)?;
    let trial = Trial {
        plays,
        demo: Play::of_demo(exercise)?.without_settings(),
        solution: referee.solution,
        folder: &workspace.folder,
    };
    let stages = programs
        .iter()
        .map(|name| trial.remembered(name, &Native(workspace.binary(name)?)));
    let stages = stages.collect::<Result<Vec<_>>>()?;
    Ok(compare(&trial.of(referee.game)?, &stages))
}

/// `stages` are the starter, and then each part.
fn compare(game: &Showing, stages: &[Showing]) -> Vec<Standing> {
    let keeps_up = |one: &Showing, with: &Showing| {
        let mut pairs = one.plays.chars().zip(with.plays.chars());
        pairs.all(|pair| pair != ('-', '+'))
    };
    let standing = |number: usize| {
        let (part, earlier) = (&stages[number], &stages[..number]);
        let plays_tell = !earlier.iter().any(|stage| keeps_up(stage, part));
        let demo_tells = !earlier.iter().any(|stage| stage.demo == part.demo);
        if !keeps_up(game, part) {
            Standing::NotYet
        } else if plays_tell || (demo_tells && game.demo == part.demo) {
            Standing::Passes
        } else if demo_tells {
            Standing::NotYet
        } else {
            Standing::CannotTell
        }
    };
    let mut standings: Vec<Standing> = (1..stages.len()).map(standing).collect();
    // A game that has gone on no longer plays as the earlier parts did.
    let passed = standings.iter().rposition(|&part| part == Standing::Passes);
    standings[..passed.unwrap_or(0)].fill(Standing::Passes);
    standings
}

struct Trial<'a> {
    plays: &'a [Play],
    demo: Play,
    solution: Option<&'a Native>,
    folder: &'a Path,
}

impl Trial<'_> {
    fn of(&self, game: &dyn Program) -> Result<Showing> {
        let run = game.run(&self.demo.with_level(0), self.demo.ticks, Some(Shot::Plain))?;
        let trace = run.trace;
        let last = |name: &String| trace.value(name, self.demo.ticks).map(f64::to_bits);
        let values: Vec<_> = trace.names.iter().map(|name| (name, last(name))).collect();
        let demo = hash((
            std::collections::BTreeMap::from_iter(values),
            run.frame.as_ref().map(|frame| frame.pixels()),
        ));
        let mut referee = Referee::new(game, self.solution);
        let mark = |play| Ok(referee.judge(play)?.map_or('+', |_| '-'));
        let plays = self.plays.iter().map(mark).collect::<Result<_>>()?;
        Ok(Showing { plays, demo })
    }

    /// A stage's code is tried again only when it, the solution or the plays have changed.
    fn remembered(&self, name: &str, game: &Native) -> Result<Showing> {
        let built = |program: &Native| {
            fs::metadata(&program.0)
                .and_then(|file| file.modified())
                .ok()
        };
        let plays = format!("{:?}", (self.plays, &self.demo));
        let key = hash((built(game), self.solution.map(built), plays));
        let note = self.folder.join(format!("{name}.txt"));
        let text = read_text(&note).unwrap_or_default();
        if let Some((plays, demo)) = text
            .strip_prefix(&key)
            .and_then(|rest| rest.split_once(' '))
        {
            let (plays, demo) = (plays.into(), demo.into());
            return Ok(Showing { plays, demo });
        }
        let showing = self.of(game)?;
        write_if_changed(&note, format!("{key}{} {}", showing.plays, showing.demo))?;
        Ok(showing)
    }
}

fn hash(value: impl Hash) -> String {
    format!("{:016x}", course::hash(value))
}

#[test]
fn a_part_passes_only_on_evidence_that_no_earlier_stage_gives() {
    use Standing::*;
    let showing = |(plays, demo): (&str, &str)| Showing {
        plays: plays.into(),
        demo: demo.into(),
    };
    // Part 1 only draws, part 2 passes one more play, and part 3 only tidies.
    let stages = [("+--", "a"), ("+--", "b"), ("++-", "c"), ("++-", "c")].map(showing);
    for (game, expected) in [
        (("+--", "a"), [NotYet, NotYet, NotYet]),
        (("+--", "b"), [Passes, NotYet, NotYet]),
        (("++-", "other"), [Passes, Passes, CannotTell]),
        (("-+-", "c"), [NotYet, NotYet, NotYet]),
    ] {
        assert_eq!(compare(&showing(game), &stages), expected, "{game:?}");
    }
}
