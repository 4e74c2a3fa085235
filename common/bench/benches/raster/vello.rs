//! vello_cpu: one thread, its best SIMD level, its 8-bit pipeline, and everything reused.

use std::collections::HashMap;
use std::sync::Arc;

use common::{Color, Rect, Vec2};
use vello_cpu::color::{AlphaColor, Srgb};
use vello_cpu::kurbo::{self, Affine, BezPath, Circle, Ellipse, Join, Shape, Stroke};
use vello_cpu::peniko::{ImageQuality, ImageSampler};
use vello_cpu::{
    Image, ImageSource, Level, Pixmap, RasterizerSettings, RenderContext, RenderMode,
    RenderSettings, Resources, TargetInit,
};

use crate::item::{BACKGROUND, Item, Look, Painter, Picture, Scene, letters, line_corners};

/// How far a curve may stray, in pixels: what vello_cpu's own examples use.
const TOLERANCE: f64 = 0.1;

/// Outlines and lines are paths to fill, so that stroking them is not timed.
enum Call {
    Path(BezPath, AlphaColor<Srgb>),
    Rect(kurbo::Rect, AlphaColor<Srgb>),
    /// With the transforms of its picture, and of the whole.
    Image(kurbo::Rect, Image, Affine, Affine),
}

pub struct Vello {
    context: RenderContext,
    resources: Resources,
    pixmap: Pixmap,
    calls: Vec<Call>,
}

impl Vello {
    pub fn new(scene: &Scene) -> Vello {
        let (width, height) = (scene.width as u16, scene.height as u16);
        let settings = RenderSettings {
            level: Level::new(),
            num_threads: 0,
        };
        let mut images = Images::default();
        let calls = scene.items.iter().flat_map(|item| calls(item, &mut images));
        Vello {
            context: RenderContext::new_with(width, height, settings),
            resources: Resources::new(),
            pixmap: Pixmap::new(width, height),
            calls: calls.collect(),
        }
    }
}

impl Painter for Vello {
    fn draw(&mut self) {
        let context = &mut self.context;
        context.reset();
        for call in &self.calls {
            match call {
                Call::Path(path, color) => {
                    context.set_paint(*color);
                    context.fill_path(path);
                }
                Call::Rect(rect, color) => {
                    context.set_paint(*color);
                    context.fill_rect(rect);
                }
                Call::Image(rect, image, transform, turn) => {
                    context.set_transform(*turn);
                    context.set_paint(image.clone());
                    context.set_paint_transform(*transform);
                    context.fill_rect(rect);
                    context.reset_transform();
                }
            }
        }
        context.flush();
        let settings = RasterizerSettings {
            render_mode: RenderMode::OptimizeSpeed,
            target_init: TargetInit::Clear(color(BACKGROUND)),
            ..RasterizerSettings::default()
        };
        context.render_with(&mut self.pixmap, &mut self.resources, settings);
    }

    fn picture(&self) -> Vec<[u8; 3]> {
        self.pixmap
            .data()
            .iter()
            .map(|it| [it.r, it.g, it.b])
            .collect()
    }
}

fn calls(item: &Item, images: &mut Images) -> Vec<Call> {
    let circle = |at: Vec2, radius| Circle::new((at.x, at.y), radius).to_path(TOLERANCE);
    let path = |path, paint| vec![Call::Path(path, color(paint))];
    let holed =
        |outer: BezPath, hole: BezPath| outer.into_iter().chain(hole.reverse_subpaths()).collect();
    match *item {
        Item::Circle(at, radius, paint) => path(circle(at, radius), paint),
        Item::Ring(at, radius, thick, paint) => {
            path(holed(circle(at, radius), circle(at, radius - thick)), paint)
        }
        Item::Rect(it, paint) => vec![Call::Rect(rect(it), color(paint))],
        Item::Frame(it, thick, paint) => {
            let [outer, hole] = [it, it.grown(-thick)].map(|it| rect(it).to_path(TOLERANCE));
            path(holed(outer, hole), paint)
        }
        Item::Line(from, to, width, paint) => path(polygon(&line_corners(from, to, width)), paint),
        Item::Polygon(ref corners, paint) => path(polygon(corners), paint),
        Item::Loop(ref corners, thick, paint) => {
            let stroke = Stroke::new(thick).with_join(Join::Miter);
            path(
                kurbo::stroke(polygon(corners), &stroke, &Default::default(), TOLERANCE),
                paint,
            )
        }
        Item::Ellipse(it, paint) => path(Ellipse::from_rect(rect(it)).to_path(TOLERANCE), paint),
        Item::Rounded(it, radius, paint) => {
            path(rect(it).to_rounded_rect(radius).to_path(TOLERANCE), paint)
        }
        Item::Sprite(ref picture, to, look) => vec![images.call(picture, to, look)],
        Item::Text(ref text, top_left, size, paint) => {
            let letters = letters(text, top_left, size, paint);
            letters
                .iter()
                .map(|(picture, to)| images.call(picture, *to, Look::default()))
                .collect()
        }
    }
}

/// Equal pictures share a pixmap, as they would in a game.
#[derive(Default)]
struct Images(HashMap<Vec<u8>, Arc<Pixmap>>);

impl Images {
    fn call(&mut self, picture: &Picture, to: Rect, look: Look) -> Call {
        let pixmap = self.0.entry(picture.rgba.clone()).or_insert_with(|| {
            let mut pixmap = Pixmap::new(picture.width as u16, picture.height as u16);
            pixmap
                .data_as_u8_slice_mut()
                .copy_from_slice(&picture.premultiplied());
            Arc::new(pixmap)
        });
        let quality = if picture.is_sharp(to, look) {
            ImageQuality::Low
        } else {
            ImageQuality::Medium
        };
        let image = Image {
            image: ImageSource::Pixmap(pixmap.clone()),
            sampler: ImageSampler::new().with_quality(quality),
        };
        let scale =
            Affine::scale_non_uniform(to.w / picture.width as f64, to.h / picture.height as f64);
        let turn = Affine::rotate_about(look.angle, rect(to).center());
        Call::Image(
            rect(to),
            image,
            Affine::translate((to.x, to.y)) * scale,
            turn,
        )
    }
}

fn polygon(corners: &[Vec2]) -> BezPath {
    let mut path = BezPath::new();
    path.move_to((corners[0].x, corners[0].y));
    for corner in &corners[1..] {
        path.line_to((corner.x, corner.y));
    }
    path.close_path();
    path
}

fn rect(rect: Rect) -> kurbo::Rect {
    kurbo::Rect::new(rect.left(), rect.top(), rect.right(), rect.bottom())
}

fn color(color: Color) -> AlphaColor<Srgb> {
    AlphaColor::from_rgba8(color.r, color.g, color.b, color.a)
}
