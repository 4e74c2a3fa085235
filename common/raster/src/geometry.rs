//! Points and rectangles. Units are pixels, and y points down.

/// A position, a velocity or a size: two `f64` numbers, `x` and `y`.
///
/// This is glam's `DVec2`, so compiler messages may call it that. It has many calls, and these are
/// the ones that games need:
///
/// ```
/// # use common::Vec2;
/// let way = Vec2::new(3.0, 4.0);
/// assert_eq!(way * 2.0 + Vec2::splat(1.0), Vec2::new(7.0, 9.0));
/// assert_eq!(way.length(), 5.0);
/// assert_eq!(way.distance(Vec2::new(3.0, 0.0)), 4.0);
/// // The same direction, 1 long. `normalize` would make NaN of a zero.
/// assert_eq!(Vec2::new(0.0, 8.0).normalize_or_zero(), Vec2::Y);
/// // A speed limit, and a box to stay in.
/// assert_eq!(way.clamp_length_max(2.5), Vec2::new(1.5, 2.0));
/// assert_eq!(way.clamp(Vec2::ZERO, Vec2::splat(3.5)), Vec2::new(3.0, 3.5));
/// // A share of the way there, or a step of some length towards it.
/// assert_eq!(Vec2::ZERO.lerp(way, 0.5), Vec2::new(1.5, 2.0));
/// assert_eq!(Vec2::ZERO.move_towards(way, 2.5), Vec2::new(1.5, 2.0));
/// // How far it goes along a direction, and its bounce off a floor.
/// assert_eq!(way.dot(Vec2::X), 3.0);
/// assert_eq!(way.reflect(-Vec2::Y), Vec2::new(3.0, -4.0));
/// ```
///
/// Angles are in radians, clockwise from the right. These calls give the same digits on every
/// computer. `f64::sin`, `cos` and `atan2` do not, so a replay that rests on them may go astray.
///
/// ```
/// # use common::Vec2;
/// let quarter = 90_f64.to_radians();
/// // Its x is the cosine, and its y the sine.
/// let down = Vec2::from_angle(quarter);
/// assert_eq!(down.y, 1.0);
/// assert_eq!(down.to_angle(), quarter);
/// assert_eq!(Vec2::X.angle_to(down), quarter);
/// // Turned by any angle, or by a quarter turn.
/// assert_eq!(Vec2::new(5.0, 0.0).rotate_angle(quarter).y, 5.0);
/// assert_eq!(Vec2::new(5.0, 0.0).perp(), Vec2::new(0.0, 5.0));
/// ```
pub type Vec2 = glam::DVec2;

/// An upright rectangle: its top left corner and its size.
///
/// ```
/// # use common::{Rect, Vec2};
/// let paddle = Rect::new(200.0, 329.0, 50.0, 20.0);
/// assert_eq!(paddle.center(), Vec2::new(225.0, 339.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    /// The left edge.
    pub x: f64,
    /// The top edge.
    pub y: f64,
    /// The width.
    pub w: f64,
    /// The height.
    pub h: f64,
}

impl Rect {
    /// The rectangle with its top left corner at (`x`, `y`), `w` wide and `h` high.
    pub const fn new(x: f64, y: f64, w: f64, h: f64) -> Rect {
        Rect { x, y, w, h }
    }

    /// The rectangle with its middle at `center`, `w` wide and `h` high.
    pub const fn around(center: Vec2, w: f64, h: f64) -> Rect {
        Rect::new(center.x - w / 2.0, center.y - h / 2.0, w, h)
    }

    /// The x of the left edge.
    pub const fn left(self) -> f64 {
        self.x
    }

    /// The x of the right edge.
    pub const fn right(self) -> f64 {
        self.x + self.w
    }

    /// The y of the top edge.
    pub const fn top(self) -> f64 {
        self.y
    }

    /// The y of the bottom edge, which is larger than that of the top.
    pub const fn bottom(self) -> f64 {
        self.y + self.h
    }

    /// The corner with the smallest x and y.
    pub const fn top_left(self) -> Vec2 {
        Vec2::new(self.x, self.y)
    }

    /// The corner with the largest x and y.
    pub const fn bottom_right(self) -> Vec2 {
        Vec2::new(self.right(), self.bottom())
    }

    /// The point in the middle.
    pub const fn center(self) -> Vec2 {
        Vec2::new(self.x + self.w / 2.0, self.y + self.h / 2.0)
    }

    /// The width and the height, as a vector.
    pub const fn size(self) -> Vec2 {
        Vec2::new(self.w, self.h)
    }

    /// The same rectangle, shifted by `offset`.
    pub const fn moved(self, offset: Vec2) -> Rect {
        Rect::new(self.x + offset.x, self.y + offset.y, self.w, self.h)
    }

    /// The rectangle with every edge `margin` further out, or further in if that is negative.
    pub const fn grown(self, margin: f64) -> Rect {
        let (w, h) = (self.w + 2.0 * margin, self.h + 2.0 * margin);
        Rect::new(self.x - margin, self.y - margin, w, h)
    }

    /// Whether `point` is inside, or on an edge.
    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.top_left()).all() && point.cmple(self.bottom_right()).all()
    }

    /// Whether the two share some area. Rectangles that only touch, like tiles, do not.
    ///
    /// ```
    /// # use common::Rect;
    /// let tile = Rect::new(0.0, 0.0, 16.0, 16.0);
    /// assert!(tile.overlaps(Rect::new(15.0, 15.0, 16.0, 16.0)));
    /// assert!(!tile.overlaps(Rect::new(16.0, 0.0, 16.0, 16.0)));
    /// ```
    pub fn overlaps(self, other: Rect) -> bool {
        let starts_before_end = |a: Rect, b: Rect| a.top_left().cmplt(b.bottom_right()).all();
        let has_area = starts_before_end(self, self) && starts_before_end(other, other);
        has_area && starts_before_end(self, other) && starts_before_end(other, self)
    }
}
