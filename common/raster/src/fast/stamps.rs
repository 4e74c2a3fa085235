//! Stamps: a small upright letter is filled once, and its coverage kept to paint again.

use std::array::from_fn;
use std::collections::BTreeMap;
use std::ops::Range;

use fearless_simd::prelude::*;

use super::blend::{FULL, blend_block, weight};
use super::{with_any_simd, with_simd};
use crate::camera::Axes;
use crate::text::glyph::Glyph;
use crate::{Canvas, Color, Vec2};

/// How many pixels a stamp may reach from the pen, each way.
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
    weights: [u16; 32],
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
    /// Paints an upright glyph, or returns false if it is too large.
    #[inline(always)]
    pub fn paint(&mut self, canvas: &mut Canvas, glyph: &Glyph, pen: Vec2, color: Color) -> bool {
        let (from, to) = (glyph.from * self.scale, glyph.to * self.scale);
        if from.abs().max(to.abs()).max_element() > LARGEST {
            return false;
        }
        let near = Vec2::splat(-LARGEST).cmplt(pen).all() && pen.x < 1e8 && pen.y < 1e8;
        if !near {
            return true;
        }
        // `as` rounds down, once the number is positive.
        let nearest = |number: f64| (number + 1000.5) as i32 as isize - 1000;
        let (x, y) = (nearest(pen.x * PLACES as f64), nearest(pen.y));
        let place = x.rem_euclid(PLACES as isize) as usize;
        let index = glyph.id * PLACES + place;
        if index >= self.stamps.len() {
            *self.bytes += (index + 1 - self.stamps.len()) * size_of::<Stamp>();
            self.stamps.resize(index + 1, None);
        }
        let blocks = self.stamps[index].get_or_insert_with(|| {
            let blocks = cut(glyph, self.scale, place as f64 / PLACES as f64);
            *self.bytes += blocks.capacity() * size_of::<Block>();
            blocks
        });
        let x = x.div_euclid(PLACES as isize);
        with_simd!(canvas.level, simd => press(simd, canvas, blocks, x, y, color));
        true
    }
}

/// Fills a glyph in white, `shift` right of a whole pixel, and cuts the picture into blocks.
fn cut(glyph: &Glyph, scale: Vec2, shift: f64) -> Vec<Block> {
    let corner = (glyph.from * scale).floor();
    let size = (glyph.to * scale - corner).ceil();
    // With room for the shift, and for the last block.
    let (width, height) = (size.x as usize + 1 + 8, size.y as usize);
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
                weights: from_fn(|half| weight(blue(x + half / 2 % 8, y + half / 16))),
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
    let (clip, width, pixels) = (canvas.clip, canvas.width(), &mut *canvas.pixels);
    let columns = clip.left as isize..clip.right as isize;
    let rows = clip.top as isize..clip.bottom as isize;
    for block in blocks {
        let (x, y) = (x + block.x, y + block.y);
        if x < columns.start || x + 8 > columns.end || y < rows.start || y + 2 > rows.end {
            press_cut(pixels, width, [&columns, &rows], block, [x, y], color);
        } else {
            let at = y as usize * width + x as usize;
            press_block(simd, &mut pixels[at..], width, block, color);
        }
    }
}

#[inline(always)]
fn press_block<S: Simd>(simd: S, pixels: &mut [u32], width: usize, block: &Block, color: Color) {
    for (part, weights) in block.weights.chunks_exact(S::u16s::LEN).enumerate() {
        let mut weights = S::u16s::from_slice(simd, weights);
        if color.a < 255 {
            weights = (weights * weight(color.a) + 0x80) >> 8;
        }
        let (first, rest) = (part * S::u32s::LEN, S::u16s::splat(simd, FULL) - weights);
        blend_block::<S>(
            &mut pixels[first / 8 * width + first % 8..],
            width,
            color.to_pixel(),
            rest,
        );
    }
}

/// For a block that the clip cuts: what is left of it is copied out, painted, and copied back.
#[cold]
#[inline(never)]
fn press_cut(
    pixels: &mut [u32],
    width: usize,
    [columns, rows]: [&Range<isize>; 2],
    block: &Block,
    [x, y]: [isize; 2],
    color: Color,
) {
    let place = |lane: usize| (x + lane as isize % 8, y + lane as isize / 8);
    let index = |(x, y)| {
        (columns.contains(&x) && rows.contains(&y)).then(|| y as usize * width + x as usize)
    };
    let indices: [Option<usize>; 16] = from_fn(|lane| index(place(lane)));
    let mut copy = indices.map(|index| index.map_or(0, |index| pixels[index]));
    with_any_simd!(simd => press_block(simd, &mut copy, 8, block, color));
    for (index, painted) in indices.into_iter().zip(copy) {
        index.into_iter().for_each(|index| pixels[index] = painted);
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
