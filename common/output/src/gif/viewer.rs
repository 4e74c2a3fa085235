//! What a viewer of the GIF sees so far, and the patch that brings it up to date.
//!
//! Each picture is compared with what is really shown, as well as with the picture before it,
//! so small errors neither add up nor stay behind.

use std::cmp::Reverse;
use std::iter::repeat_n;

use gif::{DisposalMethod, Frame};

use super::palette::{MOST_COLORS, Palette, TOLERANCE, Tally, add_up, distance};
use crate::channels;

/// A colour is flat if this many pixels have it.
const FLAT_AREA: u32 = 48;
/// The rest of the palette is kept for shading and edges.
const MOST_FLAT_COLORS: usize = 224;
/// So few colours cost little to keep exact.
const FEW_COLORS: usize = 32;
/// No pixel of a picture has this value, once its top byte is cleared.
const BLANK: u32 = u32::MAX;

pub struct Viewer {
    width: usize,
    shown: Vec<u32>,
    /// The picture that `shown` is a likeness of. Empty at first.
    original: Vec<u32>,
}

impl Viewer {
    pub fn new(width: usize, height: usize) -> Viewer {
        Viewer {
            width,
            shown: vec![BLANK; width * height],
            original: Vec::new(),
        }
    }

    /// The compressed frame that makes the screen show `pixels`, unless it already does.
    pub fn update(&mut self, pixels: &[u32]) -> Option<Frame<'static>> {
        if pixels == self.original {
            return None;
        }
        let pixels: Vec<u32> = pixels.iter().map(|pixel| pixel & 0x00FF_FFFF).collect();
        let exact = exact_colors(&pixels);
        let is_exact = |color| exact.binary_search(&color).is_ok();
        let is_new = |place: usize| self.original.get(place) != Some(&pixels[place]);
        let is_stale = |&place: &usize| {
            let (shown, color) = (self.shown[place], pixels[place]);
            shown != color
                && (is_new(place) || distance(shown, color) > TOLERANCE || is_exact(color))
        };
        let stale: Vec<usize> = (0..pixels.len()).filter(is_stale).collect();

        let needed = add_up(stale.iter().map(|&place| (pixels[place], 1)).collect());
        let (flat, mut others): (Vec<_>, Vec<_>) = needed
            .iter()
            .partition(|tally| needed.len() <= FEW_COLORS || is_exact(tally.0));
        let palette = Palette::new(&flat, &mut others);

        let mut changes = Vec::new();
        for place in stale {
            let (shown, color) = (self.shown[place], pixels[place]);
            let index = palette.index(color);
            let new = palette.colors[index as usize];
            // What stands still is only ever improved, or it would shimmer.
            if is_new(place) || distance(new, color) < distance(shown, color) {
                self.shown[place] = new;
                changes.push((place, index));
            }
        }
        self.original = pixels;
        // Painting a flat colour again where it stays usually makes longer runs, which pack
        // smaller. But not if a wall or a grid that stays cuts across every row.
        let patches = [&flat[..], &[]].map(|again| self.patch(&changes, &palette.colors, again));
        patches
            .into_iter()
            .flatten()
            .min_by_key(|frame| frame.buffer.len())
    }

    /// A frame of one clear pixel, for a wait that is too long for a single delay.
    pub fn no_change() -> Frame<'static> {
        packed(Frame {
            width: 1,
            height: 1,
            dispose: DisposalMethod::Keep,
            transparent: Some(0),
            palette: Some(vec![0; 3]),
            buffer: vec![0].into(),
            ..Frame::default()
        })
    }

    /// The smallest rectangle round `changes`, which are places in order, each with its index.
    /// `again` are the first of the `colors`, and are painted even where they stay.
    fn patch(
        &self,
        changes: &[(usize, u8)],
        colors: &[u32],
        again: &[Tally],
    ) -> Option<Frame<'static>> {
        let columns = || changes.iter().map(|change| change.0 % self.width);
        let (left, top) = (columns().min()?, changes.first()?.0 / self.width);
        let width = columns().max()? + 1 - left;
        let height = changes.last()?.0 / self.width + 1 - top;

        let clear = colors.len() as u8;
        let mut buffer = Vec::with_capacity(width * height);
        for row in self.shown.chunks(self.width).skip(top).take(height) {
            for run in row[left..][..width].chunk_by(|a, b| a == b) {
                let index = again.binary_search_by_key(&run[0], |tally| tally.0);
                buffer.extend(repeat_n(
                    index.map_or(clear, |index| index as u8),
                    run.len(),
                ));
            }
        }
        for &(place, index) in changes {
            buffer[(place / self.width - top) * width + place % self.width - left] = index;
        }
        Some(packed(Frame {
            left: left as u16,
            top: top as u16,
            width: width as u16,
            height: height as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(clear),
            palette: Some(
                colors
                    .iter()
                    .chain(&[0])
                    .flat_map(|&color| channels(color))
                    .collect(),
            ),
            buffer: buffer.into(),
            ..Frame::default()
        }))
    }
}

fn packed(mut frame: Frame<'static>) -> Frame<'static> {
    frame.make_lzw_pre_encoded();
    frame
}

/// The colours that must not be even slightly off, in order.
fn exact_colors(pixels: &[u32]) -> Vec<u32> {
    let runs = pixels.chunk_by(|a, b| a == b);
    let mut colors = add_up(runs.map(|run| (run[0], run.len() as u32)).collect());
    if colors.len() > MOST_COLORS {
        colors.retain(|&(_, area)| area >= FLAT_AREA);
        // If they can't all be exact, most of the palette is better spent on coming close.
        if colors.len() > MOST_FLAT_COLORS {
            let largest = |_| {
                let place = (0..colors.len()).min_by_key(|&i| Reverse(colors[i].1))?;
                Some(colors.remove(place))
            };
            colors = add_up((0..FEW_COLORS).filter_map(largest).collect());
        }
    }
    colors.into_iter().map(|(color, _)| color).collect()
}
