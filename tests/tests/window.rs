//! The lessons in real windows: what they show, how they are played and how they end.
//!
//! Run them on Linux with `cargo test --test window -- --ignored --test-threads=1`.

use std::process::Command;
use std::time::{Duration, Instant};
use std::{fs, thread};

use common::Vec2;
use course_tests::{
    Desktop, Lesson, Trace, Window, assert_near, assert_same_picture, example, keep_trying,
    load_picture, run_headless,
};
use image::{Rgb, RgbImage, imageops};

/// Leaves the ball hanging at (300, 300) until it is thrown.
const STILL: &str = "--set gravity=0 --set drag=0 --set ball.vx=0";

#[test]
#[ignore = "needs Xvfb"]
fn every_lesson_opens_under_its_name_and_shows_the_headless_frame() {
    let desktop = Desktop::start();
    let folder = tempfile::tempdir().unwrap();
    for lesson in Lesson::all() {
        // A replay that goes on for an hour keeps the real pointer out of the game.
        let replay = folder.path().join(&lesson.name);
        let demo = fs::read_to_string(lesson.demo()).unwrap();
        fs::write(&replay, demo + "\n216000 wait\n").unwrap();
        let game = || {
            let mut command = lesson.command();
            command.args(["--seed", "1", "--replay"]).arg(&replay);
            command
        };
        let window = desktop.open_game(game(), &lesson.name);
        window.wait_ticks(30);
        // A stall may fall between tracing a tick and showing it, so try until one doesn't.
        assert_comes_to_match(&lesson.name, || {
            let (screen, tick) = window.stalled(|| (window.screen(), window.tick()));
            (screen, run_headless(game(), tick).1)
        });
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn bare_shows_the_background_and_the_border() {
    let expected = RgbImage::from_fn(600, 600, |x, y| match x.min(y).min(599 - x.max(y)) {
        2 => Rgb([64, 64, 64]),
        _ => Rgb([220, 230, 230]),
    });
    let desktop = Desktop::start();
    let mut bare = Command::new(example("lesson-01-window", "bare"));
    bare.env("XMODIFIERS", "@im=ibus");
    let mut window = desktop.open_program(bare, "bare.*");
    assert_comes_to_match("bare", || (window.screen(), expected.clone()));
    desktop.xdotool("keydown Escape");
    assert!(window.exit_status().success());
}

#[test]
#[ignore = "needs Xvfb"]
fn a_click_throws_the_ball_a_tenth_of_the_way_whatever_the_title_bar() {
    let desktop = Desktop::with_window_manager();
    let window = desktop.open(&Lesson::named("04-mouse"), STILL);
    assert_throw(&window, 340, 240, Vec2::new(4.0, -6.0));
}

#[test]
#[ignore = "needs Xvfb"]
fn scale_enlarges_the_picture_and_maps_the_pointer_back() {
    let desktop = Desktop::start();
    let window = desktop.open(&Lesson::named("04-mouse"), &format!("{STILL} --scale 1.5"));
    assert_eq!(window.screen().dimensions(), (900, 900));
    // The ball's radius is now 37.5, about (450, 450).
    let ball_is_large = || {
        let screen = window.screen();
        let is_ball = |x| screen[(x, 450)] != Rgb([220, 230, 230]);
        ([408, 416, 484, 492].map(is_ball) == [false, true, true, false]).then_some(())
    };
    keep_trying(ball_is_large).expect("the ball is not 75 across, in the middle");
    // That is (340, 240) to the game.
    assert_throw(&window, 510, 360, Vec2::new(4.0, -6.0));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_resized_window_shows_the_picture_sharp_and_in_shape() {
    let lesson = Lesson::named("01-window");
    let frame = run_headless(lesson.command(), 1).1;
    let desktop = Desktop::start();
    let window = desktop.open(&lesson, "");
    for (width, height, times) in [(1500, 1200, 2), (600, 800, 1), (600, 600, 1)] {
        window.resize(width, height);
        let (left, top) = ((width - 600 * times) / 2, (height - 600 * times) / 2);
        let large = imageops::resize(&frame, 600 * times, 600 * times, imageops::Nearest);
        let mut expected = RgbImage::new(width, height);
        imageops::replace(&mut expected, &large, left.into(), top.into());
        assert_comes_to_match("resized", || (window.screen(), expected.clone()));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_double_click_on_the_title_bar_maximises_the_window() {
    let desktop = Desktop::with_window_manager();
    let window = desktop.open(&Lesson::named("04-mouse"), STILL);
    window.point_at(300, -10);
    desktop.xdotool("click --repeat 2 --delay 50 1");
    keep_trying(|| (window.screen().width() == 1920).then_some(())).expect("it did not grow");
    window.wait_ticks(10);
    let height = window.screen().height() as i32;
    // The picture is a square in the middle, so this is 200 pixels above the ball's centre.
    let thrown = window.click_until(960, height / 6, |row| row["ball.vy"] != 0.0);
    let velocity = window.trace().row(thrown).velocity("ball");
    assert_near(velocity.x, 0.0, 0.1);
    assert_near(velocity.y, -20.0, 0.1);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_goal_can_be_won_and_restarted() {
    let desktop = Desktop::start();
    // A target that starts in the middle stays there, so the throw needs no timing.
    let options = format!("{STILL} --set target.x=300");
    let window = desktop.open(&Lesson::named("05-goal"), &options);
    assert_eq!(window.trace().last()["won"], 0.0);

    let won = window.click_until(300, 100, |row| row["won"] == 1.0);
    let trace = window.trace();
    assert_eq!(trace.last()["won"], 1.0);
    assert_eq!(
        trace.last().position("ball"),
        trace.row(won).position("ball")
    );

    let restarted = window.click_until(50, 500, |row| row["won"] == 0.0);
    let trace = window.trace();
    let row = trace.row(restarted);
    assert_eq!(row.position("ball"), Vec2::new(300.0, 300.0));
    assert_eq!(row.velocity("ball"), Vec2::new(5.0, 0.0));
}

#[test]
#[ignore = "needs Xvfb"]
fn there_is_no_leap_after_a_stall() {
    let desktop = Desktop::start();
    let window = desktop.open(&Lesson::named("02-ball"), "");
    let (before, resumed) = window.stalled(|| {
        thread::sleep(Duration::from_secs(2));
        (window.tick(), Instant::now())
    });
    window.wait_for(|row| row.tick() >= before + 60);
    // Only an upper limit, which a slow machine cannot break. The stall was worth 120 ticks.
    let ticks = (window.tick() - before) as f64;
    let due = 60.0 * resumed.elapsed().as_secs_f64();
    assert!(ticks <= due + 15.0, "{ticks} ticks when {due:.0} were due");
}

#[test]
#[ignore = "needs Xvfb"]
fn esc_and_closing_the_window_both_finish_the_outputs() {
    let lesson = Lesson::named("03-gravity");
    for keys in ["Escape", "alt+F4"] {
        let desktop = Desktop::with_window_manager();
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("last.png");
        let mut command = lesson.command();
        command.arg("--screenshot").arg(&file);
        let mut window = desktop.open_game(command, &lesson.name);
        window.wait_ticks(10);
        desktop.xdotool(&format!("key {keys}"));
        assert!(window.exit_status().success(), "{keys}");

        let (csv, frame) = run_headless(lesson.command(), window.tick());
        assert_eq!(window.trace(), Trace::parse(&csv), "{keys}");
        assert_same_picture("last-frame", &load_picture(&file), &frame);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn an_input_method_that_is_not_running_does_no_harm() {
    let lesson = Lesson::named("02-ball");
    for method in ["@im=ibus", "@im=fcitx"] {
        let desktop = Desktop::start();
        let mut command = lesson.command();
        command.env("XMODIFIERS", method);
        let mut window = desktop.open_game(command, &lesson.name);
        desktop.xdotool("key Escape");
        assert!(window.exit_status().success(), "{method}");
    }
}

#[test]
#[ignore = "needs X11's libraries"]
fn with_no_display_it_says_what_to_do_instead() {
    let output = Lesson::named("02-ball").command().output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1), "{message}");
    for word in ["display", "--ticks", "--screenshot"] {
        assert!(message.contains(word), "no {word} in: {message}");
    }
}

/// Clicks beside a still ball, which must then have this velocity until it meets a wall.
#[track_caller]
fn assert_throw(window: &Window, x: i32, y: i32, velocity: Vec2) {
    let thrown = window.click_until(x, y, |row| row.velocity("ball") != Vec2::ZERO);
    // The later tick shows that holding the button doesn't throw again.
    for tick in [thrown, thrown + 10] {
        let actual = window.trace().row(tick).velocity("ball");
        assert_near(actual.x, velocity.x, 1e-9);
        assert_near(actual.y, velocity.y, 1e-9);
    }
}

/// Takes pairs of pictures, the actual and the expected, until a pair is the same.
#[track_caller]
fn assert_comes_to_match(name: &str, take: impl Fn() -> (RgbImage, RgbImage)) {
    let matching = keep_trying(|| Some(take()).filter(|(actual, expected)| actual == expected));
    let (actual, expected) = matching.unwrap_or_else(take);
    assert_same_picture(&format!("{name}-on-screen"), &actual, &expected);
}
