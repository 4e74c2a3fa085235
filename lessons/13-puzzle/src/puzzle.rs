//! The rules: a grid of tiles, and what a step does. Nothing here knows of pixels or ticks.

use common::Level;

use crate::answer::Answer;

#[derive(Clone)]
pub struct Puzzle {
    /// The rows from the top, each with its tiles from the left.
    pub tiles: Vec<Vec<char>>,
    /// The column and the row that the hero stands in.
    pub place: (i32, i32),
    /// The last sign that was stepped on.
    pub sign: char,
    pub answer: Answer,
    pub goal: Answer,
    /// Why the last step was refused. It is empty if it wasn't.
    pub refusal: String,
    /// The steps that have been made, from the first.
    pub moves: Vec<(i32, i32)>,
}

impl Puzzle {
    pub fn new(level: &Level) -> Puzzle {
        let (tiles, place) = lay_out(level);
        let goal = Answer::read(&level.text("goal")).expect("the format has checked the goal");
        Puzzle {
            tiles,
            place,
            sign: '+',
            answer: goal.blank(),
            goal,
            refusal: String::new(),
            moves: Vec::new(),
        }
    }

    /// How many columns and rows there are.
    pub fn size(&self) -> (i32, i32) {
        (self.tiles[0].len() as i32, self.tiles.len() as i32)
    }

    /// Everything outside the grid is wall, so a level needs no fence.
    pub fn tile(&self, (column, row): (i32, i32)) -> char {
        let (columns, rows) = self.size();
        if (0..columns).contains(&column) && (0..rows).contains(&row) {
            self.tiles[row as usize][column as usize]
        } else {
            '#'
        }
    }

    pub fn is_open(&self) -> bool {
        self.answer == self.goal
    }

    pub fn is_won(&self) -> bool {
        self.tile(self.place) == '>'
    }

    pub fn step(&mut self, (across, down): (i32, i32)) {
        let next = (self.place.0 + across, self.place.1 + down);
        self.refusal.clear();
        if self.tile(next) == '#' || self.is_won() {
            return;
        }
        if let Err(reason) = self.use_tile(next) {
            self.refusal = reason;
            return;
        }
        self.place = next;
        self.moves.push((across, down));
    }

    /// Does what a tile says. If that can't be done, it changes nothing, and says why.
    fn use_tile(&mut self, (column, row): (i32, i32)) -> Result<(), String> {
        let tile = self.tile((column, row));
        match tile {
            '>' if !self.is_open() => {
                return Err("The exit is shut until the answer equals the goal".into());
            }
            '+' | '-' | '*' | '/' => self.sign = tile,
            '0'..='9' | 'A'..='Z' => {
                self.answer = self.answer.after(self.sign, tile)?;
                self.tiles[row as usize][column as usize] = '.';
            }
            _ => {}
        }
        Ok(())
    }
}

/// A copy of the level's tiles to play on, and the place of the start.
fn lay_out(level: &Level) -> (Vec<Vec<char>>, (i32, i32)) {
    let mut tiles = vec![vec!['.'; level.columns()]; level.rows()];
    let mut start = (0, 0);
    for (column, row, tile) in level.tiles() {
        if tile == '@' {
            start = (column as i32, row as i32);
        } else {
            tiles[row][column] = tile;
        }
    }
    (tiles, start)
}
