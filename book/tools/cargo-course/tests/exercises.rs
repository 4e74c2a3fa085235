//! The exercise commands, as a student and an instructor use them.

mod support;

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use course::{Kind, Source};
use support::{Ran, Sandbox, real_course};

const HUNT: &str = "shivering-ball";
const MAIN: &str = "work/shivering-ball/src/main.rs";
const MOVE: &str = "self.ball.position += self.ball.velocity;";

fn solution() -> String {
    real_course()
        .exercise(HUNT)
        .unwrap()
        .solution()
        .unwrap()
        .files["src/main.rs"]
        .clone()
}

/// The solution, with `code` run at the start of its third tick.
fn with_third_tick(code: &str) -> String {
    assert!(solution().contains(MOVE));
    let count = "static TICKS: std::sync::Mutex<u32> = std::sync::Mutex::new(0); *TICKS.lock().unwrap() += 1;";
    solution().replace(
        MOVE,
        &format!("{count} if *TICKS.lock().unwrap() == 3 {{ {code} }} {MOVE}"),
    )
}

#[track_caller]
fn assert_fails(ran: &Ran, words: &[&str]) {
    assert_eq!(ran.status, Some(1), "{ran:?}");
    assert!(
        ran.out.lines().last().unwrap().starts_with("FAIL "),
        "{}",
        ran.out
    );
    for word in words {
        assert!(ran.out.contains(word), "no `{word}` in: {}", ran.out);
    }
}

#[test]
fn the_course_has_its_hunts_and_extensions_and_no_bug_without_a_hunt() {
    for (lesson, number) in real_course().lessons.iter().zip(1..=18) {
        let kinds: Vec<Kind> = lesson
            .exercises()
            .unwrap()
            .iter()
            .map(|exercise| exercise.kind)
            .collect();
        assert!(kinds.contains(&Kind::BugHunt), "{}", lesson.name);
        assert!(
            number == 1 || kinds.contains(&Kind::Extension),
            "{}",
            lesson.name
        );
        assert_eq!(
            course::list(&lesson.folder.join("exercises"))
                .unwrap()
                .len(),
            kinds.len()
        );
    }
}

#[test]
fn start_prints_the_task_and_the_solution_turns_its_code_into_the_lesson() {
    let sandbox = Sandbox::new();
    let exercise = real_course().exercise(HUNT).unwrap();
    assert!(
        sandbox
            .course("start Shivering-Ball")
            .ok()
            .out
            .contains(&exercise.task)
    );
    let starter = Source::read(&sandbox.root.join("work").join(HUNT)).unwrap();
    let patch = sandbox.course("solution shivering-ball").ok().out;
    assert_ne!(starter.files["src/main.rs"], solution());
    assert_eq!(
        starter.patched(&patch).unwrap().files["src/main.rs"],
        solution()
    );
    for command in ["start", "hint", "solution"] {
        sandbox
            .course(&format!("{command} shivring-ball"))
            .refused(HUNT);
    }
}

#[test]
fn each_request_gives_one_more_hint() {
    let sandbox = Sandbox::new();
    let hints = real_course().exercise(HUNT).unwrap().hints;
    for asked in 1..=hints.len() + 1 {
        let out = sandbox.course("hint shivering-ball").ok().out;
        assert_eq!(
            hints.iter().filter(|hint| out.contains(*hint)).count(),
            asked.min(hints.len())
        );
    }
}

#[test]
#[ignore = "compiles a crate"]
fn a_check_explains_a_failure_then_passes_the_mend_and_remembers() {
    let sandbox = Sandbox::for_compiling();
    let list = || sandbox.course("exercises").ok().out;
    assert!(list().ends_with("Next: cargo course start 01-window\n"));
    sandbox
        .course("check shivering-ball")
        .refused("cargo course start shivering-ball");
    sandbox.course("start shivering-ball").ok();
    assert!(list().ends_with("Next: cargo course check shivering-ball\n"));

    let failed = sandbox.course("check shivering-ball");
    assert_fails(&failed, &["Expected ", "At tick "]);
    let after = |words: &str| {
        failed
            .out
            .split_once(words)
            .unwrap()
            .1
            .lines()
            .next()
            .unwrap()
    };
    let picture = std::fs::read(sandbox.root.join(after("beside a right one: "))).unwrap();
    assert!(u32::from_be_bytes(picture[16..20].try_into().unwrap()) > 2 * 600);
    let tick: usize = after("At tick ")
        .split(',')
        .next()
        .unwrap()
        .parse()
        .unwrap();
    assert_eq!(after("--pause-at "), (tick - 1).to_string());
    sandbox
        .cargo(&format!("{} --ticks 1", after("  cargo ")))
        .ok();

    sandbox.write(MAIN, &solution());
    assert!(
        sandbox
            .course("check shivering-ball")
            .ok()
            .out
            .contains("\nPASS shivering-ball")
    );
    assert!(
        list()
            .lines()
            .any(|line| line.split_whitespace().take(2).eq(["done", HUNT]))
    );
}

#[test]
#[ignore = "compiles a crate"]
fn whatever_a_game_does_it_gets_its_proper_answer() {
    let sandbox = Sandbox::for_compiling();
    sandbox.course("start shivering-ball").ok();
    let check = |code: &str| {
        sandbox.write(MAIN, code);
        sandbox.course("check shivering-ball")
    };
    for (code, words) in [
        (
            "let x: u8 = 1.5;",
            &["does not compile", "mismatched types", MAIN][..],
        ),
        (
            "panic!(\"oh no\");",
            &["At tick 3, it panicked at", MAIN, "oh no"],
        ),
        ("loop {}", &["At tick 3", "endless loop"]),
        (
            "loop { println!(\"{:999}\", 1); }",
            &["At tick 3", "endless loop"],
        ),
        ("std::process::exit(0);", &["At tick 3", "ended early"]),
        (
            "self.ball.position.x = f64::NAN; self.ball.velocity.x = f64::NAN;",
            &["At tick 3", "not a number"],
        ),
    ] {
        assert_fails(&check(&with_third_tick(code)), words);
    }
    assert_fails(&check("fn main() {}"), &["common::run"]);
    assert_fails(
        &check(&solution().replace("\"ball\"", "\"orb\"")),
        &["`inspect` to list `ball."],
    );
    let chatty = check(&with_third_tick("println!(\"1,2,3\"); dbg!(4);")).ok();
    assert!(
        chatty.out.contains("\"1,2,3\". The check ignores"),
        "{}",
        chatty.out
    );
}

#[test]
#[ignore = "compiles a crate"]
fn watching_checks_again_after_an_edit() {
    let sandbox = Sandbox::for_compiling();
    sandbox.course("start shivering-ball").ok();
    let mut command = sandbox.tool();
    let mut child = command
        .args(["check", HUNT, "--watch"])
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap);
    let mut verdict = || {
        lines
            .find(|line| line.starts_with("PASS") || line.starts_with("FAIL"))
            .unwrap()
    };
    assert!(verdict().starts_with("FAIL"));
    sandbox.write(MAIN, &solution());
    assert!(verdict().starts_with("PASS"));
    // With nobody reading, it ends after its next check.
    drop(lines);
    sandbox.write(MAIN, &(solution() + "\n"));
    assert!(child.wait().unwrap().success());
}
