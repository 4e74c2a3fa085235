//! Drawing a sprite smoothly: each canvas pixel gets a mix of the four sprite pixels round it.
//!
//! That is called bilinear filtering, and it takes two steps. First the sprite's rows are
//! stretched to their new width. Then each canvas row is a mix of two stretched rows. Both steps
//! go down an upright bar, one group wide, in which every row is stretched alike.

use std::ops::Range;

use super::blend::{join, mix_pairs, over};
use super::brush::{TALLEST, pieces, plan_ahead};
use super::rect::Block;
use super::span::{GROUP, Span};
use super::sprite_row::{Group, Run, group_of};
use super::stretch::{Neighbors, Recipe, Stretched};
use super::{Canvas, Sprite};

/// The most sprite rows that go into `TALLEST` canvas rows.
const MOST_SOURCES: usize = 2 * TALLEST + 2;

/// Draws `sprite` over `to`, whose edges may run through pixels. It must have been shrunk for `to`.
#[cfg_attr(not(test), multiversion::multiversion(targets("x86_64+avx2")))]
pub fn draw_smooth(canvas: &mut Canvas, sprite: &Sprite, to: &Block) {
    let columns = to.across.grown(0.5).pixels(canvas.width());
    let rows = to.down.grown(0.5).pixels(canvas.height());
    if columns.is_empty() || rows.is_empty() {
        return;
    }
    let mut bar = [Stretched::default(); MOST_SOURCES];
    for rows in pieces(rows, TALLEST) {
        let mixes = RowMixes::new(rows, to.down, sprite.height());
        plan_ahead(
            pieces(columns.clone(), GROUP),
            #[inline(always)]
            |columns| {
                (
                    columns.start,
                    Recipe::new(&columns, to.across, sprite.width()),
                )
            },
            #[inline(always)]
            |(x, recipe)| {
                let shown = mixes.shown(sprite, recipe.source);
                if !shown.is_empty() {
                    let sources = mixes.sources(&shown);
                    let bar = &mut bar[..sources.len()];
                    recipe.stretch(sprite.framed_rows(sources.start), bar);
                    lay_bar(canvas, x, bar, &mixes, shown);
                }
            },
        );
    }
}

/// The [`Neighbors`] of some canvas rows, `TALLEST` at most. They serve for every bar.
struct RowMixes {
    rows: Range<usize>,
    upper: [u32; TALLEST],
    upper_weight: [u32; TALLEST],
    lower_weight: [u32; TALLEST],
}

impl RowMixes {
    #[inline(always)]
    fn new(rows: Range<usize>, span: Span, height: usize) -> RowMixes {
        let [mut upper, mut upper_weight, mut lower_weight] = [[0; TALLEST]; 3];
        for index in 0..rows.len().div_ceil(GROUP) {
            let down = Neighbors::of(rows.start + index * GROUP, span, height);
            upper.as_chunks_mut().0[index] = down.first;
            upper_weight.as_chunks_mut().0[index] = down.first_weight;
            lower_weight.as_chunks_mut().0[index] = down.second_weight;
        }
        RowMixes {
            rows,
            upper,
            upper_weight,
            lower_weight,
        }
    }

    /// Which of the rows, counted from the first, are left when the invisible top and bottom of
    /// these sprite `columns` are cut off.
    #[inline(always)]
    fn shown(&self, sprite: &Sprite, columns: Run) -> Range<usize> {
        let is_visible = |y: u32| sprite.outline(y as usize).is_visible_in(columns);
        let shows = |&upper: &u32| is_visible(upper) || is_visible(upper + 1);
        let upper = &self.upper[..self.rows.len()];
        match upper.iter().position(shows) {
            Some(first) => first..upper.iter().rposition(shows).unwrap_or(first) + 1,
            None => 0..0,
        }
    }

    /// The rows of the framed sprite that go into those.
    #[inline(always)]
    fn sources(&self, shown: &Range<usize>) -> Range<usize> {
        self.upper[shown.start] as usize..self.upper[shown.end - 1] as usize + 2
    }
}

/// Mixes the `shown` rows from `bar`, and lays them over the group of columns that starts at `x`.
///
/// It is kept apart from its caller, so that the compiler sees only a plain loop over whole groups.
#[cfg_attr(not(test), multiversion::multiversion(targets("x86_64+avx2")))]
#[inline(never)]
fn lay_bar(
    canvas: &mut Canvas,
    x: usize,
    bar: &[Stretched],
    mixes: &RowMixes,
    shown: Range<usize>,
) {
    let width = canvas.width();
    let pixels = &mut canvas.pixels_and_spares()[mixes.rows.start * width + x..];
    for j in shown.start..shown.end.min(TALLEST) {
        let upper = (mixes.upper[j] - mixes.upper[shown.start]) as usize;
        let pair = &bar[upper..upper + 2];
        let group = mix_down(
            &pair[0],
            mixes.upper_weight[j],
            &pair[1],
            mixes.lower_weight[j],
        );
        let pixels = &mut pixels[j * width..][..GROUP];
        // Solid black fails this test and is blended, which does no harm. `>=` makes slower code.
        if group
            .iter()
            .fold(true, |solid, &pixel| solid & (pixel > 0xFF00_0000))
        {
            pixels.copy_from_slice(&group_of(|i| group[i] & 0x00FF_FFFF));
        } else {
            pixels.copy_from_slice(&group_of(|i| over(pixels[i], group[i])));
        }
    }
}

/// So much of a group plus so much of the group below it, as whole pixels again.
#[inline(always)]
fn mix_down(a: &Stretched, a_weight: u32, b: &Stretched, b_weight: u32) -> Group {
    let mut pixels = [0; GROUP];
    for (i, pixel) in pixels.iter_mut().enumerate() {
        *pixel = join(
            mix_pairs(a.red_blue[i], a_weight, b.red_blue[i], b_weight),
            mix_pairs(a.alpha_green[i], a_weight, b.alpha_green[i], b_weight),
        );
    }
    pixels
}
