//! Lesson 10: gaining speed, taking spin, curving, and the trail.

mod duel;

use std::fs;

use course_tests::{Lesson, Row, Trace, assert_near, run_headless};
use duel::{SERVE, assert_no_tunnelling, assert_sound, play_match, rough_play, shot};

/// A level ball that meets the left paddle in its first tick.
const AT_LEFT: [f64; 4] = [84.0, 310.0, -5.0, 0.0];

fn lesson() -> Lesson {
    Lesson::named("10-spin")
}

fn speed(row: Row) -> f64 {
    row.velocity("ball").length()
}

/// How much the slope of the path changes in the 20 ticks after the hit.
fn bend(trace: &Trace) -> f64 {
    let slope = |tick| trace.row(tick)["ball.vy"] / trace.row(tick)["ball.vx"].abs();
    slope(SERVE + 20) - slope(SERVE)
}

#[test]
fn each_hit_adds_a_tenth_up_to_the_limit() {
    for (settings, limit) in [("", 10.0), ("max_speed=6", 6.0)] {
        let settings = format!("left.h=440 right.h=440 {settings}");
        let trace = lesson().play(9000, &settings, "1 press Space");
        let mut expected = 32_f64.sqrt();
        for (before, after) in trace.steps() {
            if before["ball.vx"] * after["ball.vx"] < 0.0 {
                expected = (expected + 0.1).min(limit);
            }
            assert_near(speed(after), expected, 1e-9);
        }
        assert_eq!(expected, limit);
    }
}

#[test]
fn the_limit_holds_for_a_serve_too() {
    let trace = lesson().play(SERVE, "max_speed=3", "1 press Space");
    assert_near(speed(trace.last()), 3.0, 1e-9);
}

#[test]
fn a_moving_paddle_curves_the_ball_its_own_way() {
    // Each tick uses 2% of what is left of 0.1 × 6.
    let expected = 0.6 * (1.0 - 0.98_f64.powi(20));
    let at_right = [716.0, 310.0, 5.0, 0.0];
    for (ball, keys) in [(AT_LEFT, ["W", "S"]), (at_right, ["Up", "Down"])] {
        for (key, sign) in keys.iter().zip([-1.0, 1.0]) {
            let trace = shot(&lesson(), ball, "", &format!("{SERVE} press {key}"));
            assert_near(bend(&trace), sign * expected, 1e-9);
            assert_near(speed(trace.last()), 5.1, 1e-9);
        }
    }
}

#[test]
fn a_still_paddle_or_a_setting_of_zero_gives_no_spin() {
    let in_the_corner = [84.0, 135.0, -5.0, 0.0];
    for (ball, settings, events) in [
        (AT_LEFT, "", ""),
        (AT_LEFT, "", "61 press Down"),
        (AT_LEFT, "spin=0", "61 press S"),
        (in_the_corner, "", "1 press W"),
        (in_the_corner, "", "61 set left.y 0"),
    ] {
        let trace = shot(&lesson(), ball, settings, events);
        assert!(trace.row(SERVE)["ball.vx"] > 0.0);
        assert_eq!(bend(&trace), 0.0, "{settings} {events}");
    }
}

#[test]
fn the_most_spin_neither_stalls_the_ball_nor_holds_it_to_a_wall() {
    let trace = shot(&lesson(), AT_LEFT, "spin=1", "61 press S");
    for row in trace.rows().skip(SERVE) {
        assert!(row["ball.vx"] > 2.549, "{row}");
    }
    assert!(trace.last()["ball.vy"] < -4.4);
}

#[test]
fn a_new_serve_has_no_spin_and_no_extra_speed() {
    let trace = shot(&lesson(), AT_LEFT, "", "61 press S\n70 set ball.x 790");
    let (row, later) = (trace.row(SERVE + 70), trace.last());
    assert_eq!((row["left.score"], row["playing"]), (1.0, 1.0));
    assert_eq!(row.velocity("ball").abs(), (4.0, 4.0).into());
    assert_eq!(later.velocity("ball"), row.velocity("ball"));
}

#[test]
fn the_trail_is_five_half_size_balls_each_fifty_fainter() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("level.replay");
    let replay = "1 press Space\n61 set ball.x 100\n61 set ball.vx 6\n61 set ball.vy 0";
    fs::write(&file, replay).unwrap();
    let mut command = lesson().command();
    command.arg("--replay").arg(file);
    // After 30 ticks the ball is at 280, and the copies are 18 apart.
    let (_, picture) = run_headless(command, SERVE + 29);
    for (copy, grey) in (0..).zip([255.0, 205.0, 155.0, 105.0, 55.0, 5.0, 0.0]) {
        let at = |y| f64::from(picture.get_pixel(280 - 18 * copy, y)[0]);
        assert_near(at(313), grey, 1.0);
        assert_eq!(at(316), if copy == 0 { 255.0 } else { 0.0 });
    }
}

#[test]
fn no_speed_gets_through_a_paddle() {
    assert_no_tunnelling(&lesson(), "max_speed=1000");
}

#[test]
fn rough_play_keeps_the_ball_free_and_under_the_limit() {
    let more = [("spin", 0.0, 1.0), ("max_speed", 1.0, 1000.0)];
    for seed in 0..20 {
        for row in rough_play(&lesson(), seed, &more).rows().skip(1) {
            assert_sound(row);
            let legal = speed(row) < row["max_speed"] + 1e-9;
            assert!(legal || row["playing"] == 0.0, "{row}");
        }
    }
}

#[test]
fn a_good_player_wins_and_an_idle_one_loses() {
    let good = play_match(&lesson(), 1, 20.0);
    assert_eq!(good.last()["left.score"], 7.0);
    good.rows().for_each(assert_sound);
    let idle = lesson().play(6000, "", "1 press Space");
    assert_eq!(idle.last()["right.score"], 7.0);
}
