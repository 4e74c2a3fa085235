//! Sprites: pictures with see-through parts, kept in the form that is quickest to draw.

use std::fmt;
use std::io::Cursor;
use std::slice::ChunksExact;
use std::sync::{Arc, OnceLock};

use image::codecs::png::PngDecoder;
use image::{ColorType, ImageDecoder};

use super::sprite_row::{MARGIN, Outline};

/// The most pixels that a sprite may have across, and down.
const MAX_SIDE: usize = 8192;

/// A picture to draw on a canvas, with [`draw_sprite`](super::Canvas::draw_sprite) or
/// [`draw_pixel_art`](super::Canvas::draw_pixel_art).
///
/// Cloning a sprite costs next to nothing: the clones share one set of pixels.
#[derive(Clone)]
pub struct Sprite(Arc<Picture>);

struct Picture {
    width: usize,
    height: usize,
    /// `0xAARRGGBB`, with red, green and blue already multiplied by alpha. An invisible pixel then
    /// adds nothing to a mix, where its hidden colour would have given the sprite a fringe.
    ///
    /// A frame of invisible pixels goes round them: a row above, a row below, and `MARGIN` columns
    /// on each side. Drawing can then read past an edge without asking where the picture ends.
    framed: Vec<u32>,
    /// One for each row of `framed`.
    outlines: Vec<Outline>,
    /// Copies of half the width and of half the height, made when they are first needed.
    narrower: OnceLock<Sprite>,
    shorter: OnceLock<Sprite>,
}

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

    /// Makes a sprite from four bytes a pixel (red, green, blue, alpha), row after row.
    ///
    /// It is an error if the number of bytes is wrong, or a side is over 8192 pixels.
    ///
    /// ```
    /// # use common::Sprite;
    /// let red_and_blue = Sprite::from_rgba(2, 1, &[255, 0, 0, 255, 0, 0, 255, 255])?;
    /// assert_eq!(red_and_blue.width(), 2);
    /// # Ok::<(), String>(())
    /// ```
    pub fn from_rgba(width: usize, height: usize, rgba: &[u8]) -> Result<Sprite, String> {
        check_size(width, height)?;
        let (needed, given) = (width * height * 4, rgba.len());
        if given != needed {
            return Err(format!(
                "a {width}x{height} picture needs {needed} bytes, four for each pixel, not {given}"
            ));
        }
        let rgba = rgba.as_chunks().0;
        let pixel = |x, y| premultiply(&rgba[y * width + x]);
        Ok(Sprite::new(width, height, &pixel))
    }

    /// The number of pixels across.
    pub fn width(&self) -> usize {
        self.0.width
    }

    /// The number of pixels down.
    pub fn height(&self) -> usize {
        self.0.height
    }

    /// Copies out the piece with its top left corner at (`x`, `y`), `w` wide and `h` high: one
    /// frame of a sprite sheet, say. Whatever lies outside the sprite is left off.
    ///
    /// ```
    /// # use common::Sprite;
    /// let sheet = Sprite::from_rgba(64, 16, &[255; 64 * 16 * 4])?;
    /// let third_frame = sheet.part(2 * 16, 0, 16, 16);
    /// assert_eq!((third_frame.width(), third_frame.height()), (16, 16));
    /// assert_eq!(sheet.part(60, 0, 16, 16).width(), 4);
    /// # Ok::<(), String>(())
    /// ```
    pub fn part(&self, x: usize, y: usize, w: usize, h: usize) -> Sprite {
        let (x, y) = (x.min(self.width()), y.min(self.height()));
        let (w, h) = (w.min(self.width() - x), h.min(self.height() - y));
        Sprite::new(w, h, &|column, row| self.pixel(x + column, y + row))
    }

    fn new(width: usize, height: usize, pixel: &dyn Fn(usize, usize) -> u32) -> Sprite {
        let framed_width = width + 2 * MARGIN;
        let mut framed = vec![0; framed_width * (height + 2)];
        for y in 0..height {
            for x in 0..width {
                framed[(1 + y) * framed_width + MARGIN + x] = pixel(x, y);
            }
        }
        Sprite(Arc::new(Picture {
            width,
            height,
            outlines: framed.chunks(framed_width).map(Outline::of).collect(),
            framed,
            narrower: OnceLock::new(),
            shorter: OnceLock::new(),
        }))
    }

    /// Row `y` of the framed picture, in which the picture's own rows count from 1.
    #[inline(always)]
    pub(super) fn framed_row(&self, y: usize) -> &[u32] {
        let framed_width = self.width() + 2 * MARGIN;
        &self.0.framed[y * framed_width..(y + 1) * framed_width]
    }

    /// Its rows from `y` to the last.
    #[inline(always)]
    pub(super) fn framed_rows(&self, y: usize) -> ChunksExact<'_, u32> {
        let framed_width = self.width() + 2 * MARGIN;
        self.0.framed[y * framed_width..].chunks_exact(framed_width)
    }

    /// The outline of row `y`.
    #[inline(always)]
    pub(super) fn outline(&self, y: usize) -> Outline {
        self.0.outlines[y]
    }

    fn pixel(&self, x: usize, y: usize) -> u32 {
        self.framed_row(1 + y)[MARGIN + x]
    }

    /// The picture, halved until it is less than twice as large as `w` by `h`.
    ///
    /// Drawing mixes two neighbours each way. In a larger picture it would step over pixels, and
    /// fine detail would glitter as the sprite moved.
    pub(super) fn shrunk_for(&self, w: f64, h: f64) -> &Sprite {
        let (width, height) = (self.width(), self.height());
        let smaller = if width > 1 && width as f64 >= 2.0 * w {
            let halve = || self.averaged(width.div_ceil(2), height);
            self.0.narrower.get_or_init(halve)
        } else if height > 1 && height as f64 >= 2.0 * h {
            let halve = || self.averaged(width, height.div_ceil(2));
            self.0.shorter.get_or_init(halve)
        } else {
            return self;
        };
        smaller.shrunk_for(w, h)
    }

    /// A smaller copy, in which each pixel is the average of the area that it stands for.
    fn averaged(&self, width: usize, height: usize) -> Sprite {
        let whole = (self.width() * self.height()) as u64;
        Sprite::new(width, height, &|x, y| {
            let mut sums = [whole / 2; 4];
            for (old_y, tall) in overlaps(y, height, self.height()) {
                for (old_x, wide) in overlaps(x, width, self.width()) {
                    let channels = self.pixel(old_x, old_y).to_be_bytes();
                    for (sum, channel) in sums.iter_mut().zip(channels) {
                        *sum += u64::from(channel) * wide * tall;
                    }
                }
            }
            u32::from_be_bytes(sums.map(|sum| (sum / whole) as u8))
        })
    }
}

// By hand, so that printing a game doesn't print every pixel of its sprites.
impl fmt::Debug for Sprite {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Sprite({}x{})", self.width(), self.height())
    }
}

/// The old pixels under new pixel `index`, when `old` pixels become `new`, each with the length
/// that it shares. Lengths are in units that make a new pixel `old` long and an old one `new`.
fn overlaps(index: usize, new: usize, old: usize) -> impl Iterator<Item = (usize, u64)> {
    let (from, to) = (index * old, (index + 1) * old);
    let shared = move |i: usize| to.min((i + 1) * new) - from.max(i * new);
    (from / new..to.div_ceil(new)).map(move |i| (i, shared(i) as u64))
}

fn premultiply(&[r, g, b, a]: &[u8; 4]) -> u32 {
    let scale = |channel: u8| ((u32::from(channel) * u32::from(a) + 127) / 255) as u8;
    u32::from_be_bytes([a, scale(r), scale(g), scale(b)])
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

fn check_size(width: usize, height: usize) -> Result<(), String> {
    if width > MAX_SIDE || height > MAX_SIDE {
        return Err(format!(
            "the picture is {width}x{height} pixels; scale it down to {MAX_SIDE} or less each way"
        ));
    }
    Ok(())
}
