//! What always holds in lesson 07, in random scenes and under random input.

use std::fmt::Write;

use common::{Random, Rect, Vec2};
use course_tests::{Lesson, Row, Trace, assert_near};

const SCENES: usize = 400;
/// How many ticks a scene lasts, before `set` events lay out the next.
const LENGTH: usize = 100;
const SLACK: f64 = 1e-6;
const NAMES: [&str; 9] = [
    "ball.x",
    "ball.y",
    "ball.vx",
    "ball.vy",
    "rect.x",
    "rect.y",
    "rect.w",
    "rect.h",
    "rect.speed",
];

fn pick(random: &mut Random, choices: &[f64]) -> f64 {
    choices[random.between(0.0, choices.len() as f64) as usize]
}

/// A number for each of `NAMES`. Round numbers and limits are common, since they make exact fits.
fn scene(random: &mut Random) -> [f64; 9] {
    let fast = pick(random, &[2.0, 10.0, 30.0, 1000.0]);
    let glide = pick(random, &[6.0, 6.0, 40.0, 1000.0]);
    let low = [0.0, 0.0, -fast, -fast, 0.0, 0.0, 1.0, 1.0, 0.0];
    let high = [800.0, 600.0, fast, fast, 800.0, 600.0, 800.0, 600.0, glide];
    std::array::from_fn(|i| {
        let any = random.between(low[i], high[i]);
        let round = (any / 30.0).round() * 30.0;
        let choices = [any, any, any, any.round(), round, 30.0, low[i], high[i]];
        pick(random, &choices).clamp(low[i], high[i])
    })
}

/// Lays out each scene in turn, followed by whatever `input` gives for each tick.
fn play(scenes: &[[f64; 9]], length: usize, mut input: impl FnMut() -> Option<String>) -> Trace {
    let mut replay = String::new();
    for tick in 1..=scenes.len() * length {
        if (tick - 1) % length == 0 {
            for (name, number) in NAMES.iter().zip(scenes[(tick - 1) / length]) {
                writeln!(replay, "{tick} set {name} {number}").unwrap();
            }
        }
        if let Some(event) = input() {
            writeln!(replay, "{tick} {event}").unwrap();
        }
    }
    Lesson::named("07-rect-bounce").play(scenes.len() * length, "", &replay)
}

fn distance(rect: Rect, point: Vec2) -> f64 {
    point.distance(point.clamp(rect.top_left(), rect.bottom_right()))
}

/// The furthest that the ball's centre can get from `rect`, which is in a corner of the court.
fn room(rect: Rect) -> f64 {
    let corners = [(15.0, 15.0), (785.0, 15.0), (15.0, 585.0), (785.0, 585.0)];
    let distances = corners.map(|corner| distance(rect, corner.into()));
    distances.into_iter().fold(0.0, f64::max)
}

fn assert_clear(row: Row) {
    let (ball, rect) = (row.position("ball"), row.rect("rect"));
    let court = Rect::new(0.0, 0.0, 800.0, 600.0);
    assert!(court.grown(SLACK - 15.0).contains(ball), "{row}");
    assert!(court.grown(SLACK).contains(rect.top_left()), "{row}");
    assert!(
        distance(rect, ball) > 15.0 - SLACK || room(rect) < 15.0,
        "{row}"
    );
}

fn assert_fair_step(before: Row, after: Row) {
    let (old, new) = (
        before.velocity("ball").length(),
        after.velocity("ball").length(),
    );
    let glided = before.position("rect").distance(after.position("rect"));
    assert!(glided <= after["rect.speed"] + SLACK, "{before}\n{after}");
    assert!(new <= old.max(30.0) + SLACK, "{before}\n{after}");
    if glided == 0.0 && after["rect.speed"] <= 6.0 {
        assert_near(new, old, SLACK);
    }
    if room(before.rect("rect")) >= 15.0 {
        let moved = before.position("ball").distance(after.position("ball"));
        assert!(moved <= old.max(30.0) + SLACK, "{before}\n{after}");
        // A rectangle as tall as the window divides it, and the ball keeps to its side.
        let tall = |row: Row| row["rect.y"] < 15.0 && row.rect("rect").bottom() > 585.0;
        let on_left = |row: Row| row["ball.x"] < row["rect.x"];
        if tall(before) && tall(after) {
            assert_eq!(on_left(before), on_left(after), "{before}\n{after}");
        }
    }
}

/// A ball that bounces can be back where it was after a tick, but only by crossing its gap.
fn assert_not_frozen(before: Row, after: Row) {
    let (ball, velocity) = (after.position("ball"), after.velocity("ball"));
    let straight = velocity.abs().min_element() < SLACK;
    let round = velocity == velocity.round();
    let still = ball == before.position("ball") && velocity == before.velocity("ball");
    assert!(!still || straight || round, "{before}\n{after}");
}

#[test]
fn the_ball_stays_clear_and_fair_under_random_clicks_and_drags() {
    let mut random = Random::new(7);
    let scenes: Vec<_> = (0..SCENES).map(|_| scene(&mut random)).collect();
    let trace = play(&scenes, LENGTH, || {
        let x = random.between(-200.0, 900.0).round();
        let y = random.between(-300.0, 700.0).round();
        match random.between(0.0, 60.0) as u32 {
            0 | 1 => Some(format!("click {x} {y}")),
            2..=5 => Some(format!("move {x} {y}")),
            6 => Some("press Mouse".into()),
            7 => Some("release Mouse".into()),
            _ => None,
        }
    });
    for (before, after) in trace.steps() {
        assert_clear(after);
        if before.tick() % LENGTH != 0 {
            assert_fair_step(before, after);
            assert_not_frozen(before, after);
        }
    }
}

#[test]
fn a_still_rectangle_never_changes_the_speed() {
    let mut random = Random::new(8);
    let scenes: Vec<_> = (0..SCENES).map(|_| scene(&mut random)).collect();
    for (before, after) in play(&scenes, LENGTH, || None).steps() {
        let [_, _, vx, vy, x, y, ..] = scenes[before.tick() / LENGTH];
        assert_clear(after);
        assert_near(after.velocity("ball").length(), vx.hypot(vy), 1e-8);
        assert_eq!(after.position("rect"), Vec2::new(x, y));
        if before.tick() % LENGTH != 0 {
            assert_fair_step(before, after);
            assert_not_frozen(before, after);
        }
    }
}

#[test]
fn one_tick_at_four_times_the_velocity_ends_where_four_ticks_do() {
    let mut random = Random::new(9);
    // The gaps are wide enough that the bounces never run out.
    let low = [0.0, 0.0, -250.0, -250.0, 60.0, 60.0, 1.0, 1.0, 6.0];
    let high = [800.0, 600.0, 250.0, 250.0, 400.0, 300.0, 340.0, 240.0, 6.0];
    let mut scenes: Vec<[f64; 9]> = (0..SCENES * 5)
        .map(|_| std::array::from_fn(|i| random.between(low[i], high[i])))
        .collect();
    let slow = play(&scenes, 4, || None);
    for scene in &mut scenes {
        scene[2] *= 4.0;
        scene[3] *= 4.0;
    }
    for fast in play(&scenes, 1, || None).rows().skip(1) {
        let slow = slow.row(4 * fast.tick());
        let apart = fast.position("ball") - slow.position("ball");
        let faster = fast.velocity("ball") - 4.0 * slow.velocity("ball");
        assert!(apart.length() + faster.length() < SLACK, "{slow}\n{fast}");
    }
}

/// A ball between the rectangle and one of the four walls, with `play` pixels to spare.
fn in_gap(random: &mut Random, play: f64) -> [f64; 9] {
    let speed = pick(random, &[0.5, 5.0, 30.0, 200.0]);
    let velocity = Vec2::from_angle(random.between(0.0, std::f64::consts::TAU)) * speed;
    let out = 15.0 + random.between(0.0, 1.0) * play;
    let (along, gap) = (random.between(200.0, 400.0), 30.0 + play);
    let [x, y, left, top] = [
        [out, along, gap, 200.0],
        [800.0 - out, along, 600.0 - gap, 200.0],
        [along, out, 200.0, gap],
        [along, 600.0 - out, 200.0, 400.0 - gap],
    ][random.between(0.0, 4.0) as usize];
    [x, y, velocity.x, velocity.y, left, top, 200.0, 200.0, 6.0]
}

#[test]
fn a_ball_in_a_tight_gap_keeps_its_speed_and_never_freezes() {
    let mut random = Random::new(10);
    let plays = [0.0, 1e-12, 1e-6, 0.001, 0.1, 1.0, 3.0];
    let scenes: Vec<_> = (0..SCENES * 2)
        .map(|i| in_gap(&mut random, plays[i % plays.len()]))
        .collect();
    for (before, after) in play(&scenes, 20, || None).steps() {
        let [_, _, vx, vy, left, ..] = scenes[before.tick() / 20];
        assert_clear(after);
        assert_near(after.velocity("ball").length(), vx.hypot(vy), 1e-8);
        if before.tick() % 20 == 0 {
            continue;
        }
        assert_ne!(before.position("ball"), after.position("ball"), "{after}");
        // Beside the rectangle no time is lost, so its way along the gap is all there.
        let axis = if left == 200.0 { Vec2::X } else { Vec2::Y };
        let [from, to] = [before, after].map(|row| row.position("ball").dot(axis));
        let pace = before.velocity("ball").dot(axis).abs();
        if (200.0 + vx.hypot(vy)..400.0 - vx.hypot(vy)).contains(&from) {
            assert!((to - from).abs() >= pace - SLACK, "{before}\n{after}");
        }
    }
}

#[test]
fn a_ball_that_is_chased_into_a_wall_or_a_corner_never_freezes() {
    let mut random = Random::new(11);
    let scenes: Vec<_> = (0..SCENES)
        .map(|_| {
            let low = [15.0, 15.0, -5.0, -5.0, 80.0, 80.0, 80.0, 200.0, 0.5];
            let high = [60.0, 60.0, 5.0, 5.0, 120.0, 120.0, 600.0, 400.0, 12.0];
            std::array::from_fn(|i| random.between(low[i], high[i]))
        })
        .collect();
    let trace = play(&scenes, LENGTH, || {
        let [x, y] = [0; 2].map(|_| pick(&mut random, &[0.0, 0.0, 20.0, 29.0, 30.0]));
        Some(format!("click {x} {y}"))
    });
    for (before, after) in trace.steps() {
        assert_clear(after);
        if before.tick() % LENGTH != 0 {
            assert_fair_step(before, after);
            assert_ne!(before.position("ball"), after.position("ball"), "{after}");
        }
    }
}
