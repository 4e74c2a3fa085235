//! The canvas: a picture kept as one array of pixels, row after row.

use std::fmt;

use fearless_simd::Level;

use crate::camera::Axes;
use crate::fast::area::Area;
use crate::{Camera, Color, Rect, Vec2};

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
#[derive(Clone)]
pub struct Canvas {
    width: usize,
    height: usize,
    /// With three spare rows and 64 pixels after the last, for the painting loops to overhang into.
    pub(crate) pixels: Box<[u32]>,
    /// The pixels that may be painted.
    pub(crate) clip: Area,
    camera: Camera,
    /// The last one that was set in this frame. The overlay looks through it.
    last_camera: Camera,
    /// The camera's, kept because a sine takes longer than a small shape.
    world: Axes,
    /// Which vectors the processor has.
    pub(crate) level: Level,
}

impl Canvas {
    /// A black canvas, `width` pixels across and `height` down. Each pixel takes 4 bytes.
    pub fn new(width: usize, height: usize) -> Canvas {
        let count = width.saturating_mul(height.saturating_add(3));
        Canvas {
            width,
            height,
            pixels: vec![0; count.saturating_add(64)].into_boxed_slice(),
            clip: Area::of_size(width, height),
            camera: Camera::NONE,
            last_camera: Camera::NONE,
            world: Camera::NONE.axes(),
            level: Level::new(),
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
    /// # let mut canvas = Canvas::new(20, 12);
    /// // The picture is of 20 by 12 pixels.
    /// for (index, pixel) in canvas.pixels_mut().iter_mut().enumerate() {
    ///     let (x, y) = (index % 20, index / 20);
    ///     *pixel = Color::rgb(13 * x as u8, 20 * y as u8, 160).to_pixel();
    /// }
    /// # assert_eq!(canvas.pixel(7, 2), Some(Color::rgb(91, 40, 160)));
    /// ```
    pub fn pixels_mut(&mut self) -> &mut [u32] {
        &mut self.pixels[..self.width * self.height]
    }

    /// Sets every pixel to `color`. Nothing of the old picture is left, whatever the alpha
    /// or the clip.
    ///
    /// ```
    /// # use common::{Canvas, Color};
    /// # let mut canvas = Canvas::new(200, 120);
    /// canvas.clear(Color::rgb(40, 90, 160));
    /// # assert_eq!(canvas.pixels(), [0x0028_5AA0; 200 * 120]);
    /// ```
    pub fn clear(&mut self, color: Color) {
        self.pixels_mut().fill(color.to_pixel());
    }

    /// Paints one pixel of the canvas, if it is inside the clip; the camera plays no part. The old
    /// colour shows through as alpha allows.
    ///
    /// ```
    /// # use common::{Canvas, Color};
    /// # let mut canvas = Canvas::new(20, 12);
    /// // The picture is of 20 by 12 pixels.
    /// canvas.set_pixel(3, 4, Color::WHITE);
    /// canvas.set_pixel(10, 4, Color::WHITE.with_alpha(100));
    /// # assert_eq!(canvas.pixel(10, 4), Some(Color::rgb(100, 100, 100)));
    /// ```
    pub fn set_pixel(&mut self, x: i32, y: i32, color: Color) {
        if let Some(index) = self.index(x, y, self.clip) {
            self.pixels[index] = color.over(Color::from_pixel(self.pixels[index])).to_pixel();
        }
    }

    /// The colour of pixel (`x`, `y`), or `None` if that is off the canvas.
    pub fn pixel(&self, x: i32, y: i32) -> Option<Color> {
        let index = self.index(x, y, Area::of_size(self.width, self.height))?;
        Some(Color::from_pixel(self.pixels[index]))
    }

    /// From now on, draws the world as `camera` sees it. Each frame begins with no camera.
    ///
    /// ```
    /// # use common::{Camera, Canvas, Color, Rect, Vec2};
    /// # let mut canvas = Canvas::new(200, 120);
    /// let player = Vec2::new(5000.0, 70.0);
    /// let camera = Camera::looking_at(player, Vec2::new(200.0, 120.0));
    /// canvas.set_camera(Camera { angle: 0.2, ..camera });
    /// canvas.fill_rect(Rect::new(4800.0, 85.0, 400.0, 10.0), Color::GREEN);
    /// canvas.fill_circle(player, 15.0, Color::WHITE);
    /// # assert_eq!(canvas.pixel(100, 60), Some(Color::WHITE));
    /// ```
    pub fn set_camera(&mut self, camera: Camera) {
        (self.camera, self.last_camera, self.world) = (camera, camera, camera.axes());
    }

    /// From now on, draws in the canvas's own pixels again: for a score, say, that stays put.
    ///
    /// ```
    /// # use common::{Camera, Canvas, Color, TextSize, Vec2};
    /// # let mut canvas = Canvas::new(200, 120);
    /// canvas.set_camera(Camera { zoom: 3.0, angle: 0.3, ..Camera::NONE });
    /// canvas.draw_text("World", Vec2::new(15.0, 0.0), TextSize::Medium, Color::GREEN);
    /// canvas.reset_camera();
    /// canvas.draw_text("Score: 7", Vec2::new(5.0, 95.0), TextSize::Medium, Color::WHITE);
    /// ```
    pub fn reset_camera(&mut self) {
        (self.camera, self.world) = (Camera::NONE, Camera::NONE.axes());
    }

    /// From now on, paints only the pixels whose middles are in `rect`, which is in the canvas's
    /// own pixels, whatever the camera. Each frame begins with no clip.
    ///
    /// ```
    /// # use common::{Canvas, Color, Rect, Vec2};
    /// # let mut canvas = Canvas::new(200, 120);
    /// canvas.set_clip(Rect::new(0.0, 0.0, 110.0, 120.0));
    /// canvas.fill_circle(Vec2::new(100.0, 60.0), 45.0, Color::ORANGE);
    /// # assert_eq!(canvas.pixel(109, 60), Some(Color::ORANGE));
    /// # assert_eq!(canvas.pixel(110, 60), Some(Color::BLACK));
    /// ```
    pub fn set_clip(&mut self, rect: Rect) {
        self.reset_clip();
        let inside = self.clip.centered_in(rect.top_left(), rect.bottom_right());
        self.clip = inside.unwrap_or(Area::of_size(0, 0));
    }

    /// From now on, paints anywhere on the canvas again.
    ///
    /// ```
    /// # use common::{Canvas, Color, Rect, Vec2};
    /// # let mut canvas = Canvas::new(200, 120);
    /// let center = Vec2::new(100.0, 60.0);
    /// canvas.set_clip(Rect::new(0.0, 0.0, 110.0, 120.0));
    /// canvas.fill_circle(center, 45.0, Color::ORANGE);
    /// canvas.reset_clip();
    /// canvas.outline_circle(center, 45.0, 3.0, Color::WHITE);
    /// # assert_eq!(canvas.pixel(143, 60), Some(Color::WHITE));
    /// ```
    pub fn reset_clip(&mut self) {
        self.clip = Area::of_size(self.width, self.height);
    }

    pub(crate) fn zoom(&self) -> f64 {
        self.camera.zoom
    }

    /// The axes of something at `origin` in the world, whose x axis has the direction `turn`.
    /// There are none if it, or the camera, is nowhere.
    pub(crate) fn axes_at(&self, origin: Vec2, turn: Vec2) -> Option<Axes> {
        let axes = Axes {
            origin: self.world.to_canvas(origin - self.camera.target),
            turn: self.world.turn.rotate(turn),
            zoom: self.world.zoom,
        };
        (axes.origin.is_finite() && axes.turn.is_finite() && axes.zoom > 0.0).then_some(axes)
    }

    /// For the runner: resets the camera and the clip, and gives the last camera that was set.
    #[doc(hidden)]
    pub fn end_frame(&mut self) -> Camera {
        self.reset_camera();
        self.reset_clip();
        std::mem::replace(&mut self.last_camera, Camera::NONE)
    }

    /// A copy of this canvas for each kind of vector that the processor has.
    #[cfg(test)]
    pub(crate) fn at_every_level(&self) -> Vec<Canvas> {
        let at = |level| Canvas {
            level,
            ..self.clone()
        };
        crate::fast::levels().into_iter().map(at).collect()
    }

    fn index(&self, x: i32, y: i32, area: Area) -> Option<usize> {
        let (x, y) = (usize::try_from(x).ok()?, usize::try_from(y).ok()?);
        let is_inside =
            (area.left..area.right).contains(&x) && (area.top..area.bottom).contains(&y);
        is_inside.then(|| y * self.width + x)
    }
}

// Two canvases are equal if their pictures are.
impl PartialEq for Canvas {
    fn eq(&self, other: &Canvas) -> bool {
        (self.width, self.height, self.pixels()) == (other.width, other.height, other.pixels())
    }
}

impl Eq for Canvas {}

// By hand, so that printing a canvas doesn't print every pixel.
impl fmt::Debug for Canvas {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Canvas({}x{})", self.width, self.height)
    }
}
