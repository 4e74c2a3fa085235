//! A grid of square cells, so that a ball is tested only against those near it.

use common::Vec2;

use crate::hit::collide;
use crate::{HEIGHT, WIDTH, World};

struct Grid {
    cell_size: f64,
    columns: usize,
    /// The numbers of the balls in each cell. The rows lie end to end, as pixels do.
    cells: Vec<Vec<usize>>,
}

impl Grid {
    fn new(cell_size: f64) -> Grid {
        // A spare ring of cells lies round the window, so every ball has nine to look in.
        let columns = (WIDTH / cell_size) as usize + 3;
        let rows = (HEIGHT / cell_size) as usize + 3;
        let cells = vec![Vec::new(); columns * rows];
        Grid {
            cell_size,
            columns,
            cells,
        }
    }

    fn cell_at(&self, position: Vec2) -> usize {
        // Until the walls have had their turn, a ball may be outside the window.
        let column = (position.x.clamp(0.0, WIDTH) / self.cell_size) as usize + 1;
        let row = (position.y.clamp(0.0, HEIGHT) / self.cell_size) as usize + 1;
        row * self.columns + column
    }
}

impl World {
    pub fn collide_neighbors(&mut self) {
        // With cells as wide as a ball, balls that touch are at most one cell apart.
        let mut grid = Grid::new(2.0 * self.radius);
        for b in 0..self.balls.len() {
            let home = grid.cell_at(self.balls[b].position);
            for middle in [home - grid.columns, home, home + grid.columns] {
                self.collide_with_cells(b, &grid.cells[middle - 1..middle + 2]);
            }
            // Only now does it join the grid, so that each pair is tested once.
            grid.cells[home].push(b);
        }
    }

    fn collide_with_cells(&mut self, b: usize, cells: &[Vec<usize>]) {
        for cell in cells {
            for &a in cell {
                collide(&mut self.balls, a, b, self.radius);
                self.pairs += 1;
            }
        }
    }
}
