//! Sprites that are turned, flipped and tinted, under any camera and clip.

use std::f64::consts::{FRAC_PI_2, PI};

use crate::{Camera, Canvas, Color, Rect, Sprite, SpriteStyle, Vec2};
use rand::RngExt;

use super::{Rng, blues, drawn, ink, noise, point, seeded};

const UNDER: Color = Color::rgb(40, 130, 220);
const SIDE: usize = 70;

fn channels(color: Color) -> [f64; 4] {
    [color.r, color.g, color.b, color.a].map(|channel| f64::from(channel) / 255.0)
}

fn turned(angle: f64, pixel_art: bool) -> SpriteStyle {
    SpriteStyle {
        angle,
        pixel_art,
        ..SpriteStyle::PLAIN
    }
}

/// One call, with everything about it left to chance.
struct Case {
    sprite: Sprite,
    to: Rect,
    style: SpriteStyle,
    camera: Camera,
}

impl Case {
    /// The sprite shows at `smallest` times its own size, or larger.
    fn random(rng: &mut Rng, pixel_art: bool, smallest: f64) -> Case {
        let (width, height) = (rng.random_range(1..70), rng.random_range(1..70));
        let mut sprite = noise(rng, width, height);
        if rng.random_bool(0.3) {
            let paint = |c: &mut Canvas| c.pixels_mut().fill_with(|| rng.random::<u32>() >> 8);
            sprite = drawn(width, height, paint).to_sprite();
        }
        let mut camera = Camera::looking_at(point(rng, -1e4, 1e4).round(), Vec2::splat(70.0));
        let (mut corner, mut scale) = (camera.target + point(rng, -45.0, 5.0).round(), Vec2::ONE);
        let mut style = turned(0.0, pixel_art);
        if rng.random_bool(0.8) {
            camera.zoom = rng.random_range(0.5..2.0);
            corner += point(rng, 0.0, 1.0);
            scale = point(rng, smallest.sqrt(), 1.6).powf(2.0) / camera.zoom;
            camera.angle = [0.0, 0.0, rng.random_range(-PI..PI)][rng.random_range(0..3)];
            style.angle =
                [0.0, 0.0, FRAC_PI_2, rng.random_range(-7.0..7.0)][rng.random_range(0..4)];
        }
        style.pivot = rng
            .random_bool(0.5)
            .then(|| corner + point(rng, -5.0, 30.0));
        (style.flip_x, style.flip_y) = (rng.random_bool(0.3), rng.random_bool(0.3));
        if rng.random_bool(0.3) {
            style.tint = Color::from_pixel(rng.random()).with_alpha(rng.random());
        }
        let size = Vec2::new(width as f64, height as f64) * scale;
        Case {
            sprite,
            to: Rect::new(corner.x, corner.y, size.x, size.y),
            style,
            camera,
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(UNDER);
        canvas.set_camera(self.camera);
        canvas.draw_sprite_with(&self.sprite, self.to, self.style);
    }

    /// Where a place on the canvas is in the sprite, from 0 to 1 each way.
    fn in_sprite(&self, on_canvas: Vec2) -> Vec2 {
        let pivot = self.style.pivot.unwrap_or(self.to.center());
        let from_pivot = self.camera.to_world(on_canvas) - pivot;
        let unturned = pivot + Vec2::from_angle(-self.style.angle).rotate(from_pivot);
        let Vec2 { x, y } = (unturned - self.to.top_left()) / self.to.size();
        let flip = |flipped, part: f64| if flipped { 1.0 - part } else { part };
        Vec2::new(flip(self.style.flip_x, x), flip(self.style.flip_y, y))
    }

    fn size(&self) -> Vec2 {
        Vec2::new(self.sprite.width() as f64, self.sprite.height() as f64)
    }

    /// How far the sprite's pixel at `place`, or the nearest one, moves a channel of the canvas.
    fn change(&self, place: Vec2, channel: usize) -> f64 {
        let place = place.clamp(Vec2::ZERO, self.size() - 1.0);
        let pixel = channels(self.sprite.pixel(place.x as i32, place.y as i32).unwrap());
        let tint = channels(self.style.tint);
        255.0 * (pixel[channel] * tint[channel] - channels(UNDER)[channel]) * pixel[3] * tint[3]
    }

    /// Asks `is_right` about each pixel's middle, each channel, and how far drawing moved it.
    fn check(&self, seed: u64, is_right: impl Fn(Vec2, usize, f64) -> bool) {
        let canvas = drawn(SIDE, SIDE, |canvas| self.draw(canvas));
        for (i, &pixel) in canvas.pixels().iter().enumerate() {
            let middle = Vec2::new((i % SIDE) as f64, (i / SIDE) as f64) + 0.5;
            assert_eq!(pixel >> 24, 0, "seed {seed} at {middle}");
            for channel in 0..3 {
                let moved = channels(Color::from_pixel(pixel))[channel] - channels(UNDER)[channel];
                assert!(
                    is_right(middle, channel, 255.0 * moved),
                    "seed {seed} at {middle}"
                );
            }
        }
    }
}

#[test]
fn pixel_art_in_any_style_takes_the_pixel_that_each_middle_falls_in() {
    for seed in 0..300 {
        let case = Case::random(&mut seeded(seed), true, 0.1);
        // A tint rounds its weights, the colour and the alpha once more.
        let limit = if case.style.tint == Color::WHITE {
            1.5
        } else {
            3.0
        };
        case.check(seed, |middle, channel, moved| {
            // Within a hair of the line between two pixels, either will do.
            [0.0, 0.001, 0.002].into_iter().any(|hair| {
                let place = case.in_sprite(middle + hair);
                let inside = Rect::new(0.0, 0.0, 1.0, 1.0).contains(case.in_sprite(middle));
                let change = case.change(place * case.size(), channel) * f64::from(inside);
                (moved - change).abs() <= limit
            })
        });
    }
}

#[test]
fn a_smooth_sprite_in_any_style_mixes_the_four_pixels_round_each_middle() {
    for seed in 0..300 {
        let case = Case::random(&mut seeded(seed), false, 0.501);
        let limit = if case.style.tint == Color::WHITE {
            4.0
        } else {
            5.0
        };
        let shown = case.to.size() * case.camera.zoom;
        case.check(seed, |middle, channel, moved| {
            let along = case.in_sprite(middle) * shown;
            let covered = (along + 0.5).min(shown) - (along - 0.5).max(Vec2::ZERO);
            let covered = covered.max(Vec2::ZERO).element_product();
            let place = along / shown * case.size() - 0.5;
            let (first, past) = (place.floor(), place - place.floor());
            let at = |x, y| case.change(first + Vec2::new(x, y), channel);
            let row = |y| at(0.0, y) * (1.0 - past.x) + at(1.0, y) * past.x;
            (moved - (row(0.0) * (1.0 - past.y) + row(1.0) * past.y) * covered).abs() <= limit
        });
    }
}

#[test]
fn a_clip_only_leaves_pixels_out_and_every_level_draws_alike() {
    for seed in 0..1000 {
        let mut rng = seeded(seed);
        let case = Case::random(&mut rng, seed % 2 == 0, 0.05);
        let (corner, size) = (point(&mut rng, -20.0, 40.0), point(&mut rng, 0.0, 90.0));
        let clip = Rect::new(corner.x, corner.y, size.x, size.y);
        let mut expected = drawn(SIDE, SIDE, |canvas| case.draw(canvas));
        for (i, pixel) in expected.pixels_mut().iter_mut().enumerate() {
            if !clip.contains(Vec2::new((i % SIDE) as f64, (i / SIDE) as f64) + 0.5) {
                *pixel = UNDER.to_pixel();
            }
        }
        for mut canvas in Canvas::new(SIDE, SIDE).at_every_level() {
            canvas.set_clip(clip);
            case.draw(&mut canvas);
            assert_eq!(canvas, expected, "seed {seed}");
        }
    }
}

#[test]
fn a_turned_sprite_keeps_its_area() {
    let white = Sprite::from_rgba(3, 2, &[255; 24]).unwrap();
    for seed in 0..300 {
        let mut rng = seeded(seed);
        let (size, style) = (
            point(&mut rng, 8.0, 40.0),
            turned(rng.random_range(0.0..PI), false),
        );
        let to = Rect::around(point(&mut rng, 33.0, 37.0), size.x, size.y);
        let area = ink(&drawn(SIDE, SIDE, |c| {
            c.draw_sprite_with(&white, to, style)
        }));
        assert!(
            (area / (size.x * size.y) - 1.0).abs() < 0.005,
            "seed {seed}: {area}"
        );
    }
}

#[test]
fn a_quarter_turn_of_pixel_art_has_even_blocks_at_any_position() {
    let bytes = [10, 11, 12].map(|gray| [gray, gray, gray, 255]);
    let sprite = Sprite::from_rgba(1, 3, bytes.as_flattened()).unwrap();
    for x in [5.01, 5.5, 5.75, 6.0] {
        let to = Rect::around(Vec2::new(x, 0.5), 3.0, 9.0);
        let canvas = drawn(11, 1, |c| {
            c.draw_sprite_with(&sprite, to, turned(FRAC_PI_2, true))
        });
        assert_eq!(
            blues(&canvas),
            [0, 12, 12, 12, 11, 11, 11, 10, 10, 10, 0],
            "at {x}"
        );
    }
}

#[test]
fn tiles_cover_each_pixel_once_under_any_camera() {
    let tile = Sprite::from_rgba(2, 2, &[255, 255, 255, 100].repeat(4)).unwrap();
    for seed in 0..1500 {
        let mut rng = seeded(seed);
        // Tenths, as people write them: their sums land on the middles of pixels, or just off.
        let mut tenths = |low, high| f64::from(rng.random_range::<i32, _>(low..high)) / 10.0;
        let (side, start) = (tenths(80, 200), tenths(-100_000, 100_000));
        let target = Vec2::new(tenths(-50, 50), tenths(-50, 50)) + start;
        let mut camera = Camera::looking_at(target, Vec2::splat(30.0));
        camera.zoom = [1.0, tenths(7, 30)][seed as usize % 2];
        camera.angle = [0.0, PI, FRAC_PI_2, PI / 4.0, tenths(0, 63)][seed as usize % 5];
        let canvas = drawn(30, 30, |canvas| {
            canvas.set_camera(camera);
            for i in 0..144 {
                let at = Vec2::new(f64::from(i % 12 - 6), f64::from(i / 12 - 6)) * side + start;
                let style = turned(f64::from(i % 3) * FRAC_PI_2, true);
                canvas.draw_sprite_with(&tile, Rect::new(at.x, at.y, side, side), style);
            }
        });
        assert_eq!(blues(&canvas), [100; 900], "seed {seed}");
    }
}

#[test]
fn fine_stripes_shrink_to_their_average_when_turned_or_zoomed_out() {
    let stripes = drawn(301, 203, |canvas| {
        for x in (0..301).step_by(4) {
            canvas.fill_rect(
                Rect::new(f64::from(x), 0.0, 1.0, 203.0),
                Color::rgb(0, 0, 240),
            );
        }
    });
    let stripes = stripes.to_sprite();
    for step in 0..40 {
        let canvas = drawn(8, 8, |canvas| {
            let camera = Camera::looking_at(Vec2::new(150.0, 100.0), Vec2::splat(8.0));
            canvas.set_camera(Camera {
                zoom: 0.07,
                ..camera
            });
            let style = turned(f64::from(step) * 0.17, false);
            canvas.draw_sprite_with(&stripes, Rect::new(0.0, 0.0, 301.0, 203.0), style);
        });
        assert!(
            blues(&canvas).iter().all(|blue| blue.abs_diff(60) <= 10),
            "step {step}"
        );
    }
}

#[test]
fn no_style_panics_and_nonsense_draws_nothing() {
    let sizes = [
        0.0,
        5e-324,
        1e-300,
        1e-9,
        0.3,
        1.0,
        7.5,
        13.0,
        5e9,
        1e39,
        1e300,
        f64::MAX,
    ];
    let mut rng = seeded(3);
    let sprites = [(0, 3), (1, 1), (40, 13)].map(|(w, h)| noise(&mut rng, w, h));
    for round in 0..60_000 {
        let numbers = [(); 9].map(|()| match rng.random_range(0..40) {
            0 => f64::NAN,
            1 => f64::INFINITY,
            2..10 => -sizes[rng.random_range(0..sizes.len())],
            10..25 => sizes[rng.random_range(0..sizes.len())],
            _ => rng.random_range(0.0..9.0),
        });
        let [x, y, w, h, angle, pivot_x, pivot_y, zoom, camera_angle] = numbers;
        let mut style = turned(angle, rng.random());
        (style.pivot, style.flip_x) = (Some(Vec2::new(pivot_x, pivot_y)), rng.random());
        let mut canvases = Canvas::new(19, 9).at_every_level();
        for canvas in &mut canvases {
            canvas.set_camera(Camera {
                zoom,
                angle: camera_angle,
                ..Camera::NONE
            });
            canvas.draw_sprite_with(&sprites[round % 3], Rect::new(x, y, w, h), style);
        }
        let makes_sense = numbers.iter().all(|n| n.is_finite()) && w.min(h).min(zoom) > 0.0;
        let largest = if makes_sense { 0x00FF_FFFF } else { 0 };
        assert!(
            canvases[0].pixels().iter().all(|&pixel| pixel <= largest),
            "{numbers:?}"
        );
        assert!(
            canvases.iter().all(|canvas| *canvas == canvases[0]),
            "{numbers:?}"
        );
    }
}

#[test]
fn an_enormous_turned_sprite_draws_its_visible_part() {
    let white = Sprite::from_rgba(2, 2, &[255; 16]).unwrap();
    for (far, pixel_art) in [(1e9, false), (1e18, true), (1e150, false), (1e300, true)] {
        let (all, style) = (Rect::around(Vec2::ZERO, far, far), turned(1.0, pixel_art));
        assert_eq!(
            ink(&drawn(20, 20, |c| c.draw_sprite_with(&white, all, style))),
            400.0
        );
    }
}
