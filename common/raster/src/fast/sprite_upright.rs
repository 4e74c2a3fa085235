//! Upright sprites. Every row takes the same columns of the picture, so those are looked up once.

use fearless_simd::prelude::*;

use super::area::Area;
use super::sprite_mix::{Channels, counting, doubled, lay, lay_row, pick, share, whole};
use super::with_simd;
use crate::sprite::{Placement, picture::Picture};
use crate::{Canvas, SpriteStyle};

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
    #[inline(always)]
    fn new(from: f64, length: f64, count: usize, flipped: bool) -> Stretch {
        Stretch {
            from,
            to: from + length,
            count: count as f64,
            flipped,
            scale: (count as f64 / length).min(1e18),
        }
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

/// Draws a picture upright. If it is smooth, it must have been shrunk for its place.
pub fn draw(canvas: &mut Canvas, picture: &Picture, place: &Placement, style: SpriteStyle) {
    let (from, size) = (place.axes.origin, place.size);
    let across = Stretch::new(from.x, size.x, picture.width, style.flip_x);
    let down = Stretch::new(from.y, size.y, picture.height, style.flip_y);
    with_simd!(canvas.level, simd => {
        let (own_size, tint) = (size == picture.size(), Channels::of_tint(simd, style.tint));
        if !(style.pixel_art || own_size && from == from.floor()) {
            if let Some(area) = canvas.clip.touched_by(from, from + size) {
                smooth(simd, canvas, area, picture, [across, down], tint);
            }
        } else if let Some(area) = canvas.clip.centered_in(from, from + size) {
            if own_size && !style.flip_x && !style.flip_y {
                copy(simd, canvas, area, picture, from, tint);
            } else {
                nearest(simd, canvas, area, picture, [across, down], tint);
            }
        }
    });
}

/// For a picture whose rows can be used as they are, with its corner at `from`.
#[inline(always)]
fn copy<S: Simd>(
    simd: S,
    canvas: &mut Canvas,
    area: Area,
    picture: &Picture,
    from: crate::Vec2,
    tint: Option<Channels<S>>,
) {
    let (lanes, width) = (S::u32s::LEN, canvas.width());
    let pixels = &mut canvas.pixels[area.top * width + area.left..];
    if area.width() == picture.width && area.height() == picture.height {
        for patch in picture.patches.get_or_init(|| patches(picture)) {
            let pixels = &mut pixels[patch.y as usize * width + patch.x as usize..][..16];
            for (paint, pixels) in patch.pixels.chunks_exact(lanes).zip(pixels.chunks_exact_mut(lanes)) {
                lay(S::u32s::from_slice(simd, paint), tint, pixels);
            }
        }
        return;
    }
    let cut = area.corners().0 - from + MIDDLE;
    let rows = picture.pixels[cut.y as usize * picture.width + cut.x as usize..].as_ref();
    let stride = picture.width;
    for y in 0..area.height() {
        lay_row(simd, &rows[y * stride..], tint, &mut pixels[y * width..], area.width());
    }
}

/// Sixteen pixels of a picture's row, from (`x`, `y`).
pub struct Patch {
    x: u16,
    y: u16,
    pixels: [u32; 16],
}

/// The patches that hold all of a picture that can be seen.
fn patches(picture: &Picture) -> Vec<Patch> {
    let mut patches = Vec::new();
    for (y, row) in (0..picture.height as u16).zip(picture.pixels.chunks(picture.width)) {
        let mut next = 0;
        while let Some(x) = (next..row.len()).find(|&x| row[x] != 0) {
            let pixels = std::array::from_fn(|i| row.get(x + i).copied().unwrap_or(0));
            patches.push(Patch { x: x as u16, y, pixels });
            next = x + 16;
        }
    }
    patches
}

/// Gives each canvas pixel the one pixel of the picture that it falls in.
#[inline(always)]
fn nearest<S: Simd>(
    simd: S,
    canvas: &mut Canvas,
    area: Area,
    picture: &Picture,
    [across, down]: [Stretch; 2],
    tint: Option<Channels<S>>,
) {
    let (lanes, width) = (S::u32s::LEN, canvas.width());
    let lefts = (area.left..area.right).step_by(lanes);
    let mut columns = Vec::with_capacity(lefts.len());
    for left in lefts {
        columns.push(across.places(simd, left, 0.0) >> 8);
    }
    let (mut stretched, mut stretched_row) = (vec![0; area.width() + lanes], None);
    for top in (area.top..area.bottom).step_by(lanes) {
        let rows = down.places(simd, top, 0.0) >> 8;
        for (y, &row) in (top..area.bottom).zip(rows.as_slice()) {
            // An enlarged row is stretched once, and laid several times.
            if stretched_row.replace(row) != Some(row) {
                let source = &picture.pixels[row as usize * picture.width..];
                for (group, columns) in stretched.chunks_exact_mut(lanes).zip(&columns) {
                    if across.scale <= 1.0 {
                        let start = columns[0].min(columns[lanes - 1]);
                        let near = S::u32s::from_slice(simd, &source[start as usize..][..lanes]);
                        pick::<S>(near, *columns - start).store_slice(group);
                    } else {
                        for (pixel, &column) in group.iter_mut().zip(columns.as_slice()) {
                            *pixel = source[column as usize];
                        }
                    }
                }
            }
            let pixels = &mut canvas.pixels[y * width + area.left..];
            lay_row(simd, &stretched, tint, pixels, area.width());
        }
    }
}

/// Mixes in two steps: the picture's rows are stretched to their new width, and then each canvas
/// row is a mix of two of those. Both steps go down a strip that is one vector wide.
#[inline(always)]
fn smooth<S: Simd>(
    simd: S,
    canvas: &mut Canvas,
    area: Area,
    picture: &Picture,
    [across, down]: [Stretch; 2],
    tint: Option<Channels<S>>,
) {
    let (lanes, width) = (S::u32s::LEN, canvas.width());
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
                lay(mixed.pixels(), tint, &mut pixels[(top + y) * width + left..][..lanes]);
            }
        }
    }
}
