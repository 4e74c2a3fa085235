//! Drawing a sprite smoothly: each canvas pixel gets a mix of the four sprite pixels round it.
//!
//! That is called bilinear filtering, and it takes two steps. First the sprite's rows are
//! stretched to their new width. Then each canvas row is a mix of two stretched rows.

use super::blend::{FULL, mix};
use super::rect::Block;
use super::span::GROUP;
use super::sprite_row::{Run, group_of, lay_row};
use super::stretch::{Neighbors, Stretcher};
use super::{Canvas, Sprite};

/// Draws `sprite` over `to`, whose edges may run through pixels.
#[cfg_attr(not(test), multiversion::multiversion(targets("x86_64+avx2")))]
pub fn draw_smooth(canvas: &mut Canvas, sprite: &Sprite, to: &Block) {
    let columns = to.across.grown(0.5).pixels(canvas.width());
    let rows = to.down.grown(0.5).pixels(canvas.height());
    if columns.is_empty() || rows.is_empty() {
        return;
    }
    let stretcher = Stretcher::new(columns.clone(), to.across, sprite.width());
    let count = stretcher.groups();
    let mut two_rows = vec![[0; GROUP]; 2 * count];
    let (mut upper, mut lower) = two_rows.split_at_mut(count);
    // The row of the framed sprite that `lower` holds. Row 0 is invisible, as `lower` is so far.
    let mut stretched_to = 0;
    for top in rows.clone().step_by(GROUP) {
        let down = Neighbors::of(top, to.down, sprite.height());
        for j in 0..GROUP.min(rows.end - top) {
            // Canvas rows that follow each other share sprite rows, which are stretched only once.
            let first = down.first[j] as usize;
            for y in first.max(stretched_to + 1)..first + 2 {
                (upper, lower, stretched_to) = (lower, upper, y);
                stretcher.stretch(sprite.framed_row(y), sprite.outline(y), lower);
            }
            let (upper_weight, lower_weight) = (down.first_weight[j], down.second_weight[j]);
            let mut outline = sprite.outline(first).mixed_with(sprite.outline(first + 1));
            // The top or bottom edge runs through this row, so some of the canvas shows.
            if upper_weight + lower_weight < FULL {
                outline.solid = Run::NONE;
            }
            let (upper, lower) = (&upper[..count], &lower[..count]);
            lay_row(
                &mut canvas.row(top + j)[columns.start..],
                outline,
                count,
                |n| stretcher.source(n),
                #[inline(always)]
                |n| group_of(|i| mix(upper[n][i], upper_weight, lower[n][i], lower_weight)),
            );
        }
    }
}
