//! tiny-skia, with its paths and paints made ahead. It picks its SIMD level when it is compiled.

use std::collections::HashMap;

use common::{Color, Rect, Vec2};
use tiny_skia::{
    FillRule, FilterQuality, IntSize, Paint, Path, PathBuilder, Pattern, Pixmap, SpreadMode,
    Transform,
};

use crate::item::{BACKGROUND, Item, Painter, Picture, Scene, letters};

/// Outlines and lines are paths to fill, so that stroking them is not timed.
enum Call {
    Path(Path, Paint<'static>),
    Rect(tiny_skia::Rect, Paint<'static>),
}

pub struct Skia {
    pixmap: Pixmap,
    calls: Vec<Call>,
}

impl Skia {
    pub fn new(scene: &Scene) -> Skia {
        let mut images = Images::default();
        let calls = scene.items.iter().flat_map(|item| calls(item, &mut images));
        Skia {
            pixmap: Pixmap::new(scene.width as u32, scene.height as u32).expect("a size"),
            calls: calls.collect(),
        }
    }
}

impl Painter for Skia {
    fn draw(&mut self) {
        let (pixmap, unmoved) = (&mut self.pixmap, Transform::identity());
        pixmap.fill(color(BACKGROUND));
        for call in &self.calls {
            match call {
                Call::Path(path, paint) => {
                    pixmap.fill_path(path, paint, FillRule::EvenOdd, unmoved, None)
                }
                Call::Rect(rect, paint) => pixmap.fill_rect(*rect, paint, unmoved, None),
            }
        }
    }

    fn picture(&self) -> Vec<[u8; 3]> {
        self.pixmap
            .pixels()
            .iter()
            .map(|it| [it.red(), it.green(), it.blue()])
            .collect()
    }
}

fn calls(item: &Item, images: &mut Images) -> Vec<Call> {
    let mut path = PathBuilder::new();
    let mut circle =
        |at: Vec2, radius: f64| path.push_circle(at.x as f32, at.y as f32, radius as f32);
    let color = match *item {
        Item::Circle(at, radius, color) => {
            circle(at, radius);
            color
        }
        Item::Ring(at, radius, thick, color) => {
            circle(at, radius);
            circle(at, radius - thick);
            color
        }
        Item::Frame(it, thick, color) => {
            path.push_rect(rect(it));
            path.push_rect(rect(it.grown(-thick)));
            color
        }
        Item::Line(from, to, width, color) => {
            let side = (to - from).normalize().perp() * width / 2.0;
            path.move_to((from + side).x as f32, (from + side).y as f32);
            for corner in [to + side, to - side, from - side] {
                path.line_to(corner.x as f32, corner.y as f32);
            }
            path.close();
            color
        }
        Item::Rect(it, color) => return vec![Call::Rect(rect(it), paint(color))],
        Item::Sprite(ref picture, to) => return vec![images.call(picture, to)],
        Item::Text(ref text, top_left, size, color) => {
            let letters = letters(text, top_left, size, color);
            return letters
                .iter()
                .map(|(picture, to)| images.call(picture, *to))
                .collect();
        }
    };
    vec![Call::Path(path.finish().expect("a path"), paint(color))]
}

/// Equal pictures share a pixmap, as they would in a game. A paint borrows it, so it is leaked.
#[derive(Default)]
struct Images(HashMap<Vec<u8>, &'static Pixmap>);

impl Images {
    /// What `draw_pixmap` does, but with the paint made ahead.
    fn call(&mut self, picture: &Picture, to: Rect) -> Call {
        let pixmap = *self.0.entry(picture.rgba.clone()).or_insert_with(|| {
            let size = IntSize::from_wh(picture.width as u32, picture.height as u32);
            let pixmap = Pixmap::from_vec(picture.premultiplied(), size.expect("a size"));
            Box::leak(Box::new(pixmap.expect("four bytes a pixel")))
        });
        let copied = picture.is_copied_to(to);
        let quality = if copied {
            FilterQuality::Nearest
        } else {
            FilterQuality::Bilinear
        };
        let (wider, taller) = (to.w / picture.width as f64, to.h / picture.height as f64);
        let transform = Transform::from_row(
            wider as f32,
            0.0,
            0.0,
            taller as f32,
            to.x as f32,
            to.y as f32,
        );
        let shader = Pattern::new(pixmap.as_ref(), SpreadMode::Pad, quality, 1.0, transform);
        Call::Rect(
            rect(to),
            Paint {
                shader,
                anti_alias: !copied,
                ..Paint::default()
            },
        )
    }
}

fn rect(rect: Rect) -> tiny_skia::Rect {
    let [x, y, w, h] = [rect.x, rect.y, rect.w, rect.h].map(|number| number as f32);
    tiny_skia::Rect::from_xywh(x, y, w, h).expect("a rectangle")
}

fn paint(with: Color) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(color(with));
    paint
}

fn color(color: Color) -> tiny_skia::Color {
    tiny_skia::Color::from_rgba8(color.r, color.g, color.b, color.a)
}
