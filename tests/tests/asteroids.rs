//! Lesson 16: bullets, rocks, waves and lives.
//!
//! Space is 800 by 600. A rock's radius is 16 for each of its size, and a bullet's is 3. The ship
//! starts in the middle, pointing up.

use std::f64::consts::TAU;
use std::fs;

use common::{Random, Sound, Vec2};
use course_tests::{Lesson, Trace, assert_near, stdout_of};

const SPACE: Vec2 = Vec2::new(800.0, 600.0);
/// Starts the game, and fires one bullet.
const TAP: &str = "1 press Space\n1 release Space\n";
/// All that a large rock and its pieces score: 20 + 2 × 50 + 4 × 100.
const WHOLE_ROCK: f64 = 520.0;

fn play(ticks: usize, settings: &str, replay: &str) -> Trace {
    Lesson::named("16-asteroids").play(ticks, settings, replay)
}

/// Settings for a game with one rock, at rest.
fn one_rock(size: u32, x: u32, y: u32) -> String {
    format!("wave_size=1 rock.size={size} rock.x={x} rock.y={y} rock.vx=0 rock.vy=0")
}

fn put(tick: usize, body: &str, position: Vec2, velocity: Vec2) -> String {
    let position = position.rem_euclid(SPACE);
    let values = [position.x, position.y, velocity.x, velocity.y];
    let parts = ["x", "y", "vx", "vy"].iter().zip(values);
    parts
        .map(|(name, value)| format!("{tick} set {body}.{name} {value}\n"))
        .collect()
}

/// The distance to the nearest of nine copies of `b`.
fn apart(a: Vec2, b: Vec2) -> f64 {
    let copy = |i: i32| b + Vec2::new(f64::from(i % 3 - 1), f64::from(i / 3 - 1)) * SPACE;
    (0..9).map(|i| a.distance(copy(i))).fold(f64::MAX, f64::min)
}

#[test]
fn a_bullet_hits_a_small_rock_just_when_its_path_does_at_any_speed_and_over_any_edge() {
    let mut random = Random::new(16);
    for case in 0..120 {
        // A third are near a corner, and a third near the top or the bottom.
        let spread = [(20.0, 20.0), (400.0, 20.0), (400.0, 300.0)][case % 3];
        let rock = Vec2::new(
            random.between(-spread.0, spread.0),
            random.between(-spread.1, spread.1),
        );
        let drift = Vec2::new(random.between(-20.0, 20.0), random.between(-20.0, 20.0));
        let forward = Vec2::from_angle(random.between(0.0, TAU));
        let motion = forward * random.between(40.0, 500.0);
        let hits = case % 2 == 0;
        let (least, most) = if hits { (0.0, 18.0) } else { (19.1, 40.0) };
        let aside = forward.perp() * random.between(least, most) * random.sign();
        let bullet = rock + aside - motion * random.between(0.1, 0.9);
        let replay = put(2, "rock", rock, drift) + &put(2, "bullet", bullet, motion + drift) + TAP;
        let trace = play(2, &one_rock(1, 100, 100), &replay);
        let outcome = ["score", "rocks", "bullets"].map(|name| trace.last()[name]);
        let expected = [[0.0, 1.0, 1.0], [100.0, 0.0, 0.0]][usize::from(hits)];
        assert_eq!(outcome, expected, "{replay}");
    }
}

#[test]
fn one_bullet_breaks_one_of_two_rocks_that_overlap() {
    // The first shot leaves two pieces on the nose, and the second is fired into both.
    let settings = one_rock(3, 400, 260) + " reload=1";
    let trace = play(30, &settings, "1 press Space\n3 release Space");
    assert_eq!((trace.row(1)["rocks"], trace.row(1)["score"]), (2.0, 20.0));
    assert_eq!((trace.last()["rocks"], trace.last()["score"]), (3.0, 70.0));
}

#[test]
fn two_bullets_in_one_tick_score_a_rock_once() {
    let rock = put(2, "rock", Vec2::new(400.0, 260.0), Vec2::ZERO);
    let settings = one_rock(3, 100, 100) + " reload=1";
    let trace = play(2, &settings, &(rock + "1 press Space"));
    let outcome = ["score", "rocks", "bullets"].map(|name| trace.last()[name]);
    assert_eq!(outcome, [20.0, 2.0, 1.0]);
}

#[test]
fn a_fast_bullet_breaks_the_nearer_rock_wherever_that_is_in_the_list() {
    // One middling piece stays at y = 260. The other is made small, and put before or behind it.
    for (y, points) in [(400.0, 100.0), (120.0, 50.0)] {
        let replay = put(3, "rock", Vec2::new(400.0, y), Vec2::ZERO)
            + "3 set rock.size 1\n3 set ship.y 480\n3 set ship.vy -200\n3 set bullet_speed 200\n"
            + "3 press Space\n"
            + TAP;
        let trace = play(3, &(one_rock(3, 400, 260) + " reload=1"), &replay);
        assert_eq!(trace.last()["score"], 20.0 + points);
    }
}

#[test]
fn no_bullet_misses_a_move_when_another_leaves_the_list() {
    let trace = play(120, &(one_rock(1, 100, 100) + " reload=1"), "1 press Space");
    for row in trace.rows().skip(44) {
        // The oldest has made 44 moves of 10 from the nose, and has wrapped once.
        assert_eq!(row["bullets"], 44.0, "{row}");
        assert_near(row["bullet.y"], 278.0 - 440.0 + 600.0, 1e-6);
    }
}

#[test]
fn each_wave_has_one_more_rock_is_born_far_away_and_scores_all_of_its_pieces() {
    for seed in 0..4 {
        let replay = format!("seed {seed}\n1 press Space\n1 press Right\n1 press Up");
        let trace = play(3000, "shield=36000 reload=1", &replay);
        let mut rocks_so_far = 4.0;
        for (before, row) in trace.steps() {
            assert_eq!(row["best"], row["score"]);
            if before["rocks"] == 0.0 && row["rocks"] > 0.0 {
                assert_eq!(row["score"], rocks_so_far * WHOLE_ROCK);
                assert_eq!(row["rocks"], (row["wave"] + 3.0).min(12.0));
                assert!(apart(row.position("rock"), row.position("ship")) > 219.9);
                rocks_so_far += row["rocks"];
            }
        }
        assert!(trace.last()["wave"] >= 3.0, "{}", trace.last());
    }
}

#[test]
fn a_ship_that_returns_inside_a_rock_is_safe_until_it_is_out() {
    let settings = one_rock(3, 400, 300) + " shield=0 ship.x=100";
    let away = put(600, "rock", Vec2::new(100.0, 100.0), Vec2::ZERO);
    let back = put(640, "rock", Vec2::new(400.0, 300.0), Vec2::ZERO);
    let trace = play(640, &settings, &(away + &back + TAP + "60 set ship.x 400"));
    let lives = [59, 60, 639, 640].map(|tick| trace.row(tick)["lives"]);
    assert_eq!(lives, [3.0, 2.0, 2.0, 1.0]);
}

#[test]
fn a_game_ends_with_its_last_life_and_the_next_keeps_only_the_best_score() {
    // The ship touches the rock across the left edge.
    let settings = one_rock(3, 790, 300) + " shield=0 lives=1 ship.x=20 score=70 best=900";
    let replay = "5 press Space\n150 release Space\n200 press Space";
    let trace = play(200, &settings, replay);
    let at = |tick| ["playing", "lives", "score", "best"].map(|name| trace.row(tick)[name]);
    assert_eq!(at(4), [0.0, 1.0, 70.0, 900.0]);
    assert_eq!(at(5)[..2], [1.0, 0.0]);
    assert_eq!(at(199)[..2], [0.0, 0.0]);
    assert_eq!(at(200), [1.0, 3.0, 0.0, 900.0]);
}

#[test]
fn game_over_is_never_written_over_the_banner_of_a_wave() {
    // The last ship crashes in tick 2, and its bullet breaks the last rock in tick 30.
    let crash = put(2, "rock", Vec2::new(400.0, 320.0), Vec2::ZERO);
    let hit = put(30, "rock", Vec2::new(400.0, 580.0), Vec2::ZERO);
    let settings = one_rock(1, 100, 100) + " shield=0 lives=1";
    let trace = play(130, &settings, &(crash + &hit + TAP));
    assert_eq!(
        (trace.row(30)["rocks"], trace.last()["playing"]),
        (0.0, 0.0)
    );
    assert!(trace.rows().all(|row| row["playing"] + row["rocks"] > 0.0));
}

#[test]
fn sparks_and_the_shake_die_away() {
    let trace = play(52, &one_rock(3, 400, 260), TAP);
    let at = |tick| ["sparks", "shake"].map(|name| trace.row(tick)[name]);
    assert_eq!((at(1), at(52)), ([75.0, 7.5], [0.0, 0.0]));
}

#[test]
fn the_demo_scores_and_is_silent_until_its_first_shot() {
    let lesson = Lesson::named("16-asteroids");
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("demo.wav");
    let mut command = lesson.command();
    command.args(["--ticks", &lesson.demo_ticks().to_string(), "--trace", "-"]);
    command.arg("--replay").arg(lesson.demo());
    let csv = stdout_of(command.arg("--sound").arg(&file));
    let trace = Trace::parse(&String::from_utf8(csv).unwrap());
    assert!(trace.last()["score"] > 0.0);

    let shot = trace.rows().position(|row| row["bullets"] > 0.0).unwrap();
    let sound = Sound::from_wav(&fs::read(file).unwrap());
    let heard = sound.samples().iter().position(|&sample| sample != 0.0);
    assert_eq!(heard.unwrap() / 735 + 1, shot);
}
