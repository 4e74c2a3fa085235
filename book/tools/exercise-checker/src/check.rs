//! `cargo course check`: builds a student's crate, plays it, and tells them how it went.

use std::path::{self, MAIN_SEPARATOR, Path, PathBuf};
use std::thread::sleep;
use std::time::Duration;
use std::{env, fs};

use course::{Course, Exercise, Kind, Result, write_if_changed};
use game_compiler::{ScratchWorkspace, StandIn, dates_in};

use crate::exercise_play::Play;
use crate::parts::{Standing, standings};
use crate::print::say;
use crate::referee::{Fault, Referee, Sort};
use crate::run_game::{Native, Program};

/// How many lines of the compiler's complaints to show. The first is the one to mend.
const COMPILER_LINES: usize = 60;

/// Compiles the crate in a folder so that it is safe to play, or says why it does not compile.
pub type Contain<'a> = &'a dyn Fn(&Exercise, &Path) -> Result<Result<Box<dyn Program>>>;

pub struct Check<'a> {
    course: &'a Course,
    exercise: Exercise,
    plays: Vec<Play>,
    /// The crate.
    folder: PathBuf,
    seed: u64,
    /// For a crate that was handed in.
    contain: Option<Contain<'a>>,
}

impl<'a> Check<'a> {
    /// `path` is a crate that was handed in. With none, it is the student's own in `work/`.
    pub fn new(
        course: &'a Course,
        exercise: Exercise,
        seed: u64,
        path: Option<(PathBuf, Contain<'a>)>,
    ) -> Result<Check<'a>> {
        let (path, contain) = path.unzip();
        let name = &exercise.name;
        let folder = path.unwrap_or_else(|| course.root.join("work").join(name));
        if contain.is_some() && !folder.exists() {
            return Err(format!("there is no {}", folder.display()));
        } else if !folder.exists() {
            return Err(format!(
                "you have not started {name}. First run: cargo course start {name}"
            ));
        }
        Ok(Check {
            course,
            plays: Play::all_of(course, &exercise, seed)?,
            exercise,
            folder,
            seed,
            contain,
        })
    }

    /// Checks whenever the crate changes, until the program is stopped.
    pub fn watch(&self) -> Result<bool> {
        loop {
            let checked = dates_in(&self.folder);
            let passed = self.once()?;
            if !say(&format!(
                "\nWatching {} for changes. Ctrl-C stops.\n",
                shown(&self.folder)
            )) {
                return Ok(passed);
            }
            while dates_in(&self.folder) == checked {
                sleep(Duration::from_millis(100));
            }
            // An editor may save in several moves.
            sleep(Duration::from_millis(50));
        }
    }

    /// Answers whether it passes. The last line printed is the verdict.
    pub fn once(&self) -> Result<bool> {
        let name = &self.exercise.name;
        let failure = self.find_failure()?;
        let whose = if self.contain.is_some() {
            format!(" in {}", shown(&self.folder))
        } else {
            String::new()
        };
        let part = self.exercise.early_part(self.course);
        if self.contain.is_none() && part.is_none() {
            let done = self.exercise.note(self.course, "done");
            match failure {
                None => write_if_changed(&done, "")?,
                // It isn't there unless an earlier version passed.
                Some(_) => drop(fs::remove_file(done)),
            }
        }
        let name = &part.map_or(name.clone(), |part| self.exercise.lesson.part_name(part));
        let verdict = match &failure {
            Some(reason) => format!("FAIL {name}{whose}: {reason}"),
            None if self.contain.is_some() || part.is_some() => format!("PASS {name}{whose}"),
            None => format!("PASS {name}. For what comes next: cargo course exercises"),
        };
        say(&format!("\n{}", verdict.replace('\n', " ")));
        Ok(failure.is_none())
    }

    /// For a type-along that fails: says which parts pass, and answers whether the one asked for does.
    fn report_parts(&self, referee: &Referee) -> Result<bool> {
        let parts = self.course.parts(&self.exercise.lesson);
        if self.exercise.kind != Kind::TypeAlong || parts.len() < 2 {
            return Ok(false);
        }
        let mut standings = standings(self.course, &self.exercise, &self.plays, referee)?;
        standings.push(Standing::NotYet);
        say("");
        for (part, standing) in parts.iter().zip(&standings) {
            let (word, remark) = match standing {
                Standing::Passes => ("passes", ""),
                Standing::NotYet => ("not yet", ""),
                Standing::CannotTell => ("?", " (it changes nothing that a check can see)"),
            };
            say(&format!(
                "{word:8}Part {}: {}{remark}",
                part.name, part.title
            ));
        }
        let next = standings
            .iter()
            .position(|&part| part == Standing::NotYet)
            .unwrap_or(0);
        let (folder, name) = (argument(&self.folder), &parts[next].name);
        say(&format!(
            "\nWhat part {name} still needs: cargo course diff {folder} {name}\n"
        ));
        Ok(self
            .exercise
            .early_part(self.course)
            .is_some_and(|part| part <= next))
    }

    /// Reports as it goes, and gives the reason for a failure in a few words.
    fn find_failure(&self) -> Result<Option<String>> {
        let room = if self.contain.is_some() {
            "handed-in"
        } else {
            "check"
        };
        let mut workspace =
            ScratchWorkspace::open(self.course, &format!("{room}/{}", self.exercise.name))?;
        let solution = Native::solution(&mut workspace, &self.exercise)?;
        // The compiler names a file by its whole path.
        let original = path::absolute(&self.folder).map_err(|error| error.to_string())?;
        let theirs = format!("{}/", shown(&self.folder));
        let in_their_files =
            |text: &str| text.replace(&*original.join("").to_string_lossy(), &theirs);
        let game = match self.contain {
            Some(contain) => contain(&self.exercise, &self.folder)?,
            None => StandIn::new(&workspace, &self.folder)
                .and_then(|game| game.compile())
                .map(|file| Box::new(Native(file)) as _),
        };
        let game = match game {
            Ok(game) => game,
            Err(complaints) => {
                let complaints = in_their_files(&complaints);
                let lines = complaints
                    .lines()
                    .filter(|line| !line.starts_with("error: could not compile"));
                say(&lines.take(COMPILER_LINES).collect::<Vec<_>>().join("\n"));
                return Ok(Some(
                    "it does not compile. Start with the first error above".into(),
                ));
            }
        };
        if self.plays.iter().any(|play| play.is_drawn) {
            say(&format!(
                "Some values are drawn at random, with --seed {}.\n",
                self.seed
            ));
        }
        let mut referee = Referee::new(&*game, solution.as_ref());
        let mut reason = None;
        for play in &self.plays {
            let Some(mut fault) = referee.judge(play)? else {
                say(&format!("ok      {}", play.name));
                continue;
            };
            if self.report_parts(&referee)? {
                break;
            }
            fault.happened = in_their_files(&fault.happened);
            self.explain(play, &fault, &referee, &workspace.folder)?;
            reason = Some(match fault.sort {
                Sort::Crash | Sort::Refusal => {
                    format!("at tick {}, {}", fault.tick, fault.happened)
                }
                _ => format!("at tick {}, expected {}", fault.tick, fault.expected),
            });
            break;
        }
        if let Some(line) = referee.printed {
            let line: String = line.chars().take(60).collect();
            say(&format!(
                "\nThe game prints, as in \"{line}\". The check ignores what it prints."
            ));
        }
        Ok(reason)
    }

    fn explain(&self, play: &Play, fault: &Fault, referee: &Referee, scratch: &Path) -> Result<()> {
        let Fault {
            expected,
            happened,
            tick,
            ..
        } = fault;
        let stop = if happened.ends_with(['?', '.']) {
            ""
        } else {
            "."
        };
        say(&format!(
            "WRONG   {}\n\nExpected {expected}.\nAt tick {tick}, {happened}{stop}",
            play.name
        ));
        let (replay, picture) = (scratch.join("play.replay"), scratch.join("picture.png"));
        let text = play.with_level(fault.seed);
        write_if_changed(&replay, &text)?;
        if let Some(png) = referee.draw(&text, fault)? {
            write_if_changed(&picture, png)?;
            let beside = referee.solution.map_or("", |_| " beside a right one");
            say(&format!("\nYour game{beside}: {}", shown(&picture)));
        }
        if self.contain.is_some() {
            // No command to play it, which would run it outside the sandbox.
            say(&format!("\nThe replay that shows it: {}", shown(&replay)));
        } else if fault.sort != Sort::Refusal {
            let (game, replay) = (argument(&self.folder), argument(&replay));
            let how = if *tick == 0 {
                "at its start"
            } else {
                "just before that tick, then press the right arrow"
            };
            say(&format!(
                "\nOpen it paused {how}:\n  cargo course play {game} -- --replay {replay} --overlay --pause-at {}",
                tick.saturating_sub(1)
            ));
        }
        if self.contain.is_none() {
            say(&format!(
                "\nStuck? cargo course hint {}",
                self.exercise.name
            ));
        }
        Ok(())
    }
}

/// A path from where the user is, with `/`, which every system takes.
fn shown(path: &Path) -> String {
    let here = env::current_dir().unwrap_or_default();
    path.strip_prefix(here)
        .unwrap_or(path)
        .to_string_lossy()
        .replace(MAIN_SEPARATOR, "/")
}

/// A path as one word of a command.
fn argument(path: &Path) -> String {
    let text = shown(path);
    if text
        .chars()
        .all(|c| c.is_alphanumeric() || "/._-:".contains(c))
    {
        text
    } else {
        format!("\"{text}\"")
    }
}
