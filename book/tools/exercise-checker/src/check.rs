//! `cargo course check`: builds a student's crate, plays it, and tells them how it went.

use std::path::{self, MAIN_SEPARATOR, Path, PathBuf};
use std::thread::sleep;
use std::time::Duration;
use std::{env, fs};

use course::{Course, Exercise, Kind, MANIFEST, Result, write_if_changed};
use game_compiler::{ScratchWorkspace, StandIn, files_of};

use crate::exercise_play::Play;
use crate::parts::{Standing, standings};
use crate::print::say;
use crate::referee::{Fault, Referee, Sort};
use crate::run_game::Setup;

/// How many lines of the compiler's complaints to show. The first is the one to mend.
const COMPILER_LINES: usize = 60;

pub struct Check<'a> {
    course: &'a Course,
    exercise: Exercise,
    plays: Vec<Play>,
    /// The crate.
    folder: PathBuf,
    handed_in: bool,
}

impl<'a> Check<'a> {
    /// `path` is a crate that was handed in. With none, it is the student's own in `work/`.
    pub fn new(course: &'a Course, exercise: Exercise, path: Option<PathBuf>) -> Result<Check<'a>> {
        let name = &exercise.name;
        let folder = match &path {
            Some(path) if path.is_dir() => path.clone(),
            Some(path) => {
                return Err(format!(
                    "{} is not a folder; name the one that holds {MANIFEST}",
                    path.display()
                ));
            }
            None => course.root.join("work").join(name),
        };
        if !folder.is_dir() {
            return Err(format!(
                "you have not started {name}. First run: cargo course start {name}"
            ));
        }
        Ok(Check {
            course,
            plays: Play::all_of(course, &exercise, crate::exercise_play::DEFAULT_SEED)?,
            exercise,
            folder,
            handed_in: path.is_some(),
        })
    }

    /// Checks whenever the crate changes, until the program is stopped.
    pub fn watch(&self) -> Result<bool> {
        loop {
            let checked = self.fingerprint();
            let passed = self.once()?;
            if !say(&format!(
                "\nWatching {} for changes. Ctrl-C stops.\n",
                shown(&self.folder)
            )) {
                return Ok(passed);
            }
            while self.fingerprint() == checked {
                sleep(Duration::from_millis(100));
            }
            // An editor may save in several moves.
            sleep(Duration::from_millis(50));
        }
    }

    fn fingerprint(&self) -> impl PartialEq {
        let changed = |path: &PathBuf| {
            fs::metadata(self.folder.join(path))
                .and_then(|file| file.modified())
                .ok()
        };
        let dated = |path: PathBuf| (changed(&path), path);
        files_of(&self.folder, true).map(|paths| paths.into_iter().map(dated).collect::<Vec<_>>())
    }

    /// Answers whether it passes. The last line printed is the verdict.
    pub fn once(&self) -> Result<bool> {
        let name = &self.exercise.name;
        let failure = self.find_failure()?;
        let whose = if self.handed_in {
            format!(" in {}", shown(&self.folder))
        } else {
            String::new()
        };
        let part = self.early_part();
        if !self.handed_in && part.is_none() {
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
            None if self.handed_in || part.is_some() => format!("PASS {name}{whose}"),
            None => format!("PASS {name}. For what comes next: cargo course exercises"),
        };
        say(&format!("\n{}", verdict.replace('\n', " ")));
        Ok(failure.is_none())
    }

    /// The part that was asked for, unless it is the last, whose check is the lesson's.
    fn early_part(&self) -> Option<usize> {
        let count = self.course.parts(&self.exercise.lesson).len();
        self.exercise.part.filter(|&part| part < count)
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
        Ok(self.early_part().is_some_and(|part| part <= next))
    }

    /// Reports as it goes, and gives the reason for a failure in a few words.
    fn find_failure(&self) -> Result<Option<String>> {
        let room = if self.handed_in { "handed-in" } else { "check" };
        let mut workspace =
            ScratchWorkspace::open(self.course, &format!("{room}/{}", self.exercise.name))?;
        let solution = workspace.add("solution", self.exercise.solution()?)?;
        workspace.compile(1)?;
        let game = match StandIn::new(&workspace, &self.folder) {
            Ok(game) => game,
            Err(cause) => {
                say(&cause);
                return Ok(Some("the crate cannot be read".into()));
            }
        };
        // The compiler names a file by its whole path, or by its path in the copy.
        let theirs = format!("{}/", shown(&self.folder));
        let original = path::absolute(&self.folder).map_err(|error| error.to_string())?;
        let in_their_files = |text: &str| {
            let within = |folder: &Path| folder.join("").to_string_lossy().into_owned();
            text.replace(&within(&game.folder), &theirs)
                .replace(&within(&original), &theirs)
                .replace("--> src", &format!("--> {theirs}src"))
                .replace("panicked at src", &format!("panicked at {theirs}src"))
        };
        let program = match game.compile() {
            Ok(program) => program,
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
        let mut referee = Referee {
            game: program,
            solution: workspace.binary(&solution)?,
            folder: workspace.folder.clone(),
            printed: None,
        };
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
            // A crate from elsewhere may not build where it lies, but its copy does.
            let runnable = if game.at_home {
                &self.folder
            } else {
                &game.folder
            };
            self.explain(play, &fault, &referee, runnable)?;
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

    fn explain(
        &self,
        play: &Play,
        fault: &Fault,
        referee: &Referee,
        runnable: &Path,
    ) -> Result<()> {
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
        let setup = Setup::new(&referee.folder, play, fault.seed)?;
        let picture = referee.folder.join("picture.png");
        if referee.draw(&setup, fault, &picture)? {
            say(&format!(
                "\nYour game beside a right one: {}",
                shown(&picture)
            ));
        }
        if fault.sort != Sort::Refusal {
            let files = setup
                .options
                .iter()
                .map(|(option, path)| format!("{option} {} ", argument(path)));
            let (game, files) = (argument(runnable), files.collect::<String>());
            let how = if *tick == 0 {
                "at its start"
            } else {
                "just before that tick, then press the right arrow"
            };
            say(&format!(
                "\nOpen it paused {how}:\n  cargo course play {game} -- {files}--overlay --pause-at {}",
                tick.saturating_sub(1)
            ));
        }
        if !self.handed_in {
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
