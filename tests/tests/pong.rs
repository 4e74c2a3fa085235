//! Lesson 06: the serve, the buttons, the score, and the ball against the paddle.
//!
//! The court runs from 100 to 350 across and from 50 to 350 down, and the ball's radius is 15.

use std::fmt::Write;
use std::fs;

use common::{Random, Vec2};
use course_tests::{Lesson, Row, Trace, assert_near};

/// The first tick in which the ball moves, after Space in tick 1.
const SERVE: usize = 61;
const START: &str = "click 460 270";
const NEW_GAME: &str = "click 460 330";

fn play(ticks: usize, settings: &str, replay: &str) -> Trace {
    Lesson::named("06-pong").play(ticks, settings, replay)
}

fn set_ball(tick: usize, ball: [f64; 4]) -> String {
    let parts = ["x", "y", "vx", "vy"].iter().zip(ball);
    parts
        .map(|(name, value)| format!("{tick} set ball.{name} {value}\n"))
        .collect()
}

/// Plays on for 40 ticks from a ball's x, y, vx and vy, with the paddle from 200 to 250 across
/// and 329 to 349 down unless one of `events` changes that in the same tick.
fn shot(ball: [f64; 4], events: &[&str]) -> Trace {
    let mut replay = format!("1 press Space\n1 move 225 300\n{}", set_ball(SERVE, ball));
    for event in events {
        writeln!(replay, "{SERVE} {event}").unwrap();
    }
    play(SERVE + 40, "", &replay)
}

#[track_caller]
fn assert_ball(row: Row, position: (f64, f64), velocity: impl Into<Vec2>) {
    let velocity = velocity.into();
    let placed = row.position("ball").distance(position.into()) < 1e-9;
    let aimed = row.velocity("ball").distance(velocity) < 1e-9;
    assert!(placed && aimed, "not {position:?}, {velocity}: {row}");
}

/// Checks that the ball is neither turned nor scored again in the ten ticks after a `shot`.
#[track_caller]
fn assert_one_bounce(trace: &Trace, score: f64) {
    for row in trace.rows().skip(SERVE).take(10) {
        assert_eq!(row.velocity("ball"), trace.row(SERVE).velocity("ball"));
        assert_eq!(row["score"], score, "{row}");
    }
}

fn toward(x: f64, y: f64, speed: f64) -> Vec2 {
    Vec2::new(x, y) / x.hypot(y) * speed
}

fn distance_to_paddle(row: Row) -> f64 {
    let (ball, paddle) = (row.position("ball"), row.rect("paddle"));
    let outside = (ball - paddle.center()).abs() - paddle.size() / 2.0;
    outside.max(Vec2::ZERO).length()
}

/// What must be true of every frame. A NaN fails each comparison.
#[track_caller]
fn assert_sound(row: Row) {
    let (ball, paddle) = (row.position("ball"), row.rect("paddle"));
    assert!((115.0..=335.0).contains(&ball.x) && ball.y >= 65.0, "{row}");
    assert!(paddle.x >= 100.0 && paddle.right() < 350.001, "{row}");
    assert!(distance_to_paddle(row) > 14.999, "{row}");
    assert!(row.velocity("ball").is_finite(), "{row}");
}

#[test]
fn the_serve_comes_a_second_after_space_or_start() {
    for start in ["press Space", START] {
        let trace = play(80, "", &format!("10 {start}"));
        let first = trace.row(0);
        for row in trace.rows().take(70) {
            assert_ball(row, (225.0, 100.0), first.velocity("ball"));
            assert_eq!(row["playing"], 0.0);
        }
        let moved = first.position("ball") + first.velocity("ball");
        assert_eq!(trace.row(70).position("ball"), moved);
        assert_eq!(trace.row(70)["playing"], 1.0);
    }
}

#[test]
fn serves_are_random_gentle_and_downward() {
    let replay: String = (1..=300).map(|t| format!("{t} {NEW_GAME}\n")).collect();
    let trace = play(300, "", &replay);
    let serves: Vec<Vec2> = trace.rows().map(|row| row.velocity("ball")).collect();
    for speed in serves.iter().flat_map(|serve| [serve.x.abs(), serve.y]) {
        assert!((1.33..=3.33).contains(&speed), "{speed}");
    }
    let leftward = serves.iter().filter(|serve| serve.x < 0.0).count();
    assert!((110..190).contains(&leftward), "{leftward}");
    assert!(serves.iter().any(|s| s.y < 1.5) && serves.iter().any(|s| s.y > 3.2));
    assert_ne!(play(1, "", "seed 1"), play(1, "", "seed 2"));
}

#[test]
fn a_miss_ends_the_game_and_start_begins_another() {
    let settings = "ball.x=130 ball.y=300 ball.vx=0 ball.vy=2 score=4";
    let trace = play(270, settings, &format!("1 press Space\n200 {START}"));
    // The 33rd move takes the ball's top past 350.
    assert_eq!(trace.row(SERVE + 31)["playing"], 1.0);
    for tick in [SERVE + 32, 199] {
        assert_ball(trace.row(tick), (130.0, 366.0), (0.0, 2.0));
        assert_eq!(trace.row(tick)["playing"], 0.0);
        assert_eq!(trace.row(tick)["score"], 4.0);
    }
    assert_eq!(trace.row(200)["score"], 0.0);
    assert_eq!(trace.row(259).position("ball"), Vec2::new(225.0, 100.0));
    assert_eq!(trace.row(260)["playing"], 1.0);
}

#[test]
fn new_game_clears_the_court_and_waits_for_start() {
    let trace = play(200, "score=4", &format!("1 press Space\n80 {NEW_GAME}"));
    assert_eq!(trace.row(79)["score"], 4.0);
    for row in trace.rows().skip(80) {
        assert_eq!(row.position("ball"), Vec2::new(225.0, 100.0));
        assert_eq!((row["score"], row["playing"]), (0.0, 0.0));
    }
}

#[test]
fn start_does_nothing_during_a_game() {
    let once = format!("1 {START}\n");
    let thrice = format!("{once}30 {START}\n70 press Space");
    assert_eq!(play(100, "", &once), play(100, "", &thrice));
}

#[test]
fn the_paddle_is_centered_on_the_mouse_and_stays_in_the_court() {
    let replay = "1 move 180 20\n2 move -900 0\n3 move 9000 590\n\
                  4 set paddle.x 140\n6 set paddle.w 600";
    let trace = play(6, "", replay);
    let lefts: Vec<f64> = trace.rows().map(|row| row["paddle.x"]).collect();
    assert_eq!(lefts, [275.0, 155.0, 100.0, 300.0, 140.0, 140.0, 100.0]);
    assert!(trace.rows().all(|row| row["paddle.y"] == 329.0));
    assert_eq!(trace.row(5).rect("paddle").size(), Vec2::new(50.0, 20.0));
    assert_eq!(trace.row(6)["paddle.w"], 250.0);
}

#[test]
fn the_top_reflects_and_then_steers() {
    // The reflected direction is (0.6, -0.8), and the paddle's end adds 0.6 to its x.
    for (x, across) in [(225.0, 0.6), (237.5, 0.9), (212.5, 0.3), (205.0, 0.12)] {
        let trace = shot([x - 3.0, 312.0, 3.0, 4.0], &[]);
        assert_ball(trace.row(SERVE), (x, 314.0), toward(across, -0.8, 5.0));
        assert_one_bounce(&trace, 1.0);
    }
}

#[test]
fn a_side_turns_only_vx_and_scores_nothing() {
    let trace = shot([184.0, 332.0, 3.0, 4.0], &[]);
    assert_ball(trace.row(SERVE), (185.0, 336.0), (-3.0, 4.0));
    assert_one_bounce(&trace, 0.0);
    assert_eq!(trace.last()["playing"], 0.0);
}

#[test]
fn a_corner_reflects_about_the_line_to_the_center() {
    // The ball ends 6 right of the corner and 8 above it, so the normal is (0.6, -0.8).
    // (-5, 2) has -4.6 along that, and gains 9.2 times the normal.
    let trace = shot([261.0, 319.0, -5.0, 2.0], &[]);
    assert_ball(trace.row(SERVE), (259.0, 317.0), (0.52, -5.36));
    assert_one_bounce(&trace, 1.0);

    let trace = shot([187.0, 316.0, 3.0, 3.0], &[]);
    let out = 15.0 / 2_f64.sqrt();
    assert_ball(trace.row(SERVE), (200.0 - out, 329.0 - out), (-3.0, -3.0));
    assert_one_bounce(&trace, 1.0);
}

#[test]
fn a_flat_bounce_is_steepened_to_30_degrees() {
    let across = 5.0 * 30_f64.to_radians().cos();
    // The same corner reflects (0, 5) to (4.8, -1.4).
    let trace = shot([256.0, 316.0, 0.0, 5.0], &[]);
    assert_ball(trace.row(SERVE), (259.0, 317.0), (across, -2.5));
    assert_one_bounce(&trace, 1.0);

    let trace = shot([183.0, 335.0, 5.0, 0.0], &[]);
    assert_ball(trace.row(SERVE), (185.0, 335.0), (-across, 2.5));
    assert_one_bounce(&trace, 0.0);
}

#[test]
fn a_paddle_that_jumps_onto_the_ball_bounces_it_once() {
    // The paddle moves 100 pixels, to run from 100 to 150.
    let trace = shot([122.0, 330.0, 3.0, 4.0], &["move 125 300"]);
    assert_ball(trace.row(SERVE), (125.0, 314.0), (3.0, -4.0));
    assert_one_bounce(&trace, 1.0);
    // A ball that is already leaving is pushed on, and not turned back.
    let trace = shot([152.0, 332.0, 3.0, 4.0], &["move 125 300"]);
    assert_ball(trace.row(SERVE), (165.0, 336.0), (3.0, 4.0));
    assert_one_bounce(&trace, 0.0);
}

#[test]
fn a_ball_squeezed_against_a_wall_leaves_over_or_under() {
    for (x, push) in [(116.0, "move 150 300"), (334.0, "move 300 300")] {
        for (y, out, score) in [(330.0, 314.0, 1.0), (342.0, 364.0, 0.0)] {
            let trace = shot([x, y, 0.0, 2.0], &[push]);
            assert_eq!(trace.row(SERVE)["ball.y"], out);
            assert_eq!(trace.last()["score"], score);
            trace.rows().for_each(assert_sound);
        }
    }
}

#[test]
fn wall_and_paddle_both_count_in_one_tick() {
    // It lands at 112.5, halfway to the paddle's left end: -0.6 is steered to -0.9.
    let trace = shot([115.5, 312.0, -3.0, 4.0], &["move 0 300"]);
    assert_ball(trace.row(SERVE), (115.0, 314.0), toward(0.9, -0.8, 5.0));
    assert_one_bounce(&trace, 1.0);
}

#[test]
fn a_ball_leaving_a_wall_is_not_turned_back() {
    for (x, vx, after) in [(116.0, -4.0, 4.0), (105.0, 1.0, 1.0)] {
        let trace = shot([x, 100.0, vx, 2.0], &[]);
        assert_ball(trace.row(SERVE), (115.0, 102.0), (after, 2.0));
        assert_one_bounce(&trace, 0.0);
    }
}

#[test]
fn no_speed_pierces_even_a_thin_paddle() {
    for speed in [14.9, 40.0, 100.0, 1000.0] {
        let events = ["set paddle.x 100", "set paddle.w 250", "set paddle.h 1"];
        let trace = shot([225.0, 310.0, 0.0, speed], &events);
        assert!(trace.rows().all(|row| row["ball.y"] <= 314.001));
        assert!(trace.last()["score"] >= 1.0);
    }
}

#[test]
fn a_ball_dropped_on_the_middle_does_not_stay_on_one_line() {
    let trace = shot([225.0, 312.0, 0.0, 4.0], &[]);
    assert_ball(trace.row(SERVE), (225.0, 314.0), toward(0.1, -1.0, 4.0));
}

#[test]
fn the_demo_shows_several_returns() {
    let demo = fs::read_to_string(Lesson::named("06-pong").demo()).unwrap();
    let trace = play(900, "", &demo);
    assert!(trace.last()["score"] >= 4.0, "{}", trace.last());
}

/// How many ticks each case of a property test is given.
const CASE: usize = 25;

/// Many cases in one run. Each sets a ball, then jerks the mouse about near it.
/// `case` gives the ball, and may add events of its own.
fn wild_run(seed: u64, case: fn(&mut Random, usize, &mut String) -> [f64; 4]) -> Trace {
    let mut random = Random::new(seed);
    let mut replay = String::new();
    let ticks = 40_000;
    for tick in (CASE..ticks).step_by(CASE) {
        let ball = case(&mut random, tick, &mut replay);
        replay += &set_ball(tick, ball);
        writeln!(replay, "{} press Space\n{0} release Space", tick - 1).unwrap();
        for tick in tick..tick + CASE {
            let reach = [20.0, 60.0, 60.0, 5000.0][tick % 4];
            if random.sign() > 0.0 {
                let x = ball[0] + random.between(-reach, reach);
                writeln!(replay, "{tick} move {x} 300").unwrap();
            }
        }
    }
    play(ticks, "", &replay)
}

/// The steps of a `wild_run` in which only the game has changed the ball.
fn undisturbed(trace: &Trace) -> impl Iterator<Item = (Row<'_>, Row<'_>)> {
    let steps = trace.steps();
    steps.filter(|(before, after)| before["playing"] == 1.0 && after.tick() % CASE != 0)
}

#[test]
fn wild_play_keeps_every_rule() {
    let trace = wild_run(6, |random, _, _| {
        let x = random.between(100.0, 350.0).clamp(115.0, 335.0);
        let vx = random.between(-3.33, 3.33);
        [
            x,
            random.between(300.0, 345.0),
            vx,
            random.between(0.1, 2.0),
        ]
    });
    trace.rows().for_each(assert_sound);
    let (mut returns, mut touches) = (0, 0);
    for (before, after) in undisturbed(&trace) {
        let (old, new) = (before.velocity("ball"), after.velocity("ball"));
        assert_near(new.length(), old.length(), 1e-9);
        let returned = old.y > 0.0 && new.y < 0.0;
        let points = after["score"] - before["score"];
        assert_eq!(points, f64::from(returned), "{after}");
        // The top wall is out of reach, so a second point would need the paddle to turn it down.
        assert!(old.y > 0.0 || new.y < 0.0, "{before}\n{after}");
        assert_ne!(before.position("ball"), after.position("ball"), "{after}");
        if new.y != old.y {
            assert!(new.y.abs() > 0.499 * new.length(), "{after}");
            touches += 1;
        }
        returns += usize::from(returned);
    }
    assert!(returns > 100 && touches > returns, "{returns}, {touches}");
}

#[test]
fn any_values_in_range_leave_a_sound_frame() {
    let trace = wild_run(6, |random, tick, replay| {
        // The ends of a range are where mistakes live, so they come up often.
        let mut pick = |low: f64, high: f64| {
            let spare = (high - low) / 8.0;
            random.between(low - spare, high + spare).clamp(low, high)
        };
        for (name, low) in [("x", 0.0), ("y", 0.0), ("w", 1.0), ("h", 1.0)] {
            let value = pick(low, [600.0, 60.0, 350.0][tick % 3]);
            writeln!(replay, "{tick} set paddle.{name} {value}").unwrap();
        }
        let top = [1000.0, 0.0, 5.0, 40.0, 1e-200, 5.0, 1e-160][tick % 7];
        [
            pick(0.0, 600.0),
            pick(0.0, [600.0, 340.0][tick % 2]),
            pick(-top, top),
            pick(-top, top),
        ]
    });
    trace.rows().for_each(assert_sound);
    assert!(undisturbed(&trace).count() > 1000);
    for (before, after) in undisturbed(&trace) {
        let speed = before.velocity("ball").length();
        assert_near(after.velocity("ball").length(), speed, 1e-9);
    }
}

#[test]
fn values_may_be_set_below_the_window() {
    let trace = play(1, "ball.y=600 paddle.y=600 paddle.h=600", "");
    assert_eq!(trace.last()["ball.y"], 600.0);
    // The paddle's bounds run from 110 down to the foot of the court, at 350.
    assert_eq!(trace.last()["paddle.y"], 110.0);
    assert_eq!(trace.last()["paddle.h"], 240.0);
}
