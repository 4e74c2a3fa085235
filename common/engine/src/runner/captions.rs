//! The runner's own words on the screen: the line along the top, and the list of keys.

use crate::{Canvas, Color, Rect, TextSize, Vec2};

pub const PANEL: Color = Color::rgba(24, 28, 36, 205);

/// The keys that the runner keeps for itself.
const KEYS: [(&str, &str); 7] = [
    ("P, F6", "pause, or play on"),
    ("Left, Right", "while paused, one tick back or forward"),
    ("L, F3", "slow motion: 1/2, 1/4, 1/10, off"),
    ("Backspace, F5", "restart"),
    ("O, F2", "the overlay: values, arrows and paths"),
    ("H, F1", "the list of keys"),
    ("Esc", "leave the game"),
];

/// Those that work in a game, each with what it does.
pub fn runner_keys(game_takes_all: bool) -> [(&'static str, &'static str); 7] {
    KEYS.map(|(names, meaning)| match names.find('F') {
        Some(function) if game_takes_all => (&names[function..], meaning),
        _ => (names, meaning),
    })
}

pub fn draw_top_line(canvas: &mut Canvas, text: &str) {
    // The very corner is the pixel least likely to hold anything but background.
    let background = canvas.pixel(0, 0).unwrap_or(Color::BLACK);
    let gray = if background.g < 128 { 180 } else { 40 };
    let (at, size) = (Vec2::new(10.0, 7.0), TextSize::Small.measure(text));
    // A band of background keeps the letters readable over a crowd or a picture.
    let band = Rect::new(at.x - 4.0, at.y - 1.0, size.x + 8.0, size.y + 2.0);
    canvas.fill_rect(band, background.with_alpha(235));
    canvas.draw_text(text, at, TextSize::Small, Color::rgb(gray, gray, gray));
}

/// Lists the game's `controls`, such as `Space: start   R: again`, and then the runner's keys.
pub fn draw_keys(canvas: &mut Canvas, controls: &str, game_takes_all: bool) {
    let controls = controls.split("  ").map(str::trim);
    let lines: Vec<String> = controls
        .filter(|control| !control.is_empty())
        .map(|control| control.split_once(": ").unwrap_or((control, "")))
        .chain(runner_keys(game_takes_all))
        .map(|(key, meaning)| format!("{key:<13} {meaning}"))
        .collect();
    let text = lines.join("\n");
    let size = TextSize::Medium.measure(&text);
    let middle = Vec2::new(canvas.width() as f64, canvas.height() as f64) / 2.0;
    let words = Rect::around(middle, size.x, size.y);
    canvas.fill_rect(words.grown(20.0), PANEL.with_alpha(240));
    canvas.draw_text(&text, words.top_left(), TextSize::Medium, Color::WHITE);
}
