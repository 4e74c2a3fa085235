//! The grid that the maze is laid out on.

use common::{Rect, Vec2};

/// How many cells the grid has, each way.
pub const ACROSS: i32 = 19;
pub const COUNT: usize = (ACROSS * ACROSS) as usize;
/// The width and height of a cell, in the window's pixels.
pub const SIZE: f64 = 32.0;
/// The moves, across and down, to the cells that share a side or only a corner.
pub const SIDES: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
pub const CORNERS: [(i32, i32); 4] = [(1, 1), (-1, 1), (-1, -1), (1, -1)];

#[derive(Clone, Copy, PartialEq)]
pub struct Cell {
    pub column: i32,
    pub row: i32,
}

impl Cell {
    pub const fn new(column: i32, row: i32) -> Cell {
        Cell { column, row }
    }

    /// The cell that `point` is in, or else the nearest one.
    pub fn at(point: Vec2) -> Cell {
        let column = (point.x / SIZE) as i32;
        let row = (point.y / SIZE) as i32;
        Cell::new(column.clamp(0, ACROSS - 1), row.clamp(0, ACROSS - 1))
    }

    /// Its place in a list that has something for each cell, row after row.
    pub fn number(self) -> usize {
        (self.row * ACROSS + self.column) as usize
    }

    /// Whether it is within the outermost ring of cells.
    pub fn is_inside(self) -> bool {
        (1..ACROSS - 1).contains(&self.column) && (1..ACROSS - 1).contains(&self.row)
    }

    pub fn center(self) -> Vec2 {
        Vec2::new(self.column as f64 + 0.5, self.row as f64 + 0.5) * SIZE
    }

    pub fn rect(self) -> Rect {
        Rect::around(self.center(), SIZE, SIZE)
    }

    pub fn moved(self, across: i32, down: i32) -> Cell {
        Cell::new(self.column + across, self.row + down)
    }

    /// How many steps it would take to reach `other`, if there were no hedges.
    pub fn steps_to(self, other: Cell) -> u32 {
        self.column.abs_diff(other.column) + self.row.abs_diff(other.row)
    }
}
