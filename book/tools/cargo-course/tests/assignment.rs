//! An exercise whose solution isn't published, as a student meets it.

mod support;

use support::{Sandbox, real_course};

#[test]
fn it_is_listed_started_and_hinted_at_and_promises_no_solution() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "lessons/03-gravity/exercises/gale/exercise.toml",
        "task = 'Add a gale.'\nhints = ['Look at gravity.']",
    );
    assert!(sandbox.course("exercises").ok().out.contains("gale"));
    assert!(
        sandbox
            .course("start gale")
            .ok()
            .out
            .contains("Add a gale.")
    );
    let lesson = real_course().lesson("3").unwrap().source().unwrap();
    assert_eq!(
        sandbox.read("work/gale/src/main.rs"),
        lesson.files["src/main.rs"]
    );
    let hint = sandbox.course("hint gale").ok().out;
    assert!(hint.contains("Look at gravity.") && !hint.contains("solution"));
    assert!(
        sandbox
            .course("solution gale")
            .ok()
            .out
            .contains("isn't published")
    );
}
