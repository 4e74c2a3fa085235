//! A play: one situation to put a game in, and what is expected of it there.

use common::tools::Outline;
use course::{Course, Exercise, Kind, Result, TomlTable};

use crate::constants::constants_of;
use crate::draw::{draw, filled_in};
use crate::expect::{Expect, Test};
use crate::formula::{Constants, Formula};

/// What plays draw their values with, unless `--seed` gives another.
pub const DEFAULT_SEED: u64 = 0;

const TICKS_LIMIT: usize = 36_000;
const SEEDS_LIMIT: usize = 100;

#[derive(Clone, Debug)]
pub struct Play {
    pub name: String,
    pub ticks: usize,
    pub seeds: usize,
    events: String,
    pub level: Option<String>,
    pub expects: Vec<Expect>,
    /// Students may know its name, and nothing else.
    pub hidden: bool,
    /// Whether another seed would give it other values.
    pub is_drawn: bool,
}

impl Play {
    /// Every play of an exercise's check, in order, with the values that `seed` draws.
    pub fn all_of(course: &Course, exercise: &Exercise, seed: u64) -> Result<Vec<Play>> {
        gather(course, exercise, seed, &[], &Constants::new())
    }

    fn read(table: &TomlTable, seed: u64, constants: &Constants) -> Result<Play> {
        table.allow(&[
            "name", "ticks", "set", "replay", "level", "seeds", "draw", "hidden", "expect",
        ])?;
        let name = table.need("name", table.text("name")?)?;
        let drawn = draw(table, &name, seed)?;
        let is_drawn = !drawn.is_empty();
        let constants = &constants.clone().into_iter().chain(drawn).collect();
        let filled =
            |key| -> Result<_> { Ok(table.text(key)?.map(|text| filled_in(&text, constants))) };
        let ticks = table.need("ticks", table.whole("ticks", 0, TICKS_LIMIT)?)?;
        let settings = table.text("set")?.unwrap_or_default();
        let settings = settings.split_whitespace().map(|setting| {
            format!(
                "0 set {}\n",
                worked_out(setting, constants).unwrap_or(setting.into())
            )
        });
        let expects = table.tables("expect")?;
        let expects = table.need(
            "[[play.expect]]",
            Some(expects).filter(|all| !all.is_empty()),
        )?;
        Ok(Play {
            name,
            ticks,
            seeds: table.whole("seeds", 1, SEEDS_LIMIT)?.unwrap_or(1),
            events: settings.chain(filled("replay")?).collect(),
            level: filled("level")?,
            expects: expects
                .iter()
                .map(|expect| Expect::read(expect, ticks, constants))
                .collect::<Result<_>>()?,
            hidden: table.flag("hidden")?,
            is_drawn,
        })
    }

    /// The check of a type-along for which none has been written.
    pub fn of_demo(exercise: &Exercise) -> Result<Play> {
        let ticks = Outline::of(&exercise.lesson.demo()?)?.ticks as usize;
        Ok(Play {
            name: "The lesson's demo".into(),
            ticks,
            seeds: 1,
            events: exercise.lesson.demo()?,
            level: None,
            expects: vec![Expect {
                says: "the last frame to look like the lesson's".into(),
                ticks: ticks..=ticks,
                within: 0.0,
                test: Test::Picture([0, 26, 4096, 4096]),
            }],
            hidden: false,
            is_drawn: false,
        })
    }

    /// With only its input, for a game that may not have every value yet.
    pub fn without_settings(self) -> Play {
        let sets = |line: &str| {
            line.split_whitespace()
                .any(|word| word.eq_ignore_ascii_case("set"))
        };
        let input = self.events.split_inclusive('\n').filter(|line| !sets(line));
        Play {
            events: input.collect(),
            ..self
        }
    }

    /// The replay file for one of its seeds.
    pub fn replay(&self, seed: usize) -> String {
        // If the events are faulty, the game says so.
        let has_own_seed = Outline::of(&self.events).is_ok_and(|events| events.seed.is_some());
        let seed = if has_own_seed {
            String::new()
        } else {
            format!("seed {seed}\n")
        };
        format!(
            "# {}\n{seed}{}\n{} wait\n",
            self.name.replace('\n', " "),
            self.events,
            self.ticks
        )
    }
}

/// A setting such as `ball.y=HEIGHT-RADIUS`, with a number in place of its formula.
fn worked_out(setting: &str, constants: &Constants) -> Option<String> {
    let (name, value) = setting
        .split_once('=')
        .filter(|(_, value)| value.contains(char::is_uppercase))?;
    let value = Formula::parse(value, constants).ok()?.constant()?;
    Some(format!("{name}={value}"))
}

/// `includers` are the exercises whose `also` has led here. Their constants come before this one's.
fn gather(
    course: &Course,
    exercise: &Exercise,
    seed: u64,
    includers: &[&str],
    theirs: &Constants,
) -> Result<Vec<Play>> {
    let file = &exercise.file;
    if includers.contains(&&*exercise.name) {
        return Err(file.blame("`also` leads round in a circle"));
    }
    let mut constants = constants_of(&exercise.lesson.source()?);
    constants.extend(theirs.clone());
    let mut plays = file
        .tables("play")?
        .iter()
        .map(|table| Play::read(table, seed, &constants))
        .collect::<Result<Vec<_>>>()?;
    let by_default = (exercise.kind != Kind::TypeAlong).then(|| exercise.lesson.name.clone());
    let mut others = Vec::new();
    for name in file
        .texts("also")?
        .unwrap_or(by_default.into_iter().collect())
    {
        let other = course.exercise(&name).map_err(|cause| file.blame(&cause))?;
        others.extend(gather(
            course,
            &other,
            seed,
            &[includers, &[&exercise.name]].concat(),
            &constants,
        )?);
    }
    for name in file.texts("skip")?.unwrap_or_default() {
        if !others.iter().any(|play: &Play| play.name == name) {
            return Err(file.blame(&format!("there is no play `{name}` to skip")));
        }
        others.retain(|play| play.name != name);
    }
    plays.extend(others);
    if plays.is_empty() {
        plays.push(Play::of_demo(exercise)?);
    }
    Ok(plays)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_play_keeps_its_own_seed_however_it_is_written() {
        for (events, seed) in [("seed 7", 7), ("SEED 7", 7), ("Seed=7", 7), ("# seed 7", 3)] {
            let play = Play {
                name: "Any".into(),
                ticks: 5,
                seeds: 1,
                events: events.into(),
                level: None,
                expects: Vec::new(),
                hidden: false,
                is_drawn: false,
            };
            assert_eq!(Outline::of(&play.replay(3)).unwrap().seed, Some(seed));
        }
    }

    #[test]
    fn every_exercise_has_plays_and_a_solution_unlike_its_starter() {
        let course = Course::around(env!("CARGO_MANIFEST_DIR").as_ref()).unwrap();
        for exercise in course
            .lessons
            .iter()
            .flat_map(|lesson| lesson.exercises().unwrap())
        {
            assert!(
                !Play::all_of(&course, &exercise, DEFAULT_SEED)
                    .unwrap()
                    .is_empty()
            );
            assert_eq!(exercise.solution().is_ok(), exercise.has_solution());
            assert!(
                Ok(exercise.starter(&course).unwrap()) != exercise.solution(),
                "{}",
                exercise.name
            );
        }
    }
}
