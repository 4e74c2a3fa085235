//! The canvas: a picture kept as one array of pixels, row after row.

use std::fmt;

use super::Color;
use super::blend::{blend, weight};
use super::span::GROUP;

/// A picture to draw on.
///
/// (0, 0) is the top left corner, and y points down. Pixel (x, y) is the little square from x to
/// x + 1 and from y to y + 1, so its middle is at (x + 0.5, y + 0.5).
///
/// Shapes may lie anywhere, also between pixels or off the canvas. A pixel that a shape covers
/// only partly gets that part of its colour, which makes edges smooth. A call draws nothing if a
/// size is zero or negative, or if any number is NaN or infinite.
///
/// ```
/// # use common::{Canvas, Color, Vec2};
/// let mut canvas = Canvas::new(600, 600);
/// canvas.clear(Color::WHITE);
/// canvas.fill_circle(Vec2::new(300.0, 300.0), 25.0, Color::BLACK);
/// assert_eq!(canvas.pixel(300, 300), Some(Color::BLACK));
/// assert_eq!(canvas.pixel(10, 10), Some(Color::WHITE));
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Canvas {
    width: usize,
    height: usize,
    /// With `GROUP` spare pixels after the last row, so that a group may start at any pixel.
    pixels: Box<[u32]>,
}

impl Canvas {
    /// A black canvas, `width` pixels across and `height` down. Each pixel takes 4 bytes.
    pub fn new(width: usize, height: usize) -> Canvas {
        let count = width.saturating_mul(height);
        Canvas {
            width,
            height,
            pixels: vec![0; count.saturating_add(GROUP)].into_boxed_slice(),
        }
    }

    /// The number of pixels in a row.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// Every pixel, as `0x00RRGGBB`. Pixel (x, y) is at index `y * width + x`.
    pub fn pixels(&self) -> &[u32] {
        &self.pixels[..self.width * self.height]
    }

    /// Every pixel, to change as you like. Pixel (x, y) is at index `y * width + x`.
    ///
    /// ```
    /// # use common::{Canvas, Color};
    /// let mut canvas = Canvas::new(10, 10);
    /// canvas.pixels_mut()[2 * 10 + 7] = Color::WHITE.to_pixel();
    /// assert_eq!(canvas.pixel(7, 2), Some(Color::WHITE));
    /// ```
    pub fn pixels_mut(&mut self) -> &mut [u32] {
        &mut self.pixels[..self.width * self.height]
    }

    /// Sets every pixel to `color`. Nothing of the old picture is left, whatever the alpha.
    ///
    /// ```
    /// # use common::{Canvas, Color};
    /// let mut canvas = Canvas::new(2, 2);
    /// canvas.clear(Color::rgb(0, 0, 255));
    /// assert_eq!(canvas.pixels(), [0x0000_00FF; 4]);
    /// ```
    pub fn clear(&mut self, color: Color) {
        self.pixels_mut().fill(color.to_pixel());
    }

    /// Paints one pixel, if it is on the canvas. The old colour shows through as alpha allows.
    ///
    /// ```
    /// # use common::{Canvas, Color};
    /// let mut canvas = Canvas::new(10, 10);
    /// canvas.set_pixel(3, 4, Color::WHITE.with_alpha(100));
    /// assert_eq!(canvas.pixel(3, 4), Some(Color::rgb(100, 100, 100)));
    /// ```
    pub fn set_pixel(&mut self, x: i32, y: i32, color: Color) {
        if let Some(index) = self.index(x, y) {
            self.pixels[index] = blend(self.pixels[index], color.to_pixel(), weight(color.a));
        }
    }

    /// The colour of pixel (`x`, `y`), or `None` if that is off the canvas.
    pub fn pixel(&self, x: i32, y: i32) -> Option<Color> {
        let index = self.index(x, y)?;
        Some(Color::from_pixel(self.pixels[index]))
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        let (x, y) = (usize::try_from(x).ok()?, usize::try_from(y).ok()?);
        (x < self.width && y < self.height).then(|| y * self.width + x)
    }

    #[inline(always)]
    pub(super) fn row(&mut self, y: usize) -> &mut [u32] {
        &mut self.pixels[y * self.width..][..self.width]
    }

    #[inline(always)]
    pub(super) fn pixels_and_spares(&mut self) -> &mut [u32] {
        &mut self.pixels
    }
}

// By hand, so that printing a canvas doesn't print every pixel.
impl fmt::Debug for Canvas {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Canvas({}x{})", self.width, self.height)
    }
}
