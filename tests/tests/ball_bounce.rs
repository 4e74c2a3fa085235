//! Lesson 08: hits between two balls, and crowds of them.

use std::f64::consts::PI;
use std::fmt::Write;

use common::{Random, Vec2};
use course_tests::{Lesson, Row, Trace, assert_near, run_headless};

const SLACK: f64 = 1e-9;

fn lesson() -> Lesson {
    Lesson::named("08-ball-bounce")
}

/// Replay lines that give `a` and `b` their x, y, vx and vy, just before `tick`.
fn place(tick: usize, a: [f64; 4], b: [f64; 4]) -> String {
    let mut replay = String::new();
    for (ball, numbers) in [("a", a), ("b", b)] {
        for (part, number) in ["x", "y", "vx", "vy"].iter().zip(numbers) {
            writeln!(replay, "{tick} set {ball}.{part} {number}").unwrap();
        }
    }
    replay
}

fn two(ticks: usize, a: [f64; 4], b: [f64; 4]) -> Trace {
    lesson().play(ticks, "", &place(0, a, b))
}

fn gap(row: Row) -> Vec2 {
    row.position("b") - row.position("a")
}

fn energy_of_two(row: Row) -> f64 {
    (row.velocity("a").length_squared() + row.velocity("b").length_squared()) / 2.0
}

#[track_caller]
fn assert_inside(row: Row) {
    let room = row["radius"]..=600.0 - row["radius"];
    for name in ["a.x", "a.y", "b.x", "b.y"] {
        assert!(room.contains(&row[name]), "{row}");
    }
}

#[test]
fn a_head_on_hit_exchanges_the_velocities_exactly() {
    let trace = two(10, [200.0, 280.0, 10.0, 3.0], [360.0, 300.0, -6.0, 1.0]);
    let end = trace.last();
    assert_eq!((end["count"], end["radius"]), (2.0, 25.0));
    assert_eq!(trace.row(6).velocity("a"), Vec2::new(10.0, 3.0));
    assert_eq!(end.velocity("a"), Vec2::new(-6.0, 1.0));
    assert_eq!(end.velocity("b"), Vec2::new(10.0, 3.0));
    assert_eq!(end["energy"], (109.0 + 37.0) / 2.0);
}

#[test]
fn a_glancing_hit_exchanges_only_the_part_along_the_line_of_centers() {
    // They meet with a gap of (27, 36), whose direction is (0.6, 0.8). 10 × 0.6 passes along it.
    let trace = two(10, [203.0, 264.0, 10.0, 0.0], [300.0, 300.0, 0.0, 0.0]);
    assert!(trace.last().velocity("a").distance(Vec2::new(6.4, -4.8)) < SLACK);
    assert!(trace.last().velocity("b").distance(Vec2::new(3.6, 4.8)) < SLACK);
}

#[test]
fn balls_that_clear_each_other_do_not_bounce() {
    let trace = two(40, [200.0, 249.9, 5.0, 0.0], [300.0, 300.0, 0.0, 0.0]);
    assert_eq!(trace.last().position("a"), Vec2::new(400.0, 249.9));
    assert_eq!(trace.last().position("b"), Vec2::new(300.0, 300.0));
}

#[test]
fn overlapping_balls_that_are_parting_keep_their_velocities() {
    let trace = two(1, [295.0, 300.0, -1.0, 0.0], [305.0, 300.0, 1.0, 0.0]);
    assert_eq!((trace.last()["a.vx"], trace.last()["b.vx"]), (-1.0, 1.0));
    assert_near(gap(trace.last()).x, 50.0, SLACK);
}

#[test]
fn two_balls_at_one_point_part() {
    for speed in [0.0, 3.0] {
        let ball = [300.0, 300.0, speed, speed];
        assert_near(gap(two(1, ball, ball).last()).length(), 50.0, 1e-5);
    }
    // A wall undoes one ball's push, so there the overlap only halves at each step.
    for corner in [0.0, 25.0, 575.0, 600.0] {
        let ball = [corner, corner, 0.0, 0.0];
        let trace = two(12, ball, ball);
        assert!(gap(trace.last()).length() > 49.9, "{}", trace.last());
        trace.rows().skip(1).for_each(assert_inside);
    }
}

#[test]
fn a_hit_conserves_momentum_and_energy_and_leaves_no_overlap() {
    let mut random = Random::new(8);
    let mut ball = || [40.0, 40.0, 60.0, 60.0].map(|most| random.between(-most, most));
    let mut ball = || {
        let [x, y, vx, vy] = ball();
        [300.0 + x, 300.0 + y, vx, vy]
    };
    let scenes: Vec<_> = (0..2000).map(|_| (ball(), ball())).collect();
    let lines = scenes.iter().zip(1..).map(|(s, n)| place(n, s.0, s.1));
    let trace = lesson().play(scenes.len(), "", &lines.collect::<String>());
    let mut hits = 0;
    for ((a, b), row) in scenes.iter().zip(trace.rows().skip(1)) {
        let (a, b) = (Vec2::new(a[2], a[3]), Vec2::new(b[2], b[3]));
        let momentum = row.velocity("a") + row.velocity("b");
        assert!(momentum.distance(a + b) < SLACK, "{row}");
        let energy = (a.length_squared() + b.length_squared()) / 2.0;
        assert_near(energy_of_two(row), energy, SLACK);
        assert_near(row["energy"], energy, SLACK);
        assert!(gap(row).length() > 50.0 - SLACK, "{row}");
        hits += usize::from(row.velocity("a") != a);
    }
    assert!(hits > 400, "only {hits} hits");
}

#[test]
fn fast_balls_never_pass_through_each_other() {
    // On one level line, a can get to the right of b only by going through it.
    let mut random = Random::new(9);
    for count in 0..10 {
        let mut speed = || match count {
            0 => 1000.0,
            _ => random.between(-1000.0, 1000.0),
        };
        let (a, b) = ([100.0, 300.0, speed(), 0.0], [500.0, 300.0, -speed(), 0.0]);
        for row in two(300, a, b).rows() {
            assert!(gap(row).x > 25.0, "{row}");
            assert_inside(row);
        }
    }
}

#[test]
fn only_a_graze_of_under_seven_pixels_can_be_missed() {
    let mut random = Random::new(10);
    let mut replay = String::new();
    for tick in 1..=1000 {
        let (speed, aside) = (random.between(100.0, 150.0), random.between(-43.0, 43.0));
        let a = [random.between(200.0, 240.0), 300.0, speed, 0.0];
        replay += &place(tick, a, [350.0, 300.0 + aside, -speed, 0.0]);
    }
    for row in lesson().play(1000, "", &replay).rows().skip(1) {
        assert_ne!(row["a.vy"], 0.0, "{row}");
    }
}

#[test]
fn the_grid_finds_a_hit_in_every_direction() {
    // The corner is empty while the other balls are still in their sunflower.
    let radius = lesson().play(0, "count=1000", "").last()["radius"];
    let mut random = Random::new(11);
    let mut replay = String::new();
    for tick in 1..=400 {
        let a = Vec2::new(random.between(25.0, 50.0), random.between(25.0, 50.0));
        let b = a + Vec2::from_angle(random.between(-PI, PI)) * 1.99 * radius;
        writeln!(replay, "{tick} set count 1000").unwrap();
        replay += &place(tick, [a.x, a.y, 0.0, 0.0], [b.x, b.y, 0.0, 0.0]);
    }
    for row in lesson().play(400, "", &replay).rows().skip(1) {
        assert_near(gap(row).length(), 2.0 * radius, SLACK);
    }
}

#[test]
fn energy_holds_for_a_minute_and_the_balls_stay_inside() {
    for settings in [
        "count=2",
        "count=2 a.vx=1000 a.vy=-1000 b.vx=-1000 b.vy=997",
        "count=20",
        "count=66 a.vx=1000",
        "count=1000",
    ] {
        let trace = lesson().play(3600, settings, "");
        let start = trace.row(0)["energy"];
        for row in trace.rows() {
            assert_near(row["energy"], start, start * 1e-9);
            assert_inside(row);
        }
    }
}

#[test]
fn the_largest_crowd_survives_the_fastest_ball() {
    let trace = lesson().play(60, "count=20000 a.vx=1000 a.vy=900", "");
    for row in trace.rows() {
        assert_near(row["energy"] / trace.row(0)["energy"], 1.0, 1e-9);
        assert!(row["steps"] * row["count"] <= 40_000.0, "{row}");
        assert_inside(row);
    }
}

#[test]
fn a_settled_crowd_is_all_in_view_and_hardly_overlaps() {
    let mut command = lesson().command();
    command.args(["--set", "count=500"]);
    let (_, frame) = run_headless(command, 600);
    // Every shade has a channel of at least 200, and the background none above 32.
    let lit = frame.pixels().filter(|p| p.0.iter().any(|&c| c > 125));
    assert_near(lit.count() as f64 / 360_000.0, 0.36, 0.01);
}

#[test]
fn balls_shrink_to_cover_a_fixed_share_of_the_window() {
    for count in [2, 3, 66, 67, 1000, 20_000] {
        let radius = lesson().play(0, &format!("count={count}"), "").last()["radius"];
        let fitted = (0.36 * 360_000.0 / f64::from(count) / PI).sqrt();
        assert_near(radius, fitted.min(25.0), SLACK);
    }
}

#[test]
fn ten_times_the_balls_test_about_ten_times_the_pairs() {
    let pairs = |count| lesson().play(1, &format!("count={count}"), "").last()["pairs"];
    assert_eq!(pairs(20), 190.0);
    for count in [200, 2000] {
        assert_near(pairs(10 * count) / pairs(count), 10.0, 2.0);
    }
}

#[test]
fn clicks_add_balls_up_to_the_limit() {
    let clicks = (1..=22).map(|tick| format!("{tick} click {} 0\n", tick % 2 * 600));
    let trace = lesson().play(22, "", &clicks.collect::<String>());
    let counts: Vec<f64> = trace.rows().map(|row| row["count"]).collect();
    assert_eq!(counts[..5], [2.0, 12.0, 22.0, 33.0, 49.0]);
    assert_eq!(counts[21..], [20_000.0, 20_000.0]);
    assert!(trace.last()["energy"].is_finite());
    trace.rows().for_each(assert_inside);
}

#[test]
fn setting_the_count_leaves_a_and_b_alone() {
    let before = lesson().play(30, "a.x=70 b.vy=9 count=300", "");
    assert_eq!(before, lesson().play(30, "count=300 a.x=70 b.vy=9", ""));
    assert_eq!((before.row(0)["a.x"], before.row(0)["b.vy"]), (70.0, 9.0));
    let fewer = lesson().play(2, "count=5000", "2 set count 2");
    assert_eq!((fewer.last()["count"], fewer.last()["radius"]), (2.0, 25.0));
    assert_near(fewer.last()["energy"], energy_of_two(fewer.last()), SLACK);
}
