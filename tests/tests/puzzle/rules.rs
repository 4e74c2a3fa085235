//! What tiles do to the answer, and what is refused.

use std::collections::HashSet;

use common::Random;
use image::imageops::crop_imm;

use crate::solver::{Maze, Step, Value};
use crate::{fraction, place, play, run, taps};

/// A level of one row, and the keys that walk to its last tile.
fn corridor(goal: &str, tiles: &str) -> (String, String) {
    let level = format!("goal: {goal}\n@{tiles}>");
    (level, "D".repeat(tiles.chars().count()))
}

#[test]
fn arithmetic_is_exact_and_goes_from_left_to_right() {
    for (tiles, top, bottom) in [
        ("1÷3×3", 1, 1),
        ("1÷77×77", 1, 1),
        ("2+3×4", 20, 1),
        ("12", 3, 1),
        ("1−4÷6", -1, 2),
        ("5×0", 0, 1),
        ("÷7", 0, 1),
        ("8×÷-2", 6, 1),
    ] {
        let (level, keys) = corridor(&format!("{top}/{bottom}"), tiles);
        let trace = play(&level, &(keys + "D"));
        let expected = ((f64::from(top), f64::from(bottom)), 1.0);
        assert_eq!(
            (fraction(trace.last()), trace.last()["won"]),
            expected,
            "{tiles}"
        );
    }
}

#[test]
fn a_minus_removes_the_last_such_letter_and_x_is_a_letter() {
    for (goal, tiles, won) in [
        ("FOX", "fox", 1.0),
        ("FOX", "FXO", 0.0),
        ("ABC", "ABAC-A", 1.0),
        ("BAC", "ABAC-A", 0.0),
    ] {
        let (level, keys) = corridor(goal, tiles);
        assert_eq!(play(&level, &(keys + "D")).last()["won"], won, "{tiles}");
    }
}

#[test]
fn a_digit_is_used_up_and_a_sign_stays() {
    // The second visit to the 3 adds nothing, and the second to the × takes over from the −.
    let trace = play("goal: 1\n@3*-\n##5>", "DADDDAS");
    assert_eq!(fraction(trace.last()), (15.0, 1.0));
}

#[test]
fn the_exit_is_open_only_while_the_answer_is_the_goal() {
    let trace = play("goal: 2\n@21>", "DDD");
    let open: Vec<f64> = trace.rows().map(|row| row["open"]).collect();
    assert_eq!(open, [0.0, 1.0, 0.0, 0.0]);
    assert_eq!(
        (trace.last()["column"], trace.last()["refused"]),
        (2.0, 1.0)
    );
}

#[test]
fn a_refused_step_is_not_made_and_its_reason_is_on_screen() {
    let mut messages = HashSet::new();
    let cases = [
        ("1", "4÷0"),
        // 9 to the 9th is 387,420,489, and the 10th is past 2,147,483,647.
        ("1", "9×999999999"),
        ("1", "1÷9999999999"),
        ("1", "-9×999999999"),
        // -5/387420489 has 12 characters, and -25/387420489 has one more.
        ("1", "-5÷999999999×5"),
        ("A", "ABCDEFGHIJKLM"),
        ("A", "B-C"),
        ("A", "B×C"),
        ("A", "B1"),
        ("1", "2B"),
    ];
    for (goal, tiles) in cases {
        let (level, keys) = corridor(goal, tiles);
        let (trace, picture) = run(&level, &taps(&keys), keys.len());
        let (before, after) = (trace.row(keys.len() - 1), trace.last());
        assert_eq!(before["column"], keys.len() as f64 - 1.0, "{tiles}");
        assert_eq!((before["refused"], after["refused"]), (0.0, 1.0), "{tiles}");
        for name in ["column", "numerator", "denominator", "length"] {
            assert_eq!(before[name], after[name], "{tiles}: {name}");
        }
        let message = crop_imm(&picture, 10, 555, 580, 30).to_image();
        assert!(message.pixels().any(|pixel| *pixel != message[(0, 0)]));
        messages.insert(message.into_raw());
    }
    // Zero, too large, too long, no such letter, no times for words, and no mixing.
    assert_eq!(messages.len(), 6);
}

#[test]
fn the_most_negative_number_is_safe_under_every_sign() {
    // -2 times 8 to the 10th is -2,147,483,648, which has no opposite in an i32.
    for (rest, top, refused) in [
        ("*0", 0, 0.0),
        ("*1", i32::MIN, 0.0),
        ("/1", i32::MIN, 0.0),
        ("/2", i32::MIN / 2, 0.0),
        ("/3", i32::MIN, 1.0),
        ("+1", i32::MIN + 1, 0.0),
        ("-0", i32::MIN, 0.0),
        ("-1", i32::MIN, 1.0),
    ] {
        let (level, keys) = corridor("-2147483648", &format!("-2*8888888888{rest}"));
        let trace = play(&level, &keys);
        let last = trace.last();
        assert_eq!(
            (last["numerator"], last["refused"]),
            (f64::from(top), refused),
            "{rest}"
        );
    }
}

#[test]
fn random_play_on_random_levels_agrees_with_the_solver() {
    let mut random = Random::new(13);
    let mut below = |limit: usize| random.between(0.0, limit as f64) as usize % limit;
    for _ in 0..40 {
        let goal = ["0", "7", "-1/2", "AB"][below(4)];
        let mixes = ["0123456789+-*/ABX.#>", "56789789**//", "AABB+-", "12+-/.>"];
        let mix = mixes[below(4)].as_bytes();
        let (columns, rows) = (2 + below(17), 1 + below(12));
        let mut tiles: Vec<u8> = (0..columns * rows).map(|_| mix[below(mix.len())]).collect();
        let start = below(tiles.len() - 1);
        (tiles[start], tiles[columns * rows - 1]) = (b'@', b'>');
        let grid = tiles.chunks(columns).collect::<Vec<_>>().join(&b'\n');
        let level = format!("goal: {goal}\n{}", String::from_utf8(grid).unwrap());
        let keys: String = (0..600).map(|_| b"WASD"[below(4)] as char).collect();
        follow(&level, &keys);
    }
}

fn follow(level: &str, keys: &str) {
    let (maze, trace) = (Maze::read(level), play(level, keys));
    let mut state = maze.start.clone();
    for (key, row) in keys.chars().zip(trace.rows().skip(1)) {
        let step = maze.step(&state, key);
        let refused = matches!(step, Step::Refused);
        if let Step::Made(next) = step {
            state = next;
        }
        let parts = match state.answer {
            Value::Fraction(top, bottom) => (top as f64, bottom as f64),
            Value::Word(_) => (0.0, 0.0),
        };
        let flags = [refused, state.answer == maze.goal, state.is_won()].map(f64::from);
        let square = (state.column as f64, state.row as f64);
        let shown = ["refused", "open", "won"].map(|name| row[name]);
        assert_eq!(
            (place(row), fraction(row), row["length"], shown),
            (square, parts, state.answer.length() as f64, flags),
            "{level}\n{row}"
        );
    }
}
