//! Glyphs: the shapes of letters, kept in the form that is quickest to paint.
//!
//! The font gives each letter as a table of coverages, and most of them are 0. Only the groups of
//! pixels that have some ink in them are kept.

use std::array::from_fn;

use noto_sans_mono_bitmap::RasterizedChar;

use super::blend::{blend, share, weight};
use super::span::GROUP;
use super::sprite_row::group_of;
use super::{Canvas, Color};

/// One letter at one size.
pub struct Glyph(Vec<Patch>);

/// A group of pixels, `x` and `y` from the letter's top left corner.
struct Patch {
    x: i32,
    y: i32,
    coverage: [f32; GROUP],
}

impl Glyph {
    pub fn new(table: RasterizedChar) -> Glyph {
        let mut patches = Vec::new();
        for (y, row) in table.rows().enumerate() {
            let covered = |x: usize| f32::from(*row.get(x).unwrap_or(&0)) * (1.0 / 255.0);
            let mut next = 0;
            while let Some(x) = (next..row.len()).find(|&x| row[x] > 0) {
                let coverage = from_fn(|i| covered(x + i));
                patches.push(Patch {
                    x: x as i32,
                    y: y as i32,
                    coverage,
                });
                next = x + GROUP;
            }
        }
        Glyph(patches)
    }
}

/// Paints a letter with its top left corner at pixel (`left`, `top`), which may be off the canvas.
#[cfg_attr(not(test), multiversion::multiversion(targets("x86_64+avx2")))]
pub fn paint_glyph(canvas: &mut Canvas, glyph: &Glyph, left: i32, top: i32, color: Color) {
    let (paint, weight) = (color.to_pixel(), weight(color.a));
    let painted = |pixel, covered| blend(pixel, paint, share(weight, covered));
    let (width, height) = (canvas.width(), canvas.height());
    let pixels = canvas.pixels_mut();
    for patch in &glyph.0 {
        // `as` makes a negative number huge, so one comparison finds both ways of being outside.
        let (x, y) = ((left + patch.x) as usize, (top + patch.y) as usize);
        if y >= height {
            continue;
        }
        let row = &mut pixels[y * width..(y + 1) * width];
        if let Some(group) = row
            .get_mut(x..)
            .and_then(|rest| rest.first_chunk_mut::<GROUP>())
        {
            *group = group_of(|i| painted(group[i], patch.coverage[i]));
        } else {
            for (x, &covered) in (left + patch.x..).zip(&patch.coverage) {
                if let Some(pixel) = row.get_mut(x as usize) {
                    *pixel = painted(*pixel, covered);
                }
            }
        }
    }
}
