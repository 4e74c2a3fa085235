//! Lesson 07 in worked cases. Unless set, the rectangle runs from (100, 200) to (180, 400).

use common::Vec2;
use course_tests::{Lesson, Row, Trace, assert_near};

/// Plays with the ball at `[x, y, vx, vy]`.
fn play(ticks: usize, [x, y, vx, vy]: [f64; 4], settings: &str, replay: &str) -> Trace {
    let settings = format!("ball.x={x} ball.y={y} ball.vx={vx} ball.vy={vy} {settings}");
    Lesson::named("07-rect-bounce").play(ticks, &settings, replay)
}

#[track_caller]
fn assert_ball(row: Row, expected: [f64; 4]) {
    let names = ["ball.x", "ball.y", "ball.vx", "ball.vy"];
    for (name, number) in names.into_iter().zip(expected) {
        assert!((row[name] - number).abs() < 1e-9, "{expected:?}: {row}");
    }
}

#[test]
fn the_opening_clears_the_corner_and_hits_the_side() {
    let trace = Lesson::named("07-rect-bounce").play(40, "", "");
    let rect = common::Rect::new(100.0, 200.0, 80.0, 200.0);
    assert_eq!(trace.last().rect("rect"), rect);
    assert_eq!(trace.last()["rect.speed"], 6.0);
    assert_ball(trace.row(0), [225.0, 145.0, -1.0, 2.0]);
    assert_ball(trace.row(29), [196.0, 203.0, -1.0, 2.0]);
    assert_ball(trace.row(40), [205.0, 225.0, 1.0, 2.0]);
}

#[test]
fn the_rest_of_the_tick_is_spent_after_a_side_or_a_wall() {
    for (start, end) in [
        ([81.0, 300.0, 10.0, 2.0], [79.0, 302.0, -10.0, 2.0]),
        ([199.0, 300.0, -10.0, 2.0], [201.0, 302.0, 10.0, 2.0]),
        ([140.0, 181.0, 2.0, 10.0], [142.0, 179.0, 2.0, -10.0]),
        ([140.0, 419.0, 2.0, -10.0], [142.0, 421.0, 2.0, 10.0]),
        ([19.0, 19.0, -10.0, -10.0], [21.0, 21.0, 10.0, 10.0]),
        ([781.0, 583.0, 10.0, 10.0], [779.0, 577.0, -10.0, -10.0]),
    ] {
        assert_ball(play(1, start, "", "").last(), end);
    }
}

#[test]
fn a_corner_bounces_the_ball_once_about_the_line_to_its_centre() {
    // It touches at (189, 188), so the normal is (0.6, -0.8).
    let trace = play(3, [189.0, 183.0, 0.0, 10.0], "", "");
    assert_ball(trace.last(), [213.0, 181.0, 9.6, -2.8]);
}

#[test]
fn a_ball_along_a_corners_diagonal_comes_straight_back() {
    let end = 2.0 * 15.0 / 2.0_f64.sqrt() + 20.0;
    for (x, y, out_x, out_y) in [
        (100.0, 200.0, -1.0, -1.0),
        (180.0, 200.0, 1.0, -1.0),
        (100.0, 400.0, -1.0, 1.0),
        (180.0, 400.0, 1.0, 1.0),
    ] {
        let ball = |away: f64, v: f64| [x + out_x * away, y + out_y * away, out_x * v, out_y * v];
        assert_ball(play(10, ball(30.0, -5.0), "", "").last(), ball(end, 5.0));
    }
}

#[test]
fn passing_a_corner_at_16_is_no_hit() {
    // In tick 10 the centre is 16 × (0.6, -0.8) from the corner.
    let trace = play(20, [149.6, 157.2, 4.0, 3.0], "", "");
    assert_ball(trace.last(), [229.6, 217.2, 4.0, 3.0]);
}

#[test]
fn a_fast_ball_never_passes_a_thin_rectangle() {
    let trace = play(600, [50.0, 300.0, 500.0, 0.0], "rect.w=2", "");
    // There and back between 15 and 85 is 140, and 500 is 3 × 140 + 35 + 45.
    assert_ball(trace.row(1), [40.0, 300.0, -500.0, 0.0]);
    assert!(trace.rows().all(|row| row["ball.x"] <= 85.0 + 1e-9));
}

#[test]
fn a_ball_that_starts_inside_something_is_out_at_its_old_speed() {
    let centre = [140.0, 300.0, -1.0, 2.0];
    assert_ball(play(1, centre, "", "").last(), [84.0, 302.0, -1.0, 2.0]);
    // The nearest side is against the wall.
    let trace = play(1, [20.0, 300.0, 1.0, 2.0], "rect.x=0", "");
    assert_ball(trace.last(), [96.0, 302.0, 1.0, 2.0]);
    // No side has room, but the court's top left corner does.
    let trace = play(1, centre, "rect.x=28 rect.y=28 rect.w=800 rect.h=600", "");
    assert!(trace.last().position("ball").distance(Vec2::splat(28.0)) >= 15.0);
    assert_near(trace.last().velocity("ball").length_squared(), 5.0, 1e-9);
    let in_wall = play(1, [0.0, 600.0, 1.0, 2.0], "", "");
    assert_ball(in_wall.last(), [16.0, 583.0, 1.0, -2.0]);
}

#[test]
fn with_no_room_anywhere_the_ball_flies_on() {
    let everywhere = "rect.x=0 rect.y=0 rect.w=800 rect.h=600";
    let trace = play(10, [780.0, 300.0, 5.0, 2.0], everywhere, "");
    assert_ball(trace.last(), [740.0, 320.0, -5.0, 2.0]);
}

#[test]
fn past_64_bounces_the_ball_slides_for_the_rest_of_the_tick() {
    // With 1 pixel of play, bounce 65 comes after 64.5 pixels, at the rectangle.
    let trace = play(1, [15.5, 300.0, 100.0, 10.0], "rect.x=31", "");
    let speed = 100.0_f64.hypot(10.0);
    assert_ball(trace.last(), [16.0, 306.45 + 0.355 * speed, 0.0, speed]);
    let just_enough = play(1, [15.5, 300.0, 64.0, 10.0], "rect.x=31", "");
    assert_ball(just_enough.last(), [15.5, 310.0, 64.0, 10.0]);
}

#[test]
fn a_gap_of_just_the_balls_width_lets_it_through() {
    for (vx, vy) in [(0.0, 5.0), (3.0, 4.0), (-5.0, 0.0)] {
        let trace = play(30, [15.0, 300.0, vx, vy], "rect.x=30", "");
        assert_ball(trace.last(), [15.0, 450.0, 0.0, 5.0]);
    }
}

#[test]
fn a_gap_a_hair_too_narrow_sends_it_back() {
    let trace = play(10, [15.0, 180.0, 0.0, 5.0], "rect.x=29.9999", "");
    assert!(trace.last()["ball.y"] < 180.0, "{}", trace.last());
}

const PARKED: [f64; 4] = [700.0, 50.0, 0.0, 0.0];

#[test]
fn a_click_sends_the_top_left_corner_gliding_there() {
    let trace = play(20, PARKED, "", "1 click 130 240\n1 move 0 0");
    for row in trace.rows() {
        let gone = (6.0 * row.tick() as f64).min(50.0);
        assert_near(row["rect.x"], 100.0 + 0.6 * gone, 1e-9);
        assert_near(row["rect.y"], 200.0 + 0.8 * gone, 1e-9);
    }
    assert_ball(trace.last(), PARKED);
    let still = play(
        5,
        PARKED,
        "rect.speed=0",
        "1 click 130 240\n3 click 100 200",
    );
    assert!(still.rows().all(|row| row["rect.x"] == 100.0));
}

#[test]
fn a_drag_is_followed_until_the_rectangle_meets_a_wall() {
    let drag = "1 press Mouse\n2 move -5000 9000\n3 release Mouse\n4 move 300 300";
    let trace = play(5, PARKED, "rect.speed=1000", drag);
    assert_eq!(trace.row(1).position("rect"), Vec2::new(400.0, 300.0));
    assert_eq!(trace.last().position("rect"), Vec2::new(0.0, 400.0));
    for replay in ["1 click 799 599", "1 press Mouse\n2 move 9000 9000"] {
        let trace = play(5, PARKED, "rect.speed=1000", replay);
        let corner = trace.last().rect("rect").bottom_right();
        assert_eq!(corner, Vec2::new(800.0, 600.0));
    }
}

#[test]
fn a_rectangle_that_is_set_stays_there() {
    let trace = play(9, PARKED, "rect.x=300", "3 click 0 200\n6 set rect.x 500");
    assert_eq!(trace.row(2)["rect.x"], 300.0);
    assert_eq!(trace.last()["rect.x"], 500.0);
}

#[test]
fn batting_adds_twice_the_rectangles_velocity_up_to_30() {
    for (vx, speed, after) in [
        (0.0, 6, 12.0),
        (-4.0, 6, 16.0),
        (-25.0, 6, 30.0),
        (-100.0, 6, 100.0),
        (0.0, 500, 30.0),
    ] {
        let settings = format!("rect.speed={speed}");
        let trace = play(1, [198.0, 300.0, vx, 0.0], &settings, "1 click 700 200");
        let time = 3.0 / (f64::from(speed) - vx);
        let x = 198.0 + vx * time + after * (1.0 - time);
        assert_ball(trace.last(), [x, 300.0, after, 0.0]);
        assert!(trace.last()["rect.x"] + 80.0 + 15.0 <= x);
    }
    let retreating = play(1, [197.0, 300.0, -10.0, 0.0], "", "1 click 0 200");
    assert_ball(retreating.last(), [191.0, 300.0, -2.0, 0.0]);
}

#[test]
fn the_rectangle_stops_rather_than_crush_the_ball_and_can_back_away() {
    for (x, speed) in [
        (100.0, 6.0),
        (96.0, 6.0),
        (96.01, 6.0),
        (100.0, 0.5),
        (100.0, 900.0),
    ] {
        let settings = format!("rect.x={x} rect.speed={speed}");
        let replay = "1 click 0 200\n301 click 110 200";
        let trace = play(500, [50.0, 300.0, 0.0, 0.0], &settings, replay);
        for row in trace.rows() {
            let between = 15.0 - 1e-9..=row["rect.x"] - 15.0 + 1e-9;
            assert!(between.contains(&row["ball.x"]), "{row}");
        }
        assert_eq!(trace.row(250)["rect.x"], trace.row(300)["rect.x"]);
        assert!(
            trace.row(300)["rect.x"] < 31.0 + speed,
            "{}",
            trace.row(300)
        );
        assert_near(trace.last()["rect.x"], 110.0, 1e-9);
    }
}

#[test]
fn the_rectangle_can_back_away_from_a_ball_whose_bounces_run_out() {
    let settings = "rect.x=31 rect.speed=0.1";
    let trace = play(10, [15.5, 300.0, 1000.0, 0.0], settings, "1 click 200 200");
    assert_near(trace.last()["rect.x"], 32.0, 1e-9);
}

#[test]
fn the_demo_shows_a_side_then_a_corner_then_batting() {
    let lesson = Lesson::named("07-rect-bounce");
    let trace = lesson.play(240, "", &std::fs::read_to_string(lesson.demo()).unwrap());
    let kicks = trace
        .steps()
        .map(|(a, b)| b.velocity("ball") - a.velocity("ball"));
    let kicks: Vec<Vec2> = kicks.filter(|kick| kick.length() > 1e-9).collect();
    assert_eq!(kicks[0], Vec2::new(2.0, 0.0));
    assert!(kicks[1].x < -1.0 && kicks[1].y < -1.0, "{kicks:?}");
    assert!(trace.last().velocity("ball").length() > 10.0);
}
