//! Laying one row of a sprite over the canvas, a group of pixels at a time.
//!
//! Most of a sprite is either invisible or solid, and needs no blending. Each row knows where.

use super::blend::over;
use super::span::GROUP;

/// How many invisible pixels a row has on each side of the picture: room for a group to overhang
/// an edge, and be shifted as well.
pub const MARGIN: usize = 2 * GROUP;

/// As many pixels, or weights, as are worked on at once.
pub type Group = [u32; GROUP];

/// The group of `value(0)`, `value(1)` and so on. Unlike `array::from_fn`, this is always inlined.
#[inline(always)]
pub fn group_of(value: impl Fn(usize) -> u32) -> Group {
    let mut group = [0; GROUP];
    for (i, item) in group.iter_mut().enumerate() {
        *item = value(i);
    }
    group
}

/// The columns of a row from `start` up to, but not including, `end`. (A `Range` is not `Copy`.)
#[derive(Clone, Copy)]
pub struct Run {
    pub start: usize,
    pub end: usize,
}

impl Run {
    /// So far inside out that it lies in any run, and no run lies in it.
    pub const NONE: Run = Run::new(usize::MAX, 0);

    #[inline(always)]
    pub const fn new(start: usize, end: usize) -> Run {
        Run { start, end }
    }
}

/// Where a row can be seen, and where nothing can be seen through it.
#[derive(Clone, Copy)]
pub struct Outline {
    /// From the first pixel that is not invisible to the last.
    pub visible: Run,
    /// The longest run of solid pixels.
    pub solid: Run,
}

impl Outline {
    pub const INVISIBLE: Outline = Outline {
        visible: Run::NONE,
        solid: Run::NONE,
    };

    pub fn of(row: &[u32]) -> Outline {
        let mut outline = Outline::INVISIBLE;
        let (mut solid_so_far, mut longest) = (0, 0);
        for (x, pixel) in row.iter().enumerate() {
            let alpha = pixel >> 24;
            if alpha > 0 {
                outline.visible = Run::new(outline.visible.start.min(x), x + 1);
            }
            solid_so_far = if alpha == 255 { solid_so_far + 1 } else { 0 };
            if solid_so_far > longest {
                longest = solid_so_far;
                outline.solid = Run::new(x + 1 - longest, x + 1);
            }
        }
        outline
    }

    #[inline(always)]
    pub fn is_visible_in(self, run: Run) -> bool {
        run.start < self.visible.end && self.visible.start < run.end
    }

    #[inline(always)]
    fn is_solid_in(self, run: Run) -> bool {
        self.solid.start <= run.start && run.end <= self.solid.end
    }
}

/// Lays `count` groups over the start of `pixels`. Group number `n` is `group(n)`, and is made from
/// the columns `source(n)` of a row with this `outline`.
#[inline(always)]
pub fn lay_row(
    pixels: &mut [u32],
    outline: Outline,
    count: usize,
    source: impl Fn(usize) -> Run,
    group: impl Fn(usize) -> Group,
) {
    // The last group may overhang the sprite. Its spare pixels are invisible, and change nothing.
    let (whole, rest) = pixels.as_chunks_mut::<GROUP>();
    for n in 0..count.min(whole.len()) {
        let pixels = &mut whole[n];
        if outline.is_solid_in(source(n)) {
            let group = group(n);
            *pixels = group_of(|i| group[i] & 0x00FF_FFFF);
        } else if outline.is_visible_in(source(n)) {
            let group = group(n);
            *pixels = group_of(|i| over(pixels[i], group[i]));
        }
    }
    if whole.len() < count {
        lay_short_group(rest, group(whole.len()));
    }
}

/// For the group that the canvas's right edge cuts short.
#[cold]
#[inline(never)]
fn lay_short_group(pixels: &mut [u32], group: Group) {
    for (pixel, source) in pixels.iter_mut().zip(group) {
        *pixel = over(*pixel, source);
    }
}
