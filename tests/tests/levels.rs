//! `--level`, from the file to the game and into a recording, with Breakout as the game.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use course_tests::{Lesson, Trace, assert_near, assert_same_picture, run_headless};

const CLEAN: &str = "paddle: 70\nspeed: 6.5\n\n.RR#.\n##*#B\n";

/// A lesson that runs in `folder`, with `options` that have spaces between them.
fn command(lesson: &str, folder: &Path, options: &str) -> Command {
    let mut command = Lesson::named(lesson).command();
    command.current_dir(folder).args(options.split_whitespace());
    command
}

fn with_level(lesson: &str, level: &[u8], options: &str) -> (Command, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("mine.txt"), level).unwrap();
    let options = format!("--level mine.txt {options}");
    (command(lesson, folder.path(), &options), folder)
}

#[track_caller]
fn assert_refused(output: Output, words: &[&str]) {
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(2), "{message}");
    assert!(words.iter().all(|word| message.contains(word)), "{message}");
}

#[test]
fn a_level_gives_the_wall_the_paddle_and_the_speed() {
    let (game, _folder) = with_level("11-breakout", CLEAN.as_bytes(), "");
    let (csv, picture) = run_headless(game, 1);
    let trace = Trace::parse(&csv);
    assert_eq!(
        (trace.row(0)["bricks"], trace.row(0)["paddle.w"]),
        (8.0, 70.0)
    );
    assert_near(trace.row(0).velocity("ball").length(), 6.5, 1e-9);
    // Five columns of 40 start at 140: a gap, and then a red brick.
    assert_eq!(picture.get_pixel(160, 50).0, [255, 255, 255]);
    assert_eq!(picture.get_pixel(200, 50).0, [220, 60, 70]);
}

#[test]
fn how_it_is_typed_makes_no_difference() {
    let play = |text: &str| {
        let (game, _folder) = with_level("11-breakout", text.as_bytes(), "");
        run_headless(game, 1)
    };
    let clean = play(CLEAN);
    for typed in [
        "\u{feff}PADDLE: 70 \r\n\r\nSpeed:\t6.5\r\n\t.rr#.  \r\n\r\n##×#b",
        "; mine\n. R R # .\n#\t#\t*\t#\tB ; low\nspeed = 6.5\npaddle 70\n",
    ] {
        let (csv, picture) = play(typed);
        assert_eq!(csv, clean.0);
        assert_same_picture("typed-level", &picture, &clean.1);
    }
}

#[test]
fn a_fault_gets_the_file_the_line_and_the_cause_and_nothing_is_written() {
    let tall = "#\n".repeat(13);
    for (level, line, cause) in [
        (&b"###\n\n#?#"[..], "line 3", "unknown tile `?`"),
        (b"#\n############", "line 2", "the limit is 11"),
        (tall.as_bytes(), "line 13", "12 rows"),
        (b"###\n##", "line 2", "the first has 3"),
        (b"...\n...", "line 2", "no brick"),
        (b"# my very first level\n###", "line 1", "`;` starts a"),
        (b"", "line 1", "no rows"),
        (b"#\nspeed: 0", "line 2", "from 1 to 30"),
        (b"padle: 50\n#", "line 1", "paddle, speed"),
        (b"\xff\xfe#\0#\0", "line 1", "UTF-8"),
    ] {
        let (mut game, folder) = with_level("11-breakout", level, "--ticks 1 --trace out.csv");
        assert_refused(game.output().unwrap(), &["mine.txt", line, cause]);
        assert!(!folder.path().join("out.csv").exists());
    }
}

#[test]
fn a_missing_file_a_second_level_and_writing_over_the_level_are_refused() {
    for (options, word) in [
        ("--set level=2", "level"),
        ("--record mine.txt", "mine.txt"),
    ] {
        let (mut game, folder) = with_level("11-breakout", b"#", options);
        assert_refused(game.args(["--ticks", "1"]).output().unwrap(), &[word]);
        assert_eq!(fs::read(folder.path().join("mine.txt")).unwrap(), b"#");
    }
    let folder = tempfile::tempdir().unwrap();
    let mut game = command("11-breakout", folder.path(), "--ticks 1 --level lost.txt");
    assert_refused(game.output().unwrap(), &["lost.txt"]);
}

#[test]
fn a_lesson_without_levels_says_so() {
    let (mut game, _folder) = with_level("06-pong", CLEAN.as_bytes(), "--ticks 1");
    assert_refused(game.output().unwrap(), &["06-pong takes no levels"]);
}

#[test]
fn a_recording_carries_the_level_and_plays_without_the_file() {
    let level = "\u{feff}; wall #1\r\npaddle = 440\r\n\r\n###.#####*#\r\n#rr#####*## ; low\r\n";
    let options = "--replay start.replay --record first.replay";
    let (game, folder) = with_level("11-breakout", level.as_bytes(), options);
    let folder = folder.path();
    fs::write(folder.join("start.replay"), "seed 3\n1 press Space").unwrap();
    let (csv, picture) = run_headless(game, 900);
    assert_eq!(Trace::parse(&csv).row(0)["bricks"], 21.0);
    assert!(Trace::parse(&csv).last()["score"] > 0.0);

    fs::remove_file(folder.join("mine.txt")).unwrap();
    for options in [
        "--replay first.replay --record second.replay",
        "--replay second.replay",
    ] {
        let again = run_headless(command("11-breakout", folder, options), 900);
        assert_eq!(again.0, csv);
        assert_same_picture("recorded-level", &again.1, &picture);
    }
}

#[test]
fn a_replays_level_is_checked_and_the_option_overrides_it() {
    let (game, folder) = with_level("11-breakout", CLEAN.as_bytes(), "--replay bad.replay");
    let folder = folder.path();
    fs::write(folder.join("bad.replay"), "seed 1\nlevel RR\nlevel R?").unwrap();
    assert_eq!(Trace::parse(&run_headless(game, 0).0).row(0)["bricks"], 8.0);
    let mut game = command("11-breakout", folder, "--ticks 1 --replay bad.replay");
    assert_refused(game.output().unwrap(), &["bad.replay", "line 3", "`?`"]);
}
