//! In every lesson, a value that is changed and changed back leaves the game as it was.

use std::fs;

use course_tests::{Lesson, Row, stdout_of};

/// A line of `--help` that gives a range, such as `left.w  12  1 to 800`.
struct Setting {
    name: String,
    low: f64,
    high: f64,
}

impl Setting {
    /// Both ends of its range, and a third of the way along it.
    fn trials(&self) -> [f64; 3] {
        let third = self.low + (self.high - self.low) / 3.0;
        [
            self.low,
            self.high,
            third.round().clamp(self.low, self.high),
        ]
    }
}

/// Setting these is an order: start that level afresh, or stop there.
const ORDERS: [&str; 3] = ["level", "rect.x", "rect.y"];

/// Whether the game itself moves this value on, so that it is no rule to be changed back.
fn is_state(name: &str) -> bool {
    let last = name.rsplit('.').next().unwrap();
    ["x", "y", "vx", "vy", "score", "lives", "wait"].contains(&last)
}

fn settings(lesson: &Lesson) -> Vec<Setting> {
    let help = String::from_utf8(stdout_of(lesson.command().arg("--help"))).unwrap();
    let lines = help.lines().skip_while(|line| !line.starts_with("Values"));
    let mut settings = Vec::new();
    for line in lines {
        let words: Vec<&str> = line.split([' ', ',']).filter(|w| !w.is_empty()).collect();
        if let [name, _, low, "to", high, ..] = words[..]
            && !ORDERS.contains(&name)
        {
            let [low, high]: [f64; 2] = [low, high].map(|end| end.parse().unwrap());
            let name = name.into();
            settings.push(Setting { name, low, high });
        }
    }
    settings
}

/// The lines of a replay that set `name` to `value` in one tick, and back in the same or a later one.
fn there_and_back(name: &str, value: f64, before: Row, wait: usize) -> String {
    let tick = before.tick() + 1;
    let old = before[name];
    format!(
        "\n{tick} set {name} {value}\n{} set {name} {old}\n",
        tick + wait
    )
}

/// As when a slider is dragged away and back while the game is paused.
#[test]
fn with_no_tick_in_between_the_demo_plays_on_exactly_as_it_would_have() {
    let mut tried = 0;
    for lesson in Lesson::all() {
        let demo = fs::read_to_string(lesson.demo()).unwrap();
        let ticks = lesson.demo_ticks().min(300);
        let plain = lesson.play(ticks, "", &demo);
        for setting in settings(&lesson) {
            let name = &setting.name;
            // A game can take a value out of the range in which it may be set.
            let settable = |row: &Row| (setting.low..=setting.high).contains(&row[name]);
            for value in setting.trials() {
                let rows = plain.rows().step_by(37).filter(settable);
                let changes: String = rows
                    .map(|row| there_and_back(name, value, row, 0))
                    .collect();
                let trace = lesson.play(ticks, "", &(changes + &demo));
                for (row, expected) in trace.rows().zip(plain.rows()) {
                    assert_eq!(row, expected, "{}: {name}={value}", lesson.name);
                }
                tried += 1;
            }
        }
    }
    assert!(tried > 300, "only {tried}: has --help changed?");
}

/// A ball in flight or an animation feels the rule while it holds. All else must be as it was.
#[test]
fn with_ticks_in_between_only_what_was_moving_is_left_changed() {
    let moving = [
        "ball.",
        "a.",
        "b.",
        "energy",
        "steps",
        "pairs",
        "hero.frame",
        "hero.cell",
    ];
    // `wave_size` starts its wave afresh, so only with no tick between can that be undone.
    let is_rule = |it: &&Setting| !is_state(&it.name) && it.name != "wave_size";
    for lesson in Lesson::all() {
        let waiting = lesson.play(0, "", "").names.contains(&"playing".into());
        // Time for the computer to walk its paddle home, but not for a ball to reach a goal.
        let ticks = if waiting { 70 } else { 20 };
        let plain = lesson.play(ticks, "", "");
        for setting in settings(&lesson).iter().filter(is_rule) {
            let name = &setting.name;
            for value in setting.trials() {
                let replay = there_and_back(name, value, plain.row(4), 10);
                let trace = lesson.play(ticks, "", &replay);
                for column in &plain.names {
                    if waiting || !moving.iter().any(|start| column.starts_with(start)) {
                        let [got, expected] = [&trace, &plain].map(|run| run.last()[column]);
                        assert!(
                            (got - expected).abs() < 1e-9,
                            "{}: {name}={value} left {column} at {got}",
                            lesson.name
                        );
                    }
                }
            }
        }
    }
}

#[test]
fn a_paddle_that_slid_while_it_was_large_keeps_that_move_and_no_other() {
    let replay = "1 set left.w 267\n3 press S\n8 release S\n10 set left.w 12";
    for lesson in ["09-versus", "10-spin"] {
        let trace = Lesson::named(lesson).play(10, "", replay);
        assert_eq!(trace.last().position("left").to_array(), [60.0, 300.0]);
    }
    let replay = "1 set paddle.h 200\n3 move 100 0\n10 set paddle.h 12";
    let trace = Lesson::named("11-breakout").play(10, "paddle.w=100 paddle.y=500", replay);
    assert_eq!(trace.last().position("paddle").to_array(), [50.0, 500.0]);
}
