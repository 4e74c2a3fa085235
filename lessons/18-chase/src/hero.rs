//! The hero: where it is, which way it faces, and which picture shows that.

use common::{Canvas, Color, Rect, Sprite, Vec2};

use crate::animation::Animation;

/// The width and height of one cell of the sheet, in the sheet's own pixels.
pub const CELL: usize = 16;
const COLUMNS: usize = 8;
const ROWS: usize = 4;
/// Columns of the sheet: stand, breathe and wag, then blink once.
const IDLE: [usize; 16] = [0, 0, 0, 1, 1, 2, 2, 1, 0, 0, 0, 0, 3, 0, 0, 0];
const WALK: [usize; 4] = [4, 5, 6, 7];
const SHADOW: Color = Color::rgba(20, 40, 40, 60);

/// Each number is the row of the sheet that faces that way.
#[derive(Clone, Copy)]
enum Facing {
    Down = 0,
    Left = 1,
    Right = 2,
    Up = 3,
}

#[derive(Clone)]
pub struct Hero {
    /// Where its centre is.
    pub position: Vec2,
    cells: Vec<Sprite>,
    /// The number of the cell to draw.
    pub cell: usize,
    pub animation: Animation,
    /// How many ticks each frame of an animation lasts.
    pub frame_delay: u32,
    facing: Facing,
    walking: bool,
}

impl Hero {
    pub fn new(position: Vec2, sheet: &Sprite) -> Hero {
        Hero {
            position,
            cells: crate::animation::cut(sheet, CELL, CELL, COLUMNS * ROWS),
            cell: 0,
            animation: Animation::new(&IDLE),
            frame_delay: 8,
            facing: Facing::Down,
            walking: false,
        }
    }

    /// Lets one tick pass. With a velocity of zero, the hero stands idle.
    pub fn update(&mut self, velocity: Vec2) {
        self.position += velocity;
        self.animation.update(self.frame_delay);
        self.face(velocity);
        self.choose_animation(velocity != Vec2::ZERO);
        self.cell = self.facing as usize * COLUMNS + self.animation.cell();
    }

    /// Turns toward `direction`. If that is zero, the hero faces as it did.
    pub fn face(&mut self, direction: Vec2) {
        // Rounded, so that a slight drift to one side doesn't count.
        let direction = direction.normalize_or_zero().round();
        if direction.x < 0.0 {
            self.facing = Facing::Left;
        } else if direction.x > 0.0 {
            self.facing = Facing::Right;
        } else if direction.y < 0.0 {
            self.facing = Facing::Up;
        } else if direction.y > 0.0 {
            self.facing = Facing::Down;
        }
    }

    fn choose_animation(&mut self, walking: bool) {
        // Only on a change: begun afresh every tick, it would never leave frame 0.
        if walking != self.walking {
            self.walking = walking;
            self.animation = Animation::new(if walking { &WALK } else { &IDLE });
        }
    }

    /// Draws each pixel of the sheet as a square, `scale` pixels across.
    pub fn draw(&self, canvas: &mut Canvas, scale: usize) {
        let size = (CELL * scale) as f64;
        let center = self.position.round();
        let feet = center + Vec2::new(0.0, size / 2.0);
        canvas.fill_rect(Rect::around(feet, size / 2.0, size / 8.0), SHADOW);
        canvas.draw_pixel_art(&self.cells[self.cell], Rect::around(center, size, size));
    }
}
