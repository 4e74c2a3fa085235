//! Layout: which glyphs a text takes, and where each of them goes.

use unicode_normalization::char::compose;

use super::font::{BUILT_IN, File, Font};
use super::glyph::Glyph;
use crate::Vec2;

/// How large text is. In the built-in font, all letters of one size are equally wide.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TextSize {
    /// Each letter takes 7 pixels across and 16 down.
    Small,
    /// Each letter takes 9 pixels across and 20 down.
    Medium,
    /// Each letter takes 11 pixels across and 24 down.
    Large,
    /// Each letter takes 14 pixels across and 32 down.
    Huge,
    /// Each letter takes this many pixels down, and 7/16 as many across.
    Height(f64),
}

impl TextSize {
    /// The room that `text` takes: the width of its longest line, and the height of all its lines.
    ///
    /// ```
    /// # use common::{TextSize, Vec2};
    /// assert_eq!(TextSize::Small.measure("Game\nover!"), Vec2::new(5.0 * 7.0, 2.0 * 16.0));
    /// assert_eq!(TextSize::Height(160.0).measure("Go"), Vec2::new(140.0, 160.0));
    /// ```
    pub fn measure(self, text: &str) -> Vec2 {
        BUILT_IN.measure(text, self)
    }
}

impl Font {
    /// The room that `text` takes in this font. `size` gives a line's height, and the font the rest.
    ///
    /// ```
    /// # use common::{Font, TextSize};
    /// # let font = Font::from_ttf(include_bytes!("../../../../assets/font/mono.ttf"));
    /// assert_eq!(font.measure("Game\nover!", TextSize::Height(50.0)).y, 100.0);
    /// ```
    pub fn measure(&self, text: &str, size: TextSize) -> Vec2 {
        let widths = lines(text).map(|line| self.0.lay_out(line, f64::INFINITY, |_, _| {}));
        Vec2::new(widths.fold(0.0, f64::max), lines(text).count() as f64) * self.0.scale(size)
    }
}

impl File {
    /// What the glyphs are multiplied by, across and down, to have this size.
    pub fn scale(&self, size: TextSize) -> Vec2 {
        let (width, height) = match size {
            TextSize::Small => (7.0, 16.0),
            TextSize::Medium => (9.0, 20.0),
            TextSize::Large => (11.0, 24.0),
            TextSize::Huge => (14.0, 32.0),
            TextSize::Height(h) if h > 0.0 && h.is_finite() => (h * (7.0 / 16.0), h),
            TextSize::Height(_) => (0.0, 0.0),
        };
        Vec2::new(if self.is_built_in { width } else { height }, height)
    }

    /// Gives `place` each glyph and where it goes, until the pen is past `end`. Returns the pen's x.
    pub fn lay_out(&self, line: &str, end: f64, mut place: impl FnMut(&Glyph, Vec2)) -> f64 {
        let (mut letters, mut pen) = (line.chars().peekable(), 0.0);
        while let Some(mut letter) = letters.next().filter(|_| pen <= end) {
            // An e and an accent after it are é, if the font has that.
            let mut marks = Vec::new();
            while let Some(mark) = letters.next_if(|&next| is_mark(next)) {
                match compose(letter, mark).filter(|&both| self.glyph(both).is_some()) {
                    Some(both) => letter = both,
                    None => marks.extend(self.glyph(mark)),
                }
            }
            let Some(glyph) = self.glyph(letter).or_else(|| self.glyph(stand_in(letter)?)) else {
                continue;
            };
            place(glyph, Vec2::new(pen, 0.0));

            // Any other accent is centred on the letter, and lifted clear if it belongs above.
            let mut top = glyph.from.y;
            for mark in marks {
                let x = pen + (glyph.advance - mark.from.x - mark.to.x) / 2.0;
                let clear = (top - 0.05 - mark.to.y).min(0.0);
                let y = if mark.to.y < -0.25 { clear } else { 0.0 };
                place(mark, Vec2::new(x, y));
                top = top.min(mark.from.y + y);
            }
            pen += glyph.advance;
        }
        pen
    }
}

/// Whether this takes no room of its own: it is an accent, or an unseen hint about its neighbour.
fn is_mark(letter: char) -> bool {
    matches!(letter as u32, 0x300..=0x36F | 0x200B..=0x200F | 0xFE00..=0xFE0F | 0xFEFF)
}

/// What to draw for a letter that the font lacks.
fn stand_in(letter: char) -> Option<char> {
    match letter {
        '\u{2212}' | '\u{2013}' | '\u{2014}' => Some('-'),
        '\u{2018}' | '\u{2019}' => Some('\''),
        '\u{201C}' | '\u{201D}' => Some('"'),
        _ if letter.is_whitespace() => Some(' '),
        _ => (!is_mark(letter)).then_some('?'),
    }
}

/// The lines of `text`, whether they end in the Unix way or the Windows way.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split('\n').map(|line| line.trim_end_matches('\r'))
}
