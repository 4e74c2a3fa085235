//! What a scene is made of, in terms that all three rasterizers can be given.

use std::rc::Rc;

use common::{Canvas, Color, Rect, TextSize, Vec2};

pub const BACKGROUND: Color = Color::rgb(24, 28, 40);

/// One frame: a clear, and then the items.
pub struct Scene {
    pub name: String,
    pub kind: Kind,
    pub width: usize,
    pub height: usize,
    pub items: Vec<Item>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Counts toward the geometric mean.
    Game,
    /// Is also compared with a plain fill of as many pixels.
    Large,
    Other,
}

/// One drawing call, with its arguments.
pub enum Item {
    Circle(Vec2, f64, Color),
    Ring(Vec2, f64, f64, Color),
    Rect(Rect, Color),
    Frame(Rect, f64, Color),
    Line(Vec2, Vec2, f64, Color),
    Polygon(Vec<Vec2>, Color),
    /// The outline of a polygon.
    Loop(Vec<Vec2>, f64, Color),
    Ellipse(Rect, Color),
    Rounded(Rect, f64, Color),
    Sprite(Rc<Picture>, Rect, Look),
    Text(String, Vec2, TextSize, Color),
}

/// How a sprite is drawn. It turns about its middle.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Look {
    pub angle: f64,
    pub pixel_art: bool,
}

/// Four bytes a pixel, not premultiplied.
pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub rgba: Vec<u8>,
}

impl Picture {
    /// A shaded ball with a soft rim and clear corners.
    pub fn ball(side: usize) -> Rc<Picture> {
        let radius = side as f64 / 2.0;
        let pixel = |i: usize| {
            let (x, y) = (i % side, i / side);
            let distance = (Vec2::new(x as f64, y as f64) + 0.5 - radius).length();
            let alpha = ((radius - distance) / 2.0).clamp(0.0, 1.0) * 255.0;
            [x * 255 / side, y * 255 / side, 160, alpha as usize].map(|channel| channel as u8)
        };
        let rgba = (0..side * side).flat_map(pixel).collect();
        let (width, height) = (side, side);
        Rc::new(Picture {
            width,
            height,
            rgba,
        })
    }

    /// The same colours, with nothing showing through.
    pub fn tile(side: usize) -> Rc<Picture> {
        let mut rgba = Picture::ball(side).rgba.clone();
        rgba.iter_mut()
            .skip(3)
            .step_by(4)
            .for_each(|alpha| *alpha = 255);
        let (width, height) = (side, side);
        Rc::new(Picture {
            width,
            height,
            rgba,
        })
    }

    /// Whether it needs no filter: it is pixel art, or is copied pixel for pixel.
    pub fn is_sharp(&self, to: Rect, look: Look) -> bool {
        let is_own_size = to.size() == Vec2::new(self.width as f64, self.height as f64);
        look.pixel_art
            || (is_own_size && look.angle == 0.0 && to.top_left() == to.top_left().floor())
    }

    pub fn premultiplied(&self) -> Vec<u8> {
        let scale = |channel: u8, a: u8| ((u32::from(channel) * u32::from(a) + 127) / 255) as u8;
        let pixel = |&[r, g, b, a]: &[u8; 4]| [scale(r, a), scale(g, a), scale(b, a), a];
        self.rgba.as_chunks().0.iter().flat_map(pixel).collect()
    }
}

/// A line of text as the peers get it: each letter a ready-coloured picture, trimmed to its ink
/// and copied to a whole pixel. That is a glyph cache that never misses and needs no layout.
pub fn letters(text: &str, top_left: Vec2, size: TextSize, color: Color) -> Vec<(Picture, Rect)> {
    let cell = size.measure("m");
    let letter = |(index, letter): (usize, char)| {
        let mut canvas = Canvas::new(cell.x as usize, cell.y as usize);
        canvas.draw_text(&letter.to_string(), Vec2::ZERO, size, Color::WHITE);
        let (stride, pixels) = (canvas.width(), canvas.pixels());
        let ink = || (0..pixels.len()).filter(|&i| pixels[i] != 0);
        let (left, right) = (
            ink().map(|i| i % stride).min()?,
            ink().map(|i| i % stride).max()?,
        );
        let (top, bottom) = (ink().min()? / stride, ink().max()? / stride);
        let (width, height) = (right + 1 - left, bottom + 1 - top);
        let pixel = |i: usize| {
            let covered = pixels[(top + i / width) * stride + left + i % width] & 0xFF;
            let alpha = covered * u32::from(color.a) / 255;
            [color.r, color.g, color.b, alpha as u8]
        };
        let rgba = (0..width * height).flat_map(pixel).collect();
        let corner = top_left + Vec2::new(index as f64 * cell.x + left as f64, top as f64);
        let to = Rect::new(corner.x, corner.y, width as f64, height as f64);
        Some((
            Picture {
                width,
                height,
                rgba,
            },
            to,
        ))
    };
    text.chars().enumerate().filter_map(letter).collect()
}

pub fn line_corners(from: Vec2, to: Vec2, width: f64) -> [Vec2; 4] {
    let side = (to - from).normalize().perp() * width / 2.0;
    [from + side, to + side, to - side, from - side]
}

/// Something that can draw one scene again and again. Making it is not timed.
pub trait Painter {
    fn draw(&mut self);

    /// The red, green and blue of every pixel of the last frame.
    fn picture(&self) -> Vec<[u8; 3]>;
}
