//! Upright sprites. Every row takes the same columns of the picture, so the loops go down strips,
//! one vector wide, and look the columns up once for each.

use fearless_simd::prelude::*;

use super::area::Area;
use super::sprite_mix::{Channels, counting, doubled, gather, lay, pick, share, whole};
use super::with_simd;
use crate::sprite::{Placement, picture::Picture};
use crate::{Canvas, Color, SpriteStyle};

/// The rows in a strip: few enough to be in the cache still for the next strip.
const TALL: usize = 32;

/// Just past the middle of a pixel, as in [`Area::centered_in`].
pub const MIDDLE: f64 = 0.500_000_314_159;

/// The picture's `count` columns, stretched over the canvas from `from` to `to`. Or its rows.
#[derive(Clone, Copy)]
struct Stretch {
    from: f64,
    to: f64,
    count: f64,
    flipped: bool,
    /// How many of them make one pixel of the canvas.
    scale: f64,
}

impl Stretch {
    fn both(picture: &Picture, place: &Placement, style: SpriteStyle) -> [Stretch; 2] {
        [0, 1].map(|axis| Stretch {
            from: place.axes.origin[axis],
            to: place.axes.origin[axis] + place.size[axis],
            count: picture.size()[axis],
            flipped: [style.flip_x, style.flip_y][axis],
            scale: (picture.size()[axis] / place.size[axis]).min(1e18),
        })
    }

    /// Where the canvas's pixels from `first` fall in the picture, plus `shift`, in 256ths.
    #[inline(always)]
    fn places<S: Simd>(self, simd: S, first: usize, shift: f64) -> S::u32s {
        let (start, scale) = match self.flipped {
            true => (self.to, -self.scale),
            false => (self.from, self.scale),
        };
        let (low, high) = (counting(simd) + first as f32).widen();
        let mut halves = [low, high];
        for half in &mut halves {
            let place = (*half - start + MIDDLE) * (scale * 256.0) + shift;
            *half = place.max(0.0).min((self.count - 1.0) * 256.0).floor();
        }
        whole::<S>(halves[0].narrow(halves[1]))
    }

    /// For each of those pixels, the first of the two that it mixes, and the weights of both.
    /// One that an edge runs through gets only its share, and one past `end` gets nothing.
    #[inline(always)]
    fn neighbors<S: Simd>(self, simd: S, first: usize, end: usize) -> (S::u32s, [S::u16s; 2]) {
        // A pixel's colour is at its middle, 128 in, and the half is for rounding.
        let places = self.places(simd, first, 0.5 - 128.0);
        let x = counting(simd) + first as f32;
        let covered = (x + 1.0).min(self.to.min(end as f64) as f32) - x.max(self.from as f32);
        let covered = doubled::<S>(whole::<S>(covered.max(0.0) * 256.0 + 0.5));
        (
            places >> 8,
            share::<S>(covered, doubled::<S>(places & 0xFF)),
        )
    }
}

/// Gives each canvas pixel the one pixel of the picture that it falls in.
pub fn draw_nearest(canvas: &mut Canvas, picture: &Picture, place: &Placement, style: SpriteStyle) {
    let (from, stretches) = (place.axes.origin, Stretch::both(picture, place, style));
    if let Some(area) = canvas.clip.centered_in(from, from + place.size) {
        with_simd!(canvas.level, simd => nearest(simd, canvas, area, picture, stretches, style.tint));
    }
}

#[inline(always)]
fn nearest<S: Simd>(
    simd: S,
    canvas: &mut Canvas,
    area: Area,
    picture: &Picture,
    [across, down]: [Stretch; 2],
    tint: Color,
) {
    let (lanes, width, tint) = (S::u32s::LEN, canvas.width(), Channels::of_tint(simd, tint));
    let (pixels, source) = (&mut canvas.pixels[..], &picture.pixels[..]);
    let mut rows = [0; TALL];
    for top in (area.top..area.bottom).step_by(TALL) {
        for (n, rows) in rows.chunks_exact_mut(lanes).enumerate() {
            ((down.places(simd, top + n * lanes, 0.0) >> 8) * picture.width as u32)
                .store_slice(rows);
        }
        let rows = &rows[..TALL.min(area.bottom - top)];
        for left in (area.left..area.right).step_by(lanes) {
            let columns = across.places(simd, left, 0.0) >> 8;
            let start = columns[0].min(columns[lanes - 1]);
            let offsets = columns - start;
            let are_close = offsets.simd_lt(lanes as u32).all_true();
            let inside = counting(simd).simd_lt((area.right - left) as f32);
            let is_copied = picture.is_solid && tint.is_none() && inside.all_true();
            for (y, &row) in rows.iter().enumerate() {
                let (from, at) = ((row + start) as usize, (top + y) * width + left);
                let mut paint = match are_close {
                    true => pick::<S>(
                        S::u32s::from_slice(simd, &source[from..from + lanes]),
                        offsets,
                    ),
                    false => gather::<S>(&source[from..], offsets),
                };
                if is_copied {
                    (paint & 0x00FF_FFFF).store_slice(&mut pixels[at..at + lanes]);
                    continue;
                }
                if tint.is_some() {
                    paint = Channels::of(paint).pixels(tint);
                }
                lay::<S>(inside.select(paint, S::u32s::splat(simd, 0)), pixels, at);
            }
        }
    }
}

/// Mixes in two steps: the picture's rows are stretched to their new width, and then each canvas
/// row is a mix of two of those. The picture must have been shrunk for its place.
pub fn draw_smooth(canvas: &mut Canvas, picture: &Picture, place: &Placement, style: SpriteStyle) {
    let (from, stretches) = (place.axes.origin, Stretch::both(picture, place, style));
    if let Some(area) = canvas.clip.touched_by(from, from + place.size) {
        with_simd!(canvas.level, simd => smooth(simd, canvas, area, picture, stretches, style.tint));
    }
}

#[inline(always)]
fn smooth<S: Simd>(
    simd: S,
    canvas: &mut Canvas,
    area: Area,
    picture: &Picture,
    [across, down]: [Stretch; 2],
    tint: Color,
) {
    let (lanes, width, tint) = (S::u32s::LEN, canvas.width(), Channels::of_tint(simd, tint));
    let (pixels, source) = (&mut canvas.pixels[..], &picture.pixels[..]);
    let mut stretched = [Channels::<S>::of(S::u32s::splat(simd, 0)); 2 * TALL + 1];
    let [mut uppers, mut upper_weights, mut lower_weights] = [[0; TALL]; 3];
    for top in (area.top..area.bottom).step_by(TALL) {
        for y in (0..TALL).step_by(lanes) {
            let (rows, [upper, lower]) = down.neighbors(simd, top + y, area.bottom);
            rows.store_slice(&mut uppers[y..y + lanes]);
            upper
                .bitcast::<S::u32s>()
                .store_slice(&mut upper_weights[y..y + lanes]);
            lower
                .bitcast::<S::u32s>()
                .store_slice(&mut lower_weights[y..y + lanes]);
        }
        let tall = TALL.min(area.bottom - top);
        let first_row = uppers[0].min(uppers[tall - 1]) as usize;
        let stretched = &mut stretched[..uppers[0].abs_diff(uppers[tall - 1]) as usize + 2];
        for left in (area.left..area.right).step_by(lanes) {
            // Of two neighbours one is even and one is odd, and each kind fits in a vector.
            let (columns, [first, second]) = across.neighbors(simd, left, area.right);
            let start = columns[0].min(columns[lanes - 1]);
            let offsets = (columns - start).min(2 * lanes as u32 - 2);
            let even_weight = doubled::<S>(offsets & 1).simd_eq(0).select(first, second);
            let odd_weight = first + second - even_weight;
            let mut from = first_row * picture.width + start as usize;
            for row in stretched.iter_mut() {
                let (low, high) = source[from..from + 2 * lanes].split_at(lanes);
                let (evens, odds) =
                    S::u32s::from_slice(simd, low).deinterleave(S::u32s::from_slice(simd, high));
                *row = Channels::mix([
                    (
                        Channels::of(pick::<S>(evens, (offsets + 1) >> 1)),
                        even_weight,
                    ),
                    (Channels::of(pick::<S>(odds, offsets >> 1)), odd_weight),
                ]);
                from += picture.width;
            }
            for y in 0..tall {
                let upper = uppers[y] as usize - first_row;
                let mixed = Channels::mix([
                    (
                        stretched[upper],
                        S::u32s::splat(simd, upper_weights[y]).bitcast(),
                    ),
                    (
                        stretched[upper + 1],
                        S::u32s::splat(simd, lower_weights[y]).bitcast(),
                    ),
                ]);
                lay::<S>(mixed.pixels(tint), pixels, (top + y) * width + left);
            }
        }
    }
}
