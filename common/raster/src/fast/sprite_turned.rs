//! Turned sprites. A row of the canvas crosses the picture on a slant, so each pixel looks up its
//! own place.

use fearless_simd::{f64x8, i32x16, prelude::*};

use super::area::{Area, MIDDLE};
use super::blend::doubled;
use super::sprite_mix::*;
use super::with_simd;
use crate::camera::Axes;
use crate::sprite::{Picture, Stretch};
use crate::{Canvas, Rect, SpriteStyle, Vec2};

/// How far past its edges pixel art reaches, so that no rounding opens a crack between tiles.
const REACH: f64 = 1e-7;

/// One of the sprite's two axes. Distances along it count from a pixel called the *corner*, since
/// an `f32` is exact enough only near by.
#[derive(Clone, Copy)]
struct Axis {
    way: Vec2,
    /// Between these lie the middles of the pixels that it paints.
    edges: [f64; 2],
    /// A pixel's place in the picture is `x * scale[0] + y * scale[1] + shift`, up to `last`.
    scale: [f32; 2],
    shift: f32,
    last: f32,
}

impl Axis {
    fn new(way: Vec2, stretch: Stretch, pixel_art: bool) -> Axis {
        // Pixel art counts in whole pixels, with a nudge that keeps its blocks even when their
        // edges lie on the middles of pixels. A smooth sprite counts in 256ths.
        let (unit, shift, reach) = match pixel_art {
            true => (1.0, way.element_sum() * stretch.scale / 1000.0, REACH),
            false => (256.0, FROM_MIDDLE, 0.5),
        };
        let scale = stretch.scale * unit;
        Axis {
            way,
            edges: [stretch.from - reach, stretch.to + reach],
            scale: [(way.x * scale) as f32, (way.y * scale) as f32],
            shift: (shift - stretch.start * scale) as f32,
            last: (stretch.last * unit) as f32,
        }
    }

    /// The first column between the edges, and the first past them, for each row `y`.
    #[inline(always)]
    fn columns<S: Simd>(self, y: f64x8<S>) -> [f64x8<S>; 2] {
        // An edge that is level meets a row very far away.
        let run = 1.0 / self.way.x.abs().max(1e-20).copysign(self.way.x);
        let near = (y * -self.way.y + self.edges[0]) * run;
        let far = (y * -self.way.y + self.edges[1]) * run;
        [near.min(far).ceil(), near.max(far).ceil()]
    }

    #[inline(always)]
    fn place<S: Simd>(self, x: S::f32s, y: f32) -> S::u32s {
        let place = x * self.scale[0] + (y * self.scale[1] + self.shift);
        whole::<S>(place.max(0.0).min(self.last))
    }

    /// How much of each pixel is between the edges, if it is taken to be turned with them.
    #[inline(always)]
    fn coverage<S: Simd>(self, x: S::f32s, y: f32) -> S::f32s {
        let along = x * self.way.x as f32 + y * self.way.y as f32;
        let [near, far] = self.edges;
        ((along - near as f32).min(1.0) - (along - (far - 1.0) as f32).max(0.0)).max(0.0)
    }
}

/// Draws a picture at any angle. If it is smooth, it must have been shrunk for its `size`.
pub fn draw(canvas: &mut Canvas, picture: &Picture, axes: Axes, size: Vec2, style: &SpriteStyle) {
    let [from, to] = axes.box_round(Rect::new(0.0, 0.0, size.x, size.y));
    if let Some(area) = canvas.clip.touched_by(from - 0.25, to + 0.25) {
        // The sprite's own, so that a clip changes no rounding.
        let corner = from.map(f64::floor).max(Vec2::splat(-2048.0));
        // With the same number both ways, the middles would still lie on a diagonal edge.
        let origin = axes.origin - corner - Vec2::new(MIDDLE, 0.500_000_7);
        let (x, y) = (axes.turn, axes.turn.perp());
        let across = Stretch::new(x.dot(origin), size.x, picture.width, style.flip_x);
        let down = Stretch::new(y.dot(origin), size.y, picture.height, style.flip_y);
        let axes = [
            Axis::new(x, across, style.pixel_art),
            Axis::new(y, down, style.pixel_art),
        ];
        with_simd!(canvas.level, simd => paint(simd, canvas, area, picture, corner, axes, style));
    }
}

/// The pixels of eight rows are put end to end in a *batch*. Each step then runs through all of
/// them, with full vectors and without waiting for the step before.
#[inline(always)]
fn paint<S: Simd>(
    simd: S,
    canvas: &mut Canvas,
    area: Area,
    picture: &Picture,
    corner: Vec2,
    [across, down]: [Axis; 2],
    style: &SpriteStyle,
) {
    let (lanes, width, stride) = (S::u32s::LEN, canvas.width(), picture.stride() as u32);
    let room = 8 * area.width() + lanes;
    let mut buffer = vec![0; 2 * room];
    let (batch, weights) = buffer.split_at_mut(room);
    let (left, right) = (area.left as f64 - corner.x, area.right as f64 - corner.x);
    for top in (area.top..area.bottom).step_by(8) {
        let first_y = top as f64 - corner.y;
        let y = f64x8::from_fn(simd, |row| row as f64) + first_y;
        let ([a, b], [c, d]) = (across.columns(y), down.columns(y));
        let from = a.max(c).max(left).min(right);
        let spans: i32x16<S> = from.narrow(b.min(d).min(right).max(from) - from).to_int();
        let (starts, lengths) = spans.as_slice().split_at(8);
        let lengths = &lengths[..8.min(area.bottom - top)];

        // Each pixel is first an index in the picture...
        let mut count = 0;
        for (row, (&start, &length)) in (0..).zip(starts.iter().zip(lengths)) {
            let y = first_y as f32 + row as f32;
            let mut x = counting(simd, start);
            let end = count + (length as usize).next_multiple_of(lanes);
            let groups = batch[count..end].chunks_exact_mut(lanes);
            if style.pixel_art {
                for group in groups {
                    let (u, v) = (across.place::<S>(x, y), down.place::<S>(x, y));
                    (v * stride + u).store_slice(group);
                    x += lanes as f32;
                }
            } else {
                for (group, weights) in groups.zip(weights[count..end].chunks_exact_mut(lanes)) {
                    let (u, v) = (across.place::<S>(x, y), down.place::<S>(x, y));
                    ((v >> 8) * stride + (u >> 8)).store_slice(group);
                    let covered = across.coverage::<S>(x, y) * down.coverage::<S>(x, y);
                    let covered = whole::<S>(covered * 256.0 + 0.5);
                    ((covered << 16) | ((v & 0xFF) << 8) | (u & 0xFF)).store_slice(weights);
                    x += lanes as f32;
                }
            }
            count += length as usize;
        }
        batch[count..count + lanes].fill(0);
        let used = &mut batch[..count.next_multiple_of(lanes)];
        // ...and then a colour.
        let groups = used.chunks_exact_mut(lanes);
        if style.pixel_art {
            let source = &picture.pixels[..];
            groups.for_each(|group| look_up(source, group));
        } else {
            let pairs = &picture.pairs.get_or_init(|| pairs(picture))[..];
            for (group, weights) in groups.zip(weights.chunks_exact(lanes)) {
                bilinear::<S>(pairs, group, load(simd, weights)).store_slice(group);
            }
        }
        tint_all(simd, used, style.tint);
        let mut paint = &batch[..];
        for (y, (&start, &length)) in (top..).zip(starts.iter().zip(lengths)) {
            let pixels = &mut canvas.pixels[y * width + (start + corner.x as i32) as usize..];
            lay_row(simd, paint, pixels, length as usize, false);
            paint = &paint[length as usize..];
        }
    }
}

/// Each pixel with the one below it, so that a square of four lies together in memory.
fn pairs(picture: &Picture) -> Vec<[u32; 2]> {
    let pairs = std::iter::zip(&picture.pixels, &picture.pixels[picture.stride()..]);
    pairs.map(|(&upper, &lower)| [upper, lower]).collect()
}

/// Mixes the squares of four at these `indices` of `pairs`. The `weights` have each pixel's
/// coverage, and under that a byte for how far down it is in its square, and one for how far across.
#[inline(always)]
fn bilinear<S: Simd>(pairs: &[[u32; 2]], indices: &[u32], weights: S::u32s) -> S::u32s {
    assert!(pairs.len() >= 2);
    let (mut squares, per_vector) = ([weights; 4], S::u32s::LEN / 4);
    for (lane, &index) in indices.iter().enumerate() {
        let square = &mut squares[lane / per_vector].as_mut_slice()[lane % per_vector * 4..][..4];
        let index = (index as usize).min(pairs.len() - 2);
        square.copy_from_slice(pairs[index..index + 2].as_flattened());
    }
    let (uppers, lowers) = squares[0].deinterleave(squares[1]);
    let (more_uppers, more_lowers) = squares[2].deinterleave(squares[3]);
    let (upper_left, upper_right) = uppers.deinterleave(more_uppers);
    let (lower_left, lower_right) = lowers.deinterleave(more_lowers);
    let [upper, lower] = share::<S>(doubled::<S>(weights >> 16), weights >> 8);
    let (upper, lower) = (share::<S>(upper, weights), share::<S>(lower, weights));
    let mut mix = Channels::<S>::sum(Channels::of(upper_left), Channels::of(upper_right), upper);
    let rest = Channels::<S>::sum(Channels::of(lower_left), Channels::of(lower_right), lower);
    mix.blue_red += rest.blue_red;
    mix.green_alpha += rest.green_alpha;
    mix.rounded(128).pixels()
}
