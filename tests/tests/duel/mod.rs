//! What the tests of lessons 09 and 10 share: set shots, scripted players and rough play.
//!
//! The court runs from 40 to 760 across and from 90 to 530 down, and the ball's radius is 10.
//! The paddles' faces are at 72 and 728, and they start from 270 to 350 down.

use std::fmt::Write;

use common::{Random, Vec2};
use course_tests::{Lesson, Row, Trace};

/// The first tick in which the ball moves, after Space in tick 1.
pub const SERVE: usize = 61;

/// A game for two, in which the ball is given its x, y, vx and vy as it is served.
pub fn shot(lesson: &Lesson, ball: [f64; 4], settings: &str, events: &str) -> Trace {
    let mut replay = format!("1 press Space\n{events}\n");
    for (name, value) in ["x", "y", "vx", "vy"].iter().zip(ball) {
        writeln!(replay, "{SERVE} set ball.{name} {value}").unwrap();
    }
    lesson.play(SERVE + 100, &format!("players=2 {settings}"), &replay)
}

pub fn score(row: Row) -> (f64, f64) {
    (row["left.score"], row["right.score"])
}

/// What must be true of every frame. A NaN fails each comparison.
#[track_caller]
pub fn assert_sound(row: Row) {
    let ball = row.position("ball");
    assert!((100.0..=520.0).contains(&ball.y), "{row}");
    assert!(row.velocity("ball").is_finite(), "{row}");
    for paddle in [row.rect("left"), row.rect("right")] {
        assert!(paddle.y >= 90.0 && paddle.bottom() < 530.001, "{row}");
        let outside = (ball - paddle.center()).abs() - paddle.size() / 2.0;
        assert!(outside.max(Vec2::ZERO).length() > 9.999, "{row}");
    }
}

/// Where a ball that is heading left would reach the paddle, if it flew straight.
fn landing(row: Row) -> f64 {
    let (ball, velocity) = (row.position("ball"), row.velocity("ball"));
    let unfolded = ball.y + velocity.y * (82.0 - ball.x) / velocity.x;
    520.0 - ((unfolded - 100.0).rem_euclid(840.0) - 420.0).abs()
}

/// Plays a whole match against the computer, with the keys alone.
///
/// The player looks at the ball twice as it comes, and misjudges it by up to `error` pixels. A
/// replay cannot react, so after each look the match is run again with two more lines.
pub fn play_match(lesson: &Lesson, seed: u64, error: f64) -> Trace {
    let mut random = Random::new(seed);
    let mut replay = format!("seed {seed}\n1 press Space\n");
    let (mut now, mut horizon) = (0, 0);
    loop {
        horizon = (now + 400).max(horizon + 40);
        assert!(horizon < 60_000, "seed {seed}: the match does not end");
        let trace = lesson.play(horizon, "", &replay);
        let look = trace.steps().skip(now).find(|(before, after)| {
            let passes = |x| before["ball.x"] >= x && after["ball.x"] < x;
            passes(390.0) || passes(180.0)
        });
        let Some((_, row)) = look else {
            let (left, right) = score(trace.last());
            if left.max(right) == 7.0 {
                return trace;
            }
            now = horizon;
            continue;
        };
        let goal = landing(row) + random.between(-error, error);
        let distance = goal - row.rect("left").center().y;
        let key = if distance < 0.0 { "W" } else { "S" };
        let held = (distance.abs() / 6.0).round() as usize;
        now = row.tick();
        if held > 0 {
            writeln!(replay, "{} press {key}", now + 1).unwrap();
            writeln!(replay, "{} release {key}", now + 1 + held).unwrap();
        }
    }
}

/// Hammers the keys, and sets any of the values, and of `more`, at random ticks.
pub fn rough_play(lesson: &Lesson, seed: u64, more: &[(&str, f64, f64)]) -> Trace {
    let mut random = Random::new(seed);
    let mut values = vec![("ball.x", 0.0, 800.0), ("ball.y", 0.0, 600.0)];
    values.extend([("ball.vx", -1000.0, 1000.0), ("ball.vy", -1000.0, 1000.0)]);
    values.extend([("ball.vx", -5.0, 5.0), ("ball.vy", -5.0, 5.0)]);
    values.extend(["left.x", "right.x"].map(|name| (name, 0.0, 800.0)));
    values.extend(["left.y", "right.y"].map(|name| (name, 0.0, 600.0)));
    values.extend(["left.w", "right.w"].map(|name| (name, 1.0, 800.0)));
    values.extend(["left.h", "right.h"].map(|name| (name, 1.0, 600.0)));
    values.extend(more);
    let mut replay = format!("seed {seed}\n0 set players {}\n", 1 + seed % 2);
    for tick in (1..2000).step_by(5) {
        let key = ["W", "S", "Up", "Down", "Space"][random.between(0.0, 5.0) as usize];
        writeln!(replay, "{tick} press {key}\n{} release {key}", tick + 23).unwrap();
        let (name, low, high) = values[random.between(0.0, values.len() as f64) as usize];
        // The ends of a range, and zero, are where things break.
        let choices = [low, high, low.max(0.0), random.between(low, high)];
        let value = choices[(random.between(0.0, 6.0) as usize).min(3)];
        writeln!(replay, "{tick} set {name} {value}").unwrap();
    }
    lesson.play(2000, "", &replay)
}

/// Between two paddles that are as tall as the court and 1 pixel thick, nobody can score.
pub fn assert_no_tunnelling(lesson: &Lesson, settings: &str) {
    let mut random = Random::new(1);
    let settings = format!("left.w=1 right.w=1 left.h=600 right.h=600 {settings}");
    for speed in [9.99, 10.0, 19.99, 21.0, 57.0, 333.0, 999.99, 1000.0] {
        for vy in [0.0, random.between(-speed, speed), speed] {
            let ball = [
                random.between(90.0, 700.0),
                310.0,
                speed * random.sign(),
                vy,
            ];
            for row in shot(lesson, ball, &settings, "").rows().skip(SERVE) {
                assert_sound(row);
                assert_eq!(score(row), (0.0, 0.0), "{row}");
            }
        }
    }
}
