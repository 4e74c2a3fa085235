//! Colours, and how one is packed into a pixel.

/// A colour: how much red, green and blue light it has, and how solid it is.
///
/// ```
/// # use common::Color;
/// const FLAME: Color = Color::rgb(255, 128, 0);
/// assert_eq!(FLAME.to_pixel(), 0x00FF_8000);
/// assert_eq!(FLAME.with_alpha(64), Color::rgba(255, 128, 0, 64));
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
    /// Solid gray.
    pub const GRAY: Color = Color::rgb(128, 128, 128);
    /// Solid red.
    pub const RED: Color = Color::rgb(255, 0, 0);
    /// Solid orange.
    pub const ORANGE: Color = Color::rgb(255, 165, 0);
    /// Solid yellow.
    pub const YELLOW: Color = Color::rgb(255, 255, 0);
    /// Solid green.
    pub const GREEN: Color = Color::rgb(0, 255, 0);
    /// Solid cyan.
    pub const CYAN: Color = Color::rgb(0, 255, 255);
    /// Solid blue.
    pub const BLUE: Color = Color::rgb(0, 0, 255);
    /// Solid purple.
    pub const PURPLE: Color = Color::rgb(128, 0, 128);
    /// Solid magenta.
    pub const MAGENTA: Color = Color::rgb(255, 0, 255);
    /// Solid pink.
    pub const PINK: Color = Color::rgb(255, 192, 203);
    /// Solid brown.
    pub const BROWN: Color = Color::rgb(139, 69, 19);
    /// No colour at all: whatever is behind it shows.
    pub const TRANSPARENT: Color = Color::rgba(0, 0, 0, 0);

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

    /// The colour at `hue` degrees round the rainbow: 0 is red, 120 green, 240 blue, 360 red again.
    /// `saturation` runs from 0, gray, to 1, vivid, and `value` from 0, black, to 1, bright.
    ///
    /// ```
    /// # use common::Color;
    /// assert_eq!(Color::hsv(60.0, 1.0, 1.0), Color::YELLOW);
    /// ```
    pub fn hsv(hue: f64, saturation: f64, value: f64) -> Color {
        // A light is full within 60 degrees of its own hue, and off beyond 120.
        let light = |own: f64| {
            let away = 180.0 - ((hue - own).rem_euclid(360.0) - 180.0).abs();
            let off = (away / 60.0 - 1.0).clamp(0.0, 1.0) * saturation.clamp(0.0, 1.0);
            (255.0 * value.clamp(0.0, 1.0) * (1.0 - off)).round() as u8
        };
        Color::rgb(light(0.0), light(120.0), light(240.0))
    }

    /// The colour that is `amount` of the way to `other`: 0 is this one, and 1 the other. The
    /// more solid of the two counts for more, so a mix with an invisible colour only fades.
    ///
    /// ```
    /// # use common::Color;
    /// assert_eq!(Color::RED.mix(Color::BLUE, 0.2), Color::rgb(204, 0, 51));
    /// ```
    pub fn mix(self, other: Color, amount: f64) -> Color {
        let amount = if amount > 0.0 { amount.min(1.0) } else { 0.0 };
        let between = |a: u8, b: u8, t: f64| f64::from(a) * (1.0 - t) + f64::from(b) * t;
        let alpha = between(self.a, other.a, amount);
        let share = if alpha > 0.0 {
            amount * f64::from(other.a) / alpha
        } else {
            amount
        };
        let light = |a, b| between(a, b, share).round() as u8;
        let (r, g) = (light(self.r, other.r), light(self.g, other.g));
        Color::rgba(r, g, light(self.b, other.b), alpha.round() as u8)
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
