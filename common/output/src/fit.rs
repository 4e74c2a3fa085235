//! The game's picture in a window of any size: as large as fits, in the middle, between black bars.
//!
//! A pixel of the window is the average of the part of the picture that it covers. So at a whole
//! multiple nothing is blurred, and at any other size all lines come out equally heavy.

use glam::DVec2 as Vec2;

/// What the weights of one pixel add up to.
const WHOLE: usize = 256;

pub struct Fit {
    game: [usize; 2],
    window: [usize; 2],
    /// Where the picture begins in the window.
    corner: [usize; 2],
    columns: Vec<Cover>,
    rows: Vec<Cover>,
    /// The picture at its new width and its old height.
    widened: Vec<u32>,
    pixels: Vec<u32>,
}

impl Fit {
    /// Each size is a width and a height, of 1 or more.
    pub fn new(game: [usize; 2], window: [usize; 2]) -> Fit {
        let scale = (vector(window) / vector(game)).min_element();
        let size = game.map(|side| ((side as f64 * scale).round() as usize).max(1));
        Fit {
            game,
            window,
            corner: [0, 1].map(|axis| (window[axis] - size[axis]) / 2),
            columns: covers(game[0], size[0]),
            rows: covers(game[1], size[1]),
            widened: vec![0; size[0] * game[1]],
            pixels: vec![0; window[0] * window[1]],
        }
    }

    pub fn window(&self) -> [usize; 2] {
        self.window
    }

    /// The place in the game nearest to a pixel of the window, and whether that pixel shows it.
    pub fn place_in_game(&self, pixel: Vec2) -> (Vec2, bool) {
        let size = vector([self.columns.len(), self.rows.len()]);
        let from_corner = pixel - vector(self.corner);
        let nearest = from_corner.clamp(Vec2::ZERO, size - 1.0);
        let is_over = from_corner.cmpge(Vec2::ZERO).all() && from_corner.cmplt(size).all();
        (nearest * vector(self.game) / size, is_over)
    }

    /// The window's pixels, for this picture.
    pub fn draw<'a>(&'a mut self, picture: &'a [u32]) -> &'a [u32] {
        if self.window == self.game {
            return picture;
        }
        let width = self.columns.len();
        let rows = picture.chunks_exact(self.game[0]);
        for (row, widened) in rows.zip(self.widened.chunks_exact_mut(width)) {
            for (pixel, cover) in widened.iter_mut().zip(&self.columns) {
                *pixel = cover.average(|x| row[x]);
            }
        }
        let [left, top] = self.corner;
        let lines = self.pixels.chunks_exact_mut(self.window[0]).skip(top);
        for (line, cover) in lines.zip(&self.rows) {
            let line = &mut line[left..][..width];
            let row = |y: usize| &self.widened[y * width..][..width];
            // An enlargement needs only the first two cases, which work on many pixels at once.
            match *cover {
                Cover::One(y) => line.copy_from_slice(row(y)),
                Cover::Two(y, weight) => {
                    for ((pixel, &above), &below) in line.iter_mut().zip(row(y)).zip(row(y + 1)) {
                        *pixel = mix([(above, weight), (below, WHOLE as u32 - weight)]);
                    }
                }
                Cover::Many(..) => {
                    for (x, pixel) in line.iter_mut().enumerate() {
                        *pixel = cover.average(|y| self.widened[y * width + x]);
                    }
                }
            }
        }
        &self.pixels
    }
}

fn vector([x, y]: [usize; 2]) -> Vec2 {
    Vec2::new(x as f64, y as f64)
}

/// The picture's columns under one of the window's, or the same for rows. Each names the first.
enum Cover {
    One(usize),
    /// With the weight of the first.
    Two(usize, u32),
    Many(usize, Vec<u32>),
}

impl Cover {
    #[inline(always)]
    fn average(&self, pixel: impl Fn(usize) -> u32) -> u32 {
        match *self {
            Cover::One(at) => pixel(at),
            Cover::Two(at, weight) => {
                mix([(pixel(at), weight), (pixel(at + 1), WHOLE as u32 - weight)])
            }
            Cover::Many(at, ref weights) => mix((at..)
                .map(pixel)
                .take(weights.len())
                .zip(weights.iter().copied())),
        }
    }
}

/// What each of `new` pixels covers, when they lie along the same line as `old` ones.
fn covers(old: usize, new: usize) -> Vec<Cover> {
    let cover = |index: usize| {
        // Measured so that an old pixel is `new` long, and a new one `old`.
        let (start, end) = (index * old, (index + 1) * old);
        let first = start / new;
        // The edges are rounded, and not the weights, so that those add up exactly.
        let edge = |at: usize| (((at * new).clamp(start, end) - start) * WHOLE + old / 2) / old;
        let weight = |at: usize| (edge(at + 1) - edge(at)) as u32;
        match end.div_ceil(new) - first {
            1 => Cover::One(first),
            2 => Cover::Two(first, weight(first)),
            count => Cover::Many(first, (first..first + count).map(weight).collect()),
        }
    };
    (0..new).map(cover).collect()
}

/// The average of some pixels, each with its weight.
#[inline(always)]
fn mix(parts: impl IntoIterator<Item = (u32, u32)>) -> u32 {
    // Red and blue are far enough apart to share one sum. Each starts at a half, to round.
    let (mut red_blue, mut green) = (0x80_00_80, 0x80_00);
    for (pixel, weight) in parts {
        red_blue += (pixel & 0xFF_00_FF) * weight;
        green += (pixel & 0xFF_00) * weight;
    }
    (red_blue >> 8) & 0xFF_00_FF | (green >> 8) & 0xFF_00
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_pixel_is_the_average_of_what_it_covers_at_every_size() {
        let noise = |index: u32| index.wrapping_mul(0x9E37_79B9) >> 8;
        let picture: Vec<u32> = (0..12 * 8).map(noise).collect();
        for step in 1..=16 {
            let (width, height) = (3 * step, 2 * step);
            let mut fit = Fit::new([12, 8], [width, height]);
            for (index, pixel) in fit.draw(&picture).iter().enumerate() {
                // Cut each of the picture's pixels into step × step, and the window's covers 4 × 4.
                let (x, y) = (index % width * 4, index / width * 4);
                let piece = |i: usize| picture[(y + i / 4) / step * 12 + (x + i % 4) / step];
                for shift in [0, 8, 16] {
                    let sum: u32 = (0..16).map(|i| piece(i) >> shift & 255).sum();
                    let error = f64::from(pixel >> shift & 255) - f64::from(sum) / 16.0;
                    let allowed = if step % 4 == 0 { 0.0 } else { 1.0 };
                    assert!(
                        error.abs() <= allowed,
                        "{width} wide: {index} is {error} out"
                    );
                }
            }
        }
    }

    #[test]
    fn a_plain_picture_stays_plain_between_equal_bars_in_any_window() {
        for window in (1..40).flat_map(|width| (1..40).map(move |height| [width, height])) {
            let mut fit = Fit::new([14, 7], window);
            let pixels = fit.draw(&[0xFF_80_01; 14 * 7]).to_vec();
            let width = window[0].min(2 * window[1]);
            let height = width.div_ceil(2);
            let [left, top] = [(window[0] - width) / 2, (window[1] - height) / 2];
            for (index, pixel) in pixels.into_iter().enumerate() {
                let [x, y] = [index % window[0], index / window[0]];
                let inside = (left..left + width).contains(&x) && (top..top + height).contains(&y);
                assert_eq!(pixel, if inside { 0xFF_80_01 } else { 0 }, "{window:?}");
                assert_eq!(fit.place_in_game(vector([x, y])).1, inside, "{window:?}");
            }
        }
    }
}
