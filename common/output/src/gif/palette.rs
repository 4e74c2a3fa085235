//! Chooses the few colours that one frame of a GIF can have.

use crate::channels;

/// A frame has 256 indices, and one of them means "leave this pixel as it is".
pub const MOST_COLORS: usize = 255;
/// How far off, out of 255, a channel may be from the mean of its group.
pub const TOLERANCE: u8 = 24;
/// How much squared error the pixels that share an entry may have between them. So wide
/// shading, where bands would show, gets finer steps than the odd pixel on an edge.
const GROUP_ERROR: u64 = 6000;

/// A `0x00RRGGBB` colour, and how many pixels have it.
pub type Tally = (u32, u32);

/// The largest difference in any one channel.
pub fn distance(a: u32, b: u32) -> u8 {
    let (a, b) = (channels(a), channels(b));
    (0..3).fold(0, |most, i| most.max(a[i].abs_diff(b[i])))
}

/// Sorts by the first of each pair. Every other way of sorting would be compiled afresh.
fn sort(pairs: &mut [(u32, u32)]) {
    pairs.sort_unstable_by_key(|pair| pair.0);
}

/// Adds up the pixels of each colour, and sorts by colour.
pub fn add_up(mut tallies: Vec<Tally>) -> Vec<Tally> {
    sort(&mut tallies);
    let same = tallies.chunk_by(|a, b| a.0 == b.0);
    same.map(|same| (same[0].0, same.iter().map(|tally| tally.1).sum()))
        .collect()
}

pub struct Palette {
    pub colors: Vec<u32>,
    /// Each colour asked for, in order, with the index of the one that stands in for it.
    indices: Vec<(u32, u32)>,
}

impl Palette {
    /// Gives `exact` the first entries, in order. The `others` start as one group, and the worst
    /// group is cut in two until all are close enough, or the palette is full.
    pub fn new(exact: &[Tally], others: &mut [Tally]) -> Palette {
        let mut colors: Vec<u32> = exact.iter().map(|tally| tally.0).collect();
        let mut indices: Vec<_> = colors.iter().copied().zip(0..).collect();
        let mut groups = Vec::from_iter((!others.is_empty()).then(|| Group::new(others)));
        while colors.len() + groups.len() < MOST_COLORS {
            let loose = (0..groups.len()).filter(|&i| !groups[i].is_close);
            let Some(worst) = loose.max_by_key(|&i| groups[i].errors.iter().sum::<u64>()) else {
                break;
            };
            let halves = groups.swap_remove(worst).split();
            groups.extend(halves);
        }
        colors.extend(groups.iter().map(|group| group.mean));
        // A colour at the rim of its group may be nearer to another entry.
        indices.extend(
            others
                .iter()
                .map(|&(color, _)| (color, nearest(&colors, color))),
        );
        sort(&mut indices);
        Palette { colors, indices }
    }

    /// The entry for one of the colours that the palette was made from.
    pub fn index(&self, color: u32) -> u8 {
        self.indices[self.indices.partition_point(|entry| entry.0 < color)].1 as u8
    }
}

fn nearest(colors: &[u32], color: u32) -> u32 {
    // With the index in the lowest byte, a plain minimum finds it, and that vectorises.
    let rank = |(index, &other): (usize, &u32)| {
        let (a, b) = (channels(color), channels(other));
        let error: u32 = (0..3).map(|i| u32::from(a[i].abs_diff(b[i])).pow(2)).sum();
        // The least error in all can still be too much in one channel, so such an entry comes last.
        let too_far = u32::from(distance(color, other) > TOLERANCE);
        too_far << 31 | error << 8 | index as u32
    };
    colors.iter().enumerate().map(rank).fold(u32::MAX, u32::min) & 0xFF
}

/// Colours that share one entry.
struct Group<'a> {
    members: &'a mut [Tally],
    mean: u32,
    /// In each channel, the squared error summed over the pixels.
    errors: [u64; 3],
    is_close: bool,
}

impl<'a> Group<'a> {
    fn new(members: &'a mut [Tally]) -> Group<'a> {
        let sum = |measure: &dyn Fn(usize, u8) -> u64| {
            [0, 1, 2].map(|i| {
                let weighted =
                    |&(color, count): &Tally| measure(i, channels(color)[i]) * count as u64;
                members.iter().map(weighted).sum::<u64>()
            })
        };
        let pixels: u64 = members.iter().map(|tally| tally.1 as u64).sum();
        let [r, g, b] =
            sum(&|_, level| level.into()).map(|sum| ((sum + pixels / 2) / pixels) as u8);
        let errors = sum(&|i, level| u64::from(level.abs_diff([r, g, b][i])).pow(2));
        let mean = u32::from_be_bytes([0, r, g, b]);
        let is_close = errors.iter().sum::<u64>() <= GROUP_ERROR
            && members
                .iter()
                .all(|tally| distance(tally.0, mean) <= TOLERANCE);
        Group {
            members,
            mean,
            errors,
            is_close,
        }
    }

    /// Cuts at the mean of the channel that varies most.
    fn split(self) -> [Group<'a>; 2] {
        let widest = (0..3).max_by_key(|&i| self.errors[i]).unwrap_or(0);
        let level = |color| channels(color)[widest];
        // The mean is rounded, and may be the highest level. Neither half may be empty.
        let highest = self
            .members
            .iter()
            .fold(0, |most, tally| level(tally.0).max(most));
        let cut = level(self.mean).min(highest - 1);
        let mut low = 0;
        for i in 0..self.members.len() {
            if level(self.members[i].0) <= cut {
                self.members.swap(low, i);
                low += 1;
            }
        }
        let (low, high) = self.members.split_at_mut(low);
        [Group::new(low), Group::new(high)]
    }
}
