//! Polygons and paths, against many samples of each pixel.

use std::f64::consts::TAU;

use crate::{Canvas, Color, Rect, Vec2};
use rand::RngExt;

use super::{Rng, blues, drawn, ink, point, seeded};

pub const SIDE: usize = 27;
pub const WHITE: Color = Color::WHITE;

/// The worst pixel's error out of 255, and the area's as a share, against 610 samples a pixel.
pub fn errors(canvas: &Canvas, is_inside: impl Fn(Vec2) -> bool) -> (f64, f64) {
    let (mut worst, mut area) = (0.0_f64, 0.0);
    for (index, blue) in blues(canvas).into_iter().enumerate() {
        let corner = Vec2::new((index % SIDE) as f64, (index / SIDE) as f64);
        let sample = |i: u32| corner + (Vec2::new(i.into(), (i * 377 % 610).into()) + 0.5) / 610.0;
        let truth = (0..610).filter(|&i| is_inside(sample(i))).count() as f64 / 610.0;
        worst = worst.max((f64::from(blue) - 255.0 * truth).abs());
        area += truth;
    }
    (worst, (ink(canvas) / area - 1.0).abs())
}

#[track_caller]
pub fn hold_to(pixel_limit: f64, area_limit: f64, mut trial: impl FnMut(&mut Rng) -> (f64, f64)) {
    for seed in 0..30 {
        let (pixel, area) = trial(&mut seeded(seed));
        assert!(
            pixel <= pixel_limit && area <= area_limit,
            "seed {seed}: {pixel}, {area}"
        );
    }
}

fn sides(corners: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    (0..corners.len()).map(|i| (corners[i], corners[(i + 1) % corners.len()]))
}

/// By the sides that cross a ray to the right, where the rasterizer counts down a column.
pub fn winds_round(corners: &[Vec2], p: Vec2) -> bool {
    let crossing =
        |(a, b): (Vec2, Vec2)| match (a.y <= p.y, b.y <= p.y, (b - a).perp_dot(p - a) > 0.0) {
            (true, false, true) => 1,
            (false, true, false) => -1,
            _ => 0,
        };
    sides(corners).map(crossing).sum::<i32>() != 0
}

/// `count` corners round a circle `size` across, going `step` corners at a time.
fn star(rng: &mut Rng, count: u32, step: u32, size: f64) -> Vec<Vec2> {
    let (center, start) = (point(rng, 13.0, 14.0), rng.random_range(0.0..TAU));
    let angle = |i: u32| start + TAU * f64::from(i * step) / f64::from(count);
    (0..count)
        .map(|i| center + Vec2::from_angle(angle(i)) * size / 2.0)
        .collect()
}

fn polygon_errors(corners: &[Vec2]) -> (f64, f64) {
    let canvas = drawn(SIDE, SIDE, |c| c.fill_polygon(corners, WHITE));
    errors(&canvas, |p| winds_round(corners, p))
}

#[test]
fn polygons_from_8_across_have_their_true_area() {
    // Convex both ways round, crossing themselves, and gone round twice.
    for (count, step) in [(3, 1), (3, 2), (5, 2), (7, 3), (8, 2)] {
        hold_to(4.0, 0.005, |rng| {
            polygon_errors(&star(rng, count, step, 8.0))
        });
    }
}

#[test]
fn scribbles_fill_by_winding_also_beyond_the_canvas() {
    for reach in [0.0, 10.0, 1e7] {
        hold_to(6.0, 0.005, |rng| {
            let mut corners: Vec<Vec2> = (0..9).map(|_| point(rng, 0.0, 27.0)).collect();
            corners[0] = point(rng, -reach, 27.0 + reach);
            corners[4] = point(rng, -reach, 27.0 + reach);
            polygon_errors(&corners)
        });
    }
}

#[test]
fn a_polygon_on_whole_pixels_is_sharp_and_an_enormous_one_is_quick() {
    let corners = |r: Rect| {
        [
            (r.x, r.y),
            (r.right(), r.y),
            (r.right(), r.bottom()),
            (r.x, r.bottom()),
        ]
        .map(Vec2::from)
    };
    for far in [9.0, 1e9, 1e18, 1e300] {
        let rect = Rect::new(3.0, 4.0, far, far);
        let polygon = drawn(20, 20, |c| c.fill_polygon(&corners(rect), WHITE));
        assert_eq!(polygon, drawn(20, 20, |c| c.fill_rect(rect, WHITE)));
    }
}

/// Whether `p` is in a piece of the line, or in the wedge outside one of its corners.
pub fn is_on_line(points: &[Vec2], is_closed: bool, width: f64, p: Vec2) -> bool {
    let pieces: Vec<_> = sides(points)
        .take(points.len() - usize::from(!is_closed))
        .collect();
    let in_piece = |&(a, b): &(Vec2, Vec2)| {
        let along = (b - a).normalize();
        (0.0..a.distance(b)).contains(&along.dot(p - a))
            && along.perp_dot(p - a).abs() < width / 2.0
    };
    let in_wedge = |i: usize| {
        let ((a, b), (_, c)) = (pieces[i], pieces[(i + 1) % pieces.len()]);
        let (old, new, way) = ((b - a).normalize(), (c - b).normalize(), p - b);
        let half_turn = old.angle_to(new).abs() / 2.0;
        let is_cut = half_turn.cos() < 0.25
            && way.dot((old - new).normalize()) > width / 2.0 * half_turn.cos();
        let reach = old.perp_dot(way).abs().max(new.perp_dot(way).abs());
        way.dot(old) >= 0.0 && way.dot(new) <= 0.0 && reach < width / 2.0 && !is_cut
    };
    pieces.iter().any(in_piece) || (0..pieces.len() - usize::from(!is_closed)).any(in_wedge)
}

#[test]
fn paths_and_outlines_have_no_notch_and_nothing_doubled() {
    for is_closed in [false, true] {
        hold_to(6.0, 0.005, |rng| {
            let points: Vec<Vec2> = (0..4).map(|_| point(rng, 0.0, 27.0)).collect();
            let width = rng.random_range(0.7..3.0_f64).powi(2);
            let draw = |canvas: &mut Canvas, color| match is_closed {
                true => canvas.outline_polygon(&points, width, color),
                false => canvas.draw_path(&points, width, color),
            };
            let faint = drawn(SIDE, SIDE, |c| draw(c, WHITE.with_alpha(100)));
            assert!(blues(&faint).iter().all(|&blue| blue <= 100));
            let canvas = drawn(SIDE, SIDE, |c| draw(c, WHITE));
            errors(&canvas, |p| is_on_line(&points, is_closed, width, p))
        });
    }
}

#[test]
fn a_path_that_turns_straight_back_is_one_line() {
    let a = Vec2::new(3.3, 4.1);
    // Rounding decides whether the two ways cancel exactly, so try many.
    for (x, y) in (1..21).step_by(3).flat_map(|x| [(x, 10), (x, 20)]) {
        let b = a + Vec2::new(x.into(), y.into());
        let path = drawn(SIDE, SIDE, |c| c.draw_path(&[a, a, b, a], 3.0, WHITE));
        let outline = drawn(SIDE, SIDE, |c| c.outline_polygon(&[a, b], 3.0, WHITE));
        for canvas in [path, outline] {
            let (worst, _) = errors(&canvas, |p| is_on_line(&[a, b], false, 3.0, p));
            assert!(worst <= 4.0, "{b}: {worst}");
        }
    }
}

#[test]
fn a_side_may_cross_an_upright_one() {
    for corners in [
        [(4.5, 0.0), (4.5, 9.0), (0.0, 4.5), (9.0, 4.5)],
        [(10.5, 0.0), (10.5, 26.0), (0.0, 20.0), (21.0, 10.3)],
    ] {
        let (pixel, area) = polygon_errors(&corners.map(Vec2::from));
        assert!(
            pixel <= 4.0 && area <= 0.005,
            "{corners:?}: {pixel}, {area}"
        );
    }
}

/// These span several batches of strips, far enough out that an `f32` is coarse.
#[test]
fn a_wide_triangle_has_its_area_and_paints_nothing_beyond_the_clip() {
    let clip = Rect::new(3700.0, 0.0, 389.0, 45.0);
    for seed in 0..60 {
        let mut rng = seeded(seed);
        let mut corner = || point(&mut rng, 0.0, 1.0) * clip.size() + clip.top_left();
        let [a, b, c] = [corner(), corner(), corner()];
        let canvas = drawn(4096, 48, |canvas| canvas.fill_polygon(&[a, b, c], WHITE));
        let area = (b - a).perp_dot(c - a).abs() / 2.0;
        assert!((ink(&canvas) - area).abs() < 0.5, "seed {seed}");

        let mut canvas = Canvas::new(4096, 48);
        canvas.set_clip(clip);
        // One side is all but upright, and two corners are outside.
        let below = a + Vec2::new(0.001, 500.0);
        canvas.fill_polygon(&[a, b + Vec2::new(400.0, 0.0), below], WHITE);
        for (index, &pixel) in canvas.pixels().iter().enumerate() {
            let middle = Vec2::new((index % 4096) as f64, (index / 4096) as f64) + 0.5;
            assert!(pixel == 0 || clip.contains(middle), "seed {seed}: {middle}");
        }
    }
}

#[test]
fn a_trail_that_goes_round_eight_times_is_no_bolder() {
    let at = |step: u32| Vec2::splat(150.0) + Vec2::from_angle(f64::from(step) * 0.0627) * 100.0;
    let points: Vec<Vec2> = (0..=800).map(at).collect();
    let canvas = drawn(300, 300, |c| c.draw_path(&points, 1.0, WHITE));
    // A ring 1 wide, and up to 0.05 more, which is how far each piece cuts inside the circle.
    let width = ink(&canvas) / (TAU * 100.0);
    assert!((1.0..1.05).contains(&width), "{width}");
}
