//! Two ways to find a shortest path through the maze.

use std::collections::VecDeque;

use common::{Canvas, Color};

use crate::cell::{self, Cell};
use crate::maze::Maze;

#[derive(Clone, Default)]
pub struct Search {
    /// The cells that have been found, and are waiting for a visit.
    frontier: VecDeque<Cell>,
    /// For each cell, the fewest steps from the start that we know of.
    steps: Vec<u32>,
    /// For each cell, the one that those steps came through last.
    came_from: Vec<Option<Cell>>,
    pub visited: Vec<Cell>,
    /// From the start to the goal, with both. It is empty if there is no way.
    pub path: Vec<Cell>,
}

impl Search {
    fn new(start: Cell) -> Search {
        let mut steps = vec![u32::MAX; cell::COUNT];
        steps[start.number()] = 0;
        Search {
            frontier: VecDeque::from([start]),
            steps,
            came_from: vec![None; cell::COUNT],
            ..Search::default()
        }
    }

    fn visit(&mut self, maze: &Maze, cell: Cell, goal: Cell) {
        self.visited.push(cell);
        let steps = self.steps[cell.number()] + 1;
        for next in maze.open_neighbors(cell) {
            // Only a better way is news. Without this, we would go to and fro for ever.
            if steps < self.steps[next.number()] {
                self.steps[next.number()] = steps;
                self.came_from[next.number()] = Some(cell);
                if !self.frontier.contains(&next) {
                    self.frontier.push_back(next);
                }
            }
        }
        if cell == goal {
            self.finish(goal);
        }
    }

    fn finish(&mut self, goal: Cell) {
        self.frontier.clear();
        let mut place = Some(goal);
        while let Some(cell) = place {
            self.path.push(cell);
            place = self.came_from[cell.number()];
        }
        self.path.reverse();
    }

    /// Takes from the frontier the cell that might lie on the shortest path.
    fn take_most_promising(&mut self, goal: Cell) -> Option<Cell> {
        let promise = |place: &usize| {
            let cell = self.frontier[*place];
            let guess = cell.steps_to(goal);
            // Of two with the same total, the one nearer the goal goes first.
            (self.steps[cell.number()] + guess, guess)
        };
        match (0..self.frontier.len()).min_by_key(promise) {
            Some(place) => self.frontier.remove(place),
            None => None,
        }
    }

    /// Draws the first `count` visits, coloured by their steps from the start.
    pub fn draw(&self, canvas: &mut Canvas, count: usize) {
        for cell in self.visited.iter().take(count) {
            let hue = 60.0 - f64::from(self.steps[cell.number()]) * 9.0;
            let color = Color::hsv(hue, 0.5, 1.0).with_alpha(150);
            canvas.fill_rounded_rect(cell.rect().grown(-3.0), 6.0, color);
        }
        if count >= self.visited.len() {
            for cell in &self.path {
                canvas.fill_circle(cell.center(), 4.0, Color::rgb(56, 30, 44));
            }
        }
    }
}

/// Visits the cells in the order that it found them, and so the nearest first.
pub fn breadth_first(maze: &Maze, start: Cell, goal: Cell) -> Search {
    let mut search = Search::new(start);
    while let Some(cell) = search.frontier.pop_front() {
        search.visit(maze, cell, goal);
    }
    search
}

/// Finds as short a path, but tries the cells that lead toward the goal first.
pub fn a_star(maze: &Maze, start: Cell, goal: Cell) -> Search {
    let mut search = Search::new(start);
    while let Some(cell) = search.take_most_promising(goal) {
        search.visit(maze, cell, goal);
    }
    search
}

#[test]
fn the_path_goes_round_a_hedge() {
    let maze = Maze::new("#####\n#.#.#\n#...#");
    let search = breadth_first(&maze, Cell::new(1, 1), Cell::new(3, 1));
    // Down, across twice and up is four steps, which join five cells.
    assert_eq!(search.path.len(), 5);
}

#[test]
fn there_is_no_path_between_hedges_that_touch_at_a_corner() {
    let maze = Maze::new("####\n#.##\n##.#");
    let search = breadth_first(&maze, Cell::new(1, 1), Cell::new(2, 2));
    assert!(search.path.is_empty());
}

#[test]
fn a_star_finds_as_short_a_path_to_every_cell() {
    let maze = Maze::new(crate::PLAN);
    for row in 0..cell::ACROSS {
        for column in 0..cell::ACROSS {
            let (start, goal) = (crate::WOLF_START, Cell::new(column, row));
            let shortest = breadth_first(&maze, start, goal).path.len();
            let found = a_star(&maze, start, goal).path.len();
            assert_eq!(found, shortest, "to column {column}, row {row}");
        }
    }
}
