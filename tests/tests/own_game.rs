//! What a game of one's own can do, as shown by `own-game/`.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use common::Key;
use course_tests::{Desktop, Trace, Window, program, run_headless, stdout_of};
use image::{Rgb, RgbImage};
use tempfile::TempDir;

/// A user, with a data folder of their own.
struct User(TempDir);

impl User {
    fn new() -> User {
        User(tempfile::tempdir().unwrap())
    }

    fn game(&self) -> Command {
        let mut game = Command::new(program("own-game"));
        for variable in ["XDG_DATA_HOME", "APPDATA", "HOME"] {
            game.env(variable, self.0.path());
        }
        game.current_dir(self.0.path());
        game
    }

    fn open<'a>(&self, desktop: &'a Desktop, options: &str) -> Window<'a> {
        let mut game = self.game();
        game.args(options.split_whitespace());
        desktop.open_game(game, "own game")
    }

    fn play(&self, options: &str, replay: &str, ticks: usize) -> (Trace, RgbImage) {
        fs::write(self.0.path().join("a.replay"), replay).unwrap();
        let mut game = self.game();
        game.args(["--replay", "a.replay"])
            .args(options.split_whitespace());
        let (csv, frame) = run_headless(game, ticks);
        (Trace::parse(&csv), frame)
    }

    /// Where `--help` says that the values are kept.
    fn saved_file(&self) -> PathBuf {
        let help = String::from_utf8(stdout_of(self.game().arg("--help"))).unwrap();
        let file = PathBuf::from(help.trim_end().rsplit_once("delete ").unwrap().1);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        file
    }

    fn saved(&self) -> Vec<String> {
        let text = fs::read_to_string(self.saved_file()).unwrap();
        let mut lines: Vec<String> = text.lines().map(String::from).collect();
        lines.retain(|line| !line.starts_with("text."));
        lines.sort();
        lines
    }
}

fn sum_of(text: &str) -> f64 {
    text.chars().map(u32::from).sum::<u32>().into()
}

fn score(desktop: &Desktop, window: &Window, points: usize) {
    desktop.tap(&"space ".repeat(points / 10));
    window.wait_for(|row| row["score"] == points as f64);
}

fn quit(desktop: &Desktop, mut window: Window) {
    window.focus();
    desktop.tap("Escape");
    assert!(window.exit_status().success());
}

#[test]
fn a_replay_has_every_kind_of_input_and_a_recording_repeats_it() {
    let user = User::new();
    let replay = "1 press shift\n1 press P\n2 press 7\n2 wheel -1.5\n2 wheel 0.25\n3 release Shift\n\
                  3 release Shift\n4 type Łoś\n4 type U+0020\n4 type xy\n4 type U+8\n4 type U+0008\n4 type u+23\n4 type U+3D";
    let (trace, _) = user.play("--record b.replay", replay, 5);
    let keys = [Key::Shift, Key::P, Key::Digit7].map(|key| key as usize);
    let names = ["presses", "wheel", "shift_releases", "name"];
    assert_eq!(
        names.map(|name| trace.last()[name]),
        [
            keys.iter().sum::<usize>() as f64,
            -1.25,
            1.0,
            sum_of("Łoś #=")
        ]
    );
    let recording = fs::read_to_string(user.0.path().join("b.replay")).unwrap();
    assert_eq!(user.play("", &recording, 5).0, trace);
}

#[test]
fn the_overlay_follows_the_camera_of_a_small_game_in_a_wide_world() {
    let replay = "1 move 30 120\n1 press RightMouse";
    let options = "--overlay --set player.x=2000 --set player.y=75";
    let (trace, frame) = User::new().play(options, replay, 2);
    assert_eq!(trace.last()["rocks"], 1.0);
    assert_eq!(frame.dimensions(), (600, 450));
    // The player is in the middle, and the rock's arrow is ten of the game's pixels long.
    let is_marked = |x, y| frame[(x, y)] == Rgb([235, 40, 130]);
    assert!(is_marked(300, 225) && is_marked(90, 360) && is_marked(118, 360));
    assert!(!is_marked(124, 360));
    // One pixel of the game is a sharp block of three by three.
    let row = [269, 270, 272, 273].map(|x| frame[(x, 331)][0]);
    assert_eq!(row, [0, 255, 255, 0]);
}

#[test]
fn a_run_with_no_window_neither_reads_nor_writes_what_is_saved() {
    let user = User::new();
    fs::write(user.saved_file(), "best 5\n").unwrap();
    let (trace, _) = user.play("", "1 press Space", 2);
    assert_eq!([trace.row(0)["best"], trace.last()["best"]], [0.0, 10.0]);
    assert_eq!(user.saved(), ["best 5"]);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_best_outlasts_a_restart_a_rewind_and_a_second_window() {
    let (user, desktop, other) = (User::new(), Desktop::start(), Desktop::start());
    let (first, second) = (user.open(&desktop, ""), user.open(&other, ""));
    desktop.tap("3");
    score(&desktop, &first, 130);
    desktop.tap("F6 Left Left Left Left Left Left Left Left F6 F5");
    first.wait_for(|row| row["score"] == 0.0 && row["best"] == 130.0 && row["volume"] == 3.0);
    desktop.tap("1");
    first.wait_for(|row| row["volume"] == 1.0);
    quit(&desktop, first);
    score(&other, &second, 30);
    quit(&other, second);
    assert_eq!(user.saved(), ["best 130", "volume 1"]);

    quit(&desktop, user.open(&desktop, "--record c.replay"));
    let recording = fs::read_to_string(user.0.path().join("c.replay")).unwrap();
    assert_eq!(user.play("", &recording, 0).0.last()["best"], 130.0);

    fs::write(user.0.path().join("a.replay"), "1 press 2").unwrap();
    let window = user.open(&desktop, "--replay a.replay");
    window.wait_for(|row| row["volume"] == 2.0 && row["best"] == 0.0);
    quit(&desktop, window);
    assert_eq!(user.saved(), ["best 130", "volume 1"]);
}

#[test]
#[ignore = "needs Xvfb"]
fn an_edited_file_is_read_and_a_damaged_one_is_kept_aside() {
    let (user, desktop) = (User::new(), Desktop::start());
    let file = user.saved_file();
    for (text, best) in [
        (&b"\xef\xbb\xbfgone 1\r\n\r\n BEST\t70 \r\n"[..], 70.0),
        (b"best 5000", 1000.0),
        (b"best \0\0\xff", 0.0),
    ] {
        fs::write(&file, text).unwrap();
        let window = user.open(&desktop, "");
        assert_eq!(window.trace().row(0)["best"], best);
        quit(&desktop, window);
    }
    let aside = fs::read(file.with_extension("damaged-1.txt")).unwrap();
    assert_eq!(aside, b"best \0\0\xff");
}

#[test]
#[ignore = "needs Xvfb"]
fn every_key_the_wheel_and_the_right_button_reach_a_game_that_takes_them() {
    let (user, desktop) = (User::new(), Desktop::start());
    let window = user.open(&desktop, "");
    desktop.tap("p o h l BackSpace Tab Control_L 0");
    let keys = [
        Key::P,
        Key::O,
        Key::H,
        Key::L,
        Key::Backspace,
        Key::Tab,
        Key::Ctrl,
        Key::Digit0,
    ];
    let presses = keys.map(|key| key as usize).iter().sum::<usize>() as f64;
    window.wait_for(|row| row["presses"] == presses && row["name"] == sum_of("poh0"));

    window.point_at(300, 90);
    desktop.xdotool("click 4 click 4 click 4 click 5 mousedown 3 sleep 0.2 mouseup 3");
    window.wait_for(|row| row["wheel"] == 2.0 && row["rocks"] == 1.0 && row["mouse_x"] == 100.0);

    // The codes of the two Shifts, since xdotool would press the left one for either name.
    desktop.xdotool("keydown 50 keydown 62 keyup 50 key --delay 0 38");
    window.wait_for(|row| row["name"] == sum_of("poh0A") && row["shift"] == 1.0);
    desktop.xdotool("keyup 62");
    window.wait_for(|row| row["shift_releases"] == 1.0 && row["shift"] == 0.0);
    quit(&desktop, window);

    // There, the key for 2 types é.
    desktop.set_layout("fr");
    let window = user.open(&desktop, "");
    assert_eq!(window.trace().row(0)["name"], sum_of("poh0A"));
    desktop.tap("11");
    window.wait_for(|row| row["volume"] == 2.0 && row["name"] == sum_of("poh0Aé"));
}
