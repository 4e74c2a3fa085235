//! Every call blends as the textbook formula says, and touches no pixel twice.

use crate::{Canvas, Color, Rect, Sprite, TextSize, Vec2};
use rand::RngExt;

use super::{blues, drawn, point, seeded};

/// Checks that `got` is `paint`, covering `coverage` of a pixel, over `under`.
#[track_caller]
fn assert_blended(got: u32, under: Color, paint: Color, coverage: f64, limit: f64) {
    assert_eq!(got >> 24, 0, "the top byte stays clear");
    let alpha = coverage * f64::from(paint.a) / 255.0;
    let channel = |pixel: u32, shift: u32| f64::from((pixel >> shift) as u8);
    for shift in [0, 8, 16] {
        let (below, above) = (
            channel(under.to_pixel(), shift),
            channel(paint.to_pixel(), shift),
        );
        let error = channel(got, shift) - (below + (above - below) * alpha);
        assert!(
            error.abs() <= limit,
            "{paint:?} on {under:?} gave {got:06X}"
        );
    }
}

#[test]
fn pixels_and_sprites_blend_at_every_alpha() {
    let mut rng = seeded(1);
    for alpha in 0..=255 {
        let mut random = || Color::from_pixel(rng.random());
        let pairs = [
            (Color::WHITE, Color::WHITE),
            (Color::BLACK, Color::WHITE),
            (random(), random()),
        ];
        for (under, paint) in pairs {
            let paint = paint.with_alpha(alpha);
            let sprite = Sprite::from_rgba(1, 1, &[paint.r, paint.g, paint.b, alpha]).unwrap();
            let canvas = drawn(2, 1, |canvas| {
                canvas.clear(under);
                canvas.set_pixel(0, 0, paint);
                canvas.draw_sprite(&sprite, Rect::new(1.0, 0.0, 1.0, 1.0));
            });
            let exact = alpha == 0 || alpha == 255 || under == paint.with_alpha(255);
            for &pixel in canvas.pixels() {
                assert_blended(pixel, under, paint, 1.0, if exact { 0.0 } else { 1.5 });
            }
        }
    }
}

#[test]
fn a_see_through_shape_is_the_solid_one_made_fainter() {
    for seed in 0..300 {
        let mut rng = seeded(seed);
        let (a, b) = (point(&mut rng, 0.0, 40.0), point(&mut rng, 0.0, 40.0));
        let (rect, thickness) = (Rect::around(a, b.x, b.y), rng.random_range(0.2..12.0));
        let draw = |canvas: &mut Canvas, color| match seed % 6 {
            0 => canvas.fill_rect(rect, color),
            1 => canvas.outline_rect(rect, thickness, color),
            2 => canvas.fill_circle(a, b.x / 2.0, color),
            3 => canvas.outline_circle(a, b.x / 2.0, thickness, color),
            4 => canvas.draw_line(a, b, thickness, color),
            _ => canvas.draw_text("Wg", a - Vec2::splat(10.0), TextSize::Huge, color),
        };
        let under = Color::from_pixel(rng.random());
        let paint = Color::from_pixel(rng.random()).with_alpha(rng.random());
        let coverage = blues(&drawn(41, 40, |canvas| draw(canvas, Color::WHITE)));
        let canvas = drawn(41, 40, |canvas| {
            canvas.clear(under);
            draw(canvas, paint);
        });
        for (&pixel, covered) in canvas.pixels().iter().zip(coverage) {
            assert_blended(pixel, under, paint, f64::from(covered) / 255.0, 2.5);
        }
    }
}
