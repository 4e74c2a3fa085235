//! Sprites, against the same sums done the slow way, one pixel at a time.
//!
//! Drawing has short cuts for invisible and solid runs, for each range of scales, and for groups
//! at the canvas's edges. These pictures, sizes and places reach all of them.

use crate::{Canvas, Color, Rect, Sprite, Vec2};
use rand::RngExt;

use super::{Rng, drawn, point, seeded};

const BACKGROUND: [u8; 3] = [40, 130, 220];

struct Picture {
    width: usize,
    height: usize,
    pixels: Vec<[u8; 4]>,
}

impl Picture {
    /// Random colours, in runs that are invisible, solid or in between. Some fill several rows.
    fn random(rng: &mut Rng) -> Picture {
        let (width, height) = (rng.random_range(1..50), rng.random_range(1..14));
        let mut pixels = Vec::new();
        while pixels.len() < width * height {
            let alpha = [0, 255, 255, rng.random()][rng.random_range(0..4)];
            let longest = [4, 30, 200][rng.random_range(0..3)];
            for _ in 0..rng.random_range(1..longest) {
                pixels.push([rng.random(), rng.random(), rng.random(), alpha]);
            }
        }
        pixels.truncate(width * height);
        Picture {
            width,
            height,
            pixels,
        }
    }

    fn size(&self) -> Vec2 {
        Vec2::new(self.width as f64, self.height as f64)
    }

    fn sprite(&self) -> Sprite {
        Sprite::from_rgba(self.width, self.height, self.pixels.as_flattened()).unwrap()
    }

    /// How far the pixel at `place`, or the nearest one, moves a channel of the background.
    fn change(&self, place: Vec2, channel: usize) -> f64 {
        let place = place.clamp(Vec2::ZERO, self.size() - 1.0);
        let pixel = self.pixels[place.y as usize * self.width + place.x as usize].map(f64::from);
        (pixel[channel] - f64::from(BACKGROUND[channel])) * pixel[3] / 255.0
    }
}

/// Draws random pictures, and compares every channel of every pixel with `change`, which is given
/// the picture, its rectangle, the pixel's middle and the channel.
fn compare(
    draw: fn(&mut Canvas, &Sprite, Rect),
    smallest_scale: f64,
    tolerance: f64,
    change: fn(&Picture, Rect, Vec2, usize) -> f64,
) {
    for seed in 0..600 {
        let mut rng = seeded(seed);
        let picture = Picture::random(&mut rng);
        let scale = match seed % 4 {
            0 => Vec2::ONE,
            1 => point(&mut rng, smallest_scale, 5.0),
            _ => point(&mut rng, smallest_scale, 1.5),
        };
        let corner = point(&mut rng, -9.0, 12.0);
        let corner = if seed % 8 == 0 {
            corner.floor()
        } else {
            corner
        };
        let size = picture.size() * scale;
        let to = Rect::new(corner.x, corner.y, size.x, size.y);
        let width = rng.random_range(1..60);
        let canvas = drawn(width, 22, |canvas| {
            canvas.clear(Color::rgb(BACKGROUND[0], BACKGROUND[1], BACKGROUND[2]));
            draw(canvas, &picture.sprite(), to);
        });
        for (i, pixel) in canvas.pixels().iter().enumerate() {
            let middle = Vec2::new((i % width) as f64, (i / width) as f64) + 0.5;
            let [spare, channels @ ..] = pixel.to_be_bytes();
            assert_eq!(spare, 0, "seed {seed} at {middle}");
            for (channel, found) in channels.into_iter().enumerate() {
                let moved = f64::from(found) - f64::from(BACKGROUND[channel]);
                let error = moved - change(&picture, to, middle, channel);
                assert!(error.abs() <= tolerance, "seed {seed} at {middle}: {error}");
            }
        }
    }
}

#[test]
fn pixel_art_takes_the_pixel_that_each_middle_falls_in() {
    // Three roundings of a half each: premultiplying, the weight, and dimming the background.
    compare(
        Canvas::draw_pixel_art,
        0.1,
        1.5,
        |picture, to, middle, channel| {
            let place = (middle - to.top_left()) / to.size() * picture.size();
            if to.contains(middle) {
                picture.change(place, channel)
            } else {
                0.0
            }
        },
    );
}

#[test]
fn a_smooth_sprite_mixes_the_four_pixels_round_each_middle() {
    // Each of the two mixes rounds its weights, its colour and its alpha as well. At half size or
    // less, the picture would be averaged first.
    compare(
        Canvas::draw_sprite,
        0.501,
        4.0,
        |picture, to, middle, channel| {
            let place = (middle - to.top_left()) / to.size() * picture.size() - 0.5;
            let (first, past) = (place.floor(), place - place.floor());
            let at = |x, y| picture.change(first + Vec2::new(x, y), channel);
            let row = |y| at(0.0, y) * (1.0 - past.x) + at(1.0, y) * past.x;
            let end = (middle + 0.5).min(to.top_left() + to.size());
            let covered = (end - (middle - 0.5).max(to.top_left())).max(Vec2::ZERO);
            (row(0.0) * (1.0 - past.y) + row(1.0) * past.y) * covered.x * covered.y
        },
    );
}
