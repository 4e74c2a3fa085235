//! The runner's own keys in a real window: pause, step, slow motion, restart, overlay and help.
//!
//! Run them on Linux with `cargo test --test window_rewind -- --ignored --test-threads=1`.

use std::time::Instant;

use course_tests::{Desktop, Lesson, Window, assert_same_picture, keep_trying, run_headless};
use image::{RgbImage, imageops};

#[test]
#[ignore = "needs Xvfb"]
fn twenty_steps_back_and_twenty_forward_give_the_same_frame() {
    let desktop = Desktop::start();
    let window = open(&desktop, "05-goal", "--pause-at 50");
    window.wait_at(50);
    desktop.tap("p");
    window.click_until(100, 100, |row| row["ball.vx"] < -5.0);
    let tick = window.pause();
    let (frame, trace) = (window.screen(), window.trace());

    desktop.tap(&"Left ".repeat(20));
    assert_eq!(window.settle(), tick - 20);
    assert!(below_top_line(&window.screen()) != below_top_line(&frame));

    desktop.tap(&"Right ".repeat(20));
    assert_eq!(window.settle(), tick);
    assert_same_picture("there-and-back", &window.screen(), &frame);
    assert_eq!(window.trace(), trace);
}

#[test]
#[ignore = "needs Xvfb"]
fn held_arrows_repeat_and_reach_back_a_minute() {
    let desktop = Desktop::start();
    let window = open(&desktop, "02-ball", "--pause-at 10");
    window.wait_at(10);
    desktop.xdotool("keydown Left");
    window.wait_at(0);
    desktop.xdotool("keyup Left keydown Right");
    window.wait_for(|row| row.tick() == 15);
    desktop.xdotool("keyup Right");
    assert_eq!(window.settle(), window.settle());
    drop(window);

    let window = open(&desktop, "02-ball", "--pause-at 7259");
    window.wait_at(7259);
    desktop.tap(&"Left ".repeat(3600));
    // xdotool may stall within one of so many taps, which would then repeat.
    assert!(window.settle() <= 7259 - 3600);
}

#[test]
#[ignore = "needs Xvfb"]
fn pause_at_opens_on_the_frame_of_that_tick() {
    let desktop = Desktop::start();
    let lesson = Lesson::named("05-goal");
    for tick in [0, 296] {
        let game = || {
            let mut command = lesson.command();
            command.arg("--replay").arg(lesson.demo());
            command
        };
        let mut paused = game();
        paused.args(["--pause-at", &tick.to_string()]);
        let window = desktop.open_rewindable(paused, &lesson.name);
        window.wait_at(tick);
        assert_eq!(window.settle(), tick);
        let (csv, frame) = run_headless(game(), tick);
        assert_eq!(window.printed(), csv);
        let screen = below_top_line(&window.screen());
        assert_same_picture("pause-at", &screen, &below_top_line(&frame));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn esc_works_on_the_way_to_a_tick_that_is_too_far() {
    let desktop = Desktop::start();
    let mut command = Lesson::named("02-ball").command();
    command.args(["--pause-at", "1000000000000"]);
    let mut window = desktop.open_program(command, "02-ball");
    desktop.tap("Escape");
    assert!(window.exit_status().success());
}

#[test]
#[ignore = "needs Xvfb"]
fn o_and_h_each_show_something_and_take_it_away() {
    let desktop = Desktop::start();
    let lesson = Lesson::named("03-gravity");
    let window = open(&desktop, &lesson.name, "--pause-at 30");
    window.wait_at(30);
    window.settle();
    let plain = window.screen();

    desktop.tap("o");
    window.settle();
    let mut headless = lesson.command();
    headless.arg("--overlay");
    let frames = [window.screen(), run_headless(headless, 30).1];
    // The table differs by its two rows of timings, so look at the path, which is below it.
    let [screen, expected] =
        (frames.each_ref()).map(|frame| imageops::crop_imm(frame, 0, 280, 600, 320).to_image());
    assert_same_picture("overlay-on-screen", &screen, &expected);
    let [with_timings, without] =
        frames.map(|frame| (0..280).filter(|&y| frame[(590, y)][1] < 100).count());
    assert!(with_timings > without && without > 100);

    desktop.tap("o h");
    keep_trying(|| window.lists_keys().then_some(())).expect("H lists no keys");
    desktop.tap("h");
    keep_trying(|| (window.screen() == plain).then_some(())).expect("something is left");
}

#[test]
#[ignore = "needs Xvfb"]
fn l_slows_the_game_down() {
    let desktop = Desktop::start();
    let window = open(&desktop, "02-ball", "--pause-at 0");
    let start = Instant::now();
    desktop.tap("l l l p");
    window.wait_ticks(6);
    // Only an upper limit, which a slow machine cannot break: a tenth of 60 a second.
    let ticks = window.tick() as f64;
    assert!(ticks <= 6.0 * start.elapsed().as_secs_f64() + 2.0);
}

#[test]
#[ignore = "needs Xvfb"]
fn backspace_restarts_with_the_same_seed_and_settings() {
    let desktop = Desktop::start();
    let window = open(&desktop, "06-pong", "--pause-at 0 --set paddle.w=90");
    window.settle();
    let (frame, start) = (window.screen(), window.printed());
    desktop.tap("p space");
    window.wait_for(|row| row["playing"] == 1.0);
    desktop.tap("p BackSpace");
    assert_eq!(window.settle(), 0);
    assert_eq!(window.printed(), start);
    assert_same_picture("restarted", &window.screen(), &frame);
}

#[test]
#[ignore = "needs Xvfb"]
fn playing_on_from_inside_a_replay_keeps_the_rest_of_it() {
    let desktop = Desktop::start();
    let lesson = Lesson::named("05-goal");
    let mut command = lesson.command();
    command.args(["--pause-at", "245", "--replay"]);
    command.arg(lesson.demo());
    let window = desktop.open_rewindable(command, &lesson.name);
    window.wait_at(245);
    // Back to before the demo's winning throw, at tick 240.
    desktop.tap(&"Left ".repeat(10));
    window.wait_at(235);
    desktop.tap("p");
    assert_eq!(window.wait_for(|row| row["won"] == 1.0), 296);
}

fn open<'a>(desktop: &'a Desktop, lesson: &str, options: &str) -> Window<'a> {
    let mut command = Lesson::named(lesson).command();
    command.args(options.split(' '));
    desktop.open_rewindable(command, lesson)
}

/// The picture without the line of text that says whether the game is paused.
fn below_top_line(frame: &RgbImage) -> RgbImage {
    imageops::crop_imm(frame, 0, 28, frame.width(), frame.height() - 28).to_image()
}
