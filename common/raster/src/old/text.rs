//! Text. The font, Noto Sans Mono, comes with each letter's coverage worked out for four sizes.

use std::sync::OnceLock;

use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster, get_raster_width};

use super::glyph::{Glyph, paint_glyph};
use super::{Canvas, Color};
use crate::geometry::Vec2;

/// How large text is. At any one size, all letters are equally wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TextSize {
    /// Each letter takes 7 pixels across and 16 down.
    Small,
    /// Each letter takes 9 pixels across and 20 down.
    Medium,
    /// Each letter takes 11 pixels across and 24 down.
    Large,
    /// Each letter takes 14 pixels across and 32 down.
    Huge,
}

impl TextSize {
    /// The room that `text` takes: the width of its longest line, and the height of all its lines.
    ///
    /// ```
    /// # use common::{TextSize, Vec2};
    /// assert_eq!(TextSize::Small.measure("Game\nover!"), Vec2::new(5.0 * 7.0, 2.0 * 16.0));
    /// ```
    pub fn measure(self, text: &str) -> Vec2 {
        let longest = lines(text).map(|line| line.chars().count()).max();
        let letters = Vec2::new(longest.unwrap_or(0) as f64, lines(text).count() as f64);
        letters * self.letter()
    }

    fn letter(self) -> Vec2 {
        let width = get_raster_width(FontWeight::Regular, self.height());
        Vec2::new(width as f64, self.height().val() as f64)
    }

    fn height(self) -> RasterHeight {
        match self {
            TextSize::Small => RasterHeight::Size16,
            TextSize::Medium => RasterHeight::Size20,
            TextSize::Large => RasterHeight::Size24,
            TextSize::Huge => RasterHeight::Size32,
        }
    }

    fn glyph(self, letter: char) -> Option<&'static Glyph> {
        // The font lacks these, but has something that looks much the same.
        let letter = match letter {
            '\u{2212}' | '\u{2013}' | '\u{2014}' => '-',
            '\u{2018}' | '\u{2019}' => '\'',
            '\u{201C}' | '\u{201D}' => '"',
            _ if letter.is_whitespace() => return None,
            _ => letter,
        };
        let glyphs = self.glyphs();
        let find = |letter| glyphs.get(letter as usize)?.as_ref();
        find(letter).or_else(|| find('?'))
    }

    /// The font's letters, all of which are among the first 256, made when they are first needed.
    fn glyphs(self) -> &'static [Option<Glyph>] {
        static GLYPHS: [OnceLock<Vec<Option<Glyph>>>; 4] = [const { OnceLock::new() }; 4];
        let table = |code| get_raster(char::from(code), FontWeight::Regular, self.height());
        let make = || {
            (0..=u8::MAX)
                .map(|code| table(code).map(Glyph::new))
                .collect()
        };
        GLYPHS[self as usize].get_or_init(make)
    }
}

impl Canvas {
    /// Writes text with its top left corner at `top_left`, or rather at the nearest whole pixel,
    /// which keeps the letters sharp.
    ///
    /// `\n` starts a new line. The font has the letters of Western European languages and signs
    /// such as × and ÷. What it lacks is drawn as `?`.
    ///
    /// ```
    /// # use common::{Canvas, Color, TextSize, Vec2};
    /// let mut canvas = Canvas::new(200, 100);
    /// let score = 7;
    /// canvas.draw_text(&format!("Score: {score}"), Vec2::ZERO, TextSize::Medium, Color::WHITE);
    /// let (first_20_rows, the_rest) = canvas.pixels().split_at(20 * 200);
    /// assert!(first_20_rows.iter().any(|&pixel| pixel != 0));
    /// assert!(the_rest.iter().all(|&pixel| pixel == 0));
    /// ```
    pub fn draw_text(&mut self, text: &str, top_left: Vec2, size: TextSize, color: Color) {
        for (index, line) in lines(text).enumerate() {
            let down = Vec2::new(0.0, index as f64 * size.letter().y);
            self.draw_text_line(line, top_left + down, size, color);
        }
    }

    /// Writes text with its middle at `center`. Each line is centred by itself.
    ///
    /// ```
    /// # use common::{Canvas, Color, TextSize, Vec2};
    /// let center = Vec2::new(100.0, 50.0);
    /// let mut canvas = Canvas::new(200, 100);
    /// canvas.draw_text_centered("You win!", center, TextSize::Huge, Color::WHITE);
    ///
    /// let top_left = center - TextSize::Huge.measure("You win!") / 2.0;
    /// let mut by_hand = Canvas::new(200, 100);
    /// by_hand.draw_text("You win!", top_left, TextSize::Huge, Color::WHITE);
    /// assert_eq!(canvas, by_hand);
    /// ```
    pub fn draw_text_centered(&mut self, text: &str, center: Vec2, size: TextSize, color: Color) {
        let top = center.y - size.measure(text).y / 2.0;
        for (index, line) in lines(text).enumerate() {
            let x = center.x - size.measure(line).x / 2.0;
            let y = top + index as f64 * size.letter().y;
            self.draw_text_line(line, Vec2::new(x, y), size, color);
        }
    }

    fn draw_text_line(&mut self, line: &str, top_left: Vec2, size: TextSize, color: Color) {
        let (mut corner, cell) = ((top_left + 0.5).floor(), size.letter());
        if !corner.is_finite() || corner.y <= -cell.y || corner.y >= self.height() as f64 {
            return;
        }
        for letter in line.chars() {
            if corner.x >= self.width() as f64 {
                break;
            }
            if corner.x > -cell.x
                && let Some(glyph) = size.glyph(letter)
            {
                paint_glyph(self, glyph, corner.x as i32, corner.y as i32, color);
            }
            corner.x += cell.x;
        }
    }
}

/// The lines of `text`, whether they end in the Unix way or the Windows way.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split('\n').map(|line| line.trim_end_matches('\r'))
}
