//! Groups of pixels.

use super::span::GROUP;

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
