//! A frame as a PNG.

use std::io;

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder};

use crate::{Canvas, Color};

pub fn png(canvas: &Canvas) -> io::Result<Vec<u8>> {
    let colors = canvas
        .pixels()
        .iter()
        .map(|&pixel| Color::from_pixel(pixel));
    let bytes: Vec<u8> = colors
        .flat_map(|color| [color.r, color.g, color.b])
        .collect();
    let (width, height) = (canvas.width() as u32, canvas.height() as u32);
    let mut png = Vec::new();
    // Most rows of a frame are like the one above, so trying other filters is time wasted.
    PngEncoder::new_with_quality(&mut png, CompressionType::Fast, FilterType::Up)
        .write_image(&bytes, width, height, ExtendedColorType::Rgb8)
        .map_err(io::Error::other)?;
    Ok(png)
}
