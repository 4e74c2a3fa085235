//! Upright sprites. Every row takes the same columns of the picture, so those are looked up once.

use fearless_simd::prelude::*;

use super::area::{Area, MIDDLE};
use super::blend::doubled;
use super::sprite_mix::*;
use super::with_simd;
use crate::sprite::{Picture, Stretch};
use crate::{Canvas, Color, SpriteStyle, Vec2};

/// The rows in a strip: few enough to be in the cache still for the next strip.
const TALL: usize = 64;

/// Draws a picture upright. If it is smooth, it must have been shrunk for its `size`.
pub fn draw(canvas: &mut Canvas, picture: &Picture, from: Vec2, size: Vec2, style: &SpriteStyle) {
    with_simd!(canvas.level, simd => {
        let (own_size, tint) = (size == picture.size(), style.tint);
        let is_sharp = style.pixel_art || (own_size && from == from.map(f64::floor));
        let area = match is_sharp {
            true => canvas.clip.centered_in(from, from + size),
            false => canvas.clip.touched_by(from, from + size),
        };
        let Some(area) = area else { return };
        if is_sharp && own_size && !style.flip_x && !style.flip_y && tint == Color::WHITE {
            return copy(simd, canvas, area, picture, from);
        }
        let across = Stretch::new(from.x, size.x, picture.width, style.flip_x);
        let down = Stretch::new(from.y, size.y, picture.height, style.flip_y);
        let job = Job { simd, picture, area, across, down, tint };
        if is_sharp { job.nearest(canvas) } else { job.smooth(canvas) }
    })
}

/// For a picture whose rows can be used as they are, with its corner at `from`.
#[inline(always)]
fn copy<S: Simd>(simd: S, canvas: &mut Canvas, area: Area, picture: &Picture, from: Vec2) {
    let (width, stride, count) = (canvas.width(), picture.stride(), area.width());
    let cut = area.corners().0 - from + MIDDLE;
    let source = &picture.pixels[cut.y as usize * stride + cut.x as usize..];
    let pixels = &mut canvas.pixels[area.top * width + area.left..];
    if count + S::u32s::LEN <= width.min(256) {
        // Short rows that have room for the overhang are checked once, and not one by one.
        let rows = pixels[..area.height() * width].chunks_exact_mut(width);
        for (pixels, paint) in rows.zip(source.chunks_exact(stride)) {
            lay_row(simd, paint, pixels, count, S::u32s::LEN < 16);
        }
    } else {
        for (y, paint) in (0..area.height()).zip(source.chunks_exact(stride)) {
            lay_row(simd, paint, &mut pixels[y * width..], count, true);
        }
    }
}

/// A picture that is to be stretched over an `area` of the canvas.
struct Job<'a, S> {
    simd: S,
    picture: &'a Picture,
    area: Area,
    across: Stretch,
    down: Stretch,
    tint: Color,
}

impl<S: Simd> Job<'_, S> {
    /// Where the canvas's pixels from `first` fall in the picture, plus `shift`, in 256ths.
    #[inline(always)]
    fn places(&self, stretch: Stretch, first: usize, shift: f64) -> S::u32s {
        let mut halves: [S::f64s; 2] = counting(self.simd, first as i32).widen().into();
        for half in &mut halves {
            let place = (*half - stretch.start + MIDDLE) * (stretch.scale * 256.0) + shift;
            *half = place.max(0.0).min(stretch.last * 256.0).floor();
        }
        whole::<S>(halves[0].narrow(halves[1]))
    }

    /// For each of those pixels, the first of the two that it mixes, and the weights of both.
    /// One that an edge runs through gets only its share, and one past `end` gets nothing.
    #[inline(always)]
    fn neighbors(&self, stretch: Stretch, first: usize, end: usize) -> (S::u32s, [S::u16s; 2]) {
        let (places, x) = (
            self.places(stretch, first, FROM_MIDDLE),
            counting(self.simd, first as i32),
        );
        let (from, to) = (stretch.from as f32, stretch.to.min(end as f64) as f32);
        let covered = whole::<S>(((x + 1.0).min(to) - x.max(from)).max(0.0) * 256.0 + 0.5);
        (places >> 8, share::<S>(doubled::<S>(covered), places))
    }

    /// Gives each canvas pixel the one pixel of the picture that it falls in.
    #[inline(always)]
    fn nearest(&self, canvas: &mut Canvas) {
        let (simd, area, lanes, width) = (self.simd, self.area, S::u32s::LEN, canvas.width());
        let mut columns = Vec::with_capacity(area.width().div_ceil(lanes));
        for left in (area.left..area.right).step_by(lanes) {
            columns.push(self.places(self.across, left, 0.0) >> 8);
        }
        let (mut stretched, mut stretched_row) = (vec![0; area.width() + lanes], None);
        for top in (area.top..area.bottom).step_by(lanes) {
            let rows = self.places(self.down, top, 0.0) >> 8;
            for (y, &row) in (top..area.bottom).zip(rows.as_slice()) {
                // An enlarged row is stretched once, and laid several times.
                if stretched_row.replace(row) != Some(row) {
                    let source = &self.picture.pixels[row as usize * self.picture.stride()..];
                    for (group, &columns) in stretched.chunks_exact_mut(lanes).zip(&columns) {
                        if self.across.scale.abs() <= 1.0 {
                            let start = columns[0].min(columns[lanes - 1]);
                            let near = load(simd, &source[start as usize..]);
                            pick::<S>(near, columns - start, lanes).store_slice(group);
                        } else {
                            columns.store_slice(group);
                            look_up(source, group);
                        }
                    }
                    tint_all(simd, &mut stretched, self.tint);
                }
                let pixels = &mut canvas.pixels[y * width + area.left..];
                lay_row(simd, &stretched, pixels, area.width(), true);
            }
        }
    }

    /// Mixes in two steps: the picture's rows are stretched to their new width, and then each
    /// canvas row is a mix of two of those. Both steps go down a strip that is one vector wide.
    #[inline(always)]
    fn smooth(&self, canvas: &mut Canvas) {
        let (simd, area, lanes, width) = (self.simd, self.area, S::u32s::LEN, canvas.width());
        let pixels = &mut canvas.pixels[..];
        let [mut uppers, mut upper_weights, mut lower_weights] = [[0; TALL]; 3];
        let mut stretched = [Channels::<S>::of(S::u32s::splat(simd, 0)); 2 * TALL + 1];
        for top in (area.top..area.bottom).step_by(TALL) {
            let tall = TALL.min(area.bottom - top);
            for y in (0..tall).step_by(lanes) {
                let (rows, [upper, lower]) = self.neighbors(self.down, top + y, area.bottom);
                let (upper, lower): (S::u32s, S::u32s) = (upper.bitcast(), lower.bitcast());
                rows.store_slice(&mut uppers[y..y + lanes]);
                upper.store_slice(&mut upper_weights[y..y + lanes]);
                lower.store_slice(&mut lower_weights[y..y + lanes]);
            }
            let first_row = uppers[0].min(uppers[tall - 1]);
            let rows = uppers[0].abs_diff(uppers[tall - 1]) as usize + 2;
            for left in (area.left..area.right).step_by(lanes) {
                self.stretch_strip(left, first_row as usize, &mut stretched[..rows]);
                let mut at = (top * width + left) as u32;
                for y in 0..tall {
                    let row = (uppers[y] - first_row) as usize % (2 * TALL);
                    let weights = [
                        repeated(simd, upper_weights[y]),
                        repeated(simd, lower_weights[y]),
                    ];
                    // Stretching rounded down, which is quickest, so this rounds up.
                    let mix =
                        Channels::sum(stretched[row], stretched[row + 1], weights).rounded(255);
                    lay::<S>(mix.pixels(), &mut pixels[at as usize..at as usize + lanes]);
                    at += width as u32;
                }
            }
        }
    }

    /// Fills `strip` from the picture's rows, for the canvas's columns from `left`.
    #[inline(always)]
    fn stretch_strip(&self, left: usize, first_row: usize, strip: &mut [Channels<S>]) {
        let (simd, lanes, stride) = (self.simd, S::u32s::LEN, self.picture.stride());
        // Each half of the strip takes its pixels from one vector of the picture.
        let (columns, [first, second]) = self.neighbors(self.across, left, self.area.right);
        let low = columns[0].min(columns[lanes / 2 - 1]);
        let high = columns[lanes / 2].min(columns[lanes - 1]);
        let is_low = counting(simd, 0).simd_lt(lanes as f32 / 2.0);
        let offsets = is_low.select(columns - low, columns - high + lanes as u32);
        // Of two neighbours one is even and one is odd, and each kind is picked from a vector.
        let even_weight = doubled::<S>(offsets & 1).simd_eq(0).select(first, second);
        let weights = [even_weight, first + second - even_weight];
        let source = &self.picture.pixels[first_row * stride..];
        let lows = source[low as usize..].chunks_exact(stride);
        let highs = source[high as usize..].chunks_exact(stride);
        for (row, (low, high)) in strip.iter_mut().zip(lows.zip(highs)) {
            let (evens, odds) = load(simd, low).deinterleave(load(simd, high));
            let even = Channels::of(pick::<S>(evens, (offsets + 1) >> 1, lanes / 2));
            let odd = Channels::of(pick::<S>(odds, offsets >> 1, lanes / 2));
            *row = Channels::sum(even, odd, weights).rounded(0);
        }
        if self.tint != Color::WHITE {
            for row in strip {
                *row = row.tinted(self.tint);
            }
        }
    }
}
