//! The overlay: a game's values as a table, and its bodies' paths and velocities.

use std::collections::VecDeque;

use super::captions::PANEL;
use crate::game::{Body, Keep, Value};
use crate::{Canvas, Color, Rect, TextSize, Vec2};

/// A path is the last second: this many moves.
const PATH_TICKS: usize = 60;
/// An arrow reaches as far as its body would go in this many ticks.
const ARROW_TICKS: f64 = 10.0;

// Both stand out on white and on black.
const PATH: Color = Color::rgb(30, 120, 255);
const ARROW: Color = Color::rgb(235, 40, 130);

/// Where every body has lately been.
#[derive(Clone)]
pub struct Paths(Vec<(Body, VecDeque<Vec2>)>);

impl Paths {
    pub fn starting_at(values: &[Value]) -> Paths {
        let bodies = Body::all_in(values).into_iter();
        let mut paths = Paths(bodies.map(|body| (body, VecDeque::new())).collect());
        paths.extend(values);
        paths
    }

    pub fn extend(&mut self, values: &[Value]) {
        for (body, path) in &mut self.0 {
            if path.len() > PATH_TICKS {
                path.pop_front();
            }
            path.push_back(body.position(values));
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, values: &[Value], on_screen: OnScreen) {
        for (body, path) in &self.0 {
            let path: Vec<Vec2> = path.iter().map(|&point| on_screen(point)).collect();
            for pair in path.windows(2) {
                canvas.draw_line(pair[0], pair[1], 1.0, PATH.with_alpha(110));
            }
            for point in path {
                canvas.fill_circle(point, 2.0, PATH);
            }
            draw_body(
                canvas,
                body.position(values),
                body.velocity(values),
                on_screen,
            );
        }
    }
}

/// Where a place in the game's world is on the canvas.
type OnScreen<'a> = &'a dyn Fn(Vec2) -> Vec2;

/// A dot, and an arrow for its velocity.
pub fn draw_body(canvas: &mut Canvas, position: Vec2, velocity: Vec2, on_screen: OnScreen) {
    let (from, tip) = (
        on_screen(position),
        on_screen(position + velocity * ARROW_TICKS),
    );
    let back = ((from - tip) / 2.0).clamp_length_max(9.0);
    canvas.draw_line(from, tip, 2.0, ARROW);
    for side in [-0.5, 0.5] {
        canvas.draw_line(tip, tip + back + back.perp() * side, 2.0, ARROW);
    }
    canvas.fill_circle(from, 3.0, ARROW);
}

/// Paints the tick, the values and the rows of `more`, in the top right corner; or in the top left
/// while `pointer` is over it, so that a person can see what it hides.
pub fn draw_table(
    canvas: &mut Canvas,
    tick: u64,
    values: &[Value],
    more: &[(String, String)],
    pointer: Option<Vec2>,
) {
    let mut rows = vec![("tick".to_owned(), tick.to_string())];
    rows.extend(
        values
            .iter()
            .filter(|value| value.keep != Keep::Letter)
            .map(|value| (value.to_string(), digits(value))),
    );
    rows.extend_from_slice(more);
    let width = rows
        .iter()
        .map(|(name, _)| name.chars().count())
        .max()
        .unwrap_or(0);
    let lines: Vec<String> = rows
        .iter()
        .map(|(name, number)| format!("{name:<width$} {number:>9}"))
        .collect();
    let text = lines.join("\n");
    let size = TextSize::Small.measure(&text);
    let mut words = Rect::new(canvas.width() as f64 - size.x - 14.0, 34.0, size.x, size.y);
    if pointer.is_some_and(|pointer| words.contains(pointer)) {
        words.x = 14.0;
    }
    canvas.fill_rect(words.grown(6.0), PANEL);
    canvas.draw_text(&text, words.top_left(), TextSize::Small, Color::WHITE);
}

/// A value in at most nine characters.
fn digits(value: &Value) -> String {
    match value.number {
        number if number.abs() >= 1e8 => format!("{number:.2e}"),
        number if number.abs() >= 1e4 || value.whole => format!("{number:.0}"),
        number => format!("{number:.3}"),
    }
}
