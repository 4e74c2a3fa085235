//! Lesson 12: the sheet, the animations and the walk.

use common::{Random, Vec2};
use course_tests::{Lesson, Trace, assert_near, root, run_headless};
use image::{GenericImageView, RgbaImage};

/// Each way: its letter, its arrow, its step and its row of the sheet.
const WAYS: [(&str, &str, Vec2, usize); 4] = [
    ("S", "Down", Vec2::Y, 0),
    ("A", "Left", Vec2::NEG_X, 1),
    ("D", "Right", Vec2::X, 2),
    ("W", "Up", Vec2::NEG_Y, 3),
];
const START: Vec2 = Vec2::new(300.0, 300.0);

fn play(ticks: usize, settings: &str, replay: &str) -> Trace {
    Lesson::named("12-sprites").play(ticks, settings, replay)
}

fn cell(number: u32) -> RgbaImage {
    let sheet = image::open(root().join("assets").join("hero.png")).unwrap();
    assert_eq!(sheet.dimensions(), (128, 64));
    let (x, y) = (number % 8 * 16, number / 8 * 16);
    sheet.crop_imm(x, y, 16, 16).into_rgba8()
}

#[test]
fn every_frame_of_a_walk_looks_different_from_the_next() {
    for first in [4, 12, 20, 28] {
        for frame in 0..4 {
            assert_ne!(cell(first + frame), cell(first + (frame + 1) % 4));
        }
    }
}

#[test]
fn letters_and_arrows_walk_alike_and_the_hero_keeps_facing_that_way() {
    for (letter, arrow, step, row) in WAYS {
        let hold = |key| format!("1 press {key}\n21 release {key}\n");
        let trace = play(30, "", &hold(letter));
        assert_eq!(trace.last().position("hero"), START + step * 60.0);
        assert_eq!(trace.row(1)["hero.cell"], (row * 8 + 4) as f64);
        assert_eq!(trace.row(21)["hero.cell"], (row * 8) as f64);
        assert_eq!(trace, play(30, "", &hold(arrow)));
        assert_eq!(trace, play(30, "", &(hold(letter) + &hold(arrow))));
    }
}

#[test]
fn a_diagonal_is_no_faster() {
    for (across, down, signs) in [("D", "S", Vec2::ONE), ("Left", "W", Vec2::NEG_ONE)] {
        let trace = play(60, "", &format!("1 press {across}\n1 press {down}"));
        let expected = START + signs * 180.0 / 2.0_f64.sqrt();
        assert_near(trace.last().position("hero").distance(expected), 0.0, 1e-9);
    }
}

#[test]
fn opposite_keys_cancel() {
    for (one, other) in [("A", "D"), ("Up", "Down"), ("Left", "D")] {
        let both = format!("1 press {one}\n1 press {other}");
        assert_eq!(play(40, "", &both), play(40, "", ""));
    }
    let three = play(40, "", "1 press A\n1 press D\n1 press W");
    assert_eq!(three, play(40, "", "1 press W"));
}

#[test]
fn each_frame_of_the_walk_lasts_for_the_delay_even_through_a_turn() {
    let replay = "1 press Right\n30 release Right\n30 press Up";
    for delay in [1, 2, 8, 13, 120] {
        let trace = play(500, &format!("frame_delay={delay}"), replay);
        for row in trace.rows().skip(1) {
            let frame = (row.tick() - 1) / delay % 4;
            let first = if row.tick() < 30 { 20 } else { 28 };
            assert_eq!(row["hero.frame"], frame as f64, "{row}");
            assert_eq!(row["hero.cell"], (first + frame) as f64, "{row}");
        }
    }
}

#[test]
fn an_idle_hero_stays_put_and_blinks_once_in_128_ticks() {
    let trace = play(255, "", "");
    for row in trace.rows() {
        assert_eq!(row.position("hero"), START);
        let blinks = (96..104).contains(&(row.tick() % 128));
        assert_eq!(row["hero.cell"] == 3.0, blinks, "{row}");
    }
}

#[test]
fn cutting_the_delay_short_does_not_stall_the_animation() {
    let trace = play(52, "frame_delay=100", "50 set frame_delay 2");
    let frames = [49, 50, 51, 52].map(|tick| trace.row(tick)["hero.frame"]);
    assert_eq!(frames, [0.0, 1.0, 1.0, 2.0]);
}

#[test]
fn each_pixel_of_the_cell_is_drawn_as_a_sharp_square() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("walk.replay");
    for (letter, _, _, row) in WAYS {
        // Between pixels, and too slow to reach another. Tick 9 shows column 5.
        let replay = format!("0 set hero.x 200.3\n0 set speed 0.01\n1 press {letter}");
        std::fs::write(&file, replay).unwrap();
        let mut command = Lesson::named("12-sprites").command();
        command.arg("--replay").arg(&file);
        let (_, frame) = run_headless(command, 9);
        let art = cell(row as u32 * 8 + 5);
        for (x, y, drawn) in frame.view(168, 268, 64, 64).pixels() {
            let [r, g, b, alpha] = art[(x / 4, y / 4)].0;
            assert!(alpha == 0 || drawn.0 == [r, g, b], "{letter} at {x}, {y}");
        }
    }
}

#[test]
fn whatever_is_pressed_or_set_the_hero_stays_inside_and_keeps_to_its_speed() {
    for seed in 0..20 {
        let mut random = Random::new(seed);
        let mut replay = String::new();
        for tick in (1..2000).step_by(5) {
            let (letter, arrow, ..) = WAYS[random.between(0.0, 4.0) as usize];
            let key = if random.sign() > 0.0 { letter } else { arrow };
            let verb = ["press", "release", "release"][random.between(0.0, 3.0) as usize];
            let delay = random.between(1.0, 20.0) as u32;
            replay += &format!("{tick} {verb} {key}\n{tick} set frame_delay {delay}\n");
        }
        let (x, speed) = (random.between(0.0, 600.0), random.between(0.0, 20.0));
        let settings = format!("hero.x={x} hero.y=600 speed={speed}");
        for (before, after) in play(2000, &settings, &replay).steps() {
            let at = after.position("hero");
            let is_inside = at.min_element() >= 32.0 && at.max_element() <= 568.0;
            assert!(is_inside, "seed {seed}: {after}");
            let step = at.distance(before.position("hero"));
            assert!(
                after.tick() == 1 || step <= speed + 1e-9,
                "seed {seed}: {after}"
            );
        }
    }
}
