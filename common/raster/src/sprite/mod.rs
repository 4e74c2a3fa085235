//! Sprites: pictures with see-through parts.
//!
//! `png` loads one, `picture` keeps it ready for drawing, and `draw` and `stretch` work out where
//! it goes on the canvas.

mod draw;
mod picture;
mod png;
mod stretch;

use std::fmt;
use std::sync::Arc;

use crate::{Canvas, Color};
pub use draw::SpriteStyle;
pub use picture::Picture;
pub use stretch::Stretch;

/// The most pixels that a sprite may have across, and down.
const MAX_SIDE: usize = 8192;

/// A picture to draw on a canvas, with [`Canvas::draw_sprite`], [`Canvas::draw_pixel_art`] or
/// [`Canvas::draw_sprite_with`].
///
/// Cloning a sprite costs next to nothing: the clones share one set of pixels.
#[derive(Clone)]
pub struct Sprite {
    /// The pixels as they were given, row after row.
    colors: Arc<[Color]>,
    picture: Arc<Picture>,
}

impl Sprite {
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
        let color = |&[r, g, b, a]: &[u8; 4]| Color::rgba(r, g, b, a);
        let colors = rgba.as_chunks().0.iter().map(color);
        Ok(Sprite::new(width, height, colors.collect()))
    }

    /// The number of pixels across.
    pub fn width(&self) -> usize {
        self.picture.width
    }

    /// The number of pixels down.
    pub fn height(&self) -> usize {
        self.picture.height
    }

    /// The colour of pixel (`x`, `y`), with its alpha, or `None` if that is outside the sprite.
    ///
    /// ```
    /// # use common::{Color, Sprite};
    /// let level = Sprite::from_rgba(2, 1, &[255, 0, 0, 255, 0, 0, 255, 40])?;
    /// assert_eq!(level.pixel(1, 0), Some(Color::rgba(0, 0, 255, 40)));
    /// assert_eq!(level.pixel(2, 0), None);
    /// # Ok::<(), String>(())
    /// ```
    pub fn pixel(&self, x: i32, y: i32) -> Option<Color> {
        let (x, y) = (usize::try_from(x).ok()?, usize::try_from(y).ok()?);
        (x < self.width() && y < self.height()).then(|| self.colors[y * self.width() + x])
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
        let rows = (y..y + h).flat_map(|row| &self.colors[row * self.width() + x..][..w]);
        Sprite::new(w, h, rows.copied().collect())
    }

    fn new(width: usize, height: usize, colors: Arc<[Color]>) -> Sprite {
        let picture = Arc::new(Picture::of_colors(width, height, &colors));
        Sprite { colors, picture }
    }
}

impl Canvas {
    /// A solid sprite of what is on the canvas now, up to 8192 pixels each way: a background that
    /// is drawn once, say, or a small map of the level.
    ///
    /// ```
    /// # use common::{Canvas, Color};
    /// let mut canvas = Canvas::new(30, 20);
    /// canvas.clear(Color::WHITE);
    /// assert_eq!(canvas.to_sprite().pixel(29, 19), Some(Color::WHITE));
    /// ```
    pub fn to_sprite(&self) -> Sprite {
        let (width, height) = (self.width().min(MAX_SIDE), self.height().min(MAX_SIDE));
        let mut colors = Vec::with_capacity(width * height);
        for y in 0..height {
            let row = &self.pixels()[y * self.width()..][..width];
            colors.extend(row.iter().map(|&pixel| Color::from_pixel(pixel)));
        }
        Sprite::new(width, height, colors.into())
    }
}

// By hand, so that printing a game doesn't print every pixel of its sprites.
impl fmt::Debug for Sprite {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Sprite({}x{})", self.width(), self.height())
    }
}

fn check_size(width: usize, height: usize) -> Result<(), String> {
    if width > MAX_SIDE || height > MAX_SIDE {
        return Err(format!(
            "the picture is {width}x{height} pixels; scale it down to {MAX_SIDE} or less each way"
        ));
    }
    Ok(())
}
