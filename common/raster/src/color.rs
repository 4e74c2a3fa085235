//! Colours, and how one is packed into a pixel.

/// A colour: how much red, green and blue light it has, and how solid it is.
///
/// ```
/// # use common::Color;
/// const ORANGE: Color = Color::rgb(255, 128, 0);
/// assert_eq!(ORANGE.to_pixel(), 0x00FF_8000);
/// assert_eq!(ORANGE.with_alpha(64), Color::rgba(255, 128, 0, 64));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color {
    /// Red, from 0 to 255.
    pub r: u8,
    /// Green, from 0 to 255.
    pub g: u8,
    /// Blue, from 0 to 255.
    pub b: u8,
    /// Alpha: 255 is solid, 0 is invisible, and between them the background shows through.
    pub a: u8,
}

impl Color {
    /// Solid white.
    pub const WHITE: Color = Color::rgb(255, 255, 255);
    /// Solid black.
    pub const BLACK: Color = Color::rgb(0, 0, 0);

    /// The solid colour with this much red, green and blue.
    pub const fn rgb(r: u8, g: u8, b: u8) -> Color {
        Color { r, g, b, a: 255 }
    }

    /// A colour that the background shows through: `a` runs from 0, invisible, to 255, solid.
    pub const fn rgba(r: u8, g: u8, b: u8, a: u8) -> Color {
        Color { r, g, b, a }
    }

    /// The same colour with another alpha, from 0, invisible, to 255, solid.
    pub const fn with_alpha(self, a: u8) -> Color {
        Color { a, ..self }
    }

    /// What shows when this colour is painted on the solid colour `under`.
    pub(crate) fn over(self, under: Color) -> Color {
        let (alpha, rest) = (u32::from(self.a), u32::from(255 - self.a));
        let mix = |top: u8, bottom: u8| {
            ((u32::from(top) * alpha + u32::from(bottom) * rest + 127) / 255) as u8
        };
        Color::rgb(
            mix(self.r, under.r),
            mix(self.g, under.g),
            mix(self.b, under.b),
        )
    }

    /// The number that a canvas keeps for this colour, `0x00RRGGBB`. Alpha is left out.
    pub const fn to_pixel(self) -> u32 {
        u32::from_be_bytes([0, self.r, self.g, self.b])
    }

    /// The solid colour of a `0x00RRGGBB` pixel. The top byte is ignored.
    pub const fn from_pixel(pixel: u32) -> Color {
        let [_, r, g, b] = pixel.to_be_bytes();
        Color::rgb(r, g, b)
    }
}
