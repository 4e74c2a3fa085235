//! One press is one step, however the presses are timed.

use crate::{fraction, lesson, place, play, run, taps};

const CORRIDOR: &str = "goal: 1\n@................>";
const ROOM: &str = "goal: 1\n@..\n.#.\n..>";

#[test]
fn letters_and_arrows_both_step() {
    let arrows = ["Right", "Left", "Down", "Up"].iter().enumerate();
    let arrows = arrows.map(|(i, key)| format!("{} press {key}\n", i + 1));
    let trace = run(ROOM, &arrows.collect::<String>(), 4).0;
    let places: Vec<_> = trace.rows().skip(1).map(place).collect();
    assert_eq!(places, [(1.0, 0.0), (0.0, 0.0), (0.0, 1.0), (0.0, 0.0)]);
    assert_eq!(trace, play(ROOM, "DASW"));
}

#[test]
fn presses_in_one_tick_all_count_in_their_order() {
    let replay = "1 press D\n1 release D\n1 press D\n1 press S\n1 release D\n1 release S";
    assert_eq!(place(run(ROOM, replay, 1).0.last()), (2.0, 1.0));
}

#[test]
fn a_slow_tap_is_one_step() {
    let trace = run(CORRIDOR, "1 press D\n19 release D", 90).0;
    assert_eq!(trace.last()["column"], 1.0);
}

#[test]
fn a_held_key_repeats_after_20_ticks_and_then_every_12() {
    let trace = run(CORRIDOR, "1 press D\n60 release D", 120).0;
    let moves = trace.steps().filter(|(a, b)| a["column"] != b["column"]);
    let ticks: Vec<usize> = moves.map(|(_, after)| after.tick()).collect();
    assert_eq!(ticks, [1, 21, 33, 45, 57]);
}

#[test]
fn r_and_space_put_everything_back() {
    for again in ["R", "_"] {
        let trace = play("goal: 9\n@2*3>", &format!("DDD{again}D"));
        assert_eq!(fraction(trace.row(3)), (6.0, 1.0));
        assert_eq!(
            (place(trace.row(4)), fraction(trace.row(4))),
            ((0.0, 0.0), (0.0, 1.0))
        );
        // The 2 is there again, and is added.
        assert_eq!(fraction(trace.row(5)), (2.0, 1.0));
    }
}

#[test]
fn u_takes_back_the_place_the_answer_the_sign_and_the_tile() {
    let trace = play("goal: 9\n@2*3>\n.4...", "DDDUUSUUUD");
    let at = |row| (place(trace.row(row)), fraction(trace.row(row)).0);
    assert_eq!(at(3), ((3.0, 0.0), 6.0));
    assert_eq!(at(4), ((2.0, 0.0), 2.0));
    // The sign is plus again, so the 4 makes 6 and not 8.
    assert_eq!(at(6), ((1.0, 1.0), 6.0));
    // The last U finds nothing to take back.
    assert_eq!([at(8), at(9)], [((0.0, 0.0), 0.0); 2]);
    assert_eq!(trace.row(8).position("hero"), trace.row(0).position("hero"));
    assert_eq!(at(10), ((1.0, 0.0), 2.0));
}

#[test]
fn u_passes_over_steps_that_were_not_made() {
    // Up is a wall, and the exit is shut.
    let trace = play("goal: 9\n@2>", "DWDU");
    assert_eq!(
        (trace.row(3)["refused"], trace.row(3)["column"]),
        (1.0, 1.0)
    );
    assert_eq!(
        (trace.row(4)["refused"], trace.row(4)["column"]),
        (0.0, 0.0)
    );
}

#[test]
fn u_takes_back_a_win_but_not_a_fresh_start() {
    let trace = play("goal: 2\n@2>", "DDURU");
    assert_eq!((trace.row(3)["won"], trace.row(3)["column"]), (0.0, 1.0));
    assert_eq!(place(trace.row(5)), (0.0, 0.0));
}

#[test]
fn a_won_level_takes_no_more_steps() {
    let trace = play("goal: 2\n@2>", "DDAR");
    assert_eq!((trace.row(3)["won"], trace.row(3)["column"]), (1.0, 2.0));
    assert_eq!((trace.row(4)["won"], trace.row(4)["column"]), (0.0, 0.0));
}

#[test]
fn setting_the_level_in_mid_step_starts_it_afresh() {
    let trace = lesson().play(3, "", &(taps("DD") + "3 set level 12"));
    assert_eq!(fraction(trace.row(2)), (2.0, 1.0));
    let fresh = lesson().play(1, "level=12", "");
    assert_eq!(fraction(trace.last()), (0.0, 1.0));
    assert_eq!(trace.last().position("hero"), fresh.last().position("hero"));
}

#[test]
fn the_picture_of_the_hero_never_cuts_a_corner() {
    for speed in [1, 8, 64] {
        let replay = taps("DDSWAASS") + &format!("0 set speed {speed}");
        let trace = run(ROOM, &replay, 80).0;
        let corner = trace.row(0).position("hero");
        for row in trace.rows() {
            let from_corner = row.position("hero") - corner;
            let on_a_path = from_corner.x % 128.0 == 0.0 || from_corner.y == 0.0;
            assert!(on_a_path, "{row}");
        }
        assert_eq!(trace.last()["hero.y"], corner.y + 128.0);
    }
}
