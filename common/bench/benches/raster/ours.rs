//! The course's rasterizer, through its public calls, and a plain fill to compare it with.

use std::collections::HashMap;
use std::hint::black_box;
use std::rc::Rc;

use common::{Canvas, Color, Sprite, SpriteStyle};

use crate::item::{BACKGROUND, Item, Look, Painter, Scene};

pub struct Ours<'a> {
    canvas: Canvas,
    items: &'a [Item],
    /// One for each item that is a sprite. Those of one picture share their pixels.
    sprites: Vec<Option<Sprite>>,
}

impl Ours<'_> {
    pub fn new(scene: &Scene) -> Ours<'_> {
        let mut made = HashMap::new();
        let sprite = |item: &Item| {
            let Item::Sprite(it, ..) = item else {
                return None;
            };
            let make = || Sprite::from_rgba(it.width, it.height, &it.rgba).ok();
            made.entry(Rc::as_ptr(it)).or_insert_with(make).clone()
        };
        Ours {
            canvas: Canvas::new(scene.width, scene.height),
            items: &scene.items,
            sprites: scene.items.iter().map(sprite).collect(),
        }
    }
}

impl Painter for Ours<'_> {
    fn draw(&mut self) {
        self.canvas.clear(BACKGROUND);
        for (item, sprite) in self.items.iter().zip(&self.sprites) {
            draw(&mut self.canvas, item, sprite.as_ref());
        }
    }

    fn picture(&self) -> Vec<[u8; 3]> {
        let colors = self.canvas.pixels().iter().copied().map(Color::from_pixel);
        colors.map(|color| [color.r, color.g, color.b]).collect()
    }
}

fn draw(canvas: &mut Canvas, item: &Item, sprite: Option<&Sprite>) {
    match *item {
        Item::Circle(center, radius, color) => canvas.fill_circle(center, radius, color),
        Item::Ring(center, radius, thick, color) => {
            canvas.outline_circle(center, radius, thick, color)
        }
        Item::Rect(rect, color) => canvas.fill_rect(rect, color),
        Item::Frame(rect, thick, color) => canvas.outline_rect(rect, thick, color),
        Item::Line(from, to, width, color) => canvas.draw_line(from, to, width, color),
        Item::Polygon(ref corners, color) => canvas.fill_polygon(corners, color),
        Item::Loop(ref corners, thick, color) => canvas.outline_polygon(corners, thick, color),
        Item::Ellipse(rect, color) => canvas.fill_ellipse(rect, color),
        Item::Rounded(rect, radius, color) => canvas.fill_rounded_rect(rect, radius, color),
        Item::Sprite(_, to, Look { angle, pixel_art }) => {
            let style = SpriteStyle {
                angle,
                pixel_art,
                ..SpriteStyle::PLAIN
            };
            canvas.draw_sprite_with(sprite.expect("the scene's picture"), to, style)
        }
        Item::Text(ref text, top_left, size, color) => {
            canvas.draw_text(text, top_left, size, color)
        }
    }
}

/// A frame of `slice::fill` alone: the whole canvas, then each row of each item, unblended.
pub fn plain_fill(scene: &Scene) -> impl FnMut() {
    let mut pixels = vec![0_u32; scene.width * scene.height];
    let mut runs = Vec::new();
    for item in &scene.items {
        let mut canvas = Canvas::new(scene.width, scene.height);
        draw(&mut canvas, item, None);
        for (y, row) in canvas.pixels().chunks(scene.width).enumerate() {
            if let Some(first) = row.iter().position(|&pixel| pixel != 0) {
                let start = y * scene.width + first;
                runs.push(start..start + row.iter().filter(|&&pixel| pixel != 0).count());
            }
        }
    }
    move || {
        let pixel = black_box(BACKGROUND.to_pixel());
        pixels.fill(pixel);
        for run in &runs {
            pixels[run.clone()].fill(pixel + 1);
        }
        black_box(&mut pixels);
    }
}
