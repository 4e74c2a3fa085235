//! A frame as a PNG.

use std::io;

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder};

use crate::channels;

pub fn png(pixels: &[u32], width: usize) -> io::Result<Vec<u8>> {
    let bytes: Vec<u8> = pixels.iter().flat_map(|&pixel| channels(pixel)).collect();
    let (width, height) = (width as u32, (pixels.len() / width) as u32);
    let mut png = Vec::new();
    // Most rows of a frame are like the one above, so trying other filters is time wasted.
    PngEncoder::new_with_quality(&mut png, CompressionType::Fast, FilterType::Up)
        .write_image(&bytes, width, height, ExtendedColorType::Rgb8)
        .map_err(io::Error::other)?;
    Ok(png)
}
