//! Lesson 11: with the paddle at rest, a brick or a life goes within two minutes.

use course_tests::{Lesson, Trace, assert_near};

const TWO_MINUTES: usize = 2 * 60 * 60;

fn play(ticks: usize, settings: &str, replay: &str) -> Trace {
    Lesson::named("11-breakout").play(ticks, settings, &format!("{replay}\n1 press Space"))
}

/// The most ticks of play in a row that cost neither a brick nor a life.
fn longest_lull(trace: &Trace) -> usize {
    let (mut lull, mut longest) = (0, 0);
    for (before, after) in trace.steps() {
        let same = before["bricks"] == after["bricks"] && after["playing"] == 1.0;
        lull = if same { lull + 1 } else { 0 };
        longest = longest.max(lull);
    }
    longest
}

#[test]
fn a_ball_that_goes_round_and_round_is_sent_to_a_brick_at_its_own_speed() {
    let mut games = vec![(25, String::new())];
    for (seed, x) in [(78, 298), (246, 186), (312, 205), (9528, 157)] {
        games.push((seed, format!("0 set level 1\n1 move {x} 550")));
    }
    for (seed, events) in games {
        let trace = play(2 * TWO_MINUTES, "", &format!("seed {seed}\n{events}"));
        let lull = longest_lull(&trace);
        // Over 100 seconds shows both that it is a loop, and that it is left alone while it can be.
        assert!((6000..=TWO_MINUTES).contains(&lull), "seed {seed}: {lull}");
        for row in trace.rows() {
            let speed = trace.row(0).velocity("ball").length();
            assert_near(row.velocity("ball").length(), speed, 1e-9);
        }
    }
}

#[test]
fn no_level_stalls_even_over_a_paddle_that_cannot_miss() {
    for level in 1..=6 {
        for paddle in ["paddle.x=20", "paddle.x=190", "paddle.w=440"] {
            let settings = format!("level={level} {paddle}");
            let trace = play(3 * TWO_MINUTES, &settings, &format!("seed {level}"));
            assert!(longest_lull(&trace) <= TWO_MINUTES, "{settings}");
        }
    }
}

#[test]
fn the_slowest_ball_finds_a_lone_brick_in_time() {
    for seed in 0..10 {
        let level = "level speed: 1\nlevel paddle: 440\nlevel R..........";
        let trace = play(61 + TWO_MINUTES, "", &format!("seed {seed}\n{level}"));
        assert_eq!(trace.last()["won"], 1.0, "seed {seed}");
    }
}

#[test]
fn a_player_who_moves_the_paddle_gets_no_help() {
    // Away and back in the next tick, while the ball is far from the paddle.
    let replay = "seed 25";
    let nudge = |tick| format!("\n{tick} move 301 550\n{} move 300 550", tick + 1);
    let plain = play(6000, "", replay);
    let mut rows = plain.rows().skip(5000);
    let high = rows.find(|row| row["ball.y"] < 300.0).unwrap().tick();
    let trace = play(10_000, "", &(replay.to_owned() + &nudge(high)));
    assert_eq!(trace.last()["bricks"], trace.row(907)["bricks"]);
    assert_eq!(trace.last()["lives"], trace.row(907)["lives"]);
}
