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
    /// # let mut canvas = Canvas::new(200, 120);
    /// # canvas.clear(Color::GRAY);
    /// let ball = Sprite::from_png(include_bytes!("../../../../assets/ball.png"));
    /// canvas.draw_sprite(&ball, Rect::new(10.0, 35.0, 50.0, 50.0));
    /// canvas.draw_sprite(&ball, Rect::new(70.0, 20.0, 120.0, 80.0));
    /// # assert_eq!(canvas.pixel(35, 60), ball.pixel(25, 25));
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
    /// # let mut canvas = Canvas::new(200, 120);
    /// # canvas.clear(Color::GRAY);
    /// let sheet = Sprite::from_png(include_bytes!("../../../../assets/hero.png"));
    /// let fox = sheet.part(0, 0, 16, 16);
    /// canvas.draw_pixel_art(&fox, Rect::new(20.0, 76.0, 32.0, 32.0));
    /// canvas.draw_pixel_art(&fox, Rect::new(80.0, 12.0, 96.0, 96.0));
    /// # assert_eq!(canvas.pixel(80 + 6 * 8, 12 + 6 * 8), fox.pixel(8, 8));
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
    /// # let mut canvas = Canvas::new(200, 120);
    /// # canvas.clear(Color::GRAY);
    /// # let sheet = Sprite::from_png(include_bytes!("../../../../assets/hero.png"));
    /// # let fox = sheet.part(0, 0, 16, 16);
    /// let sharp = SpriteStyle { pixel_art: true, ..SpriteStyle::PLAIN };
    /// let turned = SpriteStyle { angle: 30_f64.to_radians(), ..sharp };
    /// let flipped = SpriteStyle { flip_y: true, tint: Color::CYAN, ..sharp };
    /// canvas.draw_sprite_with(&fox, Rect::new(15.0, 20.0, 80.0, 80.0), turned);
    /// canvas.draw_sprite_with(&fox, Rect::new(110.0, 20.0, 80.0, 80.0), flipped);
    /// # assert_eq!(canvas.pixel(150, 57).unwrap().r, 0);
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
