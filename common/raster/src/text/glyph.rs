//! A glyph: the shape of one letter, as loops of curves.

use ttf_parser::{Face, GlyphId, OutlineBuilder};

use crate::Vec2;

/// How far the straight pieces that stand for a curve may stray from it, in pixels.
const TOLERANCE: f64 = 0.03;

/// (0, 0) is where the pen is, on the line that the letters stand on.
#[derive(Default)]
pub struct Glyph {
    /// Its number in the font.
    pub id: usize,
    /// How far it moves the pen.
    pub advance: f64,
    /// The top left and bottom right of the box round it.
    pub from: Vec2,
    pub to: Vec2,
    /// Each loop is a first point, and then three more for each of its cubic Bézier curves.
    loops: Vec<Vec<Vec2>>,
}

impl Glyph {
    /// Reads a glyph, and divides all of its points by `unit`.
    pub fn read(face: &Face, id: GlyphId, unit: Vec2) -> Glyph {
        let mut glyph = Glyph::default();
        face.outline_glyph(id, &mut glyph);
        glyph.loops.iter_mut().flatten().for_each(|p| *p /= unit);
        let points = || glyph.loops.iter().flatten().copied();
        Glyph {
            id: usize::from(id.0),
            advance: f64::from(face.glyph_hor_advance(id).unwrap_or(0)) / unit.x,
            from: points().reduce(Vec2::min).unwrap_or_default(),
            to: points().reduce(Vec2::max).unwrap_or_default(),
            ..glyph
        }
    }

    /// The loops as polygons, enlarged by `scale` to pixels.
    pub fn polygons(&self, scale: Vec2) -> Vec<Vec<Vec2>> {
        let flatten = |points: &Vec<Vec2>| {
            let mut corners = Vec::new();
            for curve in points.windows(4).step_by(3) {
                let [a, b, c, d] = [0, 1, 2, 3].map(|i| curve[i] * scale);
                // Twice as many pieces stray a quarter as far.
                let bend = (a - 2.0 * b + c).length().max((b - 2.0 * c + d).length());
                let pieces = ((0.75 * bend / TOLERANCE).sqrt() as u32).min(200) + 1;
                for piece in 0..pieces {
                    let t = f64::from(piece) / f64::from(pieces);
                    let (ab, bc, cd) = (a.lerp(b, t), b.lerp(c, t), c.lerp(d, t));
                    corners.push(ab.lerp(bc, t).lerp(bc.lerp(cd, t), t));
                }
            }
            corners.extend(points.last().map(|&end| end * scale));
            corners
        };
        self.loops.iter().map(flatten).collect()
    }

    /// Adds the three points that `curve` makes from the latest one.
    fn extend(&mut self, curve: impl Fn(Vec2) -> [Vec2; 3]) {
        if let Some(points) = self.loops.last_mut() {
            points.extend(curve(points[points.len() - 1]));
        }
    }
}

/// In a font, y points up.
fn point(x: f32, y: f32) -> Vec2 {
    Vec2::new(f64::from(x), -f64::from(y))
}

// The library calls these as it reads. A line and a quadratic curve can both be written as cubics.
impl OutlineBuilder for Glyph {
    fn move_to(&mut self, x: f32, y: f32) {
        self.loops.push(vec![point(x, y)]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let end = point(x, y);
        self.extend(|start| [start.lerp(end, 1.0 / 3.0), start.lerp(end, 2.0 / 3.0), end]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (pull, end) = (point(x1, y1), point(x, y));
        self.extend(|start| [pull.lerp(start, 1.0 / 3.0), pull.lerp(end, 1.0 / 3.0), end]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.extend(|_| [point(x1, y1), point(x2, y2), point(x, y)]);
    }

    fn close(&mut self) {}
}
