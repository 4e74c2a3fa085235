//! Turns a run's pixels and numbers into a window's picture, and into files.
//!
//! These are the only long loops outside the rasterizer. They are a crate of their own so that they
//! can be optimised, while the engine and the hosts compile quickly.

mod fit;
mod gif;
mod png;
mod trace;

pub use self::gif::{GIF_MARK, Gif};
pub use self::png::png;
pub use fit::Fit;
pub use trace::{Trace, is_trace};

/// The red, green and blue of a `0x00RRGGBB` pixel.
fn channels(pixel: u32) -> [u8; 3] {
    let [_, r, g, b] = pixel.to_be_bytes();
    [r, g, b]
}
