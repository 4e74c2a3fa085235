//! A grid of square cells, so that a ball is tested only against those near it.

use common::Vec2;

use crate::{Ball, HEIGHT, WIDTH, hit};

/// Each cell holds a pile of balls, known by their numbers.
struct Grid {
    cell_size: f64,
    columns: usize,
    /// For each cell, the ball on top of its pile. The rows lie end to end, as pixels do.
    top: Vec<Option<usize>>,
    /// For each ball, the one below it in its pile.
    below: Vec<Option<usize>>,
}

impl Grid {
    fn new(cell_size: f64, count: usize) -> Grid {
        // A spare ring of cells lies round the window, so every ball has nine to look in.
        let columns = (WIDTH / cell_size) as usize + 3;
        let rows = (HEIGHT / cell_size) as usize + 3;
        Grid {
            cell_size,
            columns,
            top: vec![None; columns * rows],
            below: vec![None; count],
        }
    }

    fn cell_at(&self, position: Vec2) -> usize {
        // Until the walls have had their turn, a ball may be outside the window.
        let column = (position.x.clamp(0.0, WIDTH) / self.cell_size) as usize + 1;
        let row = (position.y.clamp(0.0, HEIGHT) / self.cell_size) as usize + 1;
        row * self.columns + column
    }

    fn add(&mut self, ball: usize, cell: usize) {
        self.below[ball] = self.top[cell];
        self.top[cell] = Some(ball);
    }

    /// Tests `b` against the pile in `cell`, and returns how many pairs that was.
    fn collide_pile(&self, cell: usize, balls: &mut [Ball], b: usize, radius: f64) -> usize {
        let mut pairs = 0;
        let mut next = self.top[cell];
        while let Some(a) = next {
            hit::collide(balls, a, b, radius);
            pairs += 1;
            next = self.below[a];
        }
        pairs
    }
}

/// Tests each ball against those near it, and returns how many pairs that was.
pub fn collide_neighbors(balls: &mut [Ball], radius: f64) -> usize {
    let mut grid = Grid::new(2.0 * radius, balls.len());
    let mut pairs = 0;
    for b in 0..balls.len() {
        let home = grid.cell_at(balls[b].position);
        for middle in [home - grid.columns, home, home + grid.columns] {
            pairs += grid.collide_pile(middle - 1, balls, b, radius);
            pairs += grid.collide_pile(middle, balls, b, radius);
            pairs += grid.collide_pile(middle + 1, balls, b, radius);
        }
        // Only now does it join the grid, so that each pair is tested once.
        grid.add(b, home);
    }
    pairs
}
