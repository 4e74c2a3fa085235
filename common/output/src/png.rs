//! A frame as a PNG.

use std::io;

use png::{ColorType, Compression, Encoder, FilterType};

use crate::channels;

pub fn png(pixels: &[u32], width: usize) -> io::Result<Vec<u8>> {
    let bytes: Vec<u8> = pixels.iter().flat_map(|&pixel| channels(pixel)).collect();
    let (width, height) = (width as u32, (pixels.len() / width) as u32);
    let mut png = Vec::new();
    let mut encoder = Encoder::new(&mut png, width, height);
    encoder.set_color(ColorType::Rgb);
    encoder.set_compression(Compression::Fast);
    // Most rows of a frame are like the one above, so trying other filters is time wasted.
    encoder.set_filter(FilterType::Up);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&bytes)?;
    writer.finish()?;
    Ok(png)
}
