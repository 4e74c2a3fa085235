//! Text: its letters are the font's, and they land where `measure` says.

use crate::{Camera, Canvas, Color, Rect, TextSize, Vec2};
use rand::RngExt;
use ttf_parser::{Face, OutlineBuilder};

use super::{blues, drawn, ink, point, seeded};

const WHITE: Color = Color::WHITE;

/// The oracle: a letter as short edges, in a room that is 1 across and 1 down.
#[derive(Default)]
struct Edges {
    pen: Vec2,
    all: Vec<[Vec2; 2]>,
}

fn in_room(x: f32, y: f32) -> Vec2 {
    Vec2::new(f64::from(x) / 1233.0, 0.75 - f64::from(y) / 2560.0)
}

impl OutlineBuilder for Edges {
    fn move_to(&mut self, x: f32, y: f32) {
        self.pen = in_room(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.all.push([self.pen, in_room(x, y)]);
        self.move_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (a, b, c) = (self.pen, in_room(x1, y1), in_room(x, y));
        let at = |t: f64| (1.0 - t) * (1.0 - t) * a + 2.0 * t * (1.0 - t) * b + t * t * c;
        let pieces = (0..32).map(|i| [i, i + 1].map(|i| at(f64::from(i) / 32.0)));
        self.all.extend(pieces);
        self.pen = c;
    }

    fn curve_to(&mut self, _: f32, _: f32, _: f32, _: f32, _: f32, _: f32) {
        unreachable!("a TTF file has no cubic curves");
    }

    fn close(&mut self) {}
}

/// Holds each pixel against 32×32 samples of the letter, whose room `place` puts on the canvas.
fn assert_shows(canvas: &Canvas, letter: char, place: impl Fn(Vec2) -> Vec2) {
    let face = Face::parse(include_bytes!("../../../../assets/font/mono.ttf"), 0).unwrap();
    let mut edges = Edges::default();
    face.outline_glyph(face.glyph_index(letter).unwrap(), &mut edges);
    let edges: Vec<_> = edges
        .all
        .iter()
        .map(|edge| edge.map(|end| place(end) * 32.0))
        .collect();
    let mut samples = vec![0; canvas.pixels().len()];
    for row in 0..canvas.height() * 32 {
        let y = row as f64 + 0.5;
        let mut turns = vec![0; canvas.width() * 32 + 1];
        for [a, b] in edges.iter().filter(|[a, b]| (a.y < y) != (b.y < y)) {
            let x = a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y);
            turns[(x.round() as usize).min(canvas.width() * 32)] += if a.y < y { 1 } else { -1 };
        }
        let mut winding = 0;
        for (column, turn) in turns[..canvas.width() * 32].iter().enumerate() {
            winding += turn;
            samples[row / 32 * canvas.width() + column / 32] += u32::from(winding != 0);
        }
    }
    for (i, (blue, inside)) in blues(canvas).into_iter().zip(samples).enumerate() {
        let error = f64::from(blue) / 255.0 - f64::from(inside) / 1024.0;
        assert!(error.abs() < 0.05, "{letter}: pixel {i} is off by {error}");
    }
}

fn written(text: &str, x: f64, y: f64) -> Canvas {
    drawn(60, 60, |c| {
        c.draw_text(text, Vec2::new(x, y), TextSize::Medium, WHITE)
    })
}

#[test]
fn each_letter_is_the_fonts_own_and_as_large_as_measured() {
    for (size, w, h) in [
        (TextSize::Small, 7, 16),
        (TextSize::Medium, 9, 20),
        (TextSize::Large, 11, 24),
        (TextSize::Huge, 14, 32),
    ] {
        for letter in ('!'..='~').chain("×÷éß°łżŚΩλάЖяїґ€…←↑→↓♥−’".chars())
        {
            let (text, room) = (letter.to_string(), Vec2::new(w as f64, h as f64));
            assert_eq!(size.measure(&text), room);
            let canvas = drawn(w + 2, h + 2, |c| c.draw_text(&text, Vec2::ONE, size, WHITE));
            assert_shows(&canvas, letter, |p| p * room + 1.0);
        }
    }
}

#[test]
fn a_letter_keeps_its_shape_at_any_size_under_any_camera() {
    for seed in 0..60 {
        let mut rng = seeded(seed);
        let mut camera = Camera::looking_at(point(&mut rng, -1e4, 1e4), Vec2::splat(40.0));
        camera.zoom = [0.25, 1.0, 32.0][seed as usize % 3];
        camera.angle = rng.random_range(0.0..7.0) * (seed % 2) as f64;
        // A multiple of 4, so that the letters stand on a whole pixel.
        let height = f64::from(4 << rng.random_range(0..8)) / camera.zoom;
        let (size, room) = (
            TextSize::Height(height),
            Vec2::new(7.0 / 16.0, 1.0) * height,
        );
        let corner =
            camera.target - (room * Vec2::new(1.3, 0.6) * camera.zoom).round() / camera.zoom;
        let canvas = drawn(40, 40, |canvas| {
            canvas.set_camera(camera);
            canvas.draw_text(" g", corner, size, WHITE);
        });
        assert_shows(&canvas, 'g', |p| {
            camera.to_screen(corner + (p + Vec2::X) * room)
        });
    }
}

#[test]
fn lines_and_letters_follow_one_another() {
    let one_by_one = drawn(60, 60, |canvas| {
        for (text, x, y) in [("a", 3.0, 0.0), ("b", 21.0, 0.0), ("c", 3.0, 40.0)] {
            canvas.draw_text(text, Vec2::new(x, y), TextSize::Medium, WHITE);
        }
    });
    for text in ["a b\n\nc", "a\tb\r\n\r\nc"] {
        assert_eq!(written(text, 3.0, 0.0), one_by_one);
        assert_eq!(TextSize::Medium.measure(text), Vec2::new(27.0, 60.0));
    }
}

#[test]
fn each_line_is_centred_by_itself() {
    let center = Vec2::splat(30.0);
    let canvas = drawn(60, 60, |c| {
        c.draw_text_centered("abcd\nef", center, TextSize::Medium, WHITE)
    });
    assert_eq!(canvas, written("abcd\n ef", 12.0, 10.0));
}

#[test]
fn text_moves_to_the_nearest_pixel() {
    assert_eq!(written("Hi", 2.6, 4.4), written("Hi", 3.0, 4.0));
}

#[test]
fn what_the_font_lacks_is_a_question_mark() {
    assert_eq!(written("猫\0🎮", 0.0, 0.0), written("???", 0.0, 0.0));
    let latin_1 = ('¡'..='ÿ').map(|letter| written(&letter.to_string(), 0.0, 0.0));
    assert!(
        latin_1
            .into_iter()
            .all(|canvas| canvas != written("?", 0.0, 0.0))
    );
}

#[test]
fn an_accent_joins_the_letter_before_it() {
    let apart = "E\u{301}i\u{308}a\u{328}и\u{306}ι\u{308}\u{301}♥\u{FE0F}";
    assert_eq!(written(apart, 0.0, 0.0), written("Éïąйΐ♥", 0.0, 0.0));
    assert_eq!(TextSize::Medium.measure(apart), Vec2::new(54.0, 20.0));

    // These have no letter of their own. The accent goes above, and leaves the letter whole.
    for letter in ["я", "Я"] {
        let plain = blues(&written(letter, 0.0, 0.0));
        let stressed = blues(&written(&format!("{letter}\u{301}"), 0.0, 0.0));
        let top = plain.iter().position(|&blue| blue > 0).unwrap() / 60 * 60;
        assert_eq!(plain[top + 60..], stressed[top + 60..]);
        let accent: Vec<_> = (0..top).filter(|&i| stressed[i] > 0).collect();
        assert!(accent.len() > 3 && accent.iter().all(|i| (2..7).contains(&(i % 60))));
    }
}

#[test]
fn a_letter_that_is_cut_off_keeps_the_rest_of_its_pixels() {
    let write = |c: &mut Canvas, at| c.draw_text("W", at, TextSize::Huge, WHITE);
    let whole = drawn(14, 32, |c| write(c, Vec2::ZERO));
    for (left, top) in (-15..20).flat_map(|x| [-32, -17, 0, 5, 19].map(|y| (x, y))) {
        for (from, to) in [(0, 20), (3, 14)] {
            let canvas = drawn(19, 20, |canvas| {
                let [from, side] = [from, to - from].map(f64::from);
                canvas.set_clip(Rect::new(from, from, side, side));
                write(canvas, Vec2::new(f64::from(left), f64::from(top)));
            });
            for (x, y) in (0..19 * 20).map(|i| (i % 19, i / 19)) {
                let shows = (from..to).contains(&x) && (from..to).contains(&y);
                let expected = whole.pixel(x - left, y - top).filter(|_| shows);
                assert_eq!(canvas.pixel(x, y), expected.or(Some(Color::BLACK)));
            }
        }
    }
}

#[test]
fn every_level_paints_the_same_pixels() {
    for seed in 0..200 {
        let mut rng = seeded(seed);
        let (at, size) = (
            point(&mut rng, -30.0, 30.0),
            TextSize::Height(rng.random_range(1.0..250.0)),
        );
        let color = Color::from_pixel(rng.random()).with_alpha(rng.random());
        let mut start = Canvas::new(61, 47);
        start
            .pixels_mut()
            .fill_with(|| rng.random_range(0..1 << 24));
        start.set_camera(Camera {
            angle: (seed % 2) as f64 * 0.3,
            ..Camera::NONE
        });
        let mut canvases = start.at_every_level();
        for canvas in &mut canvases {
            canvas.draw_text_centered("Wg@\n♥ż", at, size, color);
        }
        assert!(canvases.iter().all(|canvas| *canvas == canvases[0]));
    }
}

#[test]
fn no_size_panics_and_nonsense_draws_nothing() {
    let numbers = [
        -1.0,
        0.0,
        5e-324,
        1e-9,
        1.0,
        20.0,
        5e9,
        1e300,
        f64::MAX,
        f64::INFINITY,
        f64::NAN,
    ];
    for (height, zoom) in numbers.into_iter().flat_map(|a| numbers.map(|b| (a, b))) {
        for angle in [0.0, 1.0] {
            let canvas = drawn(20, 20, |canvas| {
                canvas.set_camera(Camera {
                    zoom,
                    angle,
                    ..Camera::NONE
                });
                canvas.draw_text_centered(
                    "●я\u{301}●",
                    Vec2::ZERO,
                    TextSize::Height(height),
                    WHITE,
                );
            });
            let makes_sense = [height, zoom].iter().all(|n| *n > 0.0 && n.is_finite());
            assert!(makes_sense || ink(&canvas) == 0.0);
        }
    }
    let giant = drawn(20, 20, |c| {
        c.draw_text_centered("●", Vec2::ZERO, TextSize::Height(1e9), WHITE)
    });
    assert_eq!(ink(&giant), 400.0);
}
