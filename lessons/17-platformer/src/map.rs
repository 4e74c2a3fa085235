//! A level laid out in the world: which tiles are where, and how they look.

use common::{Canvas, Level, Rect, Sprite, Vec2};

/// The width and height of a tile, in the world's pixels.
pub const TILE: f64 = 48.0;
/// The tiles in the sheet's second row. Its first row is all earth.
const PICTURES: [&str; 6] = ["B", "^", "F", "|", "*", "Y"];

#[derive(Clone)]
pub struct Map {
    pub level: Level,
    cells: Vec<Sprite>,
}

impl Map {
    pub fn new(level: &Level) -> Map {
        let sheet = Sprite::from_png(include_bytes!("../../../assets/platformer/tiles.png"));
        Map {
            level: level.clone(),
            cells: crate::animation::cut(&sheet, 16, 16, 8 + PICTURES.len()),
        }
    }

    pub fn bounds(&self) -> Rect {
        let (columns, rows) = (self.level.columns(), self.level.rows());
        Rect::new(0.0, 0.0, columns as f64 * TILE, rows as f64 * TILE)
    }

    /// The square of every tile that overlaps `area` and is one of `kinds`.
    pub fn find(&self, kinds: &str, area: Rect) -> Vec<Rect> {
        let (first, last) = (area.top_left() / TILE, area.bottom_right() / TILE);
        let mut found = Vec::new();
        for row in first.y as usize..=last.y as usize {
            for column in first.x as usize..=last.x as usize {
                let square = Rect::new(column as f64 * TILE, row as f64 * TILE, TILE, TILE);
                // Touching is not overlapping, so a floor is never taken for a wall.
                if kinds.contains(self.level.tile(column, row)) && square.overlaps(area) {
                    found.push(square);
                }
            }
        }
        found
    }

    pub fn has(&self, kinds: &str, area: Rect) -> bool {
        !self.find(kinds, area).is_empty()
    }

    /// Draws only what is in `view`, so a long level costs no more than a short one.
    pub fn draw(&self, canvas: &mut Canvas, view: Rect) {
        for square in self.find("#", view) {
            let open = |way: Vec2| usize::from(!self.has("#", square.moved(way * TILE)));
            let cell = 4 * open(Vec2::NEG_Y) + 2 * open(Vec2::NEG_X) + open(Vec2::X);
            canvas.draw_pixel_art(&self.cells[cell], square);
        }
        for (number, kind) in PICTURES.iter().enumerate() {
            for square in self.find(kind, view) {
                canvas.draw_pixel_art(&self.cells[8 + number], square);
            }
        }
    }
}
