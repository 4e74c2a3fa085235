//! Drawing off the canvas: it changes nothing that is seen, and no number makes it fail.

use crate::{Canvas, Color, Rect, Sprite, TextSize, Vec2};
use rand::RngExt;

use super::{MAGNITUDES, drawn, ink, noise, seeded};

const CALLS: u64 = 9;
const WHITE: Color = Color::WHITE;

/// Makes drawing call number `call` at `at`, and returns the other numbers that it used.
fn draw(canvas: &mut Canvas, call: u64, at: Vec2, sizes: [f64; 3], sprite: &Sprite) -> Vec<f64> {
    let [w, h, thickness] = sizes;
    let (rect, color) = (Rect::new(at.x, at.y, w, h), Color::rgba(250, 120, 30, 200));
    match call {
        0 => canvas.fill_rect(rect, color),
        1 => canvas.outline_rect(rect, thickness, color),
        2 => canvas.fill_circle(at, w, color),
        3 => canvas.outline_circle(at, w, thickness, color),
        4 => canvas.draw_line(at, at + Vec2::new(w - 20.0, h - 20.0), thickness, color),
        5 => canvas.draw_sprite(sprite, rect),
        6 => canvas.draw_pixel_art(sprite, rect),
        7 => canvas.draw_text("Wg×\n@#", at, TextSize::Medium, color),
        _ => canvas.draw_text_centered("Wg×\n@#", at, TextSize::Small, color),
    }
    match call {
        0 | 5 | 6 => vec![w, h],
        1 => vec![w, h, thickness],
        2 => vec![w],
        3 => vec![w, thickness],
        4 => vec![thickness],
        _ => vec![],
    }
}

#[test]
fn a_small_canvas_shows_the_same_as_part_of_a_large_one() {
    const MARGIN: usize = 45;
    for seed in 0..300 * CALLS {
        let mut rng = seeded(seed);
        let sprite = noise(&mut rng, 13, 9);
        let (width, height) = (rng.random_range(1..40), rng.random_range(1..40));
        // Sixty-fourths, so that adding the margin rounds nothing.
        let mut number =
            |low: i32, high: i32| f64::from(rng.random_range(low * 64..high * 64)) / 64.0;
        let mut at = Vec2::new(number(-25, 35), number(-25, 35));
        let mut sizes = [number(0, 45), number(0, 45), number(0, 10)];
        if seed % 5 == 0 {
            (at, sizes) = (at.round(), [13.0, 9.0, 1.0]);
        }
        let (mut small, mut large) = (Canvas::new(width, height), Canvas::new(130, 130));
        draw(&mut small, seed % CALLS, at, sizes, &sprite);
        draw(&mut large, seed % CALLS, at + MARGIN as f64, sizes, &sprite);
        for (y, row) in small.pixels().chunks(width).enumerate() {
            let same_place = &large.pixels()[(y + MARGIN) * 130 + MARGIN..][..width];
            assert_eq!(row, same_place, "seed {seed}, row {y}");
        }
    }
}

/// Tall shapes are painted in pieces, whose height depends on the canvas's width.
#[test]
fn large_shapes_are_the_same_however_they_are_cut_up() {
    for seed in 0..200 {
        let mut rng = seeded(seed);
        let sprite = noise(&mut rng, 1, 1);
        let mut number = |high: i32| f64::from(rng.random_range(0..high * 64)) / 64.0;
        let (at, sizes) = (
            Vec2::new(number(150), number(150)),
            [number(120), number(200), number(50)],
        );
        let (mut narrow, mut wide) = (Canvas::new(151, 150), Canvas::new(512, 153));
        draw(&mut narrow, seed % 5, at, sizes, &sprite);
        draw(&mut wide, seed % 5, at + 3.0, sizes, &sprite);
        for (y, row) in narrow.pixels().chunks(151).enumerate() {
            assert_eq!(
                row,
                &wide.pixels()[(y + 3) * 512 + 3..][..151],
                "seed {seed}, row {y}"
            );
        }
    }
}

#[test]
fn no_number_panics_and_nonsense_draws_nothing() {
    let mut rng = seeded(2);
    let sprites = [(0, 0), (0, 3), (1, 1), (13, 13)].map(|(w, h)| noise(&mut rng, w, h));
    for round in 0..8000 * CALLS {
        let [x, y, sizes @ ..] = [(); 5].map(|()| {
            let sign = if rng.random_bool(0.3) { -1.0 } else { 1.0 };
            sign * MAGNITUDES[rng.random_range(0..MAGNITUDES.len())]
        });
        let (width, height) = [(0, 0), (0, 5), (5, 0), (1, 1), (19, 9)][rng.random_range(0..5)];
        let (mut canvas, at) = (Canvas::new(width, height), Vec2::new(x, y));
        let sprite = &sprites[rng.random_range(0..sprites.len())];
        let used = draw(&mut canvas, round % CALLS, at, sizes, sprite);
        let makes_sense = at.is_finite() && used.iter().all(|&n| n > 0.0 && n.is_finite());
        let largest = if makes_sense { 0x00FF_FFFF } else { 0 };
        let fine = canvas.pixels().iter().all(|&pixel| pixel <= largest);
        assert!(fine, "call {} at {at} with {sizes:?}", round % CALLS);
    }
}

/// These would never finish if the work grew with the shape.
#[test]
fn enormous_shapes_draw_their_visible_part() {
    let white = Sprite::from_rgba(2, 2, &[255; 16]).unwrap();
    let area = |draw: &dyn Fn(&mut Canvas)| ink(&drawn(20, 20, draw)).round();
    for far in [1e9, 1e18, 1e150, 1e300] {
        let middle = Vec2::splat(10.0);
        let all = Rect::around(middle, far, far);
        assert_eq!(area(&|c| c.fill_rect(all, WHITE)), 400.0);
        assert_eq!(area(&|c| c.fill_circle(middle, far, WHITE)), 400.0);
        assert_eq!(area(&|c| c.draw_sprite(&white, all)), 400.0);
        assert_eq!(area(&|c| c.draw_pixel_art(&white, all)), 400.0);
        assert_eq!(area(&|c| c.outline_rect(all, 2.0, WHITE)), 0.0);
        assert_eq!(area(&|c| c.outline_circle(middle, far, 2.0, WHITE)), 0.0);

        let corner = Rect::new(10.0, 10.0, far, far);
        assert_eq!(area(&|c| c.outline_rect(corner, 1.0, WHITE)), 19.0);
        let (left, right) = (Vec2::new(-far, 5.0), Vec2::new(far, 5.0));
        assert_eq!(area(&|c| c.draw_line(left, right, 2.0, WHITE)), 40.0);
        // 10√2 long and 2 wide, less two triangles of ½ at the canvas's corner.
        assert_eq!(
            area(&|c| c.draw_line(Vec2::splat(far), middle, 2.0, WHITE)),
            27.0
        );
    }
}

#[test]
fn pixels_off_the_canvas_do_not_wrap_round() {
    let mut canvas = Canvas::new(4, 3);
    for (x, y) in [
        (-1, 1),
        (4, 0),
        (0, 3),
        (0, -1),
        (i32::MAX, i32::MAX),
        (i32::MIN, 0),
    ] {
        canvas.set_pixel(x, y, WHITE);
        assert_eq!(canvas.pixel(x, y), None);
    }
    assert_eq!(canvas.pixels(), [0; 12]);
}
