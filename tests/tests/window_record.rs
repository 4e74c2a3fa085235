//! `--record` in a real window: what was played is played again, however the program ended.
//!
//! Run them on Linux with `cargo test --test window_record -- --ignored --test-threads=1`.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use course_tests::{Desktop, Lesson, example, run_headless, stdout_of};

#[test]
#[ignore = "needs Xvfb"]
fn a_game_with_pauses_rewinds_and_a_restart_replays_to_the_same_trace() {
    let desktop = Desktop::start();
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.replay");
    let lesson = Lesson::named("06-pong");
    let mut command = lesson.command();
    command.args("--scale 1.5 --set paddle.w=80 --set score=3 --record".split(' '));
    command.arg(&file);
    let mut window = desktop.open_rewindable(command, &lesson.name);
    // Puts the pointer at this x in the game, and waits for the paddle's middle to follow.
    let steer = |x: i32| {
        window.point_at(x * 3 / 2, 500);
        window.wait_for(|row| row["paddle.x"] == f64::from(x - 40));
    };

    steer(150);
    desktop.tap("space");
    steer(160);
    desktop.tap("p BackSpace");
    assert_eq!(window.settle(), 0);
    window.point_at(690, 405);
    desktop.tap("p");
    // The pointer is on the Start button.
    window.click_until(690, 405, |row| row["playing"] == 1.0);
    steer(200);
    let before = window.tick();
    steer(222);
    let paused = window.pause();
    desktop.tap(&"Left ".repeat(paused - before + 2));
    desktop.tap("Right Right");
    assert_eq!(window.settle(), before);
    window.point_at(361, 500);
    window.settle();
    desktop.tap("p a");
    window.wait_ticks(5);
    steer(260);
    desktop.tap("Escape");
    assert!(window.exit_status().success());

    let text = fs::read_to_string(&file).unwrap();
    for kept in ["0 set paddle.w 80", "press Mouse", "move 240.67 333.33"] {
        assert!(text.contains(kept), "no {kept} in {text}");
    }
    for dropped in ["seed 0\n", "Space", "Left", "move 160 ", "move 222 "] {
        assert!(!text.contains(dropped), "{dropped} is in {text}");
    }
    assert_eq!(length(&file), window.tick());
    assert_eq!(replay(&lesson, &file, window.tick()), window.printed());
}

#[test]
#[ignore = "needs Xvfb"]
fn it_survives_esc_closing_the_window_and_ctrl_c() {
    let lesson = Lesson::named("04-mouse");
    let desktop = Desktop::with_window_manager();
    for ending in ["Escape", "alt+F4", "Ctrl-C"] {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("game.replay");
        let mut command = interruptible(&lesson);
        command.args(["--set", "ball.vx=0", "--record"]).arg(&file);
        let mut window = desktop.open_rewindable(command, &lesson.name);
        window.click_until(100, 100, |row| row["ball.vx"] != 0.0);
        match ending {
            "Ctrl-C" => window.interrupt(),
            keys => _ = desktop.xdotool(&format!("key {keys}")),
        }
        assert_eq!(window.exit_status().success(), ending != "Ctrl-C");
        // Ctrl-C may come after a tick is recorded and before it is traced.
        assert!(length(&file) >= window.tick(), "{ending}");
        let again = replay(&lesson, &file, window.tick());
        assert_eq!(again, window.printed(), "{ending}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn after_a_rewind_the_trace_ends_on_the_screen_and_the_recording_at_the_latest_tick() {
    let desktop = Desktop::start();
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.replay");
    let lesson = Lesson::named("03-gravity");
    let mut command = interruptible(&lesson);
    command.args(["--pause-at", "100", "--record"]).arg(&file);
    let mut window = desktop.open_rewindable(command, &lesson.name);
    window.wait_at(100);
    desktop.tap("Left Left Left");
    window.settle();
    window.interrupt();
    window.exit_status();
    assert_eq!((window.tick(), length(&file)), (97, 100));
}

#[test]
#[ignore = "needs Xvfb"]
fn it_survives_a_panic_and_replays_to_the_same_panic() {
    let desktop = Desktop::start();
    let folder = tempfile::tempdir().unwrap();
    let [file, errors] = ["game.replay", "errors"].map(|name| folder.path().join(name));
    let program = example("course-tests", "fragile");
    let mut command = Command::new(&program);
    command.arg("--record").arg(&file);
    command.stderr(File::create(&errors).unwrap());
    let mut window = desktop.open_game(command, "fragile");
    desktop.tap("space");
    window.wait_for(|row| row["presses"] == 1.0);
    desktop.tap("space");
    assert_eq!(window.exit_status().code(), Some(101));

    let ticks = length(&file).to_string();
    let mut again = Command::new(&program);
    again.args(["--ticks", &ticks, "--replay"]).arg(&file);
    let output = again.output().unwrap();
    assert_eq!(output.status.code(), Some(101));
    for bytes in [fs::read(errors).unwrap(), output.stderr] {
        let message = String::from_utf8(bytes).unwrap();
        let panic = format!("broke at the age of {ticks}\n");
        assert!(message.contains(&panic), "{message}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_restart_keeps_the_earlier_take_beside_the_recording() {
    let desktop = Desktop::start();
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str| folder.path().join(name);
    fs::write(file("b.take-1.replay"), "mine").unwrap();
    let lesson = Lesson::named("04-mouse");
    let mut command = lesson.command();
    command.args(["--set", "ball.vx=0", "--record"]);
    command.arg(file("b.replay"));
    command.stderr(File::create(file("said")).unwrap());
    let mut window = desktop.open_rewindable(command, &lesson.name);
    window.click_until(100, 100, |row| row["ball.vx"] != 0.0);
    let (ticks, played) = (window.pause(), window.printed());
    desktop.tap("BackSpace BackSpace Escape");
    assert!(window.exit_status().success());

    assert_eq!(replay(&lesson, &file("b.take-2.replay"), ticks), played);
    assert_eq!(length(&file("b.replay")), 0);
    assert_eq!(fs::read_to_string(file("b.take-1.replay")).unwrap(), "mine");
    let said = fs::read_to_string(file("said")).unwrap();
    assert!(said.ends_with("b.take-2.replay\n") && said.lines().count() == 1);
}

#[test]
#[ignore = "needs Xvfb"]
fn ctrl_c_gives_the_pictures_of_the_run_so_far() {
    let desktop = Desktop::start();
    let folder = tempfile::tempdir().unwrap();
    let lesson = Lesson::named("03-gravity");
    let with_pictures = |mut command: Command, name: &str| {
        let files = ["gif", "png"].map(|kind| folder.path().join(name).with_extension(kind));
        command.arg("--gif").arg(&files[0]);
        command.arg("--screenshot").arg(&files[1]);
        (command, move || {
            files.each_ref().map(|file| fs::read(file).unwrap())
        })
    };
    let (mut command, interrupted) = with_pictures(interruptible(&lesson), "interrupted");
    command.args(["--pause-at", "100"]);
    let mut window = desktop.open_rewindable(command, &lesson.name);
    window.wait_at(100);
    desktop.tap("Left Left Left");
    window.settle();
    window.interrupt();
    assert_eq!(window.exit_status().code(), Some(130));
    let (mut command, expected) = with_pictures(lesson.command(), "expected");
    stdout_of(command.args(["--ticks", "97"]));
    assert!(interrupted() == expected());
}

/// A command for a lesson that hears Ctrl-C, which a shell's background jobs inherit as ignored.
fn interruptible(lesson: &Lesson) -> Command {
    let mut command = Command::new("env");
    command.arg("--default-signal=INT").arg(lesson.binary());
    command
}

/// The N of a recording's last line, which must be `N wait`.
fn length(recording: &Path) -> usize {
    let text = fs::read_to_string(recording).unwrap();
    let last = text.lines().last().unwrap();
    last.strip_suffix(" wait").unwrap().parse().unwrap()
}

/// The trace of a recording, played with no window and no other option.
fn replay(lesson: &Lesson, recording: &Path, ticks: usize) -> String {
    let mut command = lesson.command();
    command.arg("--replay").arg(recording);
    run_headless(command, ticks).0
}
