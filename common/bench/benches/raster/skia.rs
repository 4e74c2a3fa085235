//! tiny-skia, with its paths and paints made ahead. It picks its SIMD level when it is compiled.

use std::collections::HashMap;

use common::{Color, Rect, Vec2};
use tiny_skia::{
    FillRule, FilterQuality, IntSize, Paint, Path, PathBuilder, Pattern, Pixmap, SpreadMode,
    Stroke, Transform,
};

use crate::item::{BACKGROUND, Item, Look, Painter, Picture, Scene, letters, line_corners};

/// Outlines and lines are paths to fill, so that stroking them is not timed.
enum Call {
    Path(Path, Paint<'static>, FillRule),
    Rect(tiny_skia::Rect, Paint<'static>, Transform),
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
                Call::Path(path, paint, rule) => {
                    pixmap.fill_path(path, paint, *rule, unmoved, None)
                }
                Call::Rect(rect, paint, turn) => pixmap.fill_rect(*rect, paint, *turn, None),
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
            push_polygon(&mut path, &line_corners(from, to, width));
            color
        }
        Item::Polygon(ref corners, color) => {
            push_polygon(&mut path, corners);
            color
        }
        Item::Loop(ref corners, thick, color) => {
            push_polygon(&mut path, corners);
            let stroke = Stroke {
                width: thick as f32,
                ..Stroke::default()
            };
            let outline = path.finish().and_then(|path| path.stroke(&stroke, 1.0));
            return vec![Call::Path(
                outline.expect("a path"),
                paint(color),
                FillRule::Winding,
            )];
        }
        Item::Ellipse(it, color) => {
            path.push_oval(rect(it));
            color
        }
        Item::Rounded(it, radius, color) => {
            push_rounded(&mut path, it, radius);
            color
        }
        Item::Rect(it, color) => {
            return vec![Call::Rect(rect(it), paint(color), Transform::identity())];
        }
        Item::Sprite(ref picture, to, look) => return vec![images.call(picture, to, look)],
        Item::Text(ref text, top_left, size, color) => {
            let letters = letters(text, top_left, size, color);
            return letters
                .iter()
                .map(|(picture, to)| images.call(picture, *to, Look::default()))
                .collect();
        }
    };
    vec![Call::Path(
        path.finish().expect("a path"),
        paint(color),
        FillRule::EvenOdd,
    )]
}

/// Equal pictures share a pixmap, as they would in a game. A paint borrows it, so it is leaked.
#[derive(Default)]
struct Images(HashMap<Vec<u8>, &'static Pixmap>);

impl Images {
    /// What `draw_pixmap` does, but with the paint made ahead.
    fn call(&mut self, picture: &Picture, to: Rect, look: Look) -> Call {
        let pixmap = *self.0.entry(picture.rgba.clone()).or_insert_with(|| {
            let size = IntSize::from_wh(picture.width as u32, picture.height as u32);
            let pixmap = Pixmap::from_vec(picture.premultiplied(), size.expect("a size"));
            Box::leak(Box::new(pixmap.expect("four bytes a pixel")))
        });
        let is_sharp = picture.is_sharp(to, look);
        let quality = if is_sharp {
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
        let middle = to.center();
        let shader = Pattern::new(pixmap.as_ref(), SpreadMode::Pad, quality, 1.0, transform);
        Call::Rect(
            rect(to),
            Paint {
                shader,
                anti_alias: !is_sharp,
                ..Paint::default()
            },
            Transform::from_rotate_at(
                look.angle.to_degrees() as f32,
                middle.x as f32,
                middle.y as f32,
            ),
        )
    }
}

fn push_polygon(path: &mut PathBuilder, corners: &[Vec2]) {
    path.move_to(corners[0].x as f32, corners[0].y as f32);
    for corner in &corners[1..] {
        path.line_to(corner.x as f32, corner.y as f32);
    }
    path.close();
}

/// tiny-skia has no rounded rectangle. Each corner is the usual cubic curve for a quarter circle.
fn push_rounded(path: &mut PathBuilder, rect: Rect, radius: f64) {
    let core = rect.grown(-radius);
    path.move_to(core.left() as f32, rect.top() as f32);
    for out in [-Vec2::Y, Vec2::X, Vec2::Y, -Vec2::X] {
        let center = core.center() + (out + out.perp()) * core.size() / 2.0;
        let [a, b, c, d] = [(1.0, 0.0), (1.0, 0.5523), (0.5523, 1.0), (0.0, 1.0)]
            .map(|(x, y)| center + out.rotate(Vec2::new(x, y)) * radius)
            .map(|point| (point.x as f32, point.y as f32));
        path.line_to(a.0, a.1);
        path.cubic_to(b.0, b.1, c.0, c.1, d.0, d.1);
    }
    path.close();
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
