//! `cargo course assign`: gives students the public half of a private exercise.

use course::{Course, Exercise, Kind, Result};

use crate::exercise_play::{DEFAULT_SEED, Play};
use crate::expect::Expect;
use crate::print::say;

/// Answers `true`, or says why nothing was written.
pub fn assign(course: &Course, folder: &str) -> Result<bool> {
    let exercise = course.exercise_or_folder(folder)?;
    // A wrong folder comes first, or its plays would be mended for nothing.
    exercise.public_folder(course)?;
    let plays = Play::all_of(course, &exercise, DEFAULT_SEED)?;
    can_be_checked(&exercise, &plays)?;
    for path in exercise.write_public_half(course)? {
        say(&format!("Wrote {path}"));
    }
    let hidden = plays.iter().filter(|play| play.hidden).count();
    say(&format!(
        "Open plays: {}. Hidden plays, which stay with you: {hidden}.",
        plays.len() - hidden
    ));
    if exercise.kind == Kind::BugHunt {
        say(&format!(
            "\nThe answer to a bug hunt is no secret: it is lesson {}, and bug.patch shows the \
             line.\nOnly your hidden plays are private. For a secret answer, set an extension.",
            exercise.lesson.name
        ));
    }
    say(&format!(
        "\nCommit that folder, and tell your students: cargo course start {}",
        exercise.name
    ));
    Ok(true)
}

/// Fails unless a student, who has no solution, could run the open plays.
fn can_be_checked(exercise: &Exercise, plays: &[Play]) -> Result<()> {
    let file = &exercise.file;
    let needy = |plays: &[Play]| {
        let open = plays.iter().filter(|play| !play.hidden);
        let needy = open.filter(|play| play.expects.iter().any(Expect::needs_solution));
        needy.map(|play| play.name.clone()).collect::<Vec<_>>()
    };
    let why = "a picture or `solution(...)` needs the solution, which students won't have";
    let (own, borrowed) = plays.split_at(file.tables("play")?.len());
    if !needy(own).is_empty() {
        return Err(file.blame(&format!(
            "{why}. Move it to a play with `hidden = true`, from these open plays: {:?}",
            needy(own)
        )));
    }
    if !needy(borrowed).is_empty() {
        let skip = [file.texts("skip")?.unwrap_or_default(), needy(borrowed)].concat();
        return Err(file.blame(&format!(
            "{why}, and some plays that come from the lesson or `also` have one. \
             Leave them out, with this above your first play:\nskip = {skip:#?}"
        )));
    }
    if plays.iter().all(|play| play.hidden) {
        return Err(file.blame("every play is hidden; students need an open one to check"));
    }
    Ok(())
}
