//! Drawing sprites. It works backward: each canvas pixel asks where in the sprite it falls.
//!
//! Pixel art takes the one sprite pixel that is there. A smooth sprite takes a mix of the four
//! round that place, and more of the nearer ones, which is called *bilinear filtering*. This file
//! works out where the sprite lies, and chooses one of the loops in `fast/` to do that.

use crate::camera::Axes;
use crate::fast::{sprite_turned, sprite_upright};
use crate::{Canvas, Color, Rect, Sprite, Vec2};

/// How [`Canvas::draw_sprite_with`] draws. Name what you want, and end with `..SpriteStyle::PLAIN`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SpriteStyle {
    /// How far it is turned clockwise, in radians.
    pub angle: f64,
    /// The place in the world that it turns about. `None` is the middle of its rectangle.
    pub pivot: Option<Vec2>,
    /// Whether left and right change places, before it is turned.
    pub flip_x: bool,
    /// Whether top and bottom change places, before it is turned.
    pub flip_y: bool,
    /// Multiplies every pixel: white changes nothing, red leaves only the red, and alpha fades.
    pub tint: Color,
    /// Whether its pixels are sharp-edged blocks, as in [`Canvas::draw_pixel_art`].
    pub pixel_art: bool,
}

impl SpriteStyle {
    /// Upright, smooth and in its own colours, as [`Canvas::draw_sprite`] draws it.
    pub const PLAIN: SpriteStyle = SpriteStyle {
        angle: 0.0,
        pivot: None,
        flip_x: false,
        flip_y: false,
        tint: Color::WHITE,
        pixel_art: false,
    };
}

impl Canvas {
    /// Draws a sprite, stretched or shrunk smoothly to fill the rectangle `to`.
    ///
    /// At its own size and at a whole-numbered position it is copied pixel for pixel.
    ///
    /// ```
    /// # use common::{Canvas, Color, Rect, Sprite};
    /// let black_and_red = Sprite::from_rgba(2, 1, &[0, 0, 0, 255, 200, 0, 0, 255])?;
    /// let mut canvas = Canvas::new(100, 100);
    /// canvas.draw_sprite(&black_and_red, Rect::new(0.0, 0.0, 21.0, 10.0));
    /// assert_eq!(canvas.pixel(10, 5), Some(Color::rgb(100, 0, 0)));
    /// assert_eq!(canvas.pixel(20, 5), Some(Color::rgb(200, 0, 0)));
    /// # Ok::<(), String>(())
    /// ```
    pub fn draw_sprite(&mut self, sprite: &Sprite, to: Rect) {
        self.draw_sprite_with(sprite, to, SpriteStyle::PLAIN);
    }

    /// Draws a sprite to fill the rectangle `to`, with its pixels as sharp-edged blocks.
    ///
    /// The blocks are all alike when `to` is a whole number of times the sprite's size. Tiles
    /// that share an edge leave no crack between them.
    ///
    /// ```
    /// # use common::{Canvas, Color, Rect, Sprite};
    /// let black_and_red = Sprite::from_rgba(2, 1, &[0, 0, 0, 255, 200, 0, 0, 255])?;
    /// let mut canvas = Canvas::new(100, 100);
    /// canvas.draw_pixel_art(&black_and_red, Rect::new(0.0, 0.0, 20.0, 10.0));
    /// assert_eq!(canvas.pixel(9, 5), Some(Color::BLACK));
    /// assert_eq!(canvas.pixel(10, 5), Some(Color::rgb(200, 0, 0)));
    /// # Ok::<(), String>(())
    /// ```
    pub fn draw_pixel_art(&mut self, sprite: &Sprite, to: Rect) {
        let mut style = SpriteStyle::PLAIN;
        style.pixel_art = true;
        self.draw_sprite_with(sprite, to, style);
    }

    /// Draws a sprite to fill the rectangle `to`, and then flipped, turned or tinted.
    ///
    /// ```
    /// # use common::{Canvas, Color, Rect, Sprite, SpriteStyle};
    /// let plank = Sprite::from_rgba(1, 1, &[255; 4])?;
    /// let (angle, tint) = (90_f64.to_radians(), Color::rgb(255, 0, 0));
    /// let style = SpriteStyle { angle, tint, ..SpriteStyle::PLAIN };
    /// let mut canvas = Canvas::new(100, 100);
    /// canvas.draw_sprite_with(&plank, Rect::new(10.0, 45.0, 80.0, 10.0), style);
    /// assert_eq!(canvas.pixel(50, 15), Some(tint));
    /// assert_eq!(canvas.pixel(15, 50), Some(Color::BLACK));
    /// # Ok::<(), String>(())
    /// ```
    pub fn draw_sprite_with(&mut self, sprite: &Sprite, to: Rect, style: SpriteStyle) {
        let (mut corner, mut turn) = (to.top_left(), Vec2::X);
        if style.angle != 0.0 || style.pivot.is_some_and(|pivot| !pivot.is_finite()) {
            let pivot = style.pivot.unwrap_or(to.center());
            turn = Vec2::from_angle(style.angle);
            corner = pivot + turn.rotate(corner - pivot);
        }
        let Some(axes) = self.axes_at(corner, turn) else {
            return;
        };
        // From here on, lengths are in the canvas's pixels.
        let (size, axes) = (to.size() * axes.zoom, Axes { zoom: 1.0, ..axes });
        if sprite.colors.is_empty() || !(size.is_finite() && size.x > 0.0 && size.y > 0.0) {
            return;
        }
        let picture = match style.pixel_art {
            true => &sprite.picture,
            false => sprite.picture.shrunk_for(size),
        };
        match axes.is_upright() {
            true => sprite_upright::draw(self, picture, axes.origin, size, &style),
            false => sprite_turned::draw(self, picture, axes, size, &style),
        }
    }
}
