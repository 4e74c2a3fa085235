//! Lesson 11: bricks, lives, levels and extra balls.
//!
//! The court runs from 20 to 460 across and from 40 to 570 down. A brick is 40 by 20, a wall is
//! centred on x = 240, the paddle's top is at 545, and the ball's radius is 8.

use std::fmt::Write;
use std::fs;

use common::{Random, Rect, Vec2};
use course_tests::{Lesson, Row, Trace, assert_near, root};

/// The first tick in which the ball moves, after Space in tick 1.
const SERVE: usize = 61;
/// Bricks from 200 to 240 and from 240 to 280 across, and from 80 to 100 down.
const PAIR: &str = ".. .. ##";

fn play(ticks: usize, settings: &str, replay: &str) -> Trace {
    Lesson::named("11-breakout").play(ticks, settings, replay)
}

/// The lines of a replay that carry a level, given with spaces between its rows.
fn wall(rows: &str) -> String {
    let line = |row: &str| format!("level {}\n", row.replace('#', "█"));
    rows.split_whitespace().map(line).collect()
}

fn set_ball(tick: usize, ball: [f64; 4]) -> String {
    let parts = ["x", "y", "vx", "vy"].iter().zip(ball);
    parts
        .map(|(name, value)| format!("{tick} set ball.{name} {value}\n"))
        .collect()
}

fn tap_space(tick: usize) -> String {
    format!("{tick} press Space\n{tick} release Space\n")
}

/// Plays on for `ticks` ticks from a ball's x, y, vx and vy.
fn shot(rows: &str, ball: [f64; 4], ticks: usize) -> Trace {
    let replay = wall(rows) + &tap_space(1) + &set_ball(SERVE, ball);
    play(SERVE - 1 + ticks, "", &replay)
}

#[track_caller]
fn assert_ball(row: Row, [x, y, vx, vy]: [f64; 4]) {
    let placed = row.position("ball").distance(Vec2::new(x, y)) < 1e-6;
    let aimed = row.velocity("ball").distance(Vec2::new(vx, vy)) < 1e-6;
    assert!(placed && aimed, "not {x}, {y}, {vx}, {vy}: {row}");
}

fn distance(point: Vec2, rect: Rect) -> f64 {
    let outside = (point - rect.center()).abs() - rect.size() / 2.0;
    outside.max(Vec2::ZERO).length()
}

/// The text of each built-in level, in order.
fn level_files() -> Vec<String> {
    let folder = fs::read_dir(root().join("assets").join("breakout")).unwrap();
    let mut files: Vec<_> = folder.map(|file| file.unwrap().path()).collect();
    files.sort();
    let read = |file| fs::read_to_string(file).unwrap();
    files.iter().map(read).collect()
}

#[test]
fn a_hit_breaks_one_brick_and_the_rest_of_the_tick_is_spent() {
    // Touching is at y = 108, half way through the tick.
    let trace = shot(PAIR, [210.0, 110.0, 3.0, -4.0], 1);
    assert_ball(trace.last(), [213.0, 110.0, 3.0, 4.0]);
    assert_eq!((trace.last()["bricks"], trace.last()["score"]), (1.0, 1.0));
}

#[test]
fn straight_up_at_or_near_a_seam_is_one_bounce_straight_down() {
    for aside in [0.0, 1e-9, -1e-9, 0.5, -0.5, 3.0, -3.0, 7.9, -7.9] {
        for speed in [1.0, 5.0, 7.3, 100.0] {
            let x = 240.0 + aside;
            let trace = shot("## ## ##", [x, 108.0 + speed / 2.0, 0.0, -speed], 3);
            assert_ball(trace.last(), [x, 108.0 + 2.5 * speed, 0.0, speed]);
            assert_eq!(trace.last()["bricks"], 5.0);
        }
    }
}

#[test]
fn an_inside_corner_breaks_two_bricks_in_one_tick() {
    let trace = shot("## ## #.", [250.0, 90.0, -4.0, -4.0], 1);
    assert_ball(trace.last(), [250.0, 90.0, 4.0, 4.0]);
    assert_eq!(trace.last()["bricks"], 3.0);
}

#[test]
fn passing_a_corner_is_no_hit() {
    // The path is 12 / √2 = 8.49 from the corner at (280, 100).
    let trace = shot(PAIR, [262.0, 130.0, 3.0, -3.0], 15);
    assert_ball(trace.last(), [307.0, 85.0, 3.0, -3.0]);
}

#[test]
fn a_corner_never_leaves_the_ball_flat() {
    // A true bounce, with the normal at 45 degrees, would be (5, 0).
    let trace = shot(PAIR, [280.0 + 32.0_f64.sqrt(), 108.0, 0.0, -5.0], 1);
    assert_near(trace.last()["ball.vy"], 2.5, 1e-9);
    assert_near(trace.last().velocity("ball").length(), 5.0, 1e-9);
}

#[test]
fn no_speed_tunnels_through_one_row() {
    let rows = "........... ........... ###########";
    for speed in [30.0, 200.0, 690.0] {
        // It starts a third of a tick from touching, and falls for the rest.
        let start = 108.0 + speed / 3.0;
        let trace = shot(rows, [110.0, start, 0.0, -speed], 1);
        assert_eq!(trace.last()["score"], 1.0);
        assert_ball(trace.last(), [110.0, 108.0 + speed * 2.0 / 3.0, 0.0, speed]);
    }
}

#[test]
fn a_ball_put_in_a_brick_breaks_it() {
    let trace = play(1, "ball.x=220 ball.y=90", &wall(PAIR));
    assert_eq!((trace.row(0)["bricks"], trace.row(1)["bricks"]), (2.0, 1.0));
}

#[test]
fn a_star_frees_a_ball_and_only_the_last_ball_costs_a_life() {
    let trace = shot(".. .. *#", [220.0, 110.0, 0.0, -4.0], 200);
    assert_eq!(trace.row(SERVE)["balls"], 2.0);
    // The first falls from 110 to past 578 in 118 ticks. The second goes by way of the top.
    let one_left = trace.row(SERVE + 118);
    assert_eq!((one_left["balls"], one_left["lives"]), (1.0, 3.0));
    assert!(one_left["playing"] == 1.0 && one_left["ball.y"] < 500.0);
    assert_eq!((trace.last()["balls"], trace.last()["lives"]), (1.0, 2.0));
}

#[test]
fn three_misses_end_the_game_and_space_starts_another() {
    let misses = [100, 200, 300].map(|tick| set_ball(tick, [50.0, 577.0, 0.0, 5.0]));
    let replay = tap_space(1) + &misses.concat() + &tap_space(500);
    let trace = play(560, "level=2 paddle.w=1 paddle.x=20", &replay);
    let lives = [99, 100, 200, 300, 499, 500].map(|tick| trace.row(tick)["lives"]);
    assert_eq!(lives, [3.0, 2.0, 1.0, 0.0, 0.0, 3.0]);
    let playing = [159, 160, 499, 560].map(|tick| trace.row(tick)["playing"]);
    assert_eq!(playing, [0.0, 1.0, 0.0, 1.0]);
    assert_eq!(trace.last()["level"], 1.0);
}

#[test]
fn a_level_set_after_game_over_can_be_played() {
    let replay = tap_space(1) + "200 set level 2\n" + &tap_space(201);
    let trace = play(400, "lives=1 paddle.x=20", &replay);
    assert_eq!([199, 200].map(|tick| trace.row(tick)["lives"]), [0.0, 1.0]);
    assert_eq!(trace.row(261)["playing"], 1.0);
}

#[test]
fn the_last_brick_wins_even_if_the_ball_then_falls_out() {
    let trace = shot("#", [240.0, 100.0, 0.0, -1000.0], 1);
    assert_eq!((trace.last()["won"], trace.last()["lives"]), (1.0, 3.0));
}

#[test]
fn each_level_has_its_files_bricks_a_narrower_paddle_and_a_faster_ball() {
    let files = level_files();
    assert!(files.len() >= 5);
    let (mut width, mut speed) = (f64::INFINITY, 0.0);
    for (index, text) in files.iter().enumerate() {
        let rows = text.lines().filter(|line| !line.contains([';', ':']));
        let bricks = rows.flat_map(str::chars).filter(|&tile| tile != '.');
        let trace = play(0, &format!("level={}", index + 1), "");
        let row = trace.row(0);
        assert_eq!(row["bricks"], bricks.count() as f64);
        assert!(row["paddle.w"] < width && row.velocity("ball").length() > speed);
        (width, speed) = (row["paddle.w"], row.velocity("ball").length());
    }
}

#[test]
fn the_demo_clears_the_first_level_and_space_goes_on_to_the_second() {
    let lesson = Lesson::named("11-breakout");
    let end = lesson.demo_ticks();
    let replay = fs::read_to_string(lesson.demo()).unwrap() + &tap_space(end + 1);
    let trace = play(end + 1, "", &replay);
    let state = |tick| ["won", "level", "lives"].map(|name| trace.row(tick)[name]);
    assert_eq!(state(end), [1.0, 1.0, 3.0]);
    assert_eq!(state(end + 1), [0.0, 2.0, 4.0]);
}

/// A player who watches only the first ball, and meets it with any part of the paddle, by chance.
/// Gives the tick at which it clears the level, if it does within five minutes.
fn ticks_to_clear(level: usize, seed: u64) -> Option<usize> {
    let mut random = Random::new(seed);
    let mut replay = format!("seed {seed}\n{}", tap_space(1));
    let mut now = 0;
    while now < 5 * 60 * 60 {
        let trace = play(now + 900, &format!("level={level}"), &replay);
        let arrives = |row: &Row| row["ball.vy"] > 0.0 && row["ball.y"] > 525.0;
        let mut rows = trace.rows().skip(now);
        let row = rows.find(|row| row["won"] == 1.0 || arrives(row));
        let row = row.expect("the ball stayed away for 15 seconds");
        if row["won"] == 1.0 {
            assert_eq!(row["lives"], 3.0);
            return Some(row.tick());
        }
        let landing = row["ball.x"] + row["ball.vx"] * (537.0 - row["ball.y"]) / row["ball.vy"];
        let x = landing + random.between(-0.4, 0.4) * row["paddle.w"];
        writeln!(replay, "{} move {x} 550", row.tick()).unwrap();
        now = row.tick() + 10;
    }
    None
}

#[test]
fn a_player_who_does_not_even_aim_clears_every_level_in_a_few_minutes() {
    for level in 1..=level_files().len() {
        let ticks = ticks_to_clear(level, 1);
        assert!(ticks.is_some(), "level {level}");
    }
}

/// One brick, and a far one to keep the level going, so that a trace tells whether the first stands.
#[test]
fn a_brick_breaks_exactly_when_the_path_comes_within_a_radius() {
    let rows = format!("#.......... {} .....#.....", "........... ".repeat(9));
    let brick = Rect::new(220.0, 240.0, 40.0, 20.0);
    let mut random = Random::new(11);
    let mut hits = 0;
    for _ in 0..100 {
        let mut near = || Vec2::new(random.between(-60.0, 60.0), random.between(-60.0, 60.0));
        let (start, end) = (brick.center() + near(), brick.center() + near());
        let along = |step| distance(start.lerp(end, f64::from(step) / 2000.0), brick);
        let nearest = (0..=2000).map(along).fold(f64::INFINITY, f64::min);
        if along(0) < 8.0 || (nearest - 8.0).abs() < 0.1 {
            continue;
        }
        let velocity = end - start;
        let trace = shot(&rows, [start.x, start.y, velocity.x, velocity.y], 1);
        let row = trace.last();
        assert_eq!(row["score"], f64::from(nearest < 8.0), "{start}: {row}");
        assert_near(row.velocity("ball").length(), velocity.length(), 1e-9);
        hits += row["score"] as usize;
    }
    assert!(hits > 10);
}

/// A ball that overlaps a brick removes it without a point, so the score would fall behind.
#[test]
fn no_ball_ever_ends_a_tick_in_a_brick() {
    for seed in 0..30 {
        let mut random = Random::new(seed);
        let columns = 10 + seed as usize % 2;
        let mut tile = || ['.', '.', '#', '#', '#', '*'][random.between(0.0, 6.0) as usize];
        let mut row = || (0..columns).map(|_| tile()).collect::<String>() + " ";
        let rows: String = (0..12).map(|_| row()).collect();
        let speed = [3.0, 7.9, 15.9, 30.0, 7.0][seed as usize % 5];
        let level = format!("level speed: {speed}\nlevel paddle: 440\n{}", wall(&rows));
        let trace = play(1500, "", &format!("seed {seed}\n{level}{}", tap_space(1)));
        for row in trace.rows() {
            assert_eq!(row["bricks"] + row["score"], trace.row(0)["bricks"]);
            assert!(row["ball.vy"].abs() > 0.499 * speed, "seed {seed}: {row}");
            assert_near(row.velocity("ball").length(), speed, 1e-9);
        }
        assert!(trace.last()["score"] > 3.0);
    }
}

#[test]
fn any_values_at_any_tick_leave_a_sound_game() {
    let ranges = [
        ("ball.x", 0.0, 600.0),
        ("ball.y", 0.0, 600.0),
        ("ball.vx", -1000.0, 1000.0),
        ("ball.vy", -1000.0, 1000.0),
        ("paddle.x", 0.0, 600.0),
        ("paddle.y", 0.0, 600.0),
        ("paddle.w", 1.0, 600.0),
        ("paddle.h", 1.0, 600.0),
        ("lives", 1.0, 2.0),
        ("level", 1.0, 6.0),
    ];
    for seed in 0..20 {
        let mut random = Random::new(seed);
        let mut replay = format!("seed {seed}\n");
        for tick in (1..2000).step_by(13) {
            let (name, low, high) = ranges[random.between(0.0, 9.3) as usize];
            let value = random.between(low - 0.2 * (high - low), 1.2 * high);
            let value = value.clamp(low, high).round();
            writeln!(replay, "{tick} set {name} {value}").unwrap();
            writeln!(replay, "{} move {} 0", tick + 5, random.between(0.0, 600.0)).unwrap();
            replay += &tap_space(tick + 7);
        }
        for row in play(2000, "", &replay).rows() {
            let ball = row.position("ball");
            assert!((28.0..=452.0).contains(&ball.x) && ball.y >= 48.0, "{row}");
            assert!(distance(ball, row.rect("paddle")) > 7.999, "{seed}: {row}");
            assert!(row.velocity("ball").is_finite(), "{row}");
        }
    }
}
