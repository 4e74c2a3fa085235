//! Upright sprites. Every row takes the same columns of the picture, so those are looked up once.

use fearless_simd::prelude::*;

use super::area::Area;
use super::sprite_mix::{Channels, counting, doubled, lay, lay_row, pick, share, tint_all, whole};
use super::with_simd;
use crate::sprite::picture::Picture;
use crate::{Canvas, Color, SpriteStyle, Vec2};

/// The rows in a strip: few enough to be in the cache still for the next strip.
const TALL: usize = 64;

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
        let (low, high) = (counting(simd) + first as i32)
            .to_float::<S::f32s>()
            .widen();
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
        let x: S::f32s = (counting(simd) + first as i32).to_float();
        let covered = (x + 1.0).min(self.to.min(end as f64) as f32) - x.max(self.from as f32);
        let covered = doubled::<S>(whole::<S>(covered.max(0.0) * 256.0 + 0.5));
        (
            places >> 8,
            share::<S>(covered, doubled::<S>(places & 0xFF)),
        )
    }
}

/// Draws a picture upright. If it is smooth, it must have been shrunk for its place.
pub fn draw(canvas: &mut Canvas, picture: &Picture, from: Vec2, size: Vec2, style: &SpriteStyle) {
    with_simd!(canvas.level, simd => {
        let across = Stretch::new(from.x, size.x, picture.width, style.flip_x);
        let down = Stretch::new(from.y, size.y, picture.height, style.flip_y);
        let (own_size, tint) = (size == picture.size(), style.tint);
        if !(style.pixel_art || own_size && from == from.floor()) {
            if let Some(area) = canvas.clip.touched_by(from, from + size) {
                smooth(simd, canvas, area, picture, [across, down], tint);
            }
        } else if let Some(area) = canvas.clip.centered_in(from, from + size) {
            if own_size && !style.flip_x && !style.flip_y && tint == Color::WHITE {
                copy(simd, canvas, area, picture, from);
            } else {
                nearest(simd, canvas, area, picture, [across, down], tint);
            }
        }
    });
}

/// For a picture whose rows can be used as they are, with its corner at `from`.
#[inline(always)]
fn copy<S: Simd>(simd: S, canvas: &mut Canvas, area: Area, picture: &Picture, from: Vec2) {
    let (lanes, width, stride) = (S::u32s::LEN, canvas.width(), picture.stride());
    let cut = area.corners().0 - from + MIDDLE;
    let source = &picture.pixels[cut.y as usize * stride + cut.x as usize..];
    let pixels = &mut canvas.pixels[area.top * width + area.left..];
    if area.width() + lanes <= width {
        // Rows that have room for the overhang are checked once, and not one by one.
        let rows = pixels[..area.height() * width].chunks_exact_mut(width);
        for (pixels, paint) in rows.zip(source.chunks_exact(stride)) {
            lay_row(simd, paint, pixels, area.width());
        }
    } else {
        for y in 0..area.height() {
            lay_row(
                simd,
                &source[y * stride..],
                &mut pixels[y * width..],
                area.width(),
            );
        }
    }
}

/// Gives each canvas pixel the one pixel of the picture that it falls in.
#[inline(always)]
fn nearest<S: Simd>(
    simd: S,
    canvas: &mut Canvas,
    area: Area,
    picture: &Picture,
    [across, down]: [Stretch; 2],
    tint: Color,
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
                let source = &picture.pixels[row as usize * picture.stride()..];
                for (group, columns) in stretched.chunks_exact_mut(lanes).zip(&columns) {
                    if across.scale <= 1.0 {
                        let start = columns[0].min(columns[lanes - 1]);
                        let near = S::u32s::from_slice(simd, &source[start as usize..][..lanes]);
                        pick::<S>(near, *columns - start, lanes).store_slice(group);
                    } else {
                        for (pixel, &column) in group.iter_mut().zip(columns.as_slice()) {
                            *pixel = source[column as usize];
                        }
                    }
                }
                tint_all(simd, &mut stretched, tint);
            }
            let pixels = &mut canvas.pixels[y * width + area.left..];
            lay_row(simd, &stretched, pixels, area.width());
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
    tint: Color,
) {
    let (lanes, width) = (S::u32s::LEN, canvas.width());
    let (pixels, source) = (&mut canvas.pixels[..], &picture.pixels[..]);
    let (half, stride) = (lanes / 2, picture.stride());
    let in_second_half = counting(simd).simd_ge(half as i32);
    let [mut uppers, mut upper_weights, mut lower_weights] = [[0; TALL]; 3];
    let mut stretched = [Channels::<S>::of(S::u32s::splat(simd, 0)); 2 * TALL + 1];
    for top in (area.top..area.bottom).step_by(TALL) {
        let tall = TALL.min(area.bottom - top);
        for y in (0..tall).step_by(lanes) {
            let (rows, [upper, lower]) = down.neighbors(simd, top + y, area.bottom);
            rows.store_slice(&mut uppers[y..y + lanes]);
            upper
                .bitcast::<S::u32s>()
                .store_slice(&mut upper_weights[y..y + lanes]);
            lower
                .bitcast::<S::u32s>()
                .store_slice(&mut lower_weights[y..y + lanes]);
        }
        let first_row = uppers[0].min(uppers[tall - 1]) as usize;
        let rows = uppers[0].abs_diff(uppers[tall - 1]) as usize + 2;
        uppers[..tall]
            .iter_mut()
            .for_each(|row| *row -= first_row as u32);
        for left in (area.left..area.right).step_by(lanes) {
            // Each half of the strip takes its pixels from one vector of the picture. Of two
            // neighbours one is even and one is odd, so they are sorted that way first.
            let (columns, [first, second]) = across.neighbors(simd, left, area.right);
            let low = columns[0].min(columns[half - 1]);
            let high = columns[half].min(columns[lanes - 1]);
            let offsets = in_second_half.select(columns - high + lanes as u32, columns - low);
            let even_weight = doubled::<S>(offsets & 1).simd_eq(0).select(first, second);
            let odd_weight = first + second - even_weight;
            let source = &source[first_row * stride..][..(rows + 1) * stride];
            let lows = source[low as usize..].chunks_exact(stride);
            let highs = source[high as usize..].chunks_exact(stride);
            for (row, (low, high)) in stretched[..rows].iter_mut().zip(lows.zip(highs)) {
                let (evens, odds) = S::u32s::from_slice(simd, &low[..lanes])
                    .deinterleave(S::u32s::from_slice(simd, &high[..lanes]));
                *row = Channels::mix(
                    0,
                    [
                        (
                            Channels::of(pick::<S>(evens, (offsets + 1) >> 1, half)),
                            even_weight,
                        ),
                        (
                            Channels::of(pick::<S>(odds, offsets >> 1, half)),
                            odd_weight,
                        ),
                    ],
                );
            }
            if tint != Color::WHITE {
                for row in &mut stretched[..rows] {
                    *row = row.tinted(tint);
                }
            }
            let mut at = (top * width + left) as u32;
            for y in 0..tall {
                let upper = uppers[y] as usize % (2 * TALL);
                // The first mix rounded down, so this one rounds up.
                let mixed = Channels::mix(
                    255,
                    [
                        (
                            stretched[upper],
                            S::u32s::splat(simd, upper_weights[y]).bitcast(),
                        ),
                        (
                            stretched[upper + 1],
                            S::u32s::splat(simd, lower_weights[y]).bitcast(),
                        ),
                    ],
                );
                lay::<S>(
                    mixed.pixels(),
                    &mut pixels[at as usize..at as usize + lanes],
                );
                at += width as u32;
            }
        }
    }
}
