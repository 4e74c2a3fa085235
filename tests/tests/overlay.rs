//! `--overlay` in a screenshot, held against the trace of the same run.

use common::Vec2;
use course_tests::{Lesson, Trace, assert_same_picture, run_headless};
use image::{Rgb, RgbImage};

const DOT: Rgb<u8> = Rgb([30, 120, 255]);
const ARROW: Rgb<u8> = Rgb([235, 40, 130]);

fn with_overlay(lesson: &str, settings: &str, ticks: usize) -> (Trace, RgbImage) {
    let mut command = Lesson::named(lesson).command();
    command.arg("--overlay");
    for setting in settings.split_whitespace() {
        command.args(["--set", setting]);
    }
    let (csv, frame) = run_headless(command, ticks);
    (Trace::parse(&csv), frame)
}

fn color_at(frame: &RgbImage, place: Vec2) -> Rgb<u8> {
    frame[(place.x as u32, place.y as u32)]
}

#[test]
fn there_is_a_dot_for_each_tick_of_the_last_second_and_none_between() {
    // Fast enough to part the dots, and clear of the table.
    let (trace, frame) = with_overlay("02-ball", "ball.x=30 ball.vx=4 ball.vy=9", 70);
    for (row, next) in trace.steps() {
        let (here, there) = (row.position("ball"), next.position("ball"));
        assert_eq!(color_at(&frame, here) == DOT, row.tick() >= 10, "{row}");
        if here.distance(there) > 8.0 {
            assert_ne!(color_at(&frame, here.midpoint(there)), DOT, "{row}");
        }
    }
}

#[test]
fn the_arrow_reaches_as_far_as_ten_ticks_would() {
    let (trace, frame) = with_overlay("02-ball", "ball.vx=-8 ball.vy=0", 5);
    let (ball, velocity) = (trace.last().position("ball"), trace.last().velocity("ball"));
    for ticks in [0.0, 5.0, 9.5, 10.5] {
        let color = color_at(&frame, ball + velocity * ticks);
        assert_eq!(color == ARROW, ticks < 10.0, "{ticks}");
    }
}

#[test]
fn it_is_the_same_every_time_and_leaves_the_game_alone() {
    let (trace, frame) = with_overlay("05-goal", "", 100);
    assert_same_picture("overlay", &with_overlay("05-goal", "", 100).1, &frame);
    assert_eq!(trace, Lesson::named("05-goal").play(100, "", ""));
}
