//! `cargo course carry`, in a copy of the lessons that is a Git repository.

mod support;

use course::Course;
use support::Sandbox;

const GRAVITY: &str = "lessons/03-gravity/src/main.rs";

fn committed() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.git("init").ok();
    sandbox.write(".gitignore", "/work/\n");
    commit(&sandbox);
    sandbox
}

fn commit(sandbox: &Sandbox) {
    sandbox.git("add .").ok();
    sandbox
        .git("-c user.name=a -c user.email=a@example.com commit -qm a")
        .ok();
}

#[track_caller]
fn replace(sandbox: &Sandbox, path: &str, from: &str, to: &str) {
    let text = sandbox.read(path);
    assert!(text.contains(from), "{path} has no {from}");
    sandbox.write(path, &text.replace(from, to));
}

/// The Rust of every lesson, and of every patch applied to its lesson.
fn all_versions(sandbox: &Sandbox) -> Vec<String> {
    let mut versions = Vec::new();
    for lesson in Course::around(&sandbox.root).unwrap().lessons {
        versions.extend(lesson.source().unwrap().files.into_values());
        for folder in course::list(&lesson.folder.join("exercises")).unwrap() {
            for path in course::list(&folder).unwrap() {
                if course::name_of(&path).ends_with(".patch") {
                    versions.extend(lesson.with_patch(&path).unwrap().files.into_values());
                }
            }
        }
    }
    versions
}

#[test]
#[ignore = "needs git"]
fn a_comment_or_a_name_reaches_every_descendant_and_patch() {
    for (from, to) in [
        ("/// How far it moves in one tick.", "/// Its step."),
        ("bounce_off_walls", "rebound"),
    ] {
        let sandbox = committed();
        let before = all_versions(&sandbox);
        replace(&sandbox, "lessons/02-ball/src/main.rs", from, to);
        sandbox.course("carry 2").ok();
        let after = all_versions(&sandbox);
        assert!(
            before.iter().map(|text| text.replace(from, to)).eq(after),
            "{from}"
        );
        assert!(
            sandbox
                .course("carry 2")
                .ok()
                .out
                .contains("nothing to carry")
        );
    }
}

#[test]
#[ignore = "needs git"]
fn a_conflict_is_named_changes_nothing_and_can_be_settled() {
    let sandbox = committed();
    replace(
        &sandbox,
        "lessons/05-goal/src/main.rs",
        "gravity: 0.5",
        "gravity: 0.75",
    );
    commit(&sandbox);
    replace(&sandbox, GRAVITY, "gravity: 0.5", "gravity: 0.25");
    let ran = sandbox.course("carry 3");
    assert_eq!(ran.status, Some(1));
    assert_eq!(
        sandbox.git("status --porcelain").ok().out,
        format!(" M {GRAVITY}\n")
    );

    let copy = ran
        .err
        .split_once("lessons/05-goal, src/main.rs: ")
        .unwrap()
        .1;
    let settled = sandbox
        .read("lessons/05-goal/src/main.rs")
        .replace("0.75", "0.375");
    sandbox.write(copy.lines().next().unwrap(), &settled);
    sandbox.course("carry 3").ok();
    assert!(
        sandbox
            .read("lessons/04-mouse/src/main.rs")
            .contains("gravity: 0.25")
    );
    assert_eq!(sandbox.read("lessons/05-goal/src/main.rs"), settled);
    all_versions(&sandbox);
}

#[test]
#[ignore = "needs git"]
fn after_a_pull_it_mends_a_patch_of_your_own() {
    let sandbox = committed();
    let (theirs, mine) = (
        "lessons/03-gravity/exercises/wind/solution.patch",
        "lessons/03-gravity/exercises/mine/solution.patch",
    );
    let old_patch = sandbox.read(theirs);
    replace(&sandbox, GRAVITY, "bounciness", "spring");
    sandbox.course("carry 3").ok();
    commit(&sandbox);
    // As if it had been in the first commit, and the pull had left it alone.
    sandbox.write(mine, &old_patch);
    assert!(
        sandbox
            .course("carry 3 --since HEAD~1")
            .ok()
            .out
            .contains(mine)
    );
    assert_eq!(sandbox.read(mine), sandbox.read(theirs));
}
