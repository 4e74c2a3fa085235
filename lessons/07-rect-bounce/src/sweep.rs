//! When and where a moving circle first touches a wall or a rectangle.

use common::{Rect, Vec2};

/// A path that cuts no deeper than this into a corner only brushes past it.
/// Without it, rounding could trip a circle that slides along a side.
const GRAZE: f64 = 1e-9;

/// The moment at which a circle touches something.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// How many ticks from now: 0.25 is a quarter of a tick.
    pub time: f64,
    /// Points straight out of the surface, and has length 1.
    pub normal: Vec2,
}

/// When `hit` comes. No hit at all is later than any time.
pub fn time_of(hit: Option<Hit>) -> f64 {
    match hit {
        Some(hit) => hit.time,
        None => f64::INFINITY,
    }
}

/// Whichever of two possible hits comes first.
pub fn earlier(a: Option<Hit>, b: Option<Hit>) -> Option<Hit> {
    if time_of(b) < time_of(a) { b } else { a }
}

/// A circle that moves in a straight line. It may start touching a wall or a
/// rectangle, but push it out first if it overlaps one.
#[derive(Clone, Copy, Debug)]
pub struct Sweep {
    start: Vec2,
    velocity: Vec2,
    radius: f64,
}

impl Sweep {
    /// A circle whose centre is at `start` now. Its `radius` must be above 0.
    pub fn new(start: Vec2, velocity: Vec2, radius: f64) -> Sweep {
        Sweep {
            start,
            velocity,
            radius,
        }
    }

    /// The first hit on the walls of `court`, from inside.
    pub fn hit_walls(self, court: Rect) -> Option<Hit> {
        let left = self.hit_line(court.top_left(), Vec2::X);
        let top = self.hit_line(court.top_left(), Vec2::Y);
        let right = self.hit_line(court.bottom_right(), -Vec2::X);
        let bottom = self.hit_line(court.bottom_right(), -Vec2::Y);
        earlier(earlier(left, right), earlier(top, bottom))
    }

    /// The first hit on `rect`, from outside.
    pub fn hit_rect(self, rect: Rect) -> Option<Hit> {
        let on_side = self.hit_sides(rect);
        let mut on_corner = None;
        for corner in corners(rect) {
            on_corner = earlier(on_corner, self.hit_corner(corner));
        }
        earlier(on_side, on_corner)
    }

    fn hit_sides(self, rect: Rect) -> Option<Hit> {
        let left = self.hit_side(rect, rect.top_left(), -Vec2::X);
        let top = self.hit_side(rect, rect.top_left(), -Vec2::Y);
        let right = self.hit_side(rect, rect.bottom_right(), Vec2::X);
        let bottom = self.hit_side(rect, rect.bottom_right(), Vec2::Y);
        earlier(earlier(left, right), earlier(top, bottom))
    }

    /// The hit on the endless line through `point` that faces along `normal`.
    fn hit_line(self, point: Vec2, normal: Vec2) -> Option<Hit> {
        let height = (self.start - point).dot(normal);
        let closing_speed = -self.velocity.dot(normal);
        if height < 0.0 || closing_speed <= 0.0 {
            return None;
        }
        // Rounding can leave the circle a hair too close. Then the hit is now.
        let gap = (height - self.radius).max(0.0);
        let time = gap / closing_speed;
        Some(Hit { time, normal })
    }

    /// A side is a line with two ends, and a hit beyond them doesn't count.
    fn hit_side(self, rect: Rect, point: Vec2, normal: Vec2) -> Option<Hit> {
        let hit = self.hit_line(point, normal)?;
        let center = self.start + self.velocity * hit.time;
        let between_ends = if normal.x == 0.0 {
            rect.left() <= center.x && center.x <= rect.right()
        } else {
            rect.top() <= center.y && center.y <= rect.bottom()
        };
        if between_ends { Some(hit) } else { None }
    }

    /// The circle touches a corner when its centre is one radius away from it.
    fn hit_corner(self, corner: Vec2) -> Option<Hit> {
        let direction = self.velocity.normalize_or_zero();
        let ahead = (corner - self.start).dot(direction);
        let aside = (corner - self.start).dot(direction.perp());
        if ahead <= 0.0 || aside.abs() >= self.radius - GRAZE {
            return None;
        }
        // Pythagoras: it touches this far before it would draw level.
        let early = (self.radius * self.radius - aside * aside).sqrt();
        let time = (ahead - early).max(0.0) / self.velocity.length();
        let normal = (self.start + self.velocity * time - corner).normalize();
        Some(Hit { time, normal })
    }
}

/// The four corners of `rect`, clockwise from the top left.
pub fn corners(rect: Rect) -> [Vec2; 4] {
    let top_right = Vec2::new(rect.right(), rect.top());
    let bottom_left = Vec2::new(rect.left(), rect.bottom());
    [rect.top_left(), top_right, rect.bottom_right(), bottom_left]
}
