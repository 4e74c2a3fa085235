//! Lesson 15: turning, thrust, wrapping, and aiming at the pointer.
//!
//! The lesson's angles come from `Vec2`. The expected ones come from the standard library.

use std::f64::consts::{PI, TAU};

use common::{Random, Vec2};
use course_tests::{Lesson, assert_near, run_headless};
use image::RgbImage;

const SPACE: Vec2 = Vec2::new(800.0, 600.0);
const MIDDLE: Vec2 = Vec2::new(400.0, 300.0);
const TURN_SPEED: f64 = 0.075;

fn lesson() -> Lesson {
    Lesson::named("15-ship")
}

fn direction(angle: f64) -> Vec2 {
    Vec2::new(angle.cos(), angle.sin())
}

/// The least turn from one angle to another.
fn turn_between(from: f64, to: f64) -> f64 {
    (to - from).sin().atan2((to - from).cos())
}

fn frame(position: Vec2, angle: f64) -> RgbImage {
    let mut command = lesson().command();
    for (name, value) in [("x", position.x), ("y", position.y), ("angle", angle)] {
        command.args(["--set", &format!("ship.{name}={value}")]);
    }
    run_headless(command, 0).1
}

/// The middles of the pixels that have exactly the hull's colour or the trim's.
fn ship_pixels(frame: &RgbImage) -> Vec<Vec2> {
    let pixels = frame.enumerate_pixels();
    let ship = pixels.filter(|(.., pixel)| matches!(pixel.0, [24, 70, 120] | [150, 235, 255]));
    ship.map(|(x, y, _)| Vec2::new(x.into(), y.into()) + 0.5)
        .collect()
}

#[test]
fn any_flight_keeps_the_rules_in_every_tick() {
    for seed in 0..8 {
        let mut random = Random::new(seed);
        let (mut replay, mut held) = (String::new(), vec![[false; 3]]);
        for tick in 1..=1500 {
            let mut keys = held[tick - 1];
            for (is_down, key) in keys.iter_mut().zip(["Left", "Right", "Up"]) {
                if random.whole(0, 40) == 0 {
                    *is_down = !*is_down;
                    let verb = if *is_down { "press" } else { "release" };
                    replay += &format!("{tick} {verb} {key}\n");
                }
            }
            held.push(keys);
        }
        // Up to a speed that crosses the whole window in a tick.
        let [vx, vy] = [0; 2].map(|_| random.between(-1000.0, 1000.0));
        let trace = lesson().play(1500, &format!("ship.vx={vx} ship.vy={vy}"), &replay);
        for (before, after) in trace.steps() {
            let [left, right, up] = held[after.tick()].map(f64::from);
            let angle = after["ship.angle"];
            assert!(angle.abs() <= PI, "{after}");
            let turn = turn_between(before["ship.angle"], angle);
            assert_near(turn, (right - left) * TURN_SPEED, 1e-9);

            let velocity = (before.velocity("ship") + direction(angle) * 0.12 * up) * 0.99;
            assert_near(after.velocity("ship").distance(velocity), 0.0, 1e-9);

            let position = after.position("ship");
            assert_eq!(position, position.clamp(Vec2::ZERO, SPACE), "{after}");
            let laps = (before.position("ship") + velocity - position) / SPACE;
            assert_near(laps.distance(laps.round()), 0.0, 1e-9);
        }
    }
}

#[test]
fn the_ship_starts_pointing_up_and_levels_off_where_drag_equals_thrust() {
    let trace = lesson().play(2000, "", "1 press Up");
    assert_near(trace.last()["ship.vx"], 0.0, 1e-9);
    assert_near(trace.last()["ship.vy"], -0.12 * 0.99 / 0.01, 1e-6);
}

#[test]
fn the_nose_goes_the_short_way_to_the_pointer_and_stays() {
    let mut random = Random::new(15);
    for _ in 0..60 {
        let start = random.between(-10.0, 10.0);
        let [x, y] = [800, 600].map(|most| f64::from(random.whole(0, most)));
        let replay = format!("1 move {x} {y}\n1 press Mouse");
        let trace = lesson().play(50, &format!("ship.angle={start}"), &replay);
        let gap = turn_between(start, (y - MIDDLE.y).atan2(x - MIDDLE.x));
        for row in trace.rows() {
            let expected = start + gap.signum() * gap.abs().min(TURN_SPEED * row["tick"]);
            assert_near(turn_between(expected, row["ship.angle"]), 0.0, 1e-9);
        }
    }
}

#[test]
fn a_pointer_on_the_centre_or_with_no_button_turns_nothing() {
    for replay in ["1 move 400 300\n1 press Mouse", "1 move 700 500"] {
        let trace = lesson().play(5, "ship.angle=2", replay);
        assert_eq!(trace.last()["ship.angle"], 2.0);
    }
}

#[test]
fn the_ship_keeps_its_shape_at_any_angle() {
    let mut random = Random::new(15);
    for _ in 0..12 {
        let angle = random.between(-TAU, TAU);
        let pixels = ship_pixels(&frame(MIDDLE, angle));
        let (forward, side) = (direction(angle), direction(angle + PI / 2.0));
        let in_ships_terms = |&pixel: &Vec2| {
            let way = pixel - MIDDLE;
            Vec2::new(way.dot(forward), way.dot(side))
        };
        let shape: Vec<Vec2> = pixels.iter().map(in_ships_terms).collect();
        // It reaches each tip, and nothing lies beyond the triangle that they make.
        for tip in [(22.0, 0.0), (-16.0, 15.0), (-16.0, -15.0)].map(Vec2::from) {
            assert!(shape.iter().any(|at| at.distance(tip) < 2.5), "{angle}");
        }
        for at in shape {
            let half_width = (22.0 - at.x) * 15.0 / 38.0;
            assert!(at.x > -17.5 && at.y.abs() < half_width + 1.5, "{angle}");
        }
    }
}

#[test]
fn what_crosses_an_edge_shows_at_the_other() {
    let mut random = Random::new(15);
    for x in [3.0, 400.0, 796.0] {
        for y in [4.0, 300.0, 597.0] {
            let (position, angle) = (Vec2::new(x, y), random.between(-PI, PI));
            let seen = frame(position, angle);
            let whole = frame(MIDDLE, angle);
            let pixels = ship_pixels(&whole);
            assert!(pixels.len() > 300);
            for pixel in pixels {
                let there = (pixel - MIDDLE + position).rem_euclid(SPACE);
                // The list of keys is written over the top left.
                if there.y > 30.0 || there.x > 600.0 {
                    let actual = seen.get_pixel(there.x as u32, there.y as u32).0;
                    let expected = whole.get_pixel(pixel.x as u32, pixel.y as u32).0;
                    let is_close = (0..3).all(|i| actual[i].abs_diff(expected[i]) <= 3);
                    assert!(is_close, "{there} of a ship at {position}");
                }
            }
        }
    }
}
