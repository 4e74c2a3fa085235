//! `cargo course verify`: proves that each check tells right answers from wrong ones.

use std::path::Path;
use std::process::Command;

use course::{Course, Exercise, Kind, Result, list, name_of};
use game_compiler::{ScratchWorkspace, output};

use crate::exercise_play::Play;
use crate::print::say;
use crate::referee::Referee;

/// One version of an exercise's game, and how its check must end.
struct Answer {
    label: String,
    program: String,
    /// Words that its failure must have in it, or `None` if it must pass.
    fails: Option<String>,
}

/// `name` is a lesson or an exercise, or with none, every exercise. Answers whether all is well.
pub fn verify(course: &Course, name: Option<&str>) -> Result<bool> {
    let exercises = match name.map(|name| (name, course.lesson(name))) {
        Some((_, Ok(lesson))) => lesson.exercises()?,
        Some((name, Err(_))) => vec![course.exercise(name)?],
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
        if course.exercise(&exercise.name)?.folder != exercise.folder {
            return Err(exercise
                .file
                .blame("another exercise or a lesson already has this name"));
        }
        trials.push((
            exercise,
            Play::all_of(course, exercise, crate::exercise_play::DEFAULT_SEED)?,
            answers(course, exercise, &mut workspace)?,
        ));
    }
    workspace.compile(0)?;

    let mut faulty = 0;
    for (exercise, plays, answers) in &trials {
        say(&exercise.name);
        try_options(course, exercise, &workspace.binary(&answers[1].program)?)?;
        for answer in answers {
            let referee = Referee {
                game: workspace.binary(&answer.program)?,
                solution: workspace.binary(&answers[0].program)?,
                folder: workspace.folder.clone(),
                printed: None,
            };
            let failure = first_failure(referee, plays)?;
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

/// The solution, the starter, and then every other answer in the exercise's folder.
fn answers(
    course: &Course,
    exercise: &Exercise,
    workspace: &mut ScratchWorkspace,
) -> Result<Vec<Answer>> {
    let file = &exercise.file;
    let reason = file
        .text("fails")?
        .or((exercise.kind == Kind::TypeAlong).then(String::new));
    let mut sources = vec![
        ("solution".to_owned(), exercise.solution()?, None),
        (
            "starter".to_owned(),
            exercise.starter(course)?,
            Some(file.need("fails", reason)?),
        ),
    ];
    for path in list(&exercise.folder).unwrap_or_default() {
        let label = name_of(&path).replace(".patch", "");
        if label.starts_with("wrong-") || label.starts_with("right-") {
            let fails = label.starts_with("wrong-").then(String::new);
            sources.push((label, exercise.lesson.with_patch(&path)?, fails));
        }
    }
    if exercise.kind == Kind::BugHunt
        && !sources.iter().any(|source| source.0.starts_with("wrong-"))
    {
        return Err(
            file.blame("a bug hunt needs a tempting non-fix beside it, as wrong-NAME.patch")
        );
    }
    let add = |(label, source, fails): (String, _, _)| {
        let program = workspace.add(&format!("{}-{label}", exercise.name), source)?;
        Ok(Answer {
            label,
            program,
            fails,
        })
    };
    sources.into_iter().map(add).collect()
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

fn first_failure(mut referee: Referee, plays: &[Play]) -> Result<Option<String>> {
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
        let referee = Referee {
            game: workspace.binary(program).unwrap(),
            solution: workspace.binary(program).unwrap(),
            folder: workspace.folder.clone(),
            printed: None,
        };
        let failure = first_failure(referee, &Play::all_of(&course, exercise, 0).unwrap());
        Some(format!("{}: {}", exercise.name, failure.unwrap()?))
    };
    let failures: Vec<String> = exercises
        .iter()
        .zip(&programs)
        .filter_map(failure)
        .collect();
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}
