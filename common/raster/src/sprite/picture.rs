//! A sprite's pixels, in the form that is quickest to draw, and its shrunk copies.

use std::sync::OnceLock;

use crate::{Color, Vec2};

const SPARE: usize = 16;

pub struct Picture {
    pub width: usize,
    pub height: usize,
    /// `0xAARRGGBB`, *premultiplied*: red, green and blue are already scaled by alpha. An invisible
    /// pixel then adds nothing to a mix, where its hidden colour would have made a fringe.
    ///
    /// Each row ends in `SPARE` invisible pixels, and two invisible rows follow the last, for the
    /// painting loops to overhang into.
    pub pixels: Vec<u32>,
    // These copies are made when they are first needed. The last is for turning, in `fast/`.
    narrower: OnceLock<Box<Picture>>,
    shorter: OnceLock<Box<Picture>>,
    pub pairs: OnceLock<Vec<[u32; 2]>>,
}

impl Picture {
    pub fn of_colors(width: usize, height: usize, colors: &[Color]) -> Picture {
        Picture::new(width, height, |x, y| premultiply(colors[y * width + x]))
    }

    fn new(width: usize, height: usize, pixel: impl Fn(usize, usize) -> u32) -> Picture {
        let mut pixels = vec![0; (width + SPARE) * (height + 2)];
        for y in 0..height {
            for x in 0..width {
                pixels[y * (width + SPARE) + x] = pixel(x, y);
            }
        }
        Picture {
            width,
            height,
            pixels,
            narrower: OnceLock::new(),
            shorter: OnceLock::new(),
            pairs: OnceLock::new(),
        }
    }

    /// How far it is in `pixels` from one row to the next.
    pub fn stride(&self) -> usize {
        self.width + SPARE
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
        Picture::new(width, height, |x, y| {
            let mut sums = [whole / 2; 4];
            for (old_y, tall) in overlaps(y, height, self.height) {
                for (old_x, wide) in overlaps(x, width, self.width) {
                    let channels = self.pixels[old_y * self.stride() + old_x].to_be_bytes();
                    for (sum, channel) in sums.iter_mut().zip(channels) {
                        *sum += u64::from(channel) * wide * tall;
                    }
                }
            }
            u32::from_be_bytes(sums.map(|sum| (sum / whole) as u8))
        })
    }
}

/// The old pixels under new pixel `index`, when `old` pixels become `new`, each with the length
/// that it shares. Lengths are in units that make a new pixel `old` long and an old one `new`.
fn overlaps(index: usize, new: usize, old: usize) -> impl Iterator<Item = (usize, u64)> {
    let (from, to) = (index * old, (index + 1) * old);
    let shared = move |i: usize| to.min((i + 1) * new) - from.max(i * new);
    (from / new..to.div_ceil(new)).map(move |i| (i, shared(i) as u64))
}

fn premultiply(Color { r, g, b, a }: Color) -> u32 {
    let scale = |channel: u8| ((u32::from(channel) * u32::from(a) + 127) / 255) as u8;
    u32::from_be_bytes([a, scale(r), scale(g), scale(b)])
}
