//! The berries that the fox is out to gather, and how many it has.

use common::{Canvas, Random, Sprite, Vec2};

use crate::cell::Cell;

/// How many ticks it takes for one berry to spoil.
const FRESH_TICKS: u32 = 30;

#[derive(Clone)]
pub struct Berries {
    cells: [Cell; 3],
    picture: Sprite,
    random: Random,
    spoiling: u32,
    pub score: u32,
    pub best: u32,
}

impl Berries {
    pub fn new() -> Berries {
        let sheet = Sprite::from_png(include_bytes!("../../../assets/chase/tiles.png"));
        Berries {
            cells: [Cell::new(13, 13), Cell::new(3, 9), Cell::new(15, 5)],
            picture: sheet.part(64, 0, 16, 16),
            random: Random::new(0),
            spoiling: 0,
            score: 0,
            best: 0,
        }
    }

    /// Says whether the fox has picked one. If so, another grows some way off.
    pub fn pick(&mut self, fox: Vec2) -> bool {
        let here = Cell::at(fox);
        let Some(place) = self.cells.iter().position(|&cell| cell == here) else {
            return false;
        };
        let mut cell = here;
        while cell.steps_to(here) < 6 || self.cells.contains(&cell) {
            // The plan has grass wherever the column and the row are both odd.
            cell.column = self.random.whole(0, 8) * 2 + 1;
            cell.row = self.random.whole(0, 8) * 2 + 1;
        }
        self.cells[place] = cell;
        self.score += 1;
        self.best = self.best.max(self.score);
        true
    }

    /// Lets the fox's berries spoil for one tick, and says whether it has lost one.
    pub fn spoil(&mut self) -> bool {
        self.spoiling = (self.spoiling + 1) % FRESH_TICKS;
        let is_lost = self.spoiling == 0 && self.score > 0;
        self.score -= u32::from(is_lost);
        is_lost
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for cell in self.cells {
            canvas.draw_pixel_art(&self.picture, cell.rect());
        }
    }
}
