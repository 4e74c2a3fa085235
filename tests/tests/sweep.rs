//! Lesson 07's sweep, held against an oracle that knows nothing of sides or corners.

use common::{Random, Rect, Vec2};
use course_tests::assert_near;
use sweep::{Hit, Sweep, earlier};

/// From the nearest point of `rect` to `point`.
fn offset(rect: Rect, point: Vec2) -> Vec2 {
    point - point.clamp(rect.top_left(), rect.bottom_right())
}

/// When `gap` is least within a tick. The distance to a convex shape has only one dip.
fn time_of_least(gap: impl Fn(f64) -> f64) -> f64 {
    let (mut low, mut high) = (0.0, 1.0);
    for _ in 0..80 {
        let third = (high - low) / 3.0;
        if gap(low + third) <= gap(high - third) {
            high -= third;
        } else {
            low += third;
        }
    }
    low
}

/// When `gap` closes, given that it is open at 0 and closed at `high`.
fn time_of_closing(gap: impl Fn(f64) -> f64, mut high: f64) -> f64 {
    let mut low = 0.0;
    for _ in 0..60 {
        let middle = (low + high) / 2.0;
        if gap(middle) > 0.0 {
            low = middle;
        } else {
            high = middle;
        }
    }
    low
}

fn vector(random: &mut Random, low: f64, high: f64) -> Vec2 {
    Vec2::new(random.between(low, high), random.between(low, high))
}

#[test]
fn hits_on_a_rectangle_agree_with_a_search_along_the_path() {
    let mut random = Random::new(1);
    let (mut sides, mut corners, mut misses) = (0, 0, 0);
    for _ in 0..20_000 {
        let size = vector(&mut random, 1.0, 15.0).powf(2.0);
        let rect = Rect::around(vector(&mut random, 200.0, 400.0), size.x, size.y);
        let start = vector(&mut random, 0.0, 600.0);
        let velocity = (vector(&mut random, 150.0, 450.0) - start) * random.between(-0.5, 3.0);
        let radius = random.between(0.5, 60.0);
        let gap = |time: f64| offset(rect, start + velocity * time).length() - radius;
        if gap(0.0) <= 0.0 {
            continue;
        }
        let hit = Sweep::new(start, velocity, radius).hit_rect(rect);
        let hit = hit.filter(|hit| hit.time <= 1.0);
        let least = time_of_least(gap);
        let case = (rect, start, velocity, radius);
        assert_eq!(hit.is_some(), gap(least) < 0.0, "{case:?}");
        let Some(hit) = hit else {
            misses += 1;
            continue;
        };
        let time = time_of_closing(gap, least);
        let normal = offset(rect, start + velocity * time) / radius;
        assert_near(hit.time, time, 1e-9);
        assert_near(hit.normal.distance(normal), 0.0, 1e-7);
        if normal.x * normal.y == 0.0 {
            sides += 1;
        } else {
            corners += 1;
        }
    }
    assert!(sides > 1000 && corners > 1000 && misses > 1000);
}

#[test]
fn hits_on_walls_agree_with_a_search_along_the_path() {
    let mut random = Random::new(2);
    let court = Rect::new(100.0, 50.0, 250.0, 300.0);
    for _ in 0..2000 {
        let radius = random.between(0.5, 40.0);
        let start = court.center() + vector(&mut random, -80.0, 80.0);
        let velocity = vector(&mut random, -1.0, 1.0).normalize() * 1000.0;
        let outside = |time: f64| offset(court.grown(-radius), start + velocity * time);
        let time = time_of_closing(|time| 1e-12 - outside(time).length(), 1.0);
        let hit = Sweep::new(start, velocity, radius)
            .hit_walls(court)
            .unwrap();
        assert_near(hit.time, time, 1e-9);
        assert_near(hit.normal.dot(outside(time + 1e-9).normalize()), -1.0, 1e-9);
    }
}

#[test]
fn a_touching_circle_hits_only_when_heading_in() {
    let rect = Rect::new(100.0, 100.0, 50.0, 20.0);
    let side = (Vec2::new(120.0, 100.0), -Vec2::Y);
    let corner = (Vec2::new(150.0, 120.0), Vec2::new(0.6, 0.8));
    for (point, normal) in [side, corner] {
        let start = point + normal * (5.0 - 1e-12);
        let hit = |velocity| Sweep::new(start, velocity, 5.0).hit_rect(rect);
        assert_eq!(hit(-normal).unwrap().time, 0.0);
        for velocity in [normal, normal.perp(), -normal.perp(), Vec2::ZERO] {
            assert!(hit(velocity).is_none(), "{start} {velocity}");
        }
    }
}

#[test]
fn a_joint_between_two_rectangles_acts_as_one_flat_side() {
    let left = Rect::new(0.0, 0.0, 50.0, 20.0);
    let right = left.moved(Vec2::new(50.0, 0.0));
    for x in [47.0, 50.0, 50.001] {
        let sweep = Sweep::new(Vec2::new(x, 45.0), Vec2::new(0.0, -40.0), 5.0);
        let Hit { time, normal } = earlier(sweep.hit_rect(left), sweep.hit_rect(right)).unwrap();
        assert_eq!((time, normal), (0.5, Vec2::Y));
    }
}
