//! The shape that the book has its reader add. Only the rasterizer itself can add one, so this is
//! a second copy of the rasterizer, with the book's file in it.

#![allow(dead_code, unused_imports, reason = "one shape uses little of it")]

#[path = "../src"]
mod library {
    pub mod camera;
    pub mod canvas;
    pub mod color;
    pub mod fast;
    pub mod fault;
    pub mod geometry;
    pub mod shapes;
    pub mod sprite;
    pub mod text;
}

#[path = "../../../book/figures"]
mod book {
    use crate::{Color, Rect, Vec2, shapes::*};

    mod crescent;

    /// Keeps the book's `fill_crescent` apart from the one that a reader has added to the library.
    pub struct Canvas(pub crate::Canvas);

    impl Canvas {
        fn paint(&mut self, shape: &impl Shape, origin: Vec2, turn: Vec2, color: Color) {
            self.0.paint(shape, origin, turn, color);
        }
    }
}

use library::*;
use {camera::*, canvas::*, color::*, geometry::*, sprite::*, text::*};

#[test]
fn the_books_crescent_is_a_disc_less_a_lens_under_any_camera() {
    let (radius, thickness) = (40.0_f64, 22.5);
    let lens = 2.0 * radius * radius * (thickness / (2.0 * radius)).acos()
        - thickness / 2.0 * (4.0 * radius * radius - thickness * thickness).sqrt();
    let area = std::f64::consts::PI * radius * radius - lens;

    for (angle, zoom) in [(0.0, 1.0), (0.7, 2.0), (-2.0, 0.5)] {
        let center = Vec2::new(300.0, 150.0);
        let mut camera = Camera::looking_at(center, Vec2::splat(200.0));
        (camera.angle, camera.zoom) = (angle, zoom);
        let mut canvas = Canvas::new(200, 200);
        canvas.set_camera(camera);
        let mut readers = book::Canvas(canvas);
        readers.fill_crescent(center, radius, thickness, Color::WHITE);
        let canvas = readers.0;

        let ink: f64 = canvas.pixels().iter().map(|&p| f64::from(p as u8)).sum();
        let share = ink / 255.0 / (area * zoom * zoom);
        assert!((share - 1.0).abs() < 0.01, "{share} at {camera:?}");
        for (x, color) in [(-30.0, Color::WHITE), (30.0, Color::BLACK)] {
            let place = camera.to_screen(center + Vec2::new(x, 0.0));
            assert_eq!(canvas.pixel(place.x as i32, place.y as i32), Some(color));
        }
    }
}
