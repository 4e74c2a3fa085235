//! `cargo course verify`: proves that each check tells right answers from wrong ones.

use std::path::Path;
use std::process::Command;

use course::{Course, Exercise, Kind, Result, Source, list, name_of};
use game_compiler::{ScratchWorkspace, output};

use crate::exercise_play::Play;
use crate::print::say;
use crate::referee::Referee;
use crate::run_game::Native;

/// One version of an exercise's game, and how its check must end.
struct Answer {
    label: String,
    program: String,
    /// Words that its failure must have in it, or `None` if it must pass.
    fails: Option<String>,
}

/// `name` is a lesson or an exercise, or with none, every exercise. Answers whether all is well.
pub fn verify(course: &Course, name: Option<&str>, seed: u64) -> Result<bool> {
    let exercises = match name.map(|name| (name, course.lesson(name))) {
        Some((_, Ok(lesson))) => lesson.exercises()?,
        Some((name, Err(_))) => vec![course.exercise_or_folder(name)?],
        None => course
            .lessons
            .iter()
            .map(|lesson| lesson.exercises())
            .collect::<Result<Vec<_>>>()?
            .concat(),
    };
    let mut workspace = ScratchWorkspace::open(course, "verify")?;
    let mut trials = Vec::new();
    for exercise in &exercises {
        // A private exercise shares its name with its public half.
        let known = course.exercise(&exercise.name);
        if known.is_ok_and(|known| known.folder != exercise.folder && known.has_solution()) {
            return Err(exercise
                .file
                .blame("another exercise or a lesson already has this name"));
        }
        trials.push((
            exercise,
            Play::all_of(course, exercise, seed)?,
            answers(course, exercise, &mut workspace)?,
        ));
    }
    workspace.compile(0)?;

    let mut faulty = 0;
    for (exercise, plays, answers) in &trials {
        say(&exercise.name);
        try_options(course, exercise, &workspace.binary(&answers[0].program)?)?;
        let solution = answers.iter().find(|answer| answer.label == "solution");
        let solution = solution
            .map(|it| workspace.binary(&it.program).map(Native))
            .transpose()?;
        for answer in answers {
            let game = Native(workspace.binary(&answer.program)?);
            let failure = first_failure(Referee::new(&game, solution.as_ref()), plays)?;
            let surprise = match (&answer.fails, &failure) {
                (None, Some(_)) => "SHOULD PASS, but ".into(),
                (Some(_), None) => "SHOULD FAIL, but ".into(),
                (Some(words), Some(message)) if !message.contains(words) => {
                    format!("SHOULD FAIL WITH \"{words}\", but ")
                }
                _ => String::new(),
            };
            faulty += usize::from(!surprise.is_empty());
            let outcome = failure.map_or("passes".into(), |message| format!("fails: {message}"));
            say(&format!("  {}: {surprise}{outcome}", answer.label));
        }
    }
    let answers: usize = trials.iter().map(|trial| trial.2.len()).sum();
    say(&format!(
        "\nExercises: {}. Of {answers} answers tried, {faulty} judged wrongly",
        trials.len()
    ));
    Ok(faulty == 0)
}

/// The starter, any solution, and every other answer in the exercise's folder. Each has its label,
/// and if it must fail, words that the failure must have in it.
pub fn answers_of(
    course: &Course,
    exercise: &Exercise,
) -> Result<Vec<(String, Source, Option<String>)>> {
    let file = &exercise.file;
    let reason = file
        .text("fails")?
        .or((exercise.kind == Kind::TypeAlong).then(String::new));
    let starter = exercise.starter(course)?;
    let mut sources = vec![(
        "starter".to_owned(),
        starter,
        Some(file.need("fails", reason)?),
    )];
    if exercise.has_solution() {
        sources.push(("solution".to_owned(), exercise.solution()?, None));
    }
    for path in list(&exercise.folder).unwrap_or_default() {
        let label = name_of(&path).replace(".patch", "");
        if label.starts_with("wrong-") || label.starts_with("right-") {
            let fails = label.starts_with("wrong-").then(String::new);
            sources.push((label, exercise.lesson.with_patch(&path)?, fails));
        }
    }
    if exercise.kind == Kind::BugHunt
        && exercise.has_solution()
        && !sources.iter().any(|source| source.0.starts_with("wrong-"))
    {
        return Err(
            file.blame("a bug hunt needs a tempting non-fix beside it, as wrong-NAME.patch")
        );
    }
    Ok(sources)
}

fn answers(
    course: &Course,
    exercise: &Exercise,
    workspace: &mut ScratchWorkspace,
) -> Result<Vec<Answer>> {
    let add = |(label, source, fails): (String, _, _)| {
        let program = workspace.add(&format!("{}-{label}", exercise.name), source)?;
        Ok(Answer {
            label,
            program,
            fails,
        })
    };
    answers_of(course, exercise)?.into_iter().map(add).collect()
}

/// Fails unless the starter takes the options that the exercise tells the student to give it.
fn try_options(course: &Course, exercise: &Exercise, starter: &Path) -> Result<()> {
    let options = exercise.options.as_deref().unwrap_or_default();
    let mut command = Command::new(starter);
    command
        .current_dir(&course.root)
        .args(options.split_whitespace());
    if !options.contains("--ticks") {
        command.args(["--ticks", "0"]);
    }
    output(&mut command)
        .map(drop)
        .map_err(|cause| exercise.file.blame(&format!("`try`: {cause}")))
}

pub fn first_failure(mut referee: Referee, plays: &[Play]) -> Result<Option<String>> {
    for play in plays {
        if let Some(fault) = referee.judge(play)? {
            let (name, expected, tick, happened) =
                (&play.name, fault.expected, fault.tick, fault.happened);
            return Ok(Some(format!(
                "{name}. Expected {expected}. At tick {tick}, {happened}"
            )));
        }
    }
    Ok(None)
}

#[test]
#[ignore = "compiles the solutions of four lessons' exercises"]
fn with_a_smaller_ball_the_first_exercises_accept_their_solutions() {
    let mut course = Course::around(env!("CARGO_MANIFEST_DIR").as_ref()).unwrap();
    let copy = tempfile::tempdir().unwrap();
    let mut exercises = Vec::new();
    for lesson in &mut course.lessons[1..5] {
        let folder = copy.path().join(&lesson.name);
        course::mirror(&lesson.folder, &folder).unwrap();
        lesson.folder = folder;
        let main = lesson.folder.join("src/main.rs");
        let has_ball = course::read_text(&main)
            .unwrap()
            .contains("RADIUS: f64 = 25.0");
        assert!(has_ball, "{}", lesson.name);
        exercises.extend(lesson.exercises().unwrap());
        let patches = exercises
            .iter()
            .map(|exercise| exercise.folder.join("solution.patch"));
        for path in patches.filter(|path| path.exists()).chain([main]) {
            let text = course::read_text(&path).unwrap();
            std::fs::write(
                path,
                text.replace("RADIUS: f64 = 25.0", "RADIUS: f64 = 20.0"),
            )
            .unwrap();
        }
    }
    let mut workspace = ScratchWorkspace::open(&course, "smaller-ball").unwrap();
    let add = |exercise: &Exercise| workspace.add(&exercise.name, exercise.solution()?);
    let programs = exercises
        .iter()
        .map(add)
        .collect::<Result<Vec<_>>>()
        .unwrap();
    workspace.compile(0).unwrap();
    let failure = |(exercise, program): (&Exercise, &String)| {
        let game = Native(workspace.binary(program).unwrap());
        let referee = Referee::new(&game, Some(&game));
        let failure = first_failure(
            referee,
            &Play::all_of(&course, exercise, crate::DEFAULT_SEED).unwrap(),
        );
        Some(format!("{}: {}", exercise.name, failure.unwrap()?))
    };
    let failures: Vec<String> = exercises
        .iter()
        .zip(&programs)
        .filter_map(failure)
        .collect();
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}
