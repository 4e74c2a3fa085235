//! What a game receives from a real mouse and keyboard, as counted by `examples/probe.rs`.
//!
//! Run them on Linux with `cargo test --test window_input -- --ignored --test-threads=1`.

use std::fs;
use std::process::Command;

use common::Vec2;
use course_tests::{Desktop, Lesson, Window, example, keep_trying};

fn probe() -> Command {
    Command::new(example("course-tests", "probe"))
}

/// A count of the probe's, once the input already sent has had time to arrive.
fn settled(window: &Window, name: &str) -> f64 {
    window.wait_ticks(10);
    window.trace().last()[name]
}

#[test]
#[ignore = "needs Xvfb"]
fn at_least_95_of_100_short_clicks_arrive() {
    let desktop = Desktop::start();
    let window = desktop.open_game(probe(), "probe");
    window.point_at(200, 200);
    // A busy machine can keep the game off the processor for a whole click, so there are several
    // rounds. Looking at the mouse only once a frame would catch about 40 in every one of them.
    let mut rounds = Vec::new();
    let passed = (0..8).any(|_| {
        let before = settled(&window, "clicks");
        desktop.xdotool(&"mousedown 1 sleep 0.005 mouseup 1 sleep 0.023 ".repeat(100));
        let caught = settled(&window, "clicks") - before;
        assert!(caught <= 100.0, "100 clicks were counted as {caught}");
        rounds.push(caught);
        caught >= 95.0
    });
    println!("caught {rounds:?} of 100");
    assert!(passed);
}

#[test]
#[ignore = "needs Xvfb"]
fn every_key_tap_arrives_however_short() {
    let desktop = Desktop::start();
    let window = desktop.open_game(probe(), "probe");
    let taps = ["space", "Left", "Left", "w", "Return"];
    let taps = taps.map(|key| format!("key --delay 0 {key} sleep 0.023 "));
    desktop.xdotool(&taps.concat().repeat(20));
    assert_eq!(settled(&window, "presses"), 100.0);
    assert_eq!(settled(&window, "left"), 0.0);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_held_key_is_one_press_although_it_repeats() {
    let desktop = Desktop::start();
    let window = desktop.open_game(probe(), "probe");
    desktop.xdotool("keydown Left");
    let pressed = window.wait_for(|row| row["left"] == 1.0);
    // Xvfb starts repeating a key after 40 ticks.
    window.wait_ticks(90);
    for row in window.trace().rows().skip(pressed) {
        assert_eq!((row["left"], row["presses"]), (1.0, 1.0), "{row}");
    }
    desktop.xdotool("keyup Left");
    window.wait_for(|row| row.tick() > pressed && row["left"] == 0.0);
}

#[test]
#[ignore = "needs Xvfb"]
fn keys_are_released_when_another_window_takes_the_keyboard() {
    let desktop = Desktop::start();
    let other = desktop.open(&Lesson::named("01-window"), "");
    let window = desktop.open_game(probe(), "probe");
    desktop.xdotool("keydown Left");
    let pressed = window.wait_for(|row| row["left"] == 1.0);

    other.focus();
    // Only the other window hears of this.
    desktop.xdotool("keyup Left");
    window.wait_for(|row| row.tick() > pressed && row["left"] == 0.0);

    window.focus();
    assert_eq!(settled(&window, "left"), 0.0);
    desktop.xdotool("key Left");
    assert_eq!(settled(&window, "presses"), 2.0);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_player_takes_over_when_a_replay_ends() {
    let folder = tempfile::tempdir().unwrap();
    let replay = folder.path().join("short.replay");
    fs::write(&replay, "1 move 10 20\n120 wait\n").unwrap();
    let mut command = probe();
    command.arg("--replay").arg(replay);

    let desktop = Desktop::start();
    let window = desktop.open_game(command, "probe");
    window.point_at(400, 500);
    window.wait_for(|row| row.tick() > 120);
    for row in window.trace().rows().take(121).skip(1) {
        assert_eq!(row.position("mouse"), Vec2::new(10.0, 20.0), "{row}");
    }
    let clicked = window.click_until(70, 80, |row| row["clicks"] == 1.0);
    let pointer = window.trace().row(clicked).position("mouse");
    assert_eq!(pointer, Vec2::new(70.0, 80.0));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_pointer_counts_only_once_it_has_been_over_the_game() {
    let desktop = Desktop::with_window_manager();
    desktop.xdotool("mousemove 9999 9999");
    let window = desktop.open_game(probe(), "probe");
    window.wait_ticks(10);
    assert!(
        window
            .trace()
            .rows()
            .skip(1)
            .all(|row| row.position("mouse") == Vec2::splat(300.0))
    );
    window.point_at(200, 100);
    window.wait_for(|row| row.position("mouse") == Vec2::new(200.0, 100.0));
    desktop.xdotool("mousemove 9999 9999");
    window.wait_for(|row| row.position("mouse") == Vec2::splat(599.0));
}

#[test]
#[ignore = "needs Xvfb"]
fn clicks_land_on_what_is_under_the_pointer_at_any_size() {
    let desktop = Desktop::start();
    let window = desktop.open_game(probe(), "probe");
    // Half as large again, with bars of 150 at the sides; then half the size, with 100 above.
    for (width, height, x, y) in [(1200, 900, 150 + 300, 600), (300, 500, 100, 100 + 200)] {
        window.resize(width, height);
        let before = settled(&window, "clicks");
        let clicked = window.click_until(x, y, |row| row["clicks"] > before);
        let pointer = window.trace().row(clicked).position("mouse");
        assert_eq!(pointer, Vec2::new(200.0, 400.0));
    }
    window.point_at(100, 50);
    desktop.xdotool("mousedown 1");
    assert_eq!(settled(&window, "clicks"), 2.0, "a bar was clicked");
    assert_eq!(settled(&window, "mouse.y"), 0.0);
}

// xdotool takes a number as the code of a key. These are named as on a US keyboard.
const Q: u8 = 24;
const W: u8 = 25;
const P: u8 = 33;
const S: u8 = 39;
const Z: u8 = 52;

#[test]
#[ignore = "needs Xvfb"]
fn a_letter_is_where_the_layout_has_it_or_else_where_a_us_keyboard_does() {
    let desktop = Desktop::start();
    // Hebrew has an apostrophe on that key, and French a Z.
    for (layout, w) in [("ru", W), ("ru,us", W), ("gr", W), ("il", W), ("fr", Z)] {
        desktop.set_layout(layout);
        let window = desktop.open_game(probe(), "probe");
        desktop.xdotool(&format!("keydown {w}"));
        window.wait_for(|row| row["w"] == 1.0);
        // Long enough for the key to repeat.
        window.wait_ticks(50);
        assert_eq!(settled(&window, "w"), 1.0, "{layout}");
        desktop.xdotool(&format!("keyup {w}"));
        desktop.tap(&Q.to_string());
        assert_eq!(settled(&window, "w"), 0.0, "{layout}");
        assert_eq!(settled(&window, "presses"), 2.0, "{layout}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn versus_can_be_played_and_paused_after_a_change_to_a_russian_layout() {
    let desktop = Desktop::start();
    let lesson = Lesson::named("09-versus");
    let window = desktop.open_rewindable(lesson.command(), &lesson.name);
    desktop.tap("q space");
    window.wait_ticks(10);
    desktop.set_layout("ru");
    for (key, direction) in [(W, -1.0), (S, 1.0)] {
        let (start, y) = (window.tick(), window.trace().last()["left.y"]);
        desktop.xdotool(&format!("keydown {key}"));
        window.wait_for(|row| row.tick() > start && (row["left.y"] - y) * direction > 30.0);
        desktop.xdotool(&format!("keyup {key}"));
    }
    desktop.tap(&P.to_string());
    // Only a paused game steps back.
    let went_back = || {
        let before = window.tick();
        desktop.xdotool("key Left sleep 0.1");
        (window.tick() < before).then_some(())
    };
    keep_trying(went_back).expect("P did not pause");
}
