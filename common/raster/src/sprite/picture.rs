//! A sprite's pixels, in the form that is quickest to draw, and its shrunk copies.

use std::sync::OnceLock;

use crate::fast::sprite_upright::Patch;
use crate::{Color, Vec2};

pub struct Picture {
    pub width: usize,
    pub height: usize,
    /// `0xAARRGGBB`, *premultiplied*: red, green and blue are already scaled by alpha. An invisible
    /// pixel then adds nothing to a mix, where its hidden colour would have made a fringe.
    ///
    /// A spare row and 32 pixels follow the last, for the painting loops to overhang into.
    pub pixels: Vec<u32>,
    // These copies are made when they are first needed. The last two are laid out for `fast/`.
    narrower: OnceLock<Box<Picture>>,
    shorter: OnceLock<Box<Picture>>,
    pub pairs: OnceLock<Vec<[u32; 2]>>,
    pub patches: OnceLock<Vec<Patch>>,
}

impl Picture {
    pub fn of_colors(width: usize, height: usize, colors: &[Color]) -> Picture {
        Picture::new(width, height, colors.iter().map(premultiply).collect())
    }

    fn new(width: usize, height: usize, mut pixels: Vec<u32>) -> Picture {
        pixels.reserve_exact(width + 32);
        pixels.resize(pixels.len() + width + 32, 0);
        Picture {
            width,
            height,
            pixels,
            narrower: OnceLock::new(),
            shorter: OnceLock::new(),
            pairs: OnceLock::new(),
            patches: OnceLock::new(),
        }
    }

    pub fn size(&self) -> Vec2 {
        Vec2::new(self.width as f64, self.height as f64)
    }

    /// The picture, halved until it is less than twice as large as `size`.
    ///
    /// Drawing mixes two neighbours each way. In a larger picture it would step over pixels, and
    /// fine detail would glitter as the sprite moved.
    pub fn shrunk_for(&self, size: Vec2) -> &Picture {
        let (width, height) = (self.width, self.height);
        let smaller = if width > 1 && width as f64 >= 2.0 * size.x {
            let halve = || Box::new(self.averaged(width.div_ceil(2), height));
            self.narrower.get_or_init(halve)
        } else if height > 1 && height as f64 >= 2.0 * size.y {
            let halve = || Box::new(self.averaged(width, height.div_ceil(2)));
            self.shorter.get_or_init(halve)
        } else {
            return self;
        };
        smaller.shrunk_for(size)
    }

    /// A smaller copy, in which each pixel is the average of the area that it stands for.
    fn averaged(&self, width: usize, height: usize) -> Picture {
        let whole = (self.width * self.height) as u64;
        let average = |index: usize| {
            let mut sums = [whole / 2; 4];
            for (old_y, tall) in overlaps(index / width, height, self.height) {
                for (old_x, wide) in overlaps(index % width, width, self.width) {
                    let channels = self.pixels[old_y * self.width + old_x].to_be_bytes();
                    for (sum, channel) in sums.iter_mut().zip(channels) {
                        *sum += u64::from(channel) * wide * tall;
                    }
                }
            }
            u32::from_be_bytes(sums.map(|sum| (sum / whole) as u8))
        };
        Picture::new(width, height, (0..width * height).map(average).collect())
    }
}

/// The old pixels under new pixel `index`, when `old` pixels become `new`, each with the length
/// that it shares. Lengths are in units that make a new pixel `old` long and an old one `new`.
fn overlaps(index: usize, new: usize, old: usize) -> impl Iterator<Item = (usize, u64)> {
    let (from, to) = (index * old, (index + 1) * old);
    let shared = move |i: usize| to.min((i + 1) * new) - from.max(i * new);
    (from / new..to.div_ceil(new)).map(move |i| (i, shared(i) as u64))
}

fn premultiply(&Color { r, g, b, a }: &Color) -> u32 {
    let scale = |channel: u8| ((u32::from(channel) * u32::from(a) + 127) / 255) as u8;
    u32::from_be_bytes([a, scale(r), scale(g), scale(b)])
}
