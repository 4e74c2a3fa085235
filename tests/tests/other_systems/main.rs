//! Windows builds under Wine and ARM builds under qemu, held against this machine's own.
//!
//! `.ci/run other_systems` installs what they need, and runs them.

mod wine;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use common::Vec2;
use course_tests::{
    Desktop, Lesson, assert_same_picture, cargo, example, keep_trying, root, run_headless,
    stdout_of,
};
use image::imageops::crop_imm;
use wine::Wine;

const WINDOWS: &str = "x86_64-pc-windows-gnu";
const ARM: &str = "aarch64-unknown-linux-gnu";

/// Builds the lessons, the test games and the course's tool, and gives the folder that they are in.
fn build(target: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
    let mut build = cargo();
    build.args(["build", "--bins", "-p", "lesson-*", "--target", target]);
    build.args(["-p", "course-tests", "--example", "noisy"]);
    if target == WINDOWS {
        build.args(["-p", "cargo-course", "--example", "probe"]);
    }
    let linker = "CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER";
    build.env(linker, "aarch64-linux-gnu-gcc");
    stdout_of(build.arg("--target-dir").arg(folder));
    folder.join(target).join("debug")
}

fn assert_same_demos(target: &str, run: impl Fn(&Path) -> Command) {
    let programs = build(target);
    let lessons = Lesson::all();
    assert!(!lessons.is_empty());
    for lesson in lessons {
        let play = |mut game: Command| {
            game.arg("--replay").arg(lesson.demo());
            run_headless(game, lesson.demo_ticks())
        };
        let (trace, frame) = play(run(&programs.join(&lesson.name)));
        let (our_trace, our_frame) = play(lesson.command());
        let name = format!("{}-{target}", lesson.name);
        for (row, our_row) in trace.split('\n').zip(our_trace.split('\n')) {
            assert_eq!(row, our_row, "{name}");
        }
        assert_eq!(trace.len(), our_trace.len(), "{name}");
        assert_same_picture(&name, &frame, &our_frame);
    }
    let ours = sound_of(Command::new(example("course-tests", "noisy")));
    let theirs = sound_of(run(&programs.join("examples/noisy")));
    assert!(theirs == ours, "the sound differs on {target}");
}

/// Every wave, a loop that changes pitch, and more than fits at once.
fn sound_of(mut game: Command) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let replay = "2 press Up\n9 press Enter\n50 press Space\n70 release Up";
    fs::write(folder.path().join("replay"), replay).unwrap();
    game.args("--ticks 90 --replay replay --sound a.wav".split(' '));
    stdout_of(game.current_dir(&folder));
    fs::read(folder.path().join("a.wav")).unwrap()
}

#[test]
#[ignore = "needs qemu"]
fn under_qemu_every_demo_has_the_same_trace_and_last_frame() {
    assert_same_demos(ARM, |program| {
        let mut qemu = Command::new("qemu-aarch64");
        qemu.args(["-L", "/usr/aarch64-linux-gnu"]).arg(program);
        qemu
    });
}

#[test]
#[ignore = "needs Wine"]
fn under_wine_every_demo_has_the_same_trace_and_last_frame() {
    let wine = Wine::start(None);
    assert_same_demos(WINDOWS, |program| wine.command(program));
}

#[test]
#[ignore = "needs Wine"]
fn under_wine_a_window_takes_clicks_drags_keys_a_new_size_and_alt_f4() {
    let probe = build(WINDOWS).join("examples/probe");
    // With no window manager, Alt-F4 reaches the program.
    let desktop = Desktop::start();
    let wine = Wine::start(Some(&desktop));
    let mut window = desktop.open_game(wine.command(&probe), "probe");
    let comes_to = |name: &str, value: f64| {
        window.wait_ticks(10);
        keep_trying(|| (window.trace().last()[name] == value).then_some(()));
        assert_eq!(window.trace().last()[name], value, "{name}");
    };

    let clicked = window.click_until(70, 80, |row| row["clicks"] == 1.0);
    let pointer = window.trace().row(clicked).position("mouse");
    assert_eq!(pointer, Vec2::new(70.0, 80.0));

    // A drag goes on outside the window, and ends there.
    desktop.xdotool("mousedown 1");
    comes_to("button", 1.0);
    window.point_at(800, 300);
    comes_to("mouse.x", 599.0);
    comes_to("button", 1.0);
    desktop.xdotool("mouseup 1");
    comes_to("button", 0.0);

    // One that begins outside is no click.
    desktop.xdotool("mousedown 1");
    window.point_at(300, 300);
    comes_to("mouse.x", 300.0);
    desktop.xdotool("mouseup 1");
    comes_to("clicks", 2.0);

    desktop.tap("space Left Return F4");
    desktop.xdotool("keydown w");
    comes_to("w", 1.0);
    desktop.xdotool("keyup w");
    comes_to("w", 0.0);
    comes_to("presses", 4.0);

    // Half as large again, with bars of 150 at the sides.
    window.resize(1200, 900);
    let clicked = window.click_until(150 + 300, 600, |row| row["clicks"] == 3.0);
    let pointer = window.trace().row(clicked).position("mouse");
    assert_eq!(pointer, Vec2::new(200.0, 400.0));

    desktop.tap("alt+F4");
    assert!(window.exit_status().success());
}

#[test]
#[ignore = "needs Wine"]
fn under_wine_a_window_shows_the_headless_frame() {
    let lesson = Lesson::named("01-window");
    let program = build(WINDOWS).join(&lesson.name);
    let frame = run_headless(lesson.command(), 1).1;
    let desktop = Desktop::start();
    let wine = Wine::start(Some(&desktop));
    let window = desktop.open_game(wine.command(&program), &lesson.name);
    window.resize(800, 600);
    let picture = || crop_imm(&window.screen(), 100, 0, 600, 600).to_image();
    keep_trying(|| (picture() == frame).then_some(()));
    assert_same_picture("window-under-wine", &picture(), &frame);
}

#[test]
#[ignore = "needs Wine"]
fn under_wine_with_no_desktop_the_advice_is_for_windows() {
    let lesson = build(WINDOWS).join("02-ball");
    let output = Wine::start(None).command(&lesson).output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1), "{message}");
    assert!(message.contains("On Windows"), "{message}");
    assert!(!message.contains("X11"), "{message}");
}

#[test]
#[ignore = "needs Wine"]
fn under_wine_the_tools_that_need_no_compiler_say_and_write_the_same() {
    let tool = build(WINDOWS).join("course");
    let wine = Wine::start(None);
    let [theirs, ours] = [(); 2].map(|()| copy_of_the_course());
    for line in [
        "--help",
        "list",
        "diff 4",
        "diff 2 5 --stat",
        "start pet --from 3",
        "diff work/pet 4 --output work/mouse.patch",
        "start 03-gravity",
        "exercises",
        "hint 03-gravity",
        "solution 03-gravity",
    ] {
        let said = |command: &mut Command, folder: &Path| {
            let text = stdout_of(command.args(line.split(' ')).current_dir(folder));
            String::from_utf8(text).unwrap().replace('\\', "/")
        };
        let mut our_tool = cargo();
        our_tool.args(["run", "--quiet", "-p", "cargo-course", "--manifest-path"]);
        our_tool.arg(root().join("Cargo.toml")).arg("--target-dir");
        our_tool.arg(tool.ancestors().nth(3).unwrap()).arg("--");
        assert_eq!(
            said(&mut wine.command(&tool), theirs.path()),
            said(&mut our_tool, ours.path()),
            "{line}"
        );
    }
    for file in ["mouse.patch", "pet/Cargo.toml", "pet/src/main.rs"] {
        let text = |course: &Path| fs::read_to_string(course.join("work").join(file)).unwrap();
        assert_eq!(text(theirs.path()), text(ours.path()), "{file}");
    }
}

/// For commands that write in `work/`.
fn copy_of_the_course() -> tempfile::TempDir {
    let copy = tempfile::tempdir().unwrap();
    let files = stdout_of(Command::new("git").arg("ls-files").current_dir(root()));
    for file in String::from_utf8(files).unwrap().lines() {
        let to = copy.path().join(file);
        fs::create_dir_all(to.parent().unwrap()).unwrap();
        fs::copy(root().join(file), to).unwrap();
    }
    copy
}
