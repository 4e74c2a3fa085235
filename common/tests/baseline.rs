//! The AVX2 code and the code for all other processors draw exactly the same pixels.
//!
//! The library picks AVX2 wherever there is one, so this test compiles the rasterizer's source
//! again, under `cfg(test)`, where only the plain code exists. Without AVX2 both are plain.

// Hides the real crate, so that a function with an AVX2 copy under `cfg(test)` will not compile.
#[allow(unused_extern_crates)]
extern crate self as multiversion;

#[allow(dead_code)]
#[path = "../src/raster/mod.rs"]
mod plain;

mod geometry {
    pub use common::{Rect, Vec2};
}

use common::{Random, Rect, Vec2};

const CALLS: u64 = 12;

/// The pixels after one random drawing call on a noisy canvas, by the rasterizer in `$module`.
macro_rules! pixels {
    ($module:ident, $seed:expr) => {{
        use $module::{Canvas, Color, Sprite, TextSize};
        let mut random = Random::new($seed);
        let mut bytes = |count| -> Vec<u8> {
            (0..count)
                .map(|_| random.between(0.0, 256.0) as u8)
                .collect()
        };
        let sprite = Sprite::from_rgba(21, 13, &bytes(21 * 13 * 4)).unwrap();
        let [r, g, b, a, solid] = bytes(5)[..] else {
            unreachable!()
        };
        let color = Color::rgba(r, g, b, if solid < 128 { a } else { 255 });
        let mut canvas = Canvas::new(83, 71);
        for (pixel, rgb) in canvas
            .pixels_mut()
            .iter_mut()
            .zip(bytes(83 * 71 * 3).chunks(3))
        {
            *pixel = Color::rgb(rgb[0], rgb[1], rgb[2]).to_pixel();
        }

        let [at, to] =
            [(); 2].map(|()| Vec2::new(random.between(-10.0, 90.0), random.between(-10.0, 80.0)));
        // Squared, to get many small ones.
        let [w, h, thickness] = [9.0, 9.0, 4.0].map(|most| random.between(0.3, most).powi(2));
        let rect = Rect::around(at, w, h);
        match $seed % CALLS {
            0 => canvas.clear(color),
            1 => canvas.set_pixel(at.x as i32, at.y as i32, color),
            2 => canvas.fill_rect(rect, color),
            3 => canvas.outline_rect(rect, thickness, color),
            4 => canvas.fill_circle(at, w / 2.0, color),
            5 => canvas.outline_circle(at, w / 2.0, thickness, color),
            6 => canvas.draw_line(at, to, thickness, color),
            7 => canvas.draw_sprite(&sprite, rect),
            8 => canvas.draw_sprite(&sprite, Rect::new(at.x.floor(), at.y.floor(), 21.0, 13.0)),
            9 => canvas.draw_pixel_art(&sprite, rect),
            10 => canvas.draw_text("Wg×\n@#", at, TextSize::Medium, color),
            _ => canvas.draw_text_centered("Wg×\n@#", at, TextSize::Huge, color),
        }
        canvas.pixels().to_vec()
    }};
}

#[test]
fn every_drawing_call_gives_the_same_pixels_with_and_without_avx2() {
    for seed in 0..200 * CALLS {
        let same = pixels!(common, seed) == pixels!(plain, seed);
        assert!(same, "call {} differs with seed {seed}", seed % CALLS);
    }
}
