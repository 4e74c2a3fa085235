//! Stretching a row of a sprite: which two of its pixels each canvas pixel mixes, and how.

use std::array::from_fn;
use std::hint::select_unpredictable;
use std::ops::Range;

use super::blend::{FULL, mix, share};
use super::blit::place_in_sprite;
use super::span::{GROUP, Span, max, middle, min};
use super::sprite_row::{Group, MARGIN, Outline, Run};

/// For each of a group of canvas columns, the two sprite columns that it falls between, and how
/// much it takes of each. Or the same for rows.
pub struct Neighbors {
    /// The picture's pixels count from 1 here, and 0 is its frame. The second is always the next.
    pub first: Group,
    pub first_weight: Group,
    pub second_weight: Group,
}

impl Neighbors {
    /// The group that starts at `start`, for a sprite `size` long that is stretched over `span`.
    #[inline(always)]
    pub fn of(start: usize, span: Span, size: usize) -> Neighbors {
        let [mut first, mut first_weight, mut second_weight] = [[0; GROUP]; 3];
        let last = f64::from(size as u32);
        for i in 0..GROUP {
            // Counted from the middle of the frame, which is half a pixel before the picture.
            let place = place_in_sprite(start + i, span, size) + 0.5;
            let before = min(max(place.floor(), 0.0), last);
            // The frame gets no weight: past the middle of its last pixel a picture stays as it is.
            let past = min(max(place, 1.0), last) - before;
            // A canvas pixel that the sprite's edge runs through gets only its share.
            let covered = share(FULL, span.coverage(middle(start + i)) as f32);
            first[i] = whole(before);
            second_weight[i] = share(covered, past as f32);
            first_weight[i] = covered - second_weight[i];
        }
        Neighbors {
            first,
            first_weight,
            second_weight,
        }
    }
}

/// `number as u32`, for a whole number that fits, in a way that can be done to a group at once.
#[inline(always)]
fn whole(number: f64) -> u32 {
    // From 2⁵² upward an f64 counts in ones, so adding 2⁵² leaves the number in the low bits.
    (number + 4_503_599_627_370_496.0).to_bits() as u32
}

/// Stretches rows. Every row takes the same columns by the same weights, so it works them out once.
pub struct Stretcher {
    recipes: Vec<Recipe>,
    largest_shift: u32,
}

impl Stretcher {
    /// For the canvas's `columns`, when a sprite `width` wide is stretched over `span`.
    #[inline(always)]
    pub fn new(columns: Range<usize>, span: Span, width: usize) -> Stretcher {
        let mut recipes = Vec::with_capacity(columns.len().div_ceil(GROUP));
        let mut largest_shift = 0;
        for x in columns.step_by(GROUP) {
            let recipe = Recipe::new(Neighbors::of(x, span, width));
            largest_shift = recipe.shift.into_iter().fold(largest_shift, u32::max);
            recipes.push(recipe);
        }
        Stretcher {
            recipes,
            largest_shift,
        }
    }

    /// How many groups a stretched row has.
    #[inline(always)]
    pub fn groups(&self) -> usize {
        self.recipes.len()
    }

    /// The columns that group number `n` is made from.
    #[inline(always)]
    pub fn source(&self, n: usize) -> Run {
        self.recipes[n].source
    }

    /// Fills `stretched` from a row of the framed sprite, which has this `outline`.
    #[inline(always)]
    pub fn stretch(&self, row: &[u32], outline: Outline, stretched: &mut [Group]) {
        // The nearer a sprite is to its own width, the fewer shifts there are to choose from.
        match self.largest_shift {
            0 => self.stretch_by::<0>(row, outline, stretched),
            1..=2 => self.stretch_by::<2>(row, outline, stretched),
            3..=4 => self.stretch_by::<4>(row, outline, stretched),
            _ => self.stretch_by::<GROUP>(row, outline, stretched),
        }
    }

    /// Compiled once for each `LARGEST` shift. Past a few shifts, choosing is no longer quicker.
    #[inline(always)]
    fn stretch_by<const LARGEST: usize>(
        &self,
        row: &[u32],
        outline: Outline,
        stretched: &mut [Group],
    ) {
        for (group, recipe) in stretched.iter_mut().zip(&self.recipes) {
            if !outline.is_visible_in(recipe.source) {
                *group = [0; GROUP];
                continue;
            }
            let [left, right] = if LARGEST < GROUP {
                recipe.choose::<LARGEST>(row)
            } else {
                recipe.fetch(row)
            };
            // With `group_of` in place of `from_fn`, the compiler makes slower code of this file.
            *group = from_fn(|i| {
                mix(
                    left[i],
                    recipe.left_weight[i],
                    right[i],
                    recipe.right_weight[i],
                )
            });
        }
    }
}

/// How to make one group of a stretched row.
///
/// Its pixel `i` mixes column `start + i + shift[i]` of the framed sprite with the next column.
struct Recipe {
    shift: Group,
    left_weight: Group,
    right_weight: Group,
    start: u32,
    /// All the columns that go into the group.
    source: Run,
}

impl Recipe {
    #[inline(always)]
    fn new(from: Neighbors) -> Recipe {
        let column: Group = from_fn(|i| from.first[i] + MARGIN as u32 - 1);
        let covered: Group = from_fn(|i| from.first_weight[i] + from.second_weight[i]);
        // A pixel that is past the sprite's edge may take any column, and so needs no shift.
        let starts: Group = from_fn(|i| {
            if covered[i] > 0 {
                column[i] - i as u32
            } else {
                column[0]
            }
        });
        let start = starts.into_iter().fold(u32::MAX, u32::min);
        // Where the edge runs through a group, it reaches off the picture, and is never solid.
        let source_start = if covered[0] == FULL { column[0] } else { 0 };
        let source_end = if covered[GROUP - 1] == FULL {
            column[GROUP - 1] + 2
        } else {
            u32::MAX
        };
        Recipe {
            shift: from_fn(|i| starts[i] - start),
            left_weight: from.first_weight,
            right_weight: from.second_weight,
            start,
            source: Run::new(source_start as usize, source_end as usize),
        }
    }

    /// The left and the right pixel of each pair, fetched one by one.
    #[inline(always)]
    fn fetch(&self, row: &[u32]) -> [Group; 2] {
        let (mut left, mut right) = ([0; GROUP], [0; GROUP]);
        let run = &row[self.start as usize..];
        for i in 0..GROUP {
            let x = i + self.shift[i] as usize;
            (right[i], left[i]) = (run[x + 1], run[x]);
        }
        [left, right]
    }

    /// The same, but quicker when no shift is over `LARGEST`. It fetches a whole group for each
    /// shift, which takes one instruction, and each pixel keeps the one that it wants.
    #[inline(always)]
    fn choose<const LARGEST: usize>(&self, row: &[u32]) -> [Group; 2] {
        let start = self.start as usize;
        let run = &row[start..start + LARGEST + GROUP + 1];
        let mut left: Group = from_fn(|i| run[i]);
        let mut right: Group = from_fn(|i| run[i + 1]);
        for shift in 1..LARGEST + 1 {
            for i in 0..GROUP {
                // An `if` with no jump in it, which can be done to a group at once.
                let wanted = self.shift[i] == shift as u32;
                left[i] = select_unpredictable(wanted, run[i + shift], left[i]);
                right[i] = select_unpredictable(wanted, run[i + shift + 1], right[i]);
            }
        }
        [left, right]
    }
}
