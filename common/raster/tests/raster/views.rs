//! Every shape through a camera, within a clip, and on each kind of processor.

use std::f64::consts::PI;

use crate::{Camera, Canvas, Color, Rect, Vec2};
use rand::RngExt;

use super::polygons::{SIDE, WHITE, errors, hold_to, is_on_line, winds_round};
use super::{MAGNITUDES, Rng, drawn, point, seeded};

fn in_ellipse(rect: Rect, p: Vec2) -> bool {
    rect.size().min_element() > 0.0 && ((p - rect.center()) / rect.size()).length() < 0.5
}

fn in_rounded(rect: Rect, radius: f64, p: Vec2) -> bool {
    let radius = radius.min(rect.size().min_element() / 2.0).max(0.0);
    let beyond = ((p - rect.center()).abs() - rect.size() / 2.0 + radius).max(Vec2::ZERO);
    rect.contains(p) && beyond.length() <= radius
}

const CALLS: u32 = 12;

struct Call {
    number: u32,
    rect: Rect,
    radius: f64,
    thickness: f64,
}

impl Call {
    fn random(number: u32, rng: &mut Rng) -> Call {
        let size = point(rng, 8.0, 19.0);
        Call {
            number,
            rect: Rect::around(point(rng, 12.0, 15.0), size.x, size.y),
            radius: rng.random_range(0.0..3.0_f64).powi(2),
            thickness: rng.random_range(1.0..5.0),
        }
    }

    fn points(&self) -> [Vec2; 3] {
        let rect = self.rect;
        [
            rect.top_left(),
            rect.bottom_right(),
            Vec2::new(rect.x, rect.center().y),
        ]
    }

    fn draw(&self, canvas: &mut Canvas, color: Color) {
        let Call {
            rect,
            radius,
            thickness,
            ..
        } = *self;
        match self.number {
            0 => canvas.fill_ellipse(rect, color),
            1 => canvas.outline_ellipse(rect, thickness, color),
            2 => canvas.fill_rounded_rect(rect, radius, color),
            3 => canvas.outline_rounded_rect(rect, radius, thickness, color),
            4 => canvas.fill_rect(rect, color),
            5 => canvas.outline_rect(rect, thickness, color),
            6 => canvas.fill_circle(rect.center(), rect.w / 2.0, color),
            7 => canvas.outline_circle(rect.center(), rect.w / 2.0, thickness, color),
            8 => canvas.draw_line(rect.top_left(), rect.bottom_right(), thickness, color),
            9 => canvas.fill_polygon(&self.points(), color),
            10 => canvas.outline_polygon(&self.points(), thickness, color),
            _ => canvas.draw_path(&self.points(), thickness, color),
        }
    }

    fn holds(&self, p: Vec2) -> bool {
        let Call {
            rect,
            radius,
            thickness,
            ..
        } = *self;
        let (hole, out) = (
            rect.grown(-thickness),
            p.distance(rect.center()) - rect.w / 2.0,
        );
        let radius = radius.min(rect.size().min_element() / 2.0);
        match self.number {
            0 => in_ellipse(rect, p),
            1 => in_ellipse(rect, p) && !in_ellipse(hole, p),
            2 => in_rounded(rect, radius, p),
            3 => in_rounded(rect, radius, p) && !in_rounded(hole, radius - thickness, p),
            4 => rect.contains(p),
            5 => rect.contains(p) && !hole.contains(p),
            6 => out < 0.0,
            7 => (-thickness..0.0).contains(&out),
            8 => is_on_line(&self.points()[..2], false, thickness, p),
            9 => winds_round(&self.points(), p),
            number => is_on_line(&self.points(), number == 10, thickness, p),
        }
    }
}

fn random_camera(rng: &mut Rng) -> Camera {
    Camera {
        target: point(rng, 12.0, 15.0),
        anchor: point(rng, 12.0, 15.0),
        zoom: rng.random_range(0.8..1.6),
        angle: if rng.random_bool(0.7) {
            rng.random_range(-PI..PI)
        } else {
            0.0
        },
    }
}

#[test]
fn ellipses_and_rounded_rectangles_are_close() {
    for number in 0..4 {
        hold_to(15.0, 0.005, |rng| {
            let call = Call::random(number, rng);
            errors(&drawn(SIDE, SIDE, |c| call.draw(c, WHITE)), |p| {
                call.holds(p)
            })
        });
    }
}

#[test]
fn every_shape_is_shifted_zoomed_and_turned_by_the_camera() {
    for seed in 0..6 * CALLS {
        let rng = &mut seeded(seed.into());
        let (call, camera) = (Call::random(seed % CALLS, rng), random_camera(rng));
        let canvas = drawn(SIDE, SIDE, |canvas| {
            canvas.set_camera(camera);
            call.draw(canvas, WHITE);
        });
        let back = Vec2::from_angle(-camera.angle) / camera.zoom;
        let in_world = |p: Vec2| camera.target + back.rotate(p - camera.anchor);
        assert!(camera.to_world(Vec2::ONE).distance(in_world(Vec2::ONE)) < 1e-9);
        assert!(camera.to_screen(in_world(Vec2::ONE)).distance(Vec2::ONE) < 1e-9);
        let (pixel, area) = errors(&canvas, |p| call.holds(in_world(p)));
        assert!(
            pixel <= 16.0 && area <= 0.005,
            "seed {seed}: {pixel}, {area}"
        );
    }
}

/// A shape of any size, from a dot to larger than the canvas, in any colour and view.
fn random_scene(seed: u32) -> (Canvas, impl Fn(&mut Canvas)) {
    let rng = &mut seeded(seed.into());
    let (call, mut camera) = (Call::random(seed % CALLS, rng), random_camera(rng));
    (camera.anchor, camera.zoom) = (
        point(rng, 0.0, 120.0),
        rng.random_range(0.4..2.4_f64).powi(3),
    );
    let color =
        Color::from_pixel(rng.random()).with_alpha(rng.random_range(0..400_u32).min(255) as u8);
    let mut canvas = Canvas::new(131, 107);
    canvas.pixels_mut().fill_with(|| rng.random::<u32>() >> 8);
    canvas.set_camera(camera);
    (canvas, move |canvas: &mut Canvas| call.draw(canvas, color))
}

#[test]
fn every_kind_of_vector_gives_the_same_pixels() {
    for seed in 0..100 * CALLS {
        let (canvas, draw) = random_scene(seed);
        let mut canvases = canvas.at_every_level();
        canvases.iter_mut().for_each(draw);
        assert!(canvases.iter().all(|it| *it == canvases[0]), "seed {seed}");
    }
}

#[test]
fn a_clip_hides_what_is_outside_it_and_changes_nothing_within() {
    for seed in 0..60 * CALLS {
        let (before, draw) = random_scene(seed);
        let rng = &mut seeded(seed.into());
        let (corner, size) = (point(rng, -10.0, 90.0), point(rng, 0.0, 90.0));
        let clip = Rect::new(corner.x, corner.y, size.x, size.y);
        let (mut whole, mut clipped) = (before.clone(), before.clone());
        draw(&mut whole);
        clipped.set_clip(clip);
        draw(&mut clipped);
        for (i, &pixel) in clipped.pixels().iter().enumerate() {
            if !clip.contains(Vec2::new((i % 131) as f64, (i / 131) as f64) + 0.5) {
                assert_eq!(pixel, before.pixels()[i], "seed {seed}");
            }
            // A polygon that the clip cuts has other edges, which may round the other way.
            let mut channels = pixel
                .to_be_bytes()
                .into_iter()
                .zip(whole.pixels()[i].to_be_bytes());
            let is_same = channels.all(|(a, b)| a.abs_diff(b) <= 1);
            assert!(
                is_same || !clip.contains(Vec2::new((i % 131) as f64, (i / 131) as f64) + 0.5),
                "seed {seed}"
            );
        }
    }
}

#[test]
fn no_number_in_a_shape_a_camera_or_a_clip_panics() {
    let rng = &mut seeded(3);
    for round in 0..4000 * CALLS {
        let [x, y, w, h, radius, thickness, zoom, angle] = [(); 8].map(|()| {
            let number = MAGNITUDES[rng.random_range(0..MAGNITUDES.len())];
            if rng.random_bool(0.2) {
                -number
            } else {
                number
            }
        });
        let (rect, number) = (Rect::new(x, y, w, h), round % CALLS);
        let canvas = drawn(19, 9, |canvas| {
            match round / CALLS % 4 {
                0 => canvas.set_camera(Camera {
                    zoom,
                    angle,
                    ..Camera::NONE
                }),
                1 => canvas.set_clip(Rect::new(zoom, angle, h, w)),
                _ => {}
            }
            Call {
                number,
                rect,
                radius,
                thickness,
            }
            .draw(canvas, WHITE);
        });
        let largest = if rect.top_left().is_finite() {
            0x00FF_FFFF
        } else {
            0
        };
        assert!(
            canvas.pixels().iter().all(|&pixel| pixel <= largest),
            "round {round}"
        );
    }
}
