//! Drawing sprites. It works backward: each canvas pixel asks where in the sprite it falls.

use std::ops::Range;

use super::blend::{FULL, mix, over, share};
use super::rect::{Block, is_drawable};
use super::span::{Span, middle};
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
        let block = Block::new(to);
        let columns = block.across.grown(0.5).pixels(self.width());
        let rows = block.down.grown(0.5).pixels(self.height());
        if !has_area(sprite, to) || columns.is_empty() || rows.is_empty() {
            return;
        }
        let sprite = sprite.shrunk_for(to.w, to.h);
        let own_size = to.w == sprite.width() as f64 && to.h == sprite.height() as f64;
        if own_size && to.x.fract() == 0.0 && to.y.fract() == 0.0 {
            draw_nearest(self, sprite, &block);
        } else {
            draw_smooth(self, sprite, &block, columns, rows);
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
fn place_in_sprite(index: usize, span: Span, size: usize) -> f64 {
    (middle(index) - span.from) * (size as f64 / (span.to - span.from))
}

/// The sprite pixel that canvas pixel `index` falls in.
#[inline(always)]
fn nearest(index: usize, span: Span, size: usize) -> usize {
    (place_in_sprite(index, span, size) as usize).min(size - 1)
}

/// Gives each canvas pixel the one sprite pixel that it falls in.
#[cfg_attr(not(test), multiversion::multiversion(targets("x86_64+avx2")))]
fn draw_nearest(canvas: &mut Canvas, sprite: &Sprite, to: &Block) {
    let columns = to.across.pixels(canvas.width());
    let unstretched = to.across.to - to.across.from == sprite.width() as f64;
    // Every row takes the same sprite columns, so they are looked up once.
    let source_of = |x| nearest(x, to.across, sprite.width());
    let sources: Vec<usize> = columns.clone().map(source_of).collect();
    let Some(&first) = sources.first() else {
        return;
    };
    for y in to.down.pixels(canvas.height()) {
        let source = sprite.row(nearest(y, to.down, sprite.height()));
        let pixels = &mut canvas.row(y)[columns.clone()];
        if unstretched {
            lay_over(pixels, &source[first..]);
        } else {
            for (pixel, &x) in pixels.iter_mut().zip(&sources) {
                *pixel = over(*pixel, source[x]);
            }
        }
    }
}

/// The two neighbouring sprite pixels that a canvas pixel falls between, along one axis.
struct Neighbors {
    first: usize,
    second: usize,
    first_weight: u32,
    second_weight: u32,
}

impl Neighbors {
    #[inline(always)]
    fn of(index: usize, span: Span, size: usize) -> Neighbors {
        // Less a half, to count from the middle of the sprite's first pixel.
        let place = place_in_sprite(index, span, size) - 0.5;
        let first = (place as usize).min(size - 1);
        // A canvas pixel that the sprite's edge runs through gets only its share.
        let covered = share(FULL, span.coverage(middle(index)) as f32);
        let second_weight = share(covered, (place - first as f64) as f32);
        Neighbors {
            first,
            second: (first + 1).min(size - 1),
            first_weight: covered - second_weight,
            second_weight,
        }
    }
}

/// Gives each canvas pixel a mix of the four sprite pixels round it: two rows are mixed into one,
/// and then neighbours in that row. This is called bilinear filtering.
#[cfg_attr(not(test), multiversion::multiversion(targets("x86_64+avx2")))]
fn draw_smooth(
    canvas: &mut Canvas,
    sprite: &Sprite,
    to: &Block,
    columns: Range<usize>,
    rows: Range<usize>,
) {
    let neighbors_of = |x| Neighbors::of(x, to.across, sprite.width());
    let across: Vec<Neighbors> = columns.clone().map(neighbors_of).collect();
    let visible = across[0].first..across[across.len() - 1].second + 1;
    let mut mixed = vec![0; visible.len()];
    let mut stretched = vec![0; columns.len()];
    for y in rows {
        let down = Neighbors::of(y, to.down, sprite.height());
        let upper = &sprite.row(down.first)[visible.clone()];
        let lower = &sprite.row(down.second)[visible.clone()];
        for ((pixel, &upper), &lower) in mixed.iter_mut().zip(upper).zip(lower) {
            *pixel = mix(upper, down.first_weight, lower, down.second_weight);
        }
        for (pixel, from) in stretched.iter_mut().zip(&across) {
            let left = mixed[from.first - visible.start];
            let right = mixed[from.second - visible.start];
            *pixel = mix(left, from.first_weight, right, from.second_weight);
        }
        lay_over(&mut canvas.row(y)[columns.clone()], &stretched);
    }
}

#[inline(always)]
fn lay_over(pixels: &mut [u32], source: &[u32]) {
    for (pixel, &source) in pixels.iter_mut().zip(source) {
        *pixel = over(*pixel, source);
    }
}
