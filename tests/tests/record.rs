//! `--record` with no window, which tidies a replay.

use std::fs;
use std::path::Path;
use std::process::Output;

use course_tests::{Lesson, run_headless};

fn goal(folder: &Path, options: &str) -> Output {
    let mut command = Lesson::named("05-goal").command();
    command.current_dir(folder).args(options.split(' '));
    command.output().unwrap()
}

#[test]
fn it_is_tidy_and_keeps_the_seed_and_every_setting() {
    let folder = tempfile::tempdir().unwrap();
    let typed = "\u{feff}30  CLICK 120.0\t200 # go\r\n\r\n10 press space\r\n20 wait\r\n\
                 seed 7\r\n0 set drag=0\r\n41 release Space\r\n";
    fs::write(folder.path().join("typed"), typed).unwrap();
    let options = "--ticks 40 --replay typed --record tidy --set gravity=0.1 --set ball.x=99.5";
    assert!(goal(folder.path(), options).status.success());
    assert_eq!(
        fs::read_to_string(folder.path().join("tidy")).unwrap(),
        "# A recording of 05-goal\nseed 7\n0 set drag 0\n0 set gravity 0.1\n0 set ball.x 99.5\n\
         10 press Space\n30 click 120 200\n40 wait\n"
    );
}

#[test]
fn every_demo_comes_back_as_the_same_run_and_the_same_file() {
    for lesson in Lesson::all() {
        let folder = tempfile::tempdir().unwrap();
        let [first, second] = ["first", "second"].map(|name| folder.path().join(name));
        let run = |from: &Path, to: &Path| {
            let mut command = lesson.command();
            command.arg("--replay").arg(from).arg("--record").arg(to);
            let (trace, frame) = run_headless(command, lesson.demo_ticks());
            (trace, frame, fs::read(to).unwrap())
        };
        let same = run(&lesson.demo(), &first) == run(&first, &second);
        assert!(same, "{}", lesson.name);
    }
}

#[test]
fn it_replaces_nothing_but_an_empty_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name| folder.path().join(name);
    fs::write(file("old"), "5 wait\n").unwrap();
    for (options, cause) in [
        ("--record old", "would overwrite old"),
        ("--record old --replay old", "would overwrite old"),
        ("--record .", "would overwrite"),
        ("--record -", "name of a file"),
        ("--record nowhere/new", "cannot write"),
        ("--record new --trace new", "both name"),
        ("--record new --set nonsense=1", "nonsense"),
    ] {
        let output = goal(folder.path(), &format!("--ticks 1 {options}"));
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(2), "{options}: {message}");
        assert!(message.contains(cause), "{options}: {message}");
    }
    assert_eq!(fs::read_to_string(file("old")).unwrap(), "5 wait\n");
    assert!(!file("new").exists());

    fs::write(file("empty"), "").unwrap();
    goal(folder.path(), "--ticks 1 --record empty");
    let text = fs::read_to_string(file("empty")).unwrap();
    assert!(text.ends_with("seed 0\n1 wait\n"), "{text}");
}

#[test]
fn the_options_for_a_window_change_nothing_without_one() {
    let lesson = Lesson::named("05-goal");
    let mut command = lesson.command();
    command.args(["--pause-at", "5", "--scale", "2"]);
    assert!(run_headless(command, 20) == run_headless(lesson.command(), 20));
}
