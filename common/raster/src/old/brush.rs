//! The painting loops that rectangles, circles and lines share.
//!
//! Pixels are painted a group at a time. A shape says which of them it may touch, and which of
//! those need no thought. Only for the rest, its edges, is it asked for the coverage.

use std::ops::Range;

use super::blend::{FULL, blend, mix, nearest_weight, share, weight};
use super::span::{Coverage, GROUP, group};
use super::{Canvas, Color};

/// The most rows that are painted together.
pub const TALLEST: usize = 64;

/// Some rows of a shape, and the columns that matter in them.
pub struct Strip {
    pub rows: Range<usize>,
    /// The columns that the shape may touch in any of the rows.
    pub touched: Range<usize>,
    /// Those of them in which every pixel's coverage is sure to be `level`.
    pub flat: Range<usize>,
    pub level: f32,
}

impl Strip {
    /// A strip whose middle is wholly covered.
    #[inline(always)]
    pub fn solid(rows: Range<usize>, touched: Range<usize>, flat: Range<usize>) -> Strip {
        Strip {
            rows,
            touched,
            flat,
            level: 1.0,
        }
    }
}

/// Cuts rows, or columns, into pieces of `length`. The last may be shorter.
#[inline(always)]
pub fn pieces(mut pixels: Range<usize>, length: usize) -> impl Iterator<Item = Range<usize>> {
    std::iter::from_fn(move || {
        let piece = pixels.start..pixels.end.min(pixels.start + length);
        pixels.start = piece.end;
        (!piece.is_empty()).then_some(piece)
    })
}

/// Calls `paint` with a plan for each of the pieces, always making the next plan first.
///
/// Finding spans is a long chain of sums, each waiting for the last. Begun early, it goes on while
/// the piece before is being painted.
#[inline(always)]
pub fn plan_ahead<T>(
    mut pieces: impl Iterator<Item = Range<usize>>,
    plan: impl Fn(Range<usize>) -> T,
    mut paint: impl FnMut(T),
) {
    let Some(first) = pieces.next() else { return };
    let mut current = plan(first);
    loop {
        let piece = pieces.next();
        // After the last piece comes an empty one, which is planned and never painted.
        let next = plan(piece.clone().unwrap_or_default());
        paint(current);
        if piece.is_none() {
            return;
        }
        current = next;
    }
}

/// A canvas, and a colour to paint on it.
pub struct Brush<'a> {
    pub width: usize,
    pub height: usize,
    pixels: &'a mut [u32],
    paint: u32,
    weight: u32,
}

impl Brush<'_> {
    #[inline(always)]
    pub fn new(canvas: &mut Canvas, color: Color) -> Brush<'_> {
        Brush {
            width: canvas.width(),
            height: canvas.height(),
            pixels: canvas.pixels_and_spares(),
            paint: color.to_pixel(),
            weight: weight(color.a),
        }
    }

    /// How many rows to paint together, so that they stay in the processor's fastest cache.
    #[inline(always)]
    pub fn tallest(&self) -> usize {
        // Rows that are a multiple of 2 kB apart all compete for the same few places in it.
        if self.width.is_multiple_of(512) {
            8
        } else {
            TALLEST
        }
    }

    /// Paints a strip. `coverage` is given the column and the row at which a group starts.
    #[inline(always)]
    pub fn paint_strip(&mut self, strip: &Strip, coverage: impl Fn(usize, usize) -> Coverage) {
        let Strip {
            rows,
            touched,
            flat,
            level,
        } = strip;
        let mut x = touched.start;
        while x < touched.end {
            if x >= flat.start && x + GROUP <= flat.end {
                // Whole groups only: a few odd pixels are painted sooner as part of the edge.
                let end = flat.end - (flat.end - x) % GROUP;
                self.paint_flat(x..end, rows.clone(), *level);
                x = end;
            } else {
                self.paint_groups(
                    x..touched.end,
                    rows.clone(),
                    #[inline(always)]
                    |y| coverage(x, y),
                );
                x += GROUP;
            }
        }
    }

    /// Paints a bar, one group wide at most, of which the `solid` rows are wholly covered.
    #[inline(always)]
    pub fn paint_bar(
        &mut self,
        columns: Range<usize>,
        touched: Range<usize>,
        solid: Range<usize>,
        coverage: impl Fn(usize) -> Coverage,
    ) {
        if solid.is_empty() || columns.len() < GROUP {
            return self.paint_groups(columns, touched, coverage);
        }
        self.paint_flat(columns.start..columns.start + GROUP, solid.clone(), 1.0);
        for edge in [touched.start..solid.start, solid.end..touched.end] {
            #[expect(
                clippy::redundant_closure,
                reason = "a reference to it is not always inlined"
            )]
            self.paint_groups(
                columns.clone(),
                edge,
                #[inline(always)]
                |y| coverage(y),
            );
        }
    }

    /// Paints the first group of `columns` in each of the rows, by the coverage for that row.
    #[inline(always)]
    pub fn paint_groups(
        &mut self,
        columns: Range<usize>,
        rows: Range<usize>,
        coverage: impl Fn(usize) -> Coverage,
    ) {
        // A group is always whole. What sticks out past the columns is given a weight of 0.
        let count = columns.len() as i32;
        let weights = group(|i| {
            if (i as i32) < count {
                self.weight as f32
            } else {
                0.0
            }
        });
        for y in rows {
            let covered = coverage(y);
            let pixels = &mut self.pixels[y * self.width + columns.start..][..GROUP];
            for (i, pixel) in pixels.iter_mut().enumerate() {
                *pixel = blend(*pixel, self.paint, nearest_weight(covered[i] * weights[i]));
            }
        }
    }

    /// Paints a box of whole groups, every pixel with the same coverage.
    #[inline(always)]
    pub fn paint_flat(&mut self, columns: Range<usize>, rows: Range<usize>, coverage: f32) {
        let weight = share(self.weight, coverage);
        if weight == 0 {
            return;
        }
        if weight == FULL && columns.len() < 8 * GROUP {
            return self.fill_narrow(columns, rows);
        }
        for y in rows {
            let row = &mut self.pixels[y * self.width..][columns.clone()];
            let groups = row.as_chunks_mut::<GROUP>().0;
            if weight == FULL {
                groups.fill([self.paint; GROUP]);
            } else {
                // With one weight for all, the paint's half of the mix is worked out only once.
                for pixel in groups.as_flattened_mut() {
                    *pixel = mix(*pixel, FULL - weight, self.paint, weight);
                }
            }
        }
    }

    /// Fills a box of up to seven groups across. A loop along so short a row would spend longer on
    /// counting than on filling, so the box is cut into parts whose widths the compiler knows.
    #[inline(always)]
    fn fill_narrow(&mut self, mut columns: Range<usize>, rows: Range<usize>) {
        for width in [4 * GROUP, 2 * GROUP, GROUP] {
            if columns.len() >= width {
                for y in rows.clone() {
                    self.pixels[y * self.width + columns.start..][..width].fill(self.paint);
                }
                columns.start += width;
            }
        }
    }
}
