//! How a puzzle looks: the grid, with the goal above it and the answer below.

use common::{Canvas, Color, Rect, TextSize, Vec2};

use crate::puzzle::Puzzle;
use crate::{SCALE, hero};

/// The room for the grid, in the middle of the window.
const BOARD: Rect = Rect::new(12.0, 112.0, 576.0, 384.0);
const INK: Color = Color::rgb(46, 34, 47);
const FLOOR: Color = Color::rgb(238, 222, 180);
const WALL: Color = Color::rgb(52, 101, 68);
const SIGN: Color = Color::rgb(150, 200, 245);
const GOLD: Color = Color::rgb(255, 212, 84);
const SHUT: Color = Color::rgb(255, 150, 135);
const OPEN: Color = Color::rgb(140, 240, 140);

/// The largest scale at which the whole grid fits.
pub fn scale(puzzle: &Puzzle) -> usize {
    let (columns, rows) = puzzle.size();
    let room = f64::min(BOARD.w / columns as f64, BOARD.h / rows as f64);
    SCALE.min(room as usize / hero::CELL)
}

/// Where in the window a place on the grid is.
pub fn square(puzzle: &Puzzle, (column, row): (i32, i32)) -> Rect {
    let (columns, rows) = puzzle.size();
    let side = (hero::CELL * scale(puzzle)) as f64;
    let x = BOARD.center().x + (column as f64 - columns as f64 / 2.0) * side;
    let y = BOARD.center().y + (row as f64 - rows as f64 / 2.0) * side;
    Rect::new(x, y, side, side)
}

pub fn draw_grid(canvas: &mut Canvas, puzzle: &Puzzle) {
    let (columns, rows) = puzzle.size();
    for row in 0..rows {
        for column in 0..columns {
            let (color, label, size) = look(puzzle, (column, row));
            let square = square(puzzle, (column, row));
            canvas.fill_rect(square.grown(1.0), INK);
            canvas.fill_rect(square.grown(-1.0), color);
            canvas.draw_text_centered(&label, square.center(), size, INK);
        }
    }
}

fn look(puzzle: &Puzzle, place: (i32, i32)) -> (Color, String, TextSize) {
    let tile = puzzle.tile(place);
    match tile {
        '.' => (FLOOR, String::new(), TextSize::Huge),
        '#' => (WALL, String::new(), TextSize::Huge),
        '>' if puzzle.is_open() => (OPEN, "EXIT".into(), TextSize::Small),
        '>' => (SHUT, "SHUT".into(), TextSize::Small),
        '+' | '-' | '*' | '/' => (SIGN, symbol(tile).into(), TextSize::Huge),
        _ => (GOLD, tile.into(), TextSize::Huge),
    }
}

fn symbol(sign: char) -> char {
    match sign {
        '*' => '×',
        '/' => '÷',
        _ => sign,
    }
}

pub fn draw_hint(canvas: &mut Canvas, hint: &str) {
    canvas.fill_rect(Rect::new(0.0, 0.0, crate::WIDTH, BOARD.top() - 4.0), INK);
    write(canvas, hint, 88.0, TextSize::Medium, FLOOR);
}

pub fn draw_goal(canvas: &mut Canvas, puzzle: &Puzzle, level: usize) {
    let goal = format!("Level {level}   Goal: {}", puzzle.goal.text());
    write(canvas, &goal, 54.0, TextSize::Huge, GOLD);
}

pub fn draw_answer(canvas: &mut Canvas, puzzle: &Puzzle) {
    canvas.fill_rect(Rect::new(0.0, 500.0, crate::WIDTH, 100.0), INK);
    let (answer, sign) = (puzzle.answer.text(), symbol(puzzle.sign));
    let line = format!("Answer: {answer}   Sign: {sign}");
    let color = if puzzle.is_open() { OPEN } else { Color::WHITE };
    write(canvas, &line, 530.0, TextSize::Huge, color);
    write(canvas, &puzzle.refusal, 570.0, TextSize::Large, SHUT);
}

pub fn draw_win(canvas: &mut Canvas, was_last: bool) {
    let message = if was_last {
        "That was the last level! Space starts over"
    } else {
        "Solved! Press Space for the next level"
    };
    write(canvas, message, 570.0, TextSize::Large, OPEN);
}

fn write(canvas: &mut Canvas, text: &str, y: f64, size: TextSize, color: Color) {
    canvas.draw_text_centered(text, Vec2::new(BOARD.center().x, y), size, color);
}
