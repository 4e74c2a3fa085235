//! Text: its letters are the font's, and they land where `measure` says.

use common::{Canvas, Color, TextSize, Vec2};
use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster};

use crate::{blues, drawn, ink};

fn written(text: &str, x: f64, y: f64) -> Canvas {
    drawn(60, 60, |c| {
        c.draw_text(text, Vec2::new(x, y), TextSize::Medium, Color::WHITE)
    })
}

#[test]
fn each_letter_is_the_fonts_own_and_as_large_as_measured() {
    for (size, height) in [
        (TextSize::Small, RasterHeight::Size16),
        (TextSize::Medium, RasterHeight::Size20),
        (TextSize::Large, RasterHeight::Size24),
        (TextSize::Huge, RasterHeight::Size32),
    ] {
        for letter in ('!'..='~').chain("×÷éß°".chars()) {
            let (text, glyph) = (
                letter.to_string(),
                get_raster(letter, FontWeight::Regular, height).unwrap(),
            );
            let (w, h) = (glyph.width(), glyph.height());
            assert_eq!(size.measure(&text), Vec2::new(w as f64, h as f64));
            let canvas = drawn(w, h, |c| c.draw_text(&text, Vec2::ZERO, size, Color::WHITE));
            assert_eq!(blues(&canvas), glyph.pixels(), "{letter} at {size:?}");
        }
    }
}

#[test]
fn lines_and_letters_follow_one_another() {
    let one_by_one = drawn(60, 60, |canvas| {
        for (text, x, y) in [("a", 3.0, 0.0), ("b", 21.0, 0.0), ("c", 3.0, 40.0)] {
            canvas.draw_text(text, Vec2::new(x, y), TextSize::Medium, Color::WHITE);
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
        c.draw_text_centered("abcd\nef", center, TextSize::Medium, Color::WHITE)
    });
    assert_eq!(canvas, written("abcd\n ef", 12.0, 10.0));
}

#[test]
fn text_moves_to_the_nearest_pixel() {
    assert_eq!(written("Hi", 2.6, 4.4), written("Hi", 3.0, 4.0));
}

#[test]
fn what_the_font_lacks_has_a_stand_in() {
    assert!(ink(&written("\u{2212}", 0.0, 0.0)) > 0.0);
    assert_eq!(written("\u{2212}3", 0.0, 0.0), written("-3", 0.0, 0.0));
    assert_eq!(written("it\u{2019}s", 0.0, 0.0), written("it's", 0.0, 0.0));
    assert_eq!(written("猫\0🎮", 0.0, 0.0), written("???", 0.0, 0.0));
}

#[test]
fn a_letter_that_is_cut_off_keeps_the_rest_of_its_pixels() {
    let glyph = get_raster('W', FontWeight::Regular, RasterHeight::Size32).unwrap();
    for (left, top) in (-15..20).flat_map(|x| [-32, -17, 0, 5, 19].map(|y| (x, y))) {
        let corner = Vec2::new(f64::from(left), f64::from(top));
        let canvas = drawn(19, 20, |c| {
            c.draw_text("W", corner, TextSize::Huge, Color::WHITE)
        });
        let covered = |i: i32| {
            let (x, y) = (
                usize::try_from(i % 19 - left),
                usize::try_from(i / 19 - top),
            );
            glyph.pixel(x.ok()?, y.ok()?)
        };
        let expected: Vec<u8> = (0..19 * 20).map(|i| covered(i).unwrap_or(0)).collect();
        assert_eq!(blues(&canvas), expected, "at {corner}");
    }
}
