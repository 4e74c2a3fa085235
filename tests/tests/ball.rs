//! Lessons 01 to 05: the window, the ball, gravity, the mouse and the goal.

use common::{Random, Vec2};
use course_tests::{Lesson, Row, Trace, assert_near};

const BOUNCING: [&str; 4] = ["02-ball", "03-gravity", "04-mouse", "05-goal"];

fn play(lesson: &str, ticks: usize, settings: &str, replay: &str) -> Trace {
    Lesson::named(lesson).play(ticks, settings, replay)
}

fn is_inside(row: Row) -> bool {
    [row["ball.x"], row["ball.y"]]
        .iter()
        .all(|at| (25.0..=575.0).contains(at))
}

/// Two clicks a second, anywhere in the window.
fn random_clicks(random: &mut Random, ticks: usize) -> String {
    let mut click = |tick| {
        let (x, y) = (random.between(0.0, 600.0), random.between(0.0, 600.0));
        format!("{tick} click {x} {y}\n")
    };
    (1..ticks).step_by(30).map(&mut click).collect()
}

#[test]
fn the_window_is_a_background_with_a_border_two_pixels_in() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("frame.png");
    let mut command = Lesson::named("01-window").command();
    assert!(
        command
            .args(["--ticks", "1", "--screenshot"])
            .arg(&file)
            .status()
            .unwrap()
            .success()
    );
    let frame = image::open(file).unwrap().into_rgb8();
    assert_eq!(frame.dimensions(), (600, 600));
    for (x, y, pixel) in frame.enumerate_pixels() {
        let is_hint = (10..590).contains(&x) && (7..23).contains(&y);
        let from_edge = x.min(y).min(599 - x).min(599 - y);
        let expected = if from_edge == 2 {
            [64, 64, 64]
        } else {
            [220, 230, 230]
        };
        assert!(is_hint || pixel.0 == expected, "at {x}, {y}");
    }
}

#[test]
fn the_plain_ball_keeps_its_speed_and_meets_all_four_walls() {
    let trace = play("02-ball", 1000, "", "");
    assert_eq!(trace.row(10).position("ball"), Vec2::new(340.0, 330.0));
    assert!(
        trace
            .rows()
            .all(|row| row.velocity("ball").abs() == Vec2::new(4.0, 3.0))
    );
    for (name, wall) in [
        ("ball.x", 25.0),
        ("ball.x", 575.0),
        ("ball.y", 25.0),
        ("ball.y", 575.0),
    ] {
        assert!(
            trace.rows().any(|row| row[name] == wall),
            "{name} never at {wall}"
        );
    }
}

#[test]
fn a_ball_in_any_wall_is_out_after_one_tick_and_keeps_leaving() {
    for lesson in BOUNCING {
        let still = if lesson == "02-ball" { "" } else { "gravity=0" };
        for axis in ["x", "y"] {
            for (at, speed, away) in [
                (26, -40, 1.0),
                (10, 1, 1.0),
                (574, 40, -1.0),
                (590, -1, -1.0),
            ] {
                let start = format!("{still} ball.{axis}={at} ball.v{axis}={speed}");
                for row in play(lesson, 10, &start, "").rows().skip(1) {
                    assert!(is_inside(row), "{lesson} {row}");
                    assert!(row[&format!("ball.v{axis}")] * away > 0.0, "{lesson} {row}");
                }
            }
        }
    }
}

#[test]
fn free_fall_matches_the_sum_of_its_series() {
    for lesson in &BOUNCING[1..] {
        let trace = play(lesson, 30, "", "");
        for row in trace.rows() {
            // The speed closes in on 0.5 × 0.99 / 0.01 = 49.5, by 1% a tick.
            let n = row["tick"];
            let fallen = 49.5 * (n - 99.0 * (1.0 - 0.99_f64.powf(n)));
            assert_near(row["ball.y"], 300.0 + fallen, 1e-9);
        }
        assert_near(trace.row(30)["ball.y"], 509.40168, 1e-5);
    }
}

#[test]
fn a_wall_takes_its_share_only_from_a_ball_heading_into_it() {
    let after = |start: &str| {
        let settings = format!("gravity=0 drag=0 ball.vy=2 {start}");
        play("03-gravity", 1, &settings, "").last().velocity("ball")
    };
    assert_eq!(after("ball.x=570 ball.vx=10"), Vec2::new(-8.0, 2.0));
    assert_eq!(after("ball.x=590 ball.vx=-10"), Vec2::new(-10.0, 2.0));
}

#[test]
fn the_ball_comes_to_rest() {
    for lesson in &BOUNCING[1..] {
        for (gravity, ground) in [(0.5, 575.0), (5.0, 575.0), (-0.5, 25.0)] {
            let settings =
                format!("gravity={gravity}") + if *lesson == "05-goal" { " reach=0" } else { "" };
            for row in play(lesson, 2400, &settings, "").rows().skip(1800) {
                assert_eq!(
                    (row["ball.y"], row["ball.vy"]),
                    (ground, 0.0),
                    "{lesson} {row}"
                );
            }
        }
    }
}

#[test]
fn a_perfect_ball_bounces_on_but_never_gains_height() {
    let trace = play("03-gravity", 36_000, "bounciness=1 drag=0", "");
    assert!(trace.rows().all(|row| row["ball.y"] >= 299.9));
    // It lands at 16.5 pixels a tick, and can lose no more height than that one move.
    assert!(trace.rows().skip(35_800).any(|row| row["ball.y"] <= 316.5));
}

#[test]
fn under_any_settings_the_ball_stays_inside_and_gains_no_energy() {
    let mut random = Random::new(3);
    for _ in 0..60 {
        let gravity = random.between(-5.0, 5.0);
        let top_speed = 10.0_f64.powf(random.between(0.0, 3.0));
        let bounciness = random.between(0.0, 1.5).min(1.0);
        let drag = random.between(-0.05, 0.05).max(0.0);
        let [x, y] = [(); 2].map(|()| random.between(25.0, 575.0));
        let [vx, vy] = [(); 2].map(|()| random.between(-top_speed, top_speed));
        let settings = format!(
            "gravity={gravity} bounciness={bounciness} drag={drag} \
             ball.x={x} ball.y={y} ball.vx={vx} ball.vy={vy}"
        );
        let trace = play("03-gravity", 1200, &settings, "");
        let energy =
            |row: Row| row.velocity("ball").length_squared() / 2.0 - gravity * row["ball.y"];
        for row in trace.rows() {
            // Whole ticks blur the height by one move at each end, but that must never add up.
            let blur = gravity.abs() * (vy.abs() + row["ball.vy"].abs() + gravity.abs());
            assert!(is_inside(row), "{row}");
            assert!(
                energy(row) <= energy(trace.row(0)) + blur + 1e-6,
                "{settings}: {row}"
            );
        }
    }
}

#[test]
fn a_click_adds_a_tenth_of_the_way_before_gravity() {
    for lesson in ["04-mouse", "05-goal"] {
        let velocity = play(lesson, 1, "", "1 click 100 200")
            .last()
            .velocity("ball");
        assert_near(velocity.x, (5.0 - 20.0) * 0.99, 1e-12);
        assert_near(velocity.y, (-10.0 + 0.5) * 0.99, 1e-12);
    }
}

#[test]
fn under_random_clicks_the_ball_is_never_in_a_wall_and_never_frozen() {
    for lesson in ["04-mouse", "05-goal"] {
        let trace = play(
            lesson,
            20_000,
            "",
            &random_clicks(&mut Random::new(4), 20_000),
        );
        assert!(trace.rows().all(is_inside));
        for tick in (1..19_000).step_by(30) {
            assert_ne!(
                trace.row(tick - 1).position("ball"),
                trace.row(tick + 1).position("ball")
            );
        }
    }
}

#[test]
fn the_target_swings_as_the_table_says() {
    let trace = play("05-goal", 3600, "", "");
    let table = [
        (1, 40.3),
        (2, 40.9),
        (3, 41.8),
        (30, 179.5),
        (60, 486.4),
        (600, 545.8),
        (3600, 549.4),
    ];
    for (tick, x) in table {
        assert_near(trace.row(tick)["target.x"], x, 1e-6);
    }
    assert!(
        trace
            .rows()
            .all(|row| row["target.y"] == 100.0 && row["won"] == 0.0)
    );
    assert_eq!(
        play("05-goal", 5, "target.x=300", "").last()["target.x"],
        300.0
    );
}

#[test]
fn a_fast_throw_wins_where_it_was_closest_then_freezes_until_a_click() {
    let start = "ball.x=40 ball.y=160 ball.vx=0 ball.vy=-120";
    let trace = play("05-goal", 22, start, "21 click 0 0");
    let hit = trace.row(1);
    assert_eq!(hit["won"], 1.0);
    // The ball covers 60 of its 118.305 pixels, while the target covers as much of its 0.3.
    assert_near(hit["ball.y"], 100.0, 0.001);
    assert_near(hit["target.x"], 40.0 + 0.3 * 60.0 / 118.305, 0.001);
    for name in &trace.names[1..] {
        assert_eq!(trace.row(20)[name], hit[name]);
    }
    let again = trace.row(21);
    assert_eq!(again["won"], 0.0);
    assert_eq!(again.position("ball"), Vec2::new(300.0, 300.0));
    assert_eq!(again.velocity("ball"), Vec2::new(5.0, 0.0));
    assert_near(trace.row(22)["target.x"], hit["target.x"] + 0.6, 1e-9);
}

#[test]
fn a_throw_wins_just_when_a_fine_search_of_its_path_comes_within_reach() {
    let mut random = Random::new(5);
    let mut replay = String::new();
    let mut expected = Vec::new();
    for case in 0..2000 {
        let target = Vec2::new(random.between(50.0, 290.0), random.between(50.0, 550.0));
        let ball = Vec2::new(random.between(25.0, 575.0), random.between(25.0, 575.0));
        let aim = target + Vec2::new(random.between(-40.0, 40.0), random.between(-40.0, 40.0));
        let velocity = (aim - ball) * random.between(0.8, 1.7);
        let swing = random.between(-12.0, 12.0);
        let gap =
            |time: f64| (ball + velocity * time).distance(target + Vec2::X * (swing + 0.3) * time);
        expected.push(
            (0..=2000)
                .map(|i| gap(f64::from(i) / 2000.0))
                .fold(f64::MAX, f64::min),
        );
        let tick = 2 * case + 1;
        let names = [
            "ball.x",
            "ball.y",
            "ball.vx",
            "ball.vy",
            "target.x",
            "target.y",
            "target.vx",
        ];
        let values = [
            ball.x, ball.y, velocity.x, velocity.y, target.x, target.y, swing,
        ];
        for (name, value) in names.iter().zip(values) {
            replay += &format!("{tick} set {name} {value}\n");
        }
        // Between cases, leave a win behind and make sure of no other.
        let next = tick + 1;
        replay += &format!("{tick} set reach 15\n{next} set reach 0\n{next} click 0 0\n");
    }
    let trace = play("05-goal", 4000, "gravity=0 drag=0", &replay);
    for (case, &closest) in expected.iter().enumerate() {
        let row = trace.row(2 * case + 1);
        if (closest - 15.0).abs() > 0.01 {
            assert_eq!(
                row["won"] == 1.0,
                closest < 15.0,
                "closest {closest}: {row}"
            );
        }
    }
    assert!(expected.iter().filter(|&&closest| closest < 15.0).count() > 500);
}

#[test]
fn the_goal_demo_wins() {
    let demo = std::fs::read_to_string(Lesson::named("05-goal").demo()).unwrap();
    assert_eq!(play("05-goal", 900, "", &demo).last()["won"], 1.0);
}
