//! Draws a sound as a graph: time goes across, and each sample is a dot.

use common::{Canvas, Color, Rect, TextSize, Vec2};

/// A sample of 1 is at its top, and one of -1 at its bottom.
const GRAPH: Rect = Rect::new(50.0, 70.0, 500.0, 180.0);
const PANEL: Color = Color::rgb(22, 34, 48);
const INK: Color = Color::rgb(105, 150, 185);

pub fn draw(canvas: &mut Canvas, samples: &[f64]) {
    canvas.fill_rounded_rect(GRAPH.grown(20.0), 12.0, PANEL);
    let label = format!("{} samples", samples.len());
    canvas.draw_text(&label, Vec2::new(420.0, 60.0), TextSize::Medium, INK);
    plot(canvas, samples, samples.len(), 1.0, INK);
}

/// Draws the first `count` of the samples, as they would be played at `volume`.
pub fn plot(canvas: &mut Canvas, samples: &[f64], count: usize, volume: f64, color: Color) {
    let step = GRAPH.w / samples.len() as f64;
    let mut x = GRAPH.left();
    for sample in samples.iter().take(count) {
        // Up is minus on a canvas.
        let y = GRAPH.center().y - sample * volume * GRAPH.h / 2.0;
        canvas.fill_rect(Rect::around(Vec2::new(x, y), 1.5, 1.5), color);
        x += step;
    }
}
