//! Turned sprites. A row of the canvas crosses the picture on a slant, so each pixel looks up its
//! own place.

use fearless_simd::prelude::*;

use super::area::Area;
use super::sprite_mix::{Channels, counting, doubled, lay_row, share, whole};
use super::sprite_upright::MIDDLE;
use super::with_simd;
use crate::sprite::{Placement, picture::Picture};
use crate::{Canvas, SpriteStyle, Vec2};

/// How far past its edges pixel art reaches, so that no rounding opens a crack between tiles.
const REACH: f64 = 1e-7;

/// How many pixels are looked up before any is mixed. Each step then runs without waiting.
const BATCH: usize = 512;

/// A number that changes evenly over the canvas, such as the distance from an edge.
#[derive(Clone, Copy)]
struct Slope {
    start: f32,
    per_column: f32,
    per_row: f32,
}

impl Slope {
    fn new(start: f64, way: Vec2) -> Slope {
        Slope {
            start: start.clamp(-1e30, 1e30) as f32,
            per_column: way.x as f32,
            per_row: way.y as f32,
        }
    }

    #[inline(always)]
    fn at<S: Simd>(self, x: S::f32s, y: f32) -> S::f32s {
        x * self.per_column + (self.start + y * self.per_row)
    }
}

/// What a pixel needs to know along one of the sprite's two axes.
#[derive(Clone, Copy)]
struct Axis {
    /// Its place in the picture, in 256ths of a pixel, and the furthest that there is.
    place: Slope,
    last: f32,
    /// How far its far side is past the sprite's near edge, and the other way round.
    past_edges: [Slope; 2],
    /// The columns between the two edges in row 0, and how far they move with each row.
    columns: [f64; 2],
    slant: f64,
}

impl Axis {
    /// The slopes count from the pixel `corner`.
    fn new(
        axis: usize,
        corner: Vec2,
        picture: &Picture,
        at: &Placement,
        style: SpriteStyle,
    ) -> Axis {
        let way = [at.axes.turn, at.axes.turn.perp()][axis];
        let (length, count) = (at.size[axis], picture.size()[axis]);
        // With the same number both ways, the middles would still lie on a diagonal edge.
        let along = way.dot(corner - at.axes.origin + Vec2::new(MIDDLE, 0.500_000_7));
        // The nudge keeps pixel art's blocks even, when their edges lie on the middles of pixels.
        let (reach, nudge, shift) = match style.pixel_art {
            true => (REACH, way.element_sum() / 1000.0, 0.0),
            false => (0.5, 0.0, 0.5 - 128.0),
        };
        let scale = (count / length).min(1e9) * 256.0;
        let place = match [style.flip_x, style.flip_y][axis] {
            true => Slope::new((length - along - nudge) * scale + shift, way * -scale),
            false => Slope::new((along + nudge) * scale + shift, way * scale),
        };
        // An edge that is level meets a row very far away.
        let run = 1.0 / way.x.abs().max(1e-20).copysign(way.x);
        let [near, far] = [-reach, length + reach].map(|edge| (edge - along) * run);
        Axis {
            place,
            last: (count as f32 - 1.0) * 256.0,
            past_edges: [
                Slope::new(along + 0.5, way),
                Slope::new(length - along + 0.5, -way),
            ],
            columns: [near.min(far), near.max(far)],
            slant: -way.y * run,
        }
    }

    #[inline(always)]
    fn places<S: Simd>(self, x: S::f32s, y: f32) -> S::u32s {
        whole::<S>(self.place.at::<S>(x, y).max(0.0).min(self.last))
    }

    /// How much of each pixel is between the two edges, if the pixel were turned with them.
    #[inline(always)]
    fn coverage<S: Simd>(self, x: S::f32s, y: f32) -> S::f32s {
        let [near, far] = self.past_edges;
        (near.at::<S>(x, y).min(1.0) + far.at::<S>(x, y).min(1.0) - 1.0).max(0.0)
    }
}

/// Draws a picture at any angle. If it is smooth, it must have been shrunk for its place.
pub fn draw(canvas: &mut Canvas, picture: &Picture, place: &Placement, style: SpriteStyle) {
    let [from, to] = place.box_round();
    if let Some(area) = canvas.clip.touched_by(from - 0.25, to + 0.25) {
        // An f32 is exact enough only near by. The sprite's own corner is the same under any clip.
        let corner = from.floor().max(Vec2::splat(-2048.0));
        let axes = [Axis::new(0, corner, picture, place, style), Axis::new(1, corner, picture, place, style)];
        with_simd!(canvas.level, simd => paint(simd, canvas, area, picture, corner, axes, style));
    }
}

#[inline(always)]
fn paint<S: Simd>(
    simd: S,
    canvas: &mut Canvas,
    area: Area,
    picture: &Picture,
    corner: Vec2,
    [across, down]: [Axis; 2],
    style: SpriteStyle,
) {
    let (lanes, width, tint) = (
        S::u32s::LEN,
        canvas.width(),
        Channels::of_tint(simd, style.tint),
    );
    let (mut batch, mut weights) = (vec![0; BATCH + area.width() + lanes], vec![0; BATCH + area.width() + lanes]);
    let (mut runs, mut count) = (Vec::with_capacity(area.height()), 0);
    for row in area.top..area.bottom {
        // First, the index in the picture of each pixel of the row, and how to mix it.
        let y = row as f64 - corner.y;
        let (mut from, mut to) = (area.left as f64 - corner.x, area.right as f64 - corner.x);
        for axis in [across, down] {
            let (near, far) = (axis.columns[0] + y * axis.slant, axis.columns[1] + y * axis.slant);
            (from, to) = (if near > from { near } else { from }, if far < to { far } else { to });
        }
        let (from, length) = (from.ceil(), (to.ceil() - from.ceil()) as u32 as usize);
        if length > 0 {
            runs.push((row * width + (from + corner.x) as u32 as usize, count, length));
        }
        let (mut x, y) = (counting(simd) + from as f32, y as f32);
        let end = count + length.next_multiple_of(lanes);
        for (indices, weights) in batch[count..end].chunks_exact_mut(lanes).zip(weights[count..end].chunks_exact_mut(lanes)) {
            let (u, v) = (across.places::<S>(x, y), down.places::<S>(x, y));
            ((v >> 8) * picture.width as u32 + (u >> 8)).store_slice(indices);
            if !style.pixel_art {
                let covered = across.coverage::<S>(x, y) * down.coverage::<S>(x, y);
                let covered = whole::<S>(covered * 256.0 + 0.5);
                ((covered << 16) | ((v & 0xFF) << 8) | (u & 0xFF)).store_slice(weights);
            }
            x += lanes as f32;
        }
        count += length;
        if count < BATCH && row + 1 < area.bottom {
            continue;
        }
        // Then each index gives way to its colour.
        if style.pixel_art {
            let source = &picture.pixels[..];
            for pixel in &mut batch[..count] {
                *pixel = source[*pixel as usize];
            }
        } else {
            let (pairs, end) = (picture.pairs(), count.next_multiple_of(lanes));
            batch[count..end].fill(0);
            for (group, weights) in batch[..end].chunks_exact_mut(lanes).zip(weights.chunks_exact(lanes)) {
                bilinear::<S>(pairs, group, S::u32s::from_slice(simd, weights)).store_slice(group);
            }
        }
        for (at, start, length) in runs.drain(..) {
            lay_row(simd, &batch[start..], tint, &mut canvas.pixels[at..], length);
        }
        count = 0;
    }
}

/// Mixes the squares of four at these `indices` of [`Picture::pairs`].
#[inline(always)]
fn bilinear<S: Simd>(pairs: &[[u32; 2]], indices: &[u32], weights: S::u32s) -> S::u32s {
    let (mut squares, per_vector) = ([weights; 4], S::u32s::LEN / 4);
    for (lane, &index) in indices.iter().enumerate() {
        let square = &mut squares[lane / per_vector].as_mut_slice()[lane % per_vector * 4..][..4];
        square.copy_from_slice(pairs[index as usize..index as usize + 2].as_flattened());
    }
    let (uppers, lowers) = squares[0].deinterleave(squares[1]);
    let (more_uppers, more_lowers) = squares[2].deinterleave(squares[3]);
    let (upper_left, upper_right) = uppers.deinterleave(more_uppers);
    let (lower_left, lower_right) = lowers.deinterleave(more_lowers);
    let [upper, lower] = share::<S>(doubled::<S>(weights >> 16), doubled::<S>((weights >> 8) & 0xFF));
    let past = doubled::<S>(weights & 0xFF);
    let (upper, lower) = (share::<S>(upper, past), share::<S>(lower, past));
    Channels::<S>::mix([
        (Channels::of(upper_left), upper[0]),
        (Channels::of(upper_right), upper[1]),
        (Channels::of(lower_left), lower[0]),
        (Channels::of(lower_right), lower[1]),
    ]).pixels()
}
