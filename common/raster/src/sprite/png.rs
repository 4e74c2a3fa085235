//! Reading a sprite from a PNG file.

use std::io::Cursor;

use image::codecs::png::PngDecoder;
use image::{ColorType, ImageDecoder};

use super::{Sprite, check_size};

impl Sprite {
    /// The picture in a PNG file, given as the file's bytes.
    ///
    /// `include_bytes!` builds the file into the program, so that it runs from any folder. If the
    /// bytes are not a PNG, the program stops and says so; [`Sprite::decode`] lets you go on.
    ///
    /// ```
    /// # use common::Sprite;
    /// let ball = Sprite::from_png(include_bytes!("../../../../assets/ball.png"));
    /// assert_eq!(ball.width(), 50);
    /// ```
    #[track_caller]
    pub fn from_png(png: &[u8]) -> Sprite {
        crate::fault::or_stop(Sprite::decode(png))
    }

    /// Reads the bytes of a PNG file, of any colour type and up to 8192 pixels each way.
    ///
    /// The error says what is wrong with the file.
    ///
    /// ```
    /// # use common::Sprite;
    /// assert!(Sprite::decode(b"not a picture").is_err());
    /// ```
    pub fn decode(png: &[u8]) -> Result<Sprite, String> {
        let unreadable = |error| {
            format!("the picture cannot be read as a PNG ({error}); export it as a PNG again")
        };
        let decoder = PngDecoder::new(Cursor::new(png)).map_err(unreadable)?;
        let (width, height) = decoder.dimensions();
        let (width, height) = (width as usize, height as usize);
        check_size(width, height)?;
        let kind = decoder.color_type();
        let mut bytes = vec![0; decoder.total_bytes() as usize];
        decoder.read_image(&mut bytes).map_err(unreadable)?;
        Sprite::from_rgba(width, height, &to_rgba(bytes, kind))
    }
}

/// A PNG's pixels, as four bytes each. `image` can do this too, but brings in every other
/// conversion that it knows, which every student would compile and every reader download.
fn to_rgba(mut bytes: Vec<u8>, kind: ColorType) -> Vec<u8> {
    if kind.bytes_per_pixel() > kind.channel_count() {
        let high_byte = |pair: &[u8; 2]| (u16::from_ne_bytes(*pair) >> 8) as u8;
        bytes = bytes.as_chunks().0.iter().map(high_byte).collect();
    }
    let rgba = |pixel: &[u8]| match *pixel {
        [gray] => [gray, gray, gray, 255],
        [gray, alpha] => [gray, gray, gray, alpha],
        [r, g, b] => [r, g, b, 255],
        _ => [pixel[0], pixel[1], pixel[2], pixel[3]],
    };
    bytes
        .chunks(kind.channel_count().into())
        .flat_map(rgba)
        .collect()
}
