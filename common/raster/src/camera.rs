//! The camera: where in the game's world the canvas is looking.

use crate::{Rect, Vec2};

/// A view of the game's world, for [`Canvas::set_camera`](crate::Canvas::set_camera).
///
/// ```
/// # use common::{Camera, Vec2};
/// let (window, player) = (Vec2::new(800.0, 600.0), Vec2::new(2000.0, 300.0));
/// let mut camera = Camera::looking_at(player, window);
/// camera.zoom = 2.0;
/// assert_eq!(camera.to_screen(player), Vec2::new(400.0, 300.0));
/// // The pointer is 100 pixels right of the middle, which is 50 in the world.
/// assert_eq!(camera.to_world(Vec2::new(500.0, 300.0)), Vec2::new(2050.0, 300.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The place in the world that it looks at.
    pub target: Vec2,
    /// Where in the window that place shows.
    pub anchor: Vec2,
    /// How many times as large everything looks. At 0 or less, nothing is drawn.
    pub zoom: f64,
    /// How far the world is turned clockwise about the target, in radians.
    pub angle: f64,
}

impl Camera {
    /// The camera that changes nothing. Every frame begins with it.
    pub const NONE: Camera = Camera::looking_at(Vec2::ZERO, Vec2::ZERO);

    /// A camera that keeps `target` in the middle of a window of this size.
    pub const fn looking_at(target: Vec2, window: Vec2) -> Camera {
        Camera {
            target,
            anchor: Vec2::new(window.x / 2.0, window.y / 2.0),
            zoom: 1.0,
            angle: 0.0,
        }
    }

    /// Where a place in the world shows in the window.
    pub fn to_screen(self, world: Vec2) -> Vec2 {
        self.axes().to_canvas(world - self.target)
    }

    /// The place in the world that shows at `screen`, such as the one under the pointer.
    pub fn to_world(self, screen: Vec2) -> Vec2 {
        self.target + self.axes().to_own(screen)
    }

    /// The world's axes, from the target.
    pub(crate) fn axes(self) -> Axes {
        Axes {
            origin: self.anchor,
            turn: Vec2::from_angle(self.angle),
            zoom: self.zoom,
        }
    }
}

/// Something's own x and y, as they lie on the canvas. A shape is described along its own axes,
/// and so need not know where it is, nor how it is turned or enlarged.
#[derive(Clone, Copy, Debug)]
pub struct Axes {
    /// Where its (0, 0) is.
    pub origin: Vec2,
    /// The direction of its x axis.
    pub turn: Vec2,
    /// How many pixels long its unit is.
    pub zoom: f64,
}

impl Axes {
    pub fn is_upright(self) -> bool {
        self.turn == Vec2::X
    }

    pub fn to_canvas(self, own: Vec2) -> Vec2 {
        self.origin + self.turn.rotate(own) * self.zoom
    }

    pub fn to_own(self, on_canvas: Vec2) -> Vec2 {
        self.pixel_step().rotate(on_canvas - self.origin)
    }

    /// The way, along these axes, from a pixel to the one on its right.
    pub fn pixel_step(self) -> Vec2 {
        Vec2::new(self.turn.x, -self.turn.y) / self.zoom
    }

    /// The top left and bottom right of the upright box on the canvas that holds `own`.
    pub fn box_round(self, own: Rect) -> [Vec2; 2] {
        let (across, down) = (self.turn * self.zoom, self.turn.perp() * self.zoom);
        let (left, right) = (across * own.left(), across * own.right());
        let (top, bottom) = (down * own.top(), down * own.bottom());
        [
            self.origin + (left.min(right) + top.min(bottom)),
            self.origin + (left.max(right) + top.max(bottom)),
        ]
    }
}
