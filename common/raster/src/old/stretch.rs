//! Stretching a sprite's rows: which two pixels of a row each canvas pixel mixes, and how.

use std::hint::{black_box, select_unpredictable};
use std::ops::Range;
use std::slice::ChunksExact;

use super::blend::{FULL, mix_pairs, share, split};
use super::blit::place_in_sprite;
use super::span::{GROUP, Span, max, middle, min};
use super::sprite_row::{Group, MARGIN, Run, group_of};

/// A group of a stretched row. It is about to be mixed again, so its pixels stay [`split`].
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Stretched {
    pub red_blue: Group,
    pub alpha_green: Group,
}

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

const EVEN: usize = 0;
const ODD: usize = 1;

/// How to stretch a bar, one group wide. Every row takes the same columns by the same weights.
///
/// Pixel `i` mixes two columns of the framed sprite, each at `start + i` plus a *shift*. They are
/// neighbours, so one shift is even and one is odd. Sorted that way, and not into left and right,
/// each has only half as many values to choose from.
#[derive(Clone, Copy)]
pub struct Recipe {
    /// `start` plus each shift. If the compiler could see that these groups overlap, it would fetch
    /// their pixels once, and spend far longer on shuffling them into place.
    starts: [usize; GROUP],
    shifts: [Group; 2],
    weights: [Group; 2],
    /// All the columns that go into the bar.
    pub source: Run,
}

impl Recipe {
    /// For a bar of the canvas's `columns`, when a sprite `width` wide is stretched over `span`.
    #[inline(always)]
    pub fn new(columns: &Range<usize>, span: Span, width: usize) -> Recipe {
        let from = Neighbors::of(columns.start, span, width);
        // A group is always whole. What sticks out past the columns needs no shift, and no weight.
        let count = columns.len() as u32;
        let inside =
            |i: usize, value: u32, or: u32| select_unpredictable((i as u32) < count, value, or);
        let column = group_of(|i| from.first[i] + MARGIN as u32 - 1);
        let starts = group_of(|i| inside(i, column[i] - i as u32, column[0]));
        let start = starts.into_iter().fold(u32::MAX, u32::min);
        let (mut shifts, mut weights) = ([[0; GROUP]; 2], [[0; GROUP]; 2]);
        for i in 0..GROUP {
            let shift = starts[i] - start;
            shifts[EVEN][i] = shift + shift % 2;
            shifts[ODD][i] = shift + 1 - shift % 2;
            let left = inside(i, from.first_weight[i], 0);
            let right = inside(i, from.second_weight[i], 0);
            weights[EVEN][i] = select_unpredictable(shift.is_multiple_of(2), left, right);
            weights[ODD][i] = left + right - weights[EVEN][i];
        }
        Recipe {
            starts: std::array::from_fn(|shift| start as usize + shift),
            shifts,
            weights,
            source: Run::new(column[0] as usize, column[GROUP - 1] as usize + 2),
        }
    }

    /// Fills `bar` with a group from each of these rows of the framed sprite.
    #[inline(always)]
    pub fn stretch(&self, rows: ChunksExact<u32>, bar: &mut [Stretched]) {
        // The nearer a sprite is to its own width, the fewer shifts there are to choose from.
        // Together they have the same highest bit as the largest of them.
        match self
            .shifts
            .as_flattened()
            .iter()
            .fold(0, |all, shift| all | shift)
        {
            0..=1 => stretch_by::<1>(self, rows, bar),
            2..=3 => stretch_by::<3>(self, rows, bar),
            4..=7 => stretch_by::<7>(self, rows, bar),
            _ => stretch_by::<GROUP>(self, rows, bar),
        }
    }

    /// The pixels of `row` that have the `EVEN` shifts, or the `ODD` ones.
    #[inline(always)]
    fn fetch<const LARGEST: usize>(&self, row: &[u32], kind: usize) -> Group {
        let shifts = &self.shifts[kind];
        if LARGEST == GROUP {
            return group_of(|i| row[self.starts[0] + i + shifts[i] as usize]);
        }
        // Fetching a whole group takes one instruction. So it is quicker to fetch one for each
        // shift, and let each pixel keep the one that it wants.
        let shifted = |shift: usize| &row[self.starts[shift]..][..GROUP];
        let first = shifted(kind);
        let mut pixels = group_of(|i| first[i]);
        for step in 1..LARGEST / 2 + 1 {
            let shift = kind + 2 * step;
            let other = shifted(shift);
            for i in 0..GROUP {
                // An `if` with no jump in it, which can be done to a group at once.
                pixels[i] = select_unpredictable(shifts[i] == shift as u32, other[i], pixels[i]);
            }
        }
        pixels
    }
}

/// Compiled once for each `LARGEST` shift. From `GROUP` upward, any shift will do.
///
/// It is kept apart from its caller, so that the compiler sees only a plain loop over whole groups.
#[cfg_attr(not(test), multiversion::multiversion(targets("x86_64+avx2")))]
#[inline(never)]
fn stretch_by<const LARGEST: usize>(
    recipe: &Recipe,
    rows: ChunksExact<u32>,
    bar: &mut [Stretched],
) {
    let recipe = *recipe;
    let [even_weight, odd_weight] = recipe.weights;
    for (group, row) in bar.iter_mut().zip(rows) {
        // Left to itself the compiler works on eight rows at once, and not on a row's eight
        // pixels, which is far slower. It won't do that to a loop with a black box in it.
        black_box(());
        let even = recipe.fetch::<LARGEST>(row, EVEN);
        let odd = recipe.fetch::<LARGEST>(row, ODD);
        for i in 0..GROUP {
            let (even, odd) = (split(even[i]), split(odd[i]));
            group.red_blue[i] = mix_pairs(even[0], even_weight[i], odd[0], odd_weight[i]);
            group.alpha_green[i] = mix_pairs(even[1], even_weight[i], odd[1], odd_weight[i]);
        }
    }
}
