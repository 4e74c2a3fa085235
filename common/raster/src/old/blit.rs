//! Drawing sprites. It works backward: each canvas pixel asks where in the sprite it falls.

use std::ops::Range;

use super::bilinear::draw_smooth;
use super::rect::{Block, is_drawable};
use super::span::{GROUP, Span, middle};
use super::sprite_row::{MARGIN, Run, group_of, lay_row};
use super::{Canvas, Sprite};
use crate::geometry::Rect;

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
        if !has_area(sprite, to) {
            return;
        }
        let sprite = sprite.shrunk_for(to.w, to.h);
        let own_size = to.w == sprite.width() as f64 && to.h == sprite.height() as f64;
        if own_size && to.x.fract() == 0.0 && to.y.fract() == 0.0 {
            draw_nearest(self, sprite, &Block::new(to));
        } else {
            draw_smooth(self, sprite, &Block::new(to));
        }
    }

    /// Draws a sprite to fill the rectangle `to`, with its pixels as sharp-edged blocks.
    ///
    /// The blocks are all alike when `to` is a whole number of times the sprite's size.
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
        if has_area(sprite, to) {
            draw_nearest(self, sprite, &Block::new(to));
        }
    }
}

fn has_area(sprite: &Sprite, to: Rect) -> bool {
    sprite.width() > 0 && sprite.height() > 0 && is_drawable(to)
}

/// Where canvas pixel `index` falls in a sprite `size` pixels long that is stretched over `span`.
#[inline(always)]
pub fn place_in_sprite(index: usize, span: Span, size: usize) -> f64 {
    (middle(index) - span.from) * (f64::from(size as u32) / (span.to - span.from))
}

/// The sprite pixel that canvas pixel `index` falls in.
#[inline(always)]
fn nearest(index: usize, span: Span, size: usize) -> usize {
    (place_in_sprite(index, span, size) as u32 as usize).min(size - 1)
}

/// Gives each canvas pixel the one sprite pixel that it falls in.
#[cfg_attr(not(test), multiversion::multiversion(targets("x86_64+avx2")))]
fn draw_nearest(canvas: &mut Canvas, sprite: &Sprite, to: &Block) {
    let columns = to.across.pixels(canvas.width());
    let rows = to.down.pixels(canvas.height());
    if columns.is_empty() || rows.is_empty() {
        return;
    }
    if to.across.to - to.across.from == sprite.width() as f64 {
        lay_rows(canvas, sprite, to, columns, rows);
    } else {
        lay_stretched_rows(canvas, sprite, to, columns, rows);
    }
}

/// For a sprite at its own width, whose rows can be used as they are.
#[inline(always)]
fn lay_rows(
    canvas: &mut Canvas,
    sprite: &Sprite,
    to: &Block,
    columns: Range<usize>,
    rows: Range<usize>,
) {
    let (count, height) = (columns.len().div_ceil(GROUP), sprite.height());
    let first = MARGIN + nearest(columns.start, to.across, sprite.width());
    let source = |n| Run::new(first + n * GROUP, first + (n + 1) * GROUP);
    for y in rows {
        let row = 1 + nearest(y, to.down, height);
        let groups = &sprite.framed_row(row)[first..].as_chunks().0[..count];
        let pixels = &mut canvas.row(y)[columns.start..];
        lay_row(pixels, sprite.outline(row), count, source, |n| groups[n]);
    }
}

/// For a sprite at any other width.
#[inline(always)]
fn lay_stretched_rows(
    canvas: &mut Canvas,
    sprite: &Sprite,
    to: &Block,
    columns: Range<usize>,
    rows: Range<usize>,
) {
    let (count, width, height) = (
        columns.len().div_ceil(GROUP),
        sprite.width(),
        sprite.height(),
    );
    // Every row takes the same sprite columns, so they are looked up once. The last group is
    // filled up from the margin.
    let mut sources = vec![[MARGIN + width; GROUP]; count];
    for (source, x) in sources.as_flattened_mut().iter_mut().zip(columns.clone()) {
        *source = MARGIN + nearest(x, to.across, width);
    }
    let source = |n: usize| Run::new(sources[n][0], sources[n][GROUP - 1] + 1);
    let mut stretched = vec![[0; GROUP]; count];
    let mut stretched_row = 0;
    for y in rows {
        let row = 1 + nearest(y, to.down, height);
        // An enlarged row is stretched once, and drawn several times.
        if row != stretched_row {
            let pixels = sprite.framed_row(row);
            for (group, sources) in stretched.iter_mut().zip(&sources) {
                *group = group_of(|i| pixels[sources[i]]);
            }
            stretched_row = row;
        }
        let pixels = &mut canvas.row(y)[columns.start..];
        lay_row(pixels, sprite.outline(row), count, source, |n| stretched[n]);
    }
}
