//! Stamps: a small upright letter is filled once, and its coverage kept to paint again.

use std::array::from_fn;
use std::collections::BTreeMap;

use fearless_simd::{f32x16, prelude::*, u32x16};

use super::blend::{blend, load_block, store_block, weight, weights};
use super::with_simd;
use crate::camera::Axes;
use crate::text::glyph::Glyph;
use crate::{Canvas, Color, Rect, Vec2};

/// The most pixels that a stamp may have, across or down.
const LARGEST: f64 = 100.0;
/// A letter may begin at this many places within a pixel, and has a stamp for each.
const PLACES: usize = 4;
/// A font whose stamps take more bytes than this forgets them all.
const BUDGET: usize = 4 << 20;

/// 8×2 pixels with some ink in them, `x` and `y` from the pen.
#[derive(Clone)]
struct Block {
    x: isize,
    y: isize,
    coverage: [f32; 16],
}

type Stamp = Option<Vec<Block>>;

/// All the stamps of one font.
#[derive(Default)]
pub struct Stamps {
    by_scale: BTreeMap<[u64; 2], Vec<Stamp>>,
    bytes: usize,
}

/// Those of one size.
pub struct Sheet<'a> {
    scale: Vec2,
    stamps: &'a mut Vec<Stamp>,
    bytes: &'a mut usize,
}

impl Stamps {
    pub fn sheet(&mut self, scale: Vec2) -> Sheet<'_> {
        if self.bytes > BUDGET {
            *self = Stamps::default();
        }
        let bytes = &mut self.bytes;
        let entry = self.by_scale.entry(scale.to_array().map(f64::to_bits));
        let stamps = entry.or_insert_with(|| {
            *bytes += size_of::<([u64; 2], Vec<Stamp>)>();
            Vec::new()
        });
        Sheet {
            scale,
            stamps,
            bytes,
        }
    }
}

impl Sheet<'_> {
    /// Paints a glyph whose box is `ink`, or returns false if it is too large or is turned.
    #[inline(always)]
    pub fn paint(
        &mut self,
        canvas: &mut Canvas,
        glyph: &Glyph,
        axes: Axes,
        ink: Rect,
        color: Color,
    ) -> bool {
        if !axes.is_upright() || ink.w > LARGEST || ink.h > LARGEST {
            return false;
        }
        let [x, y] = [axes.origin.x * PLACES as f64, axes.origin.y].map(nearest);
        let place = x.rem_euclid(PLACES as isize) as usize;
        let index = glyph.id * PLACES + place;
        if index >= self.stamps.len() {
            *self.bytes += (index + 1 - self.stamps.len()) * size_of::<Stamp>();
            self.stamps.resize(index + 1, None);
        }
        let blocks = self.stamps[index].get_or_insert_with(|| {
            let blocks = cut(glyph, self.scale, ink, place as f64 / PLACES as f64);
            *self.bytes += blocks.capacity() * size_of::<Block>();
            blocks
        });
        let x = x.div_euclid(PLACES as isize);
        with_simd!(canvas.level, simd => press(simd, canvas, blocks, x, y, color));
        true
    }
}

/// Rounds halves up. It needs no call, as `floor` does on SSE2.
fn nearest(number: f64) -> isize {
    let whole = (number + 0.5) as i32;
    whole as isize - isize::from(f64::from(whole) > number + 0.5)
}

/// Fills a glyph in white, `shift` right of a whole pixel, and cuts the picture into blocks.
fn cut(glyph: &Glyph, scale: Vec2, ink: Rect, shift: f64) -> Vec<Block> {
    let corner = ink.top_left().floor();
    let (width, height) = (ink.w as usize + 3 + 8, ink.h as usize + 3);
    let axes = Axes {
        origin: Vec2::new(shift, 0.0) - corner,
        turn: Vec2::X,
        zoom: 1.0,
    };
    let mut picture = Canvas::new(width, height);
    picture.fill_glyph(glyph, axes, scale, Color::WHITE);
    let blue = |x: usize, y: usize| picture.pixels[y * width + x] as u8;
    let mut blocks = Vec::new();
    for y in (0..height).step_by(2) {
        let mut next = 0;
        while let Some(x) = (next..width).find(|&x| blue(x, y) > 0 || blue(x, y + 1) > 0) {
            blocks.push(Block {
                x: corner.x as isize + x as isize,
                y: corner.y as isize + y as isize,
                coverage: from_fn(|i| f32::from(blue(x + i % 8, y + i / 8)) / 255.0),
            });
            next = x + 8;
        }
    }
    blocks
}

#[inline(always)]
fn press<S: Simd>(
    simd: S,
    canvas: &mut Canvas,
    blocks: &[Block],
    x: isize,
    y: isize,
    color: Color,
) {
    let (paint, strength) = (
        u32x16::splat(simd, color.to_pixel()),
        f32::from(weight(color.a)),
    );
    let (clip, width, pixels) = (canvas.clip, canvas.width(), &mut *canvas.pixels);
    let (columns, rows) = (
        clip.left as isize..clip.right as isize,
        clip.top as isize..clip.bottom as isize,
    );
    for block in blocks {
        let (x, y) = (x + block.x, y + block.y);
        let weights = weights(f32x16::from_slice(simd, &block.coverage) * strength);
        if x >= columns.start && x + 8 <= columns.end && y >= rows.start && y + 2 <= rows.end {
            let at = y as usize * width + x as usize;
            let under = load_block(simd, pixels, at, width);
            store_block(blend(under, paint, weights), pixels, at, width);
            continue;
        }
        // The clip cuts this block, so its pixels go one at a time.
        for lane in 0..16 {
            let (x, y) = (x + lane as isize % 8, y + lane as isize / 8);
            if columns.contains(&x) && rows.contains(&y) {
                let pixel = &mut pixels[y as usize * width + x as usize];
                *pixel = blend(u32x16::splat(simd, *pixel), paint, weights)[lane];
            }
        }
    }
}

#[test]
fn text_that_grows_for_ever_keeps_to_the_budget() {
    let font = crate::Font::from_ttf(include_bytes!("../../../../assets/font/mono.ttf"));
    let mut canvas = Canvas::new(100, 100);
    for step in 0..2000 {
        let size = crate::TextSize::Height(80.0 + f64::from(step) / 100.0);
        canvas.draw_text_in(&font, "W", Vec2::ZERO, size, Color::WHITE);
    }
    let stamps = font.0.stamps.lock().unwrap();
    let kept = stamps.by_scale.values().flatten().flatten().flatten();
    assert!((1..BUDGET / size_of::<Block>()).contains(&kept.count()));
}
