//! Reading a sprite from a PNG file.

use png::{Decoder, Transformations};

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
        let mut decoder = Decoder::new(png);
        // One byte for each channel, whatever the file has.
        decoder.set_transformations(Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().map_err(unreadable)?;
        let (width, height) = (reader.info().width as usize, reader.info().height as usize);
        check_size(width, height)?;
        let mut bytes = vec![0; reader.output_buffer_size()];
        let frame = reader.next_frame(&mut bytes).map_err(unreadable)?;
        let mut rgba = Vec::with_capacity(4 * width * height);
        for pixel in bytes.chunks(frame.color_type.samples()) {
            rgba.extend(match *pixel {
                [gray] => [gray, gray, gray, 255],
                [gray, alpha] => [gray, gray, gray, alpha],
                [r, g, b] => [r, g, b, 255],
                _ => [pixel[0], pixel[1], pixel[2], pixel[3]],
            });
        }
        Sprite::from_rgba(width, height, &rgba)
    }
}
