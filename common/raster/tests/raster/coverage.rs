//! Each shape against the truth: the share of many sample points in a pixel that lie inside it.

use std::f64::consts::{PI, TAU};

use crate::{Canvas, Color, Rect, Vec2};
use rand::RngExt;

use super::{Rng, blues, drawn, ink, point, seeded};

const SIDE: usize = 27;
const WHITE: Color = Color::WHITE;

/// The worst pixel's error, out of 255. `outside` is negative within the shape, and never
/// overstates the distance to its edge.
fn worst_error(canvas: &Canvas, outside: impl Fn(f64, f64) -> f64) -> f64 {
    // A Fibonacci lattice: no two samples share a row or a column, as they would in a grid.
    const SAMPLES: u32 = 610;
    const STRIDE: u32 = 377;
    let mut worst: f64 = 0.0;
    for (index, blue) in blues(canvas).into_iter().enumerate() {
        let (x, y) = ((index % SIDE) as f64, (index / SIDE) as f64);
        let offset = |i: u32| (f64::from(i % SAMPLES) + 0.5) / f64::from(SAMPLES);
        let is_inside = |&i: &u32| outside(x + offset(i), y + offset(i * STRIDE)) < 0.0;
        let hits = match outside(x + 0.5, y + 0.5) {
            0.71.. => 0,
            ..-0.71 => SAMPLES,
            _ => (0..SAMPLES).filter(is_inside).count() as u32,
        };
        let truth = 255.0 * f64::from(hits) / f64::from(SAMPLES);
        worst = worst.max((f64::from(blue) - truth).abs());
    }
    worst
}

/// Runs 100 random trials, each of which gives an error, and holds them all to `limit`.
#[track_caller]
fn hold_to(limit: f64, mut trial: impl FnMut(&mut Rng) -> f64) {
    let errors = (0..100).map(|seed| (trial(&mut seeded(seed)), seed));
    let (error, seed) = errors.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
    println!("worst error {error:.4}, limit {limit}");
    assert!(error <= limit, "seed {seed} is off by {error}");
}

fn outside_circle(center: Vec2, radius: f64, x: f64, y: f64) -> f64 {
    (x - center.x).hypot(y - center.y) - radius
}

fn outside_rect(rect: Rect, x: f64, y: f64) -> f64 {
    let across = (rect.x - x).max(x - rect.x - rect.w);
    across.max((rect.y - y).max(y - rect.y - rect.h))
}

fn circle_error(center: Vec2, radius: f64) -> f64 {
    let canvas = drawn(SIDE, SIDE, |c| c.fill_circle(center, radius, WHITE));
    worst_error(&canvas, |x, y| outside_circle(center, radius, x, y))
}

fn ring_error(center: Vec2, radius: f64, thickness: f64) -> f64 {
    let canvas = drawn(SIDE, SIDE, |c| {
        c.outline_circle(center, radius, thickness, WHITE)
    });
    worst_error(&canvas, |x, y| {
        let outside = outside_circle(center, radius, x, y);
        outside.max(-outside - thickness)
    })
}

fn line_error(from: Vec2, to: Vec2, width: f64) -> f64 {
    let canvas = drawn(SIDE, SIDE, |c| c.draw_line(from, to, width, WHITE));
    let (sin, cos) = (to - from).to_angle().sin_cos();
    let level = Rect::new(0.0, -width / 2.0, from.distance(to), width);
    worst_error(&canvas, |x, y| {
        let (x, y) = (x - from.x, y - from.y);
        outside_rect(level, x * cos + y * sin, y * cos - x * sin)
    })
}

fn direction(rng: &mut Rng) -> Vec2 {
    Vec2::from_angle(rng.random_range(0.0..TAU))
}

fn random_rect(rng: &mut Rng) -> Rect {
    let corner = point(rng, -4.0, 12.0);
    // Squared, to get many that are thinner than a pixel.
    let size = point(rng, 0.1, 5.5).powf(2.0);
    Rect::new(corner.x, corner.y, size.x, size.y)
}

#[test]
fn rectangles_are_exact() {
    hold_to(2.5, |rng| {
        let rect = random_rect(rng);
        let canvas = drawn(SIDE, SIDE, |c| c.fill_rect(rect, WHITE));
        worst_error(&canvas, |x, y| outside_rect(rect, x, y))
    });
}

#[test]
fn frames_are_exact() {
    hold_to(3.0, |rng| {
        let (rect, thickness) = (random_rect(rng), rng.random_range(0.3..3.0_f64).powi(2));
        let canvas = drawn(SIDE, SIDE, |c| c.outline_rect(rect, thickness, WHITE));
        worst_error(&canvas, |x, y| {
            let outside = outside_rect(rect, x, y);
            outside.max(-outside - thickness)
        })
    });
}

#[test]
fn circles_from_8_across_are_within_15_of_255() {
    hold_to(7.0, |rng| circle_error(point(rng, 0.0, 27.0), 4.0));
    hold_to(7.0, |rng| {
        circle_error(point(rng, 0.0, 27.0), rng.random_range(4.0..8.0))
    });
    hold_to(15.0, |rng| circle_error(point(rng, 0.0, 27.0), 8.0));
    hold_to(15.0, |rng| {
        circle_error(point(rng, 0.0, 27.0), rng.random_range(8.0..20.0))
    });
}

#[test]
fn smaller_circles_are_close() {
    hold_to(12.0, |rng| {
        circle_error(point(rng, 9.0, 10.0), rng.random_range(2.0..4.0))
    });
    hold_to(7.0, |rng| {
        circle_error(point(rng, 9.0, 10.0), rng.random_range(0.05..2.0))
    });
}

#[test]
fn circles_have_their_true_area() {
    for (radii, limit) in [
        (0.3..4.0, 0.02),
        (4.0..4.5, 0.005),
        (4.5..12.0, 0.005),
        (8.0..9.0, 0.005),
    ] {
        hold_to(limit, |rng| {
            let (center, radius) = (point(rng, 13.0, 14.0), rng.random_range(radii.clone()));
            let canvas = drawn(SIDE, SIDE, |c| c.fill_circle(center, radius, WHITE));
            (ink(&canvas) / (PI * radius * radius) - 1.0).abs()
        });
    }
}

#[test]
fn large_circles_and_rings_have_their_true_area() {
    hold_to(0.002, |rng| {
        let (center, radius) = (point(rng, 99.0, 101.0), rng.random_range(12.0..98.0));
        let hole = radius * rng.random_range(-0.8..0.8_f64).max(0.0);
        let canvas = drawn(200, 200, |c| {
            c.outline_circle(center, radius, radius - hole, WHITE)
        });
        (ink(&canvas) / (PI * (radius * radius - hole * hole)) - 1.0).abs()
    });
}

#[test]
fn rings_are_close_whether_thin_or_nearly_full() {
    hold_to(12.0, |rng| {
        let radius = rng.random_range(0.3..16.0);
        ring_error(
            point(rng, 0.0, 27.0),
            radius,
            radius * rng.random_range(0.01..1.1),
        )
    });
    hold_to(12.0, |rng| {
        ring_error(point(rng, 9.0, 18.0), rng.random_range(0.3..9.0), 0.2)
    });
}

#[test]
fn the_rim_of_a_huge_circle_is_in_its_place() {
    let far_center = |rng: &mut Rng| point(rng, 5.0, 22.0) + direction(rng) * 1e6;
    hold_to(13.0, |rng| circle_error(far_center(rng), 1e6));
    hold_to(6.0, |rng| {
        ring_error(far_center(rng), 1e6, rng.random_range(0.2..12.0))
    });
}

#[test]
fn the_sides_of_lines_are_exact() {
    hold_to(5.0, |rng| {
        let (through, reach) = (point(rng, 5.0, 22.0), direction(rng) * 1e6);
        let width = rng.random_range(0.3..4.0_f64).powi(2);
        line_error(through - reach, through + reach, width)
    });
}

#[test]
fn the_ends_of_lines_are_close() {
    hold_to(12.0, |rng| {
        let from = point(rng, 0.0, 27.0);
        let size = point(rng, 0.3, 5.0).powf(2.0);
        line_error(from, from + direction(rng) * size.x, size.y)
    });
}

#[test]
fn level_and_upright_lines_are_exact() {
    for step in [
        Vec2::X,
        Vec2::NEG_Y,
        Vec2::new(-1.0, 1e-12),
        Vec2::new(1e-7, 1.0),
    ] {
        hold_to(2.5, |rng| {
            let from = point(rng, 10.0, 17.0);
            line_error(from, from + step * 9.3, rng.random_range(0.2..3.0))
        });
    }
}
