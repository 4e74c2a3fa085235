//! Text. A font holds each letter's outline, and an outline is filled like any other polygon.

mod font;
pub mod glyph;
mod layout;

pub use font::Font;
pub use layout::TextSize;

use crate::camera::Axes;
use crate::{Canvas, Color, Rect, Vec2};
use font::BUILT_IN;
use glyph::Glyph;
use layout::lines;

impl Canvas {
    /// Writes text with its top left corner at `top_left`, or rather at the nearest whole pixel,
    /// which keeps the letters sharp.
    ///
    /// `\n` starts a new line. The font has Latin, Greek and Cyrillic letters, and signs such as
    /// × € → and ♥. What it lacks is drawn as `?`.
    ///
    /// ```
    /// # use common::{Canvas, Color, TextSize, Vec2};
    /// # let mut canvas = Canvas::new(200, 120);
    /// let score = 7;
    /// let text = format!("Score: {score}\nLives: ♥♥♥");
    /// canvas.draw_text(&text, Vec2::new(10.0, 10.0), TextSize::Large, Color::WHITE);
    /// # assert!(canvas.pixels()[..34 * 200].iter().any(|&pixel| pixel != 0));
    /// ```
    pub fn draw_text(&mut self, text: &str, top_left: Vec2, size: TextSize, color: Color) {
        self.draw_text_in(&BUILT_IN, text, top_left, size, color);
    }

    /// Writes text with its middle at `center`. Each line is centred by itself.
    ///
    /// ```
    /// # use common::{Canvas, Color, TextSize, Vec2};
    /// # let mut canvas = Canvas::new(200, 120);
    /// let center = Vec2::new(100.0, 60.0);
    /// canvas.draw_text_centered("You\nhave won!", center, TextSize::Huge, Color::YELLOW);
    /// ```
    pub fn draw_text_centered(&mut self, text: &str, center: Vec2, size: TextSize, color: Color) {
        self.draw_text_centered_in(&BUILT_IN, text, center, size, color);
    }

    /// [`draw_text`](Canvas::draw_text), in a font of your own.
    ///
    /// ```
    /// # use common::{Canvas, Color, Font, TextSize, Vec2};
    /// # let mut canvas = Canvas::new(200, 120);
    /// let font = Font::from_ttf(include_bytes!("../../../../assets/font/mono.ttf"));
    /// canvas.draw_text_in(&font, "Go!", Vec2::ZERO, TextSize::Height(90.0), Color::GREEN);
    /// ```
    pub fn draw_text_in(
        &mut self,
        font: &Font,
        text: &str,
        at: Vec2,
        size: TextSize,
        color: Color,
    ) {
        for (index, line) in lines(text).enumerate() {
            let down = Vec2::new(0.0, index as f64 * font.0.scale(size).y);
            self.draw_text_line(font, line, at + down, size, color);
        }
    }

    /// [`draw_text_centered`](Canvas::draw_text_centered), in a font of your own.
    ///
    /// ```
    /// # use common::{Canvas, Color, Font, TextSize, Vec2};
    /// # let mut canvas = Canvas::new(200, 120);
    /// let font = Font::from_ttf(include_bytes!("../../../../assets/font/mono.ttf"));
    /// let center = Vec2::new(100.0, 60.0);
    /// canvas.draw_text_centered_in(&font, "Go!", center, TextSize::Height(90.0), Color::GREEN);
    /// ```
    pub fn draw_text_centered_in(
        &mut self,
        font: &Font,
        text: &str,
        center: Vec2,
        size: TextSize,
        color: Color,
    ) {
        let height = font.0.scale(size).y;
        let top = center.y - lines(text).count() as f64 * height / 2.0;
        for (index, line) in lines(text).enumerate() {
            let left = center.x - font.measure(line, size).x / 2.0;
            let corner = Vec2::new(left, top + index as f64 * height);
            self.draw_text_line(font, line, corner, size, color);
        }
    }

    fn draw_text_line(&mut self, font: &Font, line: &str, at: Vec2, size: TextSize, color: Color) {
        let Some(mut axes) = self.axes_at(at, Vec2::X) else {
            return;
        };
        // From here on, the unit is a pixel, and (0, 0) is where the first letter stands.
        let scale = font.0.scale(size) * axes.zoom;
        let baseline = Vec2::new(0.0, font.0.baseline * scale.y);
        axes.zoom = 1.0;
        axes.origin = match axes.is_upright() {
            true => (axes.origin + 0.5).map(f64::floor) + (baseline + 0.5).map(f64::floor),
            false => axes.to_canvas(baseline),
        };

        // The canvas as the line sees it, with room for letters that lean out of their places.
        let whole = Rect::new(0.0, 0.0, self.width() as f64, self.height() as f64);
        let [from, to] = Axes {
            origin: axes.to_own(Vec2::ZERO),
            turn: axes.pixel_step(),
            zoom: 1.0,
        }
        .box_round(whole);
        let room = 2.0 * scale.y;
        if !(scale.x > 0.0 && room.is_finite() && from.y < room && to.y > -room) {
            return;
        }

        let mut stamps = font.0.stamps.lock().expect("painting never panics");
        let mut sheet = stamps.sheet(scale);
        font.0.lay_out(line, (to.x + room) / scale.x, |glyph, pen| {
            if !(axes.is_upright() && sheet.paint(self, glyph, axes.origin + pen * scale, color)) {
                let origin = axes.to_canvas(pen * scale);
                self.fill_glyph(glyph, Axes { origin, ..axes }, scale, color);
            }
        });
    }

    pub(crate) fn fill_glyph(&mut self, glyph: &Glyph, axes: Axes, scale: Vec2, color: Color) {
        let (corner, size) = (glyph.from * scale, (glyph.to - glyph.from) * scale);
        let [from, to] = axes.box_round(Rect::new(corner.x, corner.y, size.x, size.y));
        if self.clip.touched_by(from, to).is_some() {
            let polygons = glyph.polygons(scale);
            let contours: Vec<&[Vec2]> = polygons.iter().map(Vec::as_slice).collect();
            self.fill_contours(axes, &contours, color);
        }
    }
}
