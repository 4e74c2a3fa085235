//! A font: the file that says which glyph each letter has.

use std::fmt;
use std::sync::{Arc, LazyLock, Mutex, OnceLock};

use ttf_parser::{Face, GlyphId};

use super::glyph::Glyph;
use crate::Vec2;
use crate::fast::stamps::Stamps;

/// The font of `draw_text`. Its unit is one letter's room, which makes an x 7 pixels high of 16.
pub static BUILT_IN: LazyLock<Font> = LazyLock::new(|| {
    let bytes = include_bytes!("../../../../assets/font/mono.ttf");
    let file = File::read(bytes).expect("the built-in font is sound");
    Font(Arc::new(File {
        unit: Vec2::new(1233.0, 2560.0),
        baseline: 0.75,
        is_built_in: true,
        ..file
    }))
});

/// A game's own font, for [`draw_text_in`](crate::Canvas::draw_text_in).
///
/// Load it once, and keep it. Cloning it costs next to nothing.
#[derive(Clone)]
pub struct Font(pub(crate) Arc<File>);

pub struct File {
    bytes: Vec<u8>,
    /// What the file's numbers are divided by, so that a line of text is 1 high.
    unit: Vec2,
    /// How far down the line the letters stand.
    pub baseline: f64,
    pub is_built_in: bool,
    /// Which glyph each letter has, in pages of 256. Like the glyphs, they are read when needed.
    pages: Vec<OnceLock<Vec<Option<GlyphId>>>>,
    glyphs: Vec<OnceLock<Glyph>>,
    pub stamps: Mutex<Stamps>,
}

impl Font {
    /// The font in a TTF or OTF file, given as the file's bytes. If they are not a font, the
    /// program stops and says so; [`Font::decode`] lets you go on.
    ///
    /// ```
    /// # use common::Font;
    /// let font = Font::from_ttf(include_bytes!("../../../../assets/font/mono.ttf"));
    /// ```
    #[track_caller]
    pub fn from_ttf(file: &[u8]) -> Font {
        crate::fault::or_stop(Font::decode(file))
    }

    /// Reads the bytes of a TTF or OTF file. The error says what is wrong with it.
    ///
    /// ```
    /// assert!(common::Font::decode(b"not a font").is_err());
    /// ```
    pub fn decode(file: &[u8]) -> Result<Font, String> {
        let file = File::read(file).map_err(|cause| {
            format!("the font cannot be read ({cause}); use a whole .ttf or .otf file")
        })?;
        Ok(Font(Arc::new(file)))
    }
}

impl File {
    fn read(bytes: &[u8]) -> Result<File, &'static str> {
        let face = Face::parse(bytes, 0).or(Err("it is damaged, or of another kind"))?;
        let (raw, tables) = (face.raw_face(), face.tables());
        let height = f64::from(face.ascender()) - f64::from(face.descender());
        let mut maps = tables.cmap.iter().flat_map(|cmap| cmap.subtables);
        if (raw.table_records.into_iter()).any(|record| raw.table(record.tag).is_none()) {
            return Err("it is cut short");
        } else if tables.glyf.is_none() && tables.cff.is_none() {
            return Err("it has no outlines");
        } else if !maps.any(|map| map.is_unicode()) {
            return Err("it has no Unicode letters");
        } else if height <= 0.0 || tables.hmtx.is_none() {
            return Err("its letters have no size");
        }
        Ok(File {
            bytes: bytes.to_vec(),
            unit: Vec2::splat(height),
            baseline: f64::from(face.ascender()) / height,
            is_built_in: false,
            pages: vec![OnceLock::new(); char::MAX as usize / 256 + 1],
            glyphs: (0..face.number_of_glyphs())
                .map(|_| OnceLock::new())
                .collect(),
            stamps: Mutex::default(),
        })
    }

    fn face(&self) -> Face<'_> {
        Face::parse(&self.bytes, 0).expect("these bytes were read before")
    }

    /// The glyph of `letter`, if the font has one.
    pub fn glyph(&self, letter: char) -> Option<&Glyph> {
        let code = letter as usize;
        let page = self.pages[code / 256].get_or_init(|| {
            let (face, first) = (self.face(), letter as u32 / 256 * 256);
            let id = |code| face.glyph_index(char::from_u32(code).filter(|c| !c.is_control())?);
            (first..first + 256).map(id).collect()
        });
        let id = page[code % 256]?;
        let glyph = self.glyphs.get(usize::from(id.0))?;
        Some(glyph.get_or_init(|| Glyph::read(&self.face(), id, self.unit)))
    }
}

// By hand, so that printing a font doesn't print every byte.
impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Font({} glyphs)", self.0.glyphs.len())
    }
}
