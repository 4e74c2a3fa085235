//! Lesson 09: the keys, the serve, the score, the upright paddles and the computer.

mod duel;

use std::collections::BTreeSet;

use common::Vec2;
use course_tests::{Lesson, Trace, assert_near, run_headless};
use duel::{SERVE, assert_no_tunnelling, assert_sound, play_match, rough_play, score, shot};

fn lesson() -> Lesson {
    Lesson::named("09-versus")
}

/// How far each paddle moves when `keys` are held for ten ticks.
fn slide(settings: &str, keys: &[&str]) -> (f64, f64) {
    let hold = |key| format!("1 press {key}\n11 release {key}\n");
    let trace = lesson().play(20, settings, &keys.iter().map(hold).collect::<String>());
    let moved = |name| trace.last()[name] - trace.row(0)[name];
    (moved("left.y"), moved("right.y"))
}

#[test]
fn two_players_have_a_pair_of_keys_each() {
    assert_eq!(slide("players=2", &["W", "Down"]), (-60.0, 60.0));
    assert_eq!(slide("players=2", &["S"]), (60.0, 0.0));
    assert_eq!(slide("players=2", &["W", "S", "Up"]), (0.0, -60.0));
}

#[test]
fn one_player_has_both_pairs_and_is_no_faster_for_it() {
    for keys in [&["W"][..], &["Up"], &["W", "Up"]] {
        assert_eq!(slide("", keys), (-60.0, 0.0));
    }
    assert_eq!(slide("", &["Down"]), (60.0, 0.0));
}

#[test]
fn the_buttons_choose_how_many_play() {
    let trace = lesson().play(2, "", "1 click 225 565\n2 click 95 565");
    let players: Vec<f64> = trace.rows().map(|row| row["players"]).collect();
    assert_eq!(players, [1.0, 2.0, 1.0]);
}

#[test]
fn the_serve_is_four_on_each_axis_in_all_four_diagonals() {
    let mut serves = BTreeSet::new();
    for seed in 0..24 {
        let trace = lesson().play(SERVE, "", &format!("seed {seed}\n1 press Space"));
        let (before, after) = (trace.row(SERVE - 1), trace.last());
        assert_eq!((before["playing"], after["playing"]), (0.0, 1.0));
        let step = after.position("ball") - before.position("ball");
        assert_eq!(step.abs(), Vec2::splat(4.0));
        serves.insert((step.x > 0.0, step.y > 0.0));
    }
    assert_eq!(serves.len(), 4);
}

#[test]
fn a_miss_is_one_point_to_the_other_side_and_a_new_serve() {
    for (x, vx, points) in [(32.0, -4.0, (0.0, 1.0)), (768.0, 4.0, (1.0, 0.0))] {
        let trace = shot(&lesson(), [x, 150.0, vx, 0.0], "", "");
        assert_eq!(score(trace.row(SERVE)), points);
        assert_eq!(trace.row(SERVE + 59)["playing"], 0.0);
        assert_eq!(trace.row(SERVE + 60)["playing"], 1.0);
        assert_eq!(score(trace.last()), points);
    }
}

#[test]
fn seven_ends_the_match_and_space_starts_a_rematch() {
    let scores = "left.score=6 right.score=6";
    let rematch = "2 release Space\n140 press Space";
    let trace = shot(&lesson(), [768.0, 150.0, 4.0, 0.0], scores, rematch);
    assert_eq!(score(trace.row(139)), (7.0, 6.0));
    assert_eq!(trace.row(139)["playing"], 0.0);
    assert_eq!(score(trace.row(140)), (0.0, 0.0));
}

#[test]
fn the_place_of_the_hit_steers_at_both_ends() {
    for (x, side) in [(84.0, 1.0), (716.0, -1.0)] {
        for (y, down) in [(310.0, 0.6), (330.0, 0.9), (290.0, 0.3)] {
            let trace = shot(&lesson(), [x, y - 3.0, -4.0 * side, 3.0], "", "");
            let expected = Vec2::new(0.8 * side, down).normalize() * 5.0;
            let velocity = trace.row(SERVE).velocity("ball");
            assert_near(velocity.distance(expected), 0.0, 1e-9);
        }
    }
}

#[test]
fn a_ball_stays_neither_level_nor_upright() {
    let level = shot(&lesson(), [84.0, 310.0, -4.0, 0.0], "", "");
    assert!(level.last()["ball.vy"].abs() > 0.39);
    let upright = shot(&lesson(), [400.0, 110.0, 0.0, -4.0], "", "");
    assert_near(upright.last()["ball.vx"].abs(), 2.0, 1e-9);
    let on_the_end = shot(&lesson(), [66.0, 258.0, 0.0, 4.0], "", "");
    assert_near(on_the_end.row(SERVE)["ball.vx"].abs(), 2.0, 1e-9);
}

#[test]
fn a_ball_squeezed_against_a_wall_leaves_sideways() {
    let ball = [70.0, 101.0, -0.1, 0.0];
    let trace = shot(&lesson(), ball, "left.y=115", "61 press W");
    trace.rows().for_each(assert_sound);
    assert!(trace.last()["ball.x"] > 82.0);
}

#[test]
fn no_speed_gets_through_a_paddle() {
    assert_no_tunnelling(&lesson(), "");
}

#[test]
fn rough_play_never_puts_the_ball_in_anything() {
    for seed in 0..20 {
        let trace = rough_play(&lesson(), seed, &[]);
        trace.rows().skip(1).for_each(assert_sound);
    }
}

#[test]
fn the_computer_comes_to_rest_without_trembling() {
    let trace = lesson().play(60, "right.y=100", "");
    for row in trace.rows().skip(50) {
        assert_near(row["right.y"], 270.0, 1e-9);
    }
}

#[test]
fn an_idle_player_loses() {
    for seed in 0..5 {
        let trace = lesson().play(6000, "", &format!("seed {seed}\n1 press Space"));
        assert_eq!(trace.last()["right.score"], 7.0, "seed {seed}");
    }
}

#[test]
fn a_good_player_wins_and_a_clumsy_one_loses() {
    let good = play_match(&lesson(), 1, 30.0);
    assert_eq!(good.last()["left.score"], 7.0);
    for row in good.rows() {
        assert_sound(row);
        assert_near(row.velocity("ball").length(), 32_f64.sqrt(), 1e-9);
        assert!(row["ball.vx"].abs() > 2.828, "{row}");
    }
    assert_eq!(play_match(&lesson(), 1, 120.0).last()["right.score"], 7.0);
}

#[test]
fn choosing_two_players_after_a_match_leaves_its_result() {
    let headline = |lesson: &str, click: &str| {
        let replay = tempfile::NamedTempFile::new().unwrap();
        let lost = "0 set right.score 6\n0 set ball.y 500\n0 set ball.vx -9\n0 set ball.vy 0\n1 press Space";
        std::fs::write(&replay, format!("{lost}\n{click}")).unwrap();
        let mut game = Lesson::named(lesson).command();
        game.arg("--replay").arg(replay.path());
        let (csv, frame) = run_headless(game, 200);
        assert_eq!(Trace::parse(&csv).last()["right.score"], 7.0);
        image::imageops::crop_imm(&frame, 0, 40, 800, 40).to_image()
    };
    for lesson in ["09-versus", "10-spin"] {
        assert!(headline(lesson, "190 click 200 560") == headline(lesson, ""));
        assert!(headline(lesson, "1 click 200 560") != headline(lesson, ""));
    }
}
