//! Puts a hand-in through every play of an exercise.

use course::{Course, Exercise, Result};
use exercise_checker::{Native, Play, Referee, Sort};
use game_compiler::ScratchWorkspace;
use tempfile::TempDir;

use super::{Files, Sandbox};

pub struct Judge {
    sandbox: Sandbox,
    plays: Vec<Play>,
    /// The instructor's own program, which needs no sandbox. It is kept here for the whole class.
    solution: Option<(Native, TempDir)>,
}

pub enum Outcome {
    DoesNotCompile(String),
    Played(Vec<Played>),
}

pub struct Played {
    pub name: String,
    pub hidden: bool,
    pub passed: bool,
    /// There is none for a hidden play, which a game could give away in its own message.
    pub failure: Option<Failure>,
}

pub struct Failure {
    pub tick: usize,
    pub expected: String,
    pub happened: String,
    /// There is none if the game refuses to begin it.
    pub replay: Option<String>,
    /// A PNG of the game beside the right one.
    pub picture: Option<Vec<u8>>,
}

impl Judge {
    pub fn new(
        course: &Course,
        exercise: &Exercise,
        seed: u64,
        allowed: &[String],
    ) -> Result<Judge> {
        let plays = Play::all_of(course, exercise, seed)?;
        let sandbox = Sandbox::for_marking(course, allowed)?;
        let mut workspace = ScratchWorkspace::open(course, "marker/solution")?;
        let built = Native::solution(&mut workspace, exercise)?;
        let keep = |built: Native| {
            let folder =
                tempfile::tempdir_in(&workspace.folder).map_err(|error| error.to_string())?;
            let copy = folder.path().join(course::name_of(&built.0));
            std::fs::copy(&built.0, &copy).map_err(|error| error.to_string())?;
            Ok::<_, String>((Native(copy), folder))
        };
        Ok(Judge {
            sandbox,
            plays,
            solution: built.map(keep).transpose()?,
        })
    }

    pub fn judge(&self, files: &Files) -> Result<Outcome> {
        let game = match self.sandbox.game(files)? {
            Ok(game) => game,
            Err(complaints) => return Ok(Outcome::DoesNotCompile(complaints)),
        };
        let mut referee = Referee::new(&game, self.solution.as_ref().map(|it| &it.0));
        let mut all = Vec::new();
        for play in &self.plays {
            let fault = referee.judge(play)?;
            let (passed, mut failure) = (fault.is_none(), None);
            if let Some(fault) = fault.filter(|_| !play.hidden) {
                let replay = play.with_level(fault.seed);
                failure = Some(Failure {
                    picture: referee.draw(&replay, &fault)?,
                    tick: fault.tick,
                    expected: fault.expected,
                    happened: fault.happened,
                    replay: (fault.sort != Sort::Refusal).then_some(replay),
                });
            }
            let (name, hidden) = (play.name.clone(), play.hidden);
            all.push(Played {
                name,
                hidden,
                passed,
                failure,
            });
        }
        Ok(Outcome::Played(all))
    }
}
