//! The painter, which paints any [`Shape`].
//!
//! It cuts the shape's box into *cells* of 8 by 4 pixels, and asks for the distance at the middle
//! of each. A cell that is far outside is skipped, and one far inside is filled. Only for the rest,
//! along the rim, does it ask for the coverage of each pixel. It asks for many at a time, because
//! a processor is quickest at a short loop whose rounds need not wait for each other.

use fearless_simd::{f32x16, i32x16, prelude::*};

use super::area::Area;
use super::brush::Brush;
use super::probe::{Grid, Probe, Sixteen};
use super::with_simd;
use crate::camera::Axes;
use crate::shapes::Shape;
use crate::{Canvas, Color, Rect, Vec2};

/// From the middle of a cell to its corners, in pixels, and a little over.
const CELL_REACH: f64 = 4.5;
/// An `f32` places an edge this far from a shape's origin to within a thousandth of a pixel.
const NEAR: f64 = 16_384.0;
/// A curve whose radius is this many pixels can pass for straight within one.
const GENTLE: f64 = 2.0;
const MOST_SAMPLES: f64 = 8.0;
/// How many cells the shape is asked about at once.
const BATCH: usize = 64;

/// Room to work in, which a canvas keeps from one shape to the next.
#[derive(Clone)]
pub struct Scratch {
    /// The first column and row of cells that are waiting to be painted: in the area, and the grid.
    corners: [[u32; 2]; BATCH],
    cells: [[f32; 2]; BATCH],
    answers: [[Sixteen; 2]; BATCH],
}

impl Scratch {
    pub fn new() -> Box<Scratch> {
        Box::new(Scratch {
            corners: [[0; 2]; BATCH],
            cells: [[0.0; 2]; BATCH],
            answers: [Default::default(); BATCH],
        })
    }
}

struct Job<'a> {
    shape: &'a dyn Probe,
    grid: Grid,
    area: Area,
    /// The area's first column and row, in the grid.
    start: [f32; 2],
    /// How many smaller pixels stand in for one, each way.
    samples: usize,
    /// Where the shape's straight part is, in the area.
    straight: Option<[Vec2; 2]>,
}

#[inline(always)]
pub fn paint(canvas: &mut Canvas, shape: &impl Shape, axes: Axes, color: Color) {
    let bounds = shape.bounds();
    let [from, to] = axes.box_round(bounds);
    let is_visible = bounds.size().min_element() * axes.zoom > 1e-4;
    let Some(area) = canvas.clip.touched_by(from, to).filter(|_| is_visible) else {
        return;
    };
    let reach = (axes.origin - from).max(to - axes.origin).max_element();
    let is_vast = !(reach < NEAR && (1e-3..1e3).contains(&axes.zoom));
    let origin_pixel = match is_vast {
        true => Vec2::ZERO,
        false => (axes.origin + 2.0 * NEAR).map(|x| f64::from(x as i32)) - 2.0 * NEAR,
    };
    let curve = shape.tightest_curve() * axes.zoom;
    let samples = if curve < GENTLE {
        (GENTLE / curve + 1.0).min(MOST_SAMPLES) as u8
    } else {
        1
    };
    let corner = area.corners().0;
    let in_area = |rect: Rect| axes.box_round(rect).map(|place| place - corner);
    let start = corner - origin_pixel;
    let job = Job {
        shape,
        grid: Grid {
            middle: axes.to_own(origin_pixel + 0.5),
            step: axes.pixel_step(),
            size: 1.0 / axes.zoom,
            sample: 1.0 / f64::from(samples),
            is_vast,
            level: canvas.level,
        },
        area,
        start: [start.x as f32, start.y as f32],
        samples: samples.into(),
        straight: shape
            .straight_part()
            .filter(|_| axes.is_upright())
            .map(in_area),
    };
    do_job(canvas, &job, color);
}

fn do_job(canvas: &mut Canvas, job: &Job, color: Color) {
    let (width, pixels, scratch) = (canvas.width(), &mut canvas.pixels, &mut *canvas.scratch);
    with_simd!(job.grid.level, simd => {
        let mut brush = Brush::new(simd, pixels, width, job.area, color);
        if !job.paint_in_slices(simd, &mut brush, scratch) {
            job.paint_in_tiles(simd, &mut brush, scratch);
        }
    });
}

impl Job<'_> {
    /// A *tile* is 64 cells, a bit each. It is only as wide as is needed, and so as tall as can be.
    #[inline(always)]
    fn paint_in_tiles<S: Simd>(&self, simd: S, brush: &mut Brush<S>, scratch: &mut Scratch) {
        let (width, height) = (self.area.width() as u32, self.area.height() as u32);
        let shift = width
            .div_ceil(8)
            .min(64)
            .next_power_of_two()
            .trailing_zeros();
        let across = 1 << shift;
        let mut tile = [0, 0];
        while tile[1] < height {
            let count = ((height - tile[1]).div_ceil(4) << shift).min(64);
            let corner = |cell: u32| {
                [
                    tile[0] + (cell & (across - 1)) * 8,
                    tile[1] + (cell >> shift) * 4,
                ]
            };
            let (mut rim, mut solid) = match width <= 16 && height <= 16 {
                true => (u64::MAX >> (64 - count), 0),
                false => self.sort_cells(simd, tile, shift, count, scratch),
            };
            while solid != 0 {
                let cell = solid.trailing_zeros();
                let run = (solid >> cell)
                    .trailing_ones()
                    .min(across - (cell & (across - 1)));
                let [column, row] = corner(cell);
                brush.fill(column as usize, row as usize, run as usize * 8, 4);
                solid &= !(u64::MAX >> (64 - run) << cell);
            }
            while rim != 0 {
                let mut count = 0;
                while rim != 0 && count < BATCH {
                    scratch.corners[count] = corner(rim.trailing_zeros());
                    (rim, count) = (rim & (rim - 1), count + 1);
                }
                self.ask(simd, count, scratch);
                for (&[column, row], answer) in
                    scratch.corners[..count].iter().zip(&scratch.answers)
                {
                    for (row, block) in [(row, &answer[0]), (row + 2, &answer[1])] {
                        let coverage = f32x16::from_slice(simd, &block.0);
                        let weights =
                            brush.weights(column as i32 as f32, row as i32 as f32, coverage);
                        brush.paint_block(column as usize, row as usize, weights);
                    }
                }
            }
            tile = match tile[0] + across * 8 {
                next if next < width => [next, tile[1]],
                _ => [0, tile[1] + (256 >> shift)],
            };
        }
    }

    /// Which of a tile's first `count` cells are on the rim, and which are solid.
    #[inline(always)]
    fn sort_cells<S: Simd>(
        &self,
        simd: S,
        tile: [u32; 2],
        shift: u32,
        count: u32,
        scratch: &mut Scratch,
    ) -> (u64, u64) {
        let places = &mut scratch.answers[..count.div_ceil(16) as usize];
        let (width, height) = (self.area.width() as i32, self.area.height() as i32);
        let (mut shows, mut fits) = (0, 0);
        for (index, [columns, rows]) in places.iter_mut().enumerate() {
            let cell = i32x16::from_fn(simd, |lane| lane as i32) + 16 * index as i32;
            let x = ((cell & ((1 << shift) - 1)) << 3) + tile[0] as i32;
            let y = ((cell >> shift) << 2) + tile[1] as i32;
            let room = (-x + width).min((-y + height) << 1);
            shows |= room.simd_gt(0).to_bitmask() << (16 * index);
            fits |= room.simd_ge(8).to_bitmask() << (16 * index);
            (x.to_float::<f32x16<S>>() + (self.start[0] + 3.5)).store_slice(&mut columns.0);
            (y.to_float::<f32x16<S>>() + (self.start[1] + 1.5)).store_slice(&mut rows.0);
        }
        self.shape.distances(&self.grid, places);
        let reach = (CELL_REACH * self.grid.size) as f32;
        let (mut touched, mut solid) = (0, 0);
        for (index, [distances, _]) in places.iter().enumerate() {
            let distances = f32x16::from_slice(simd, &distances.0);
            touched |= distances.simd_lt(reach).to_bitmask() << (16 * index);
            solid |= distances.simd_lt(-reach).to_bitmask() << (16 * index);
        }
        (touched & shows & !(solid & fits), solid & fits)
    }

    /// Along a shape's straight part, one cell does for a whole row or column of them. Answers
    /// whether that left few enough to paint it so.
    #[inline(always)]
    fn paint_in_slices<S: Simd>(
        &self,
        simd: S,
        brush: &mut Brush<S>,
        scratch: &mut Scratch,
    ) -> bool {
        let Some([from, to]) = self.straight else {
            return false;
        };
        let across = Slices::new(from.x, to.x, self.area.width(), 8);
        let down = Slices::new(from.y, to.y, self.area.height(), 4);
        if across.count * down.count > BATCH as u32 {
            return false;
        }
        let mut count = 0;
        for y in 0..down.count {
            for x in 0..across.count {
                scratch.corners[count] = [across.start(x), down.start(y)];
                count += 1;
            }
        }
        self.ask(simd, count, scratch);
        for (&[column, row], [upper, lower]) in
            scratch.corners[..count].iter().zip(&scratch.answers)
        {
            let (width, height) = (across.length(column), down.length(row));
            let (x, y) = (column as i32 as f32, row as i32 as f32);
            let (column, row) = (column as usize, row as usize);
            let upper = brush.weights(x, y, f32x16::from_slice(simd, &upper.0));
            let lower = brush.weights(x, y + 2.0, f32x16::from_slice(simd, &lower.0));
            if brush.is_whole(upper.min(lower)) {
                brush.fill(column, row, width, height);
            } else if upper.max(lower).simd_gt(0).any_true() {
                for row in (0..height / 4).map(|cell| row + 4 * cell) {
                    for column in (0..width / 8).map(|cell| column + 8 * cell) {
                        brush.paint_block(column, row, upper);
                        brush.paint_block(column, row + 2, lower);
                    }
                }
            }
        }
        true
    }

    /// Asks the shape for the coverage of the first `count` cells in `scratch`.
    #[inline(always)]
    fn ask<S: Simd>(&self, simd: S, count: usize, scratch: &mut Scratch) {
        let Scratch {
            corners,
            cells,
            answers,
        } = scratch;
        for (cell, corner) in cells.iter_mut().zip(&corners[..count]) {
            *cell = [
                corner[0] as i32 as f32 + self.start[0],
                corner[1] as i32 as f32 + self.start[1],
            ];
        }
        if self.samples == 1 {
            return self.shape.coverages(&self.grid, &cells[..count], answers);
        }
        let (samples, part) = (self.samples, self.grid.sample as f32);
        let offset = |index: usize| (index as f32 + 0.5) * part - 0.5;
        let (mut finer, mut parts) = ([[0.0; 2]; 8], [[Sixteen::default(); 2]; 8]);
        for (cell, answer) in cells[..count].iter().zip(answers) {
            let mut sums = [f32x16::splat(simd, 0.0); 2];
            for y in 0..samples {
                for (x, finer) in finer[..samples].iter_mut().enumerate() {
                    *finer = [cell[0] + offset(x), cell[1] + offset(y)];
                }
                self.shape
                    .coverages(&self.grid, &finer[..samples], &mut parts);
                for part in &parts[..samples] {
                    sums[0] += f32x16::from_slice(simd, &part[0].0);
                    sums[1] += f32x16::from_slice(simd, &part[1].0);
                }
            }
            (sums[0] * (part * part)).store_slice(&mut answer[0].0);
            (sums[1] * (part * part)).store_slice(&mut answer[1].0);
        }
    }
}

/// The cells along one side of an area. Those that are wholly in the straight part are one slice.
struct Slices {
    cell: u32,
    /// The first of those, and how many more there are.
    first: u32,
    more: u32,
    count: u32,
}

impl Slices {
    #[inline(always)]
    fn new(from: f64, to: f64, length: usize, cell: u32) -> Slices {
        let length = length as u32;
        let first = (from.ceil() as u32).min(length).div_ceil(cell);
        let more = ((to as u32).min(length) / cell).saturating_sub(first + 1);
        Slices {
            cell,
            first,
            more,
            count: length.div_ceil(cell) - more,
        }
    }

    #[inline(always)]
    fn start(&self, slice: u32) -> u32 {
        (slice + if slice > self.first { self.more } else { 0 }) * self.cell
    }

    #[inline(always)]
    fn length(&self, start: u32) -> usize {
        (self.cell
            * if start == self.first * self.cell {
                1 + self.more
            } else {
                1
            }) as usize
    }
}
