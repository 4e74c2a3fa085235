//! The maze: which cells are hedges, and which are grass.

use common::{Canvas, Sprite};

use crate::cell::{self, Cell};

#[derive(Clone)]
pub struct Maze {
    hedges: Vec<bool>,
    /// Two shades of grass, the top of a hedge, and its front.
    tiles: Vec<Sprite>,
}

impl Maze {
    /// Each `.` of the plan is grass. All the rest is hedge.
    pub fn new(plan: &str) -> Maze {
        let sheet = Sprite::from_png(include_bytes!("../../../assets/chase/tiles.png"));
        let mut maze = Maze {
            hedges: vec![true; cell::COUNT],
            tiles: crate::animation::cut(&sheet, 16, 16, 4),
        };
        for (row, line) in plan.lines().enumerate() {
            for (column, letter) in line.chars().enumerate() {
                maze.set_hedge(Cell::new(column as i32, row as i32), letter != '.');
            }
        }
        maze
    }

    pub fn is_hedge(&self, cell: Cell) -> bool {
        !cell.is_inside() || self.hedges[cell.number()]
    }

    /// Plants a hedge, or cuts one down. The outermost ring always stays.
    pub fn set_hedge(&mut self, cell: Cell, is_hedge: bool) {
        if cell.is_inside() {
            self.hedges[cell.number()] = is_hedge;
        }
    }

    pub fn open_neighbors(&self, cell: Cell) -> Vec<Cell> {
        let mut neighbors = Vec::new();
        for (across, down) in cell::SIDES {
            if !self.is_hedge(cell.moved(across, down)) {
                neighbors.push(cell.moved(across, down));
            }
        }
        neighbors
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for row in 0..cell::ACROSS {
            for column in 0..cell::ACROSS {
                let cell = Cell::new(column, row);
                let tile = match (self.is_hedge(cell), self.is_hedge(cell.moved(0, 1))) {
                    (false, _) => cell.number() % 2,
                    (true, true) => 2,
                    (true, false) => 3,
                };
                canvas.draw_pixel_art(&self.tiles[tile], cell.rect());
            }
        }
    }
}
