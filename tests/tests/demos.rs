//! Every lesson's demo, held against its snapshot and its reference picture.
//!
//! These only notice change. When a change is meant, `cargo bless` accepts it.

use std::panic;

use course_tests::{Lesson, Trace, assert_reference_picture, difference, run_headless};
use image::{Rgb, RgbImage};

#[test]
fn demos_last_4_to_15_seconds() {
    for_every_lesson(|lesson| {
        let seconds = lesson.demo_ticks() as f64 / 60.0;
        assert!((4.0..=15.0).contains(&seconds), "it lasts {seconds} s");
    });
}

#[test]
fn traces_match_their_snapshots() {
    for_every_lesson(|lesson| {
        let (csv, _) = play_demo(lesson);
        insta::with_settings!({
            snapshot_path => "../snapshots",
            prepend_module_to_snapshot => false,
            omit_expression => true,
            description => "The demo's trace. If you meant to change it, run `cargo bless`.",
        }, {
            insta::assert_snapshot!(lesson.name.as_str(), summary(&Trace::parse(&csv)));
        });
    });
}

#[test]
fn last_frames_match_their_pictures() {
    for_every_lesson(|lesson| assert_reference_picture(&lesson.name, &play_demo(lesson).1));
}

#[test]
fn the_summary_notices_the_least_change_in_a_row_it_does_not_show() {
    let with = |x: f64| summary(&Trace::parse(&format!("tick,x\n0,0\n1,{x}\n2,0\n")));
    assert_ne!(with(1.0), with(1.0_f64.next_up()));
}

#[test]
fn the_difference_marks_changed_and_missing_pixels() {
    let expected = RgbImage::new(3, 2);
    let mut actual = RgbImage::new(2, 2);
    actual.put_pixel(0, 1, Rgb([0, 0, 1]));
    let (picture, count) = difference(&actual, &expected);
    let red: Vec<bool> = picture.pixels().map(|p| p.0 == [255, 0, 0]).collect();
    assert_eq!(red, [false, false, true, true, false, true]);
    assert_eq!(count, 3);
}

/// Carries on past a lesson that fails, so that one run shows all that a change has touched.
fn for_every_lesson(check: fn(&Lesson)) {
    let mut lessons = Lesson::all();
    assert!(!lessons.is_empty());
    lessons.retain(|lesson| panic::catch_unwind(|| check(lesson)).is_err());
    let failed: Vec<&str> = lessons.iter().map(|lesson| lesson.name.as_str()).collect();
    assert!(failed.is_empty(), "failed for {}", failed.join(", "));
}

fn play_demo(lesson: &Lesson) -> (String, RgbImage) {
    let mut command = lesson.command();
    command.arg("--replay").arg(lesson.demo());
    run_headless(command, lesson.demo_ticks())
}

/// A rounded row for every half second, for people to read, and a digest of every exact number.
fn summary(trace: &Trace) -> String {
    let mut table = vec![trace.names.clone()];
    let last = trace.last().tick();
    for tick in (0..last).step_by(30).chain([last]) {
        let rounded = |name: &String| (trace.row(tick)[name] * 1000.0).round() / 1000.0;
        table.push(trace.names.iter().map(|n| rounded(n).to_string()).collect());
    }
    let mut lines = vec![String::new(); table.len()];
    for column in 0..trace.names.len() {
        let width = table.iter().map(|row| row[column].len()).max().unwrap();
        for (line, row) in lines.iter_mut().zip(&table) {
            *line += &format!("{:width$}  ", row[column]);
        }
    }
    let lines: Vec<&str> = lines.iter().map(|line| line.trim_end()).collect();
    let digest = digest(trace);
    format!("{}\n\ndigest of all rows: {digest:016x}", lines.join("\n"))
}

/// FNV-1a, because the standard library's hash may change from one Rust to the next.
fn digest(trace: &Trace) -> u64 {
    let rows = trace.rows();
    let numbers = rows.flat_map(|row| trace.names.iter().map(move |name| row[name]));
    let bytes = numbers.flat_map(f64::to_le_bytes);
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}
