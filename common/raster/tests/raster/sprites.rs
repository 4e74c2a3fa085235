//! Reading, cutting and drawing sprites.

use std::f64::consts::PI;

use crate::{Canvas, Color, Rect, Sprite};
use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};
use rand::RngExt;

use super::{blues, drawn, ink, point, seeded};

fn grays(width: usize, height: usize, gray: impl Fn(usize, usize) -> u8) -> Sprite {
    let levels = (0..width * height).map(|i| gray(i % width, i / width));
    let bytes: Vec<u8> = levels.flat_map(|g| [g, g, g, 255]).collect();
    Sprite::from_rgba(width, height, &bytes).unwrap()
}

/// A PNG file of one row.
fn png(width: u32, kind: ExtendedColorType, bytes: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    PngEncoder::new(&mut file)
        .write_image(bytes, width, 1, kind)
        .unwrap();
    file
}

#[test]
fn gray_color_and_16_bit_pngs_are_read() {
    use ExtendedColorType::{L8, L16, La8, Rgb8, Rgba8, Rgba16};
    let kinds: [(_, &[u8], _); 6] = [
        (L8, &[0x40], 0x404040),
        (L16, &[0x40, 0x40], 0x404040),
        (La8, &[255, 0x33], 0x333333),
        (Rgb8, &[1, 2, 3], 0x010203),
        (Rgba8, &[255, 0, 50, 51], 0x33000A),
        (Rgba16, &[9, 9, 8, 8, 7, 7, 255, 255], 0x090807),
    ];
    for (kind, bytes, on_black) in kinds {
        let sprite = Sprite::decode(&png(1, kind, bytes)).unwrap();
        let canvas = drawn(1, 1, |c| {
            c.draw_sprite(&sprite, Rect::new(0.0, 0.0, 1.0, 1.0))
        });
        assert_eq!(canvas.pixels(), [on_black], "{kind:?}");
    }
}

#[test]
fn bad_pictures_are_refused_with_the_reason() {
    let wide = |width| png(width, ExtendedColorType::L8, &vec![0; width as usize]);
    assert_eq!(Sprite::decode(&wide(8192)).unwrap().width(), 8192);
    assert!(
        Sprite::decode(&wide(8193))
            .unwrap_err()
            .contains("8192 or less")
    );
    for broken in [&[][..], b"GIF89a and so on", &wide(100)[..45]] {
        assert!(Sprite::decode(broken).unwrap_err().contains("as a PNG"));
    }
    assert!(
        Sprite::from_rgba(2, 2, &[0; 15])
            .unwrap_err()
            .contains("16 bytes")
    );
    assert!(Sprite::from_rgba(usize::MAX, 2, &[]).is_err());
}

#[test]
fn at_its_own_size_a_sprite_is_copied() {
    let gray = |x, y| (x * 37 + y * 91) as u8;
    let sprite = grays(11, 7, gray);
    let canvas = drawn(9, 6, |c| {
        c.draw_sprite(&sprite, Rect::new(-2.0, -1.0, 11.0, 7.0))
    });
    let expected: Vec<u8> = (0..54).map(|i| gray(i % 9 + 2, i / 9 + 1)).collect();
    assert_eq!(blues(&canvas), expected);
}

#[test]
fn pixel_art_has_even_blocks_at_any_position() {
    let sprite = grays(3, 1, |x, _| 10 + x as u8);
    for x in [0.51, 0.75, 1.0, 1.3, 1.5] {
        let canvas = drawn(8, 1, |c| {
            c.draw_pixel_art(&sprite, Rect::new(x, 0.0, 6.0, 2.0))
        });
        assert_eq!(blues(&canvas), [0, 10, 10, 11, 11, 12, 12, 0], "at {x}");
    }
}

#[test]
fn between_pixels_a_sprite_glides() {
    let dot = grays(3, 1, |x, _| if x == 1 { 200 } else { 0 });
    for step in 0..=8 {
        let to = Rect::new(f64::from(step) / 8.0, 0.0, 3.0, 1.0);
        let canvas = drawn(4, 1, |c| c.draw_sprite(&dot, to));
        assert_eq!(blues(&canvas), [0, 200 - 25 * step, 25 * step, 0]);
    }
}

#[test]
fn a_stretched_slope_stays_a_slope() {
    let slope = grays(8, 8, |x, y| (20 * x + 10 * y) as u8);
    for seed in 0..100 {
        let mut rng = seeded(seed);
        let (corner, size) = (point(&mut rng, -3.0, 3.0), point(&mut rng, 4.5, 40.0));
        let to = Rect::new(corner.x, corner.y, size.x, size.y);
        let canvas = drawn(30, 30, |c| c.draw_sprite(&slope, to));
        for (i, blue) in blues(&canvas).into_iter().enumerate() {
            let middle = crate::Vec2::new((i % 30) as f64, (i / 30) as f64) + 0.5;
            if to.grown(-0.5).contains(middle) {
                let place = (middle - corner) / size * 8.0 - 0.5;
                let expected = 20.0 * place.x.clamp(0.0, 7.0) + 10.0 * place.y.clamp(0.0, 7.0);
                assert!((f64::from(blue) - expected).abs() <= 1.1, "seed {seed}");
            }
        }
    }
}

#[test]
fn a_white_part_among_black_neighbours_draws_as_a_white_rectangle() {
    let white = |x, y| (5..18).contains(&x) && (3..12).contains(&y);
    let part = grays(30, 20, |x, y| if white(x, y) { 255 } else { 0 }).part(5, 3, 13, 9);
    for seed in 0..200 {
        let mut rng = seeded(seed);
        let size = point(&mut rng, 0.5, 6.0).powf(2.0);
        let to = Rect::around(point(&mut rng, 0.0, 30.0), size.x, size.y);
        let sprite = blues(&drawn(30, 30, |c| c.draw_sprite(&part, to)));
        let rect = blues(&drawn(30, 30, |c| c.fill_rect(to, Color::WHITE)));
        let alike = sprite.iter().zip(rect).all(|(a, b)| a.abs_diff(b) <= 2);
        assert!(alike, "seed {seed}");
    }
}

#[test]
fn a_part_is_clipped_to_its_sprite() {
    let sheet = grays(4, 3, |x, y| (10 * y + x) as u8);
    let corner = sheet.part(1, 1, usize::MAX, 9).part(1, 0, 5, 5);
    assert_eq!((corner.width(), corner.height()), (2, 2));
    let canvas = drawn(2, 2, |c| {
        c.draw_sprite(&corner, Rect::new(0.0, 0.0, 2.0, 2.0))
    });
    assert_eq!(blues(&canvas), [12, 13, 22, 23]);
    assert_eq!(sheet.part(usize::MAX, 0, usize::MAX, 1).width(), 0);
}

#[test]
fn invisible_pixels_leave_no_fringe() {
    let white_and_hidden_black = [[255; 4], [0; 4], [0; 4]].concat().repeat(27);
    let sprite = Sprite::from_rgba(9, 9, &white_and_hidden_black).unwrap();
    for seed in 0..100 {
        let mut rng = seeded(seed);
        let (w, h) = (rng.random_range(1.0..30.0), rng.random_range(1.0..30.0));
        let canvas = drawn(30, 30, |canvas| {
            canvas.clear(Color::WHITE);
            canvas.draw_sprite(&sprite, Rect::around(point(&mut rng, 10.0, 20.0), w, h));
        });
        assert_eq!(canvas.pixels(), [0x00FF_FFFF; 900], "seed {seed}");
    }
}

#[test]
fn fine_stripes_shrink_to_their_average() {
    let across = grays(301, 203, |x, _| if x % 4 == 0 { 240 } else { 0 });
    let down = grays(301, 203, |_, y| if y % 4 == 0 { 240 } else { 0 });
    for (sprite, w, h) in [
        (&across, 12.3, 12.3),
        (&across, 10.0, 400.0),
        (&down, 400.0, 10.0),
    ] {
        let canvas = drawn(10, 10, |c| c.draw_sprite(sprite, Rect::new(0.0, 0.0, w, h)));
        let blues = blues(&canvas);
        assert!(
            blues.iter().all(|blue| blue.abs_diff(60) <= 10),
            "{blues:?}"
        );
    }
}

#[test]
fn the_ball_is_a_green_disc_that_fills_its_square() {
    let ball = Sprite::decode(include_bytes!("../../../../assets/ball.png")).unwrap();
    assert_eq!((ball.width(), ball.height()), (50, 50));
    let on = |background| {
        drawn(50, 50, |canvas| {
            canvas.clear(background);
            canvas.draw_sprite(&ball, Rect::new(0.0, 0.0, 50.0, 50.0));
        })
    };
    let showing_through = ink(&on(Color::WHITE)) - ink(&on(Color::BLACK));
    assert!((2500.0 - showing_through - PI * 625.0).abs() < 1.0);
    let middle = on(Color::BLACK).pixel(25, 25).unwrap();
    assert!(middle.g / 2 > middle.r.max(middle.b));
}

#[test]
fn pixels_are_read_back_as_they_were_given() {
    let mut rng = seeded(4);
    let bytes: Vec<u8> = (0..7 * 5 * 4).map(|_| rng.random()).collect();
    let sprite = Sprite::from_rgba(7, 5, &bytes).unwrap();
    for (i, &[r, g, b, a]) in (0..).zip(bytes.as_chunks().0) {
        assert_eq!(sprite.pixel(i % 7, i / 7), Some(Color::rgba(r, g, b, a)));
    }
    assert_eq!(sprite.part(2, 1, 3, 3).pixel(1, 2), sprite.pixel(3, 3));
    for (x, y) in [(-1, 1), (7, 0), (0, 5), (i32::MAX, i32::MIN)] {
        assert_eq!(sprite.pixel(x, y), None);
    }
}

#[test]
fn a_canvas_made_into_a_sprite_draws_as_itself() {
    let mut rng = seeded(5);
    let canvas = drawn(45, 37, |c| {
        c.pixels_mut().fill_with(|| rng.random::<u32>() >> 8)
    });
    let copy = drawn(45, 37, |copy| {
        copy.clear(Color::rgb(40, 130, 220));
        copy.draw_sprite(&canvas.to_sprite(), Rect::new(0.0, 0.0, 45.0, 37.0));
    });
    assert_eq!(copy, canvas);
    assert_eq!(Canvas::new(9000, 1).to_sprite().width(), 8192);
    assert_eq!(Canvas::new(0, 4).to_sprite().pixel(0, 0), None);
}
