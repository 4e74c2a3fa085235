//! The hero: where it is, which way it faces, and which picture shows that.

use common::{Canvas, Rect, Sprite, Vec2};

use crate::animation::Animation;
use crate::map::Map;

/// The width and height of one cell of the sheet, in the sheet's own pixels.
pub const CELL: usize = 16;
const COLUMNS: usize = 8;
const ROWS: usize = 4;
/// Columns of the sheet: stand, breathe and wag, then blink once.
const IDLE: [usize; 16] = [0, 0, 0, 1, 1, 2, 2, 1, 0, 0, 0, 0, 3, 0, 0, 0];
const WALK: [usize; 4] = [4, 5, 6, 7];
/// The column that is shown in the air.
const LEAP: usize = 4;
/// The part of the hero that bumps into things: all but its nose, tail and ears.
const BOX_WIDTH: f64 = 30.0;
const BOX_HEIGHT: f64 = 42.0;
/// The tiles that it bumps into.
const SOLID: &str = "#B";
/// How much its speed along the ground can change in one tick.
const GRIP: f64 = 0.7;
/// Less than a tile, so that no step can pass through one.
const TOP_SPEED: f64 = 20.0;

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
    pub velocity: Vec2,
    pub on_ground: bool,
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
    pub fn new(position: Vec2) -> Hero {
        let sheet = Sprite::from_png(include_bytes!("../../../assets/hero.png"));
        Hero {
            position,
            velocity: Vec2::ZERO,
            on_ground: false,
            cells: crate::animation::cut(&sheet, CELL, CELL, COLUMNS * ROWS),
            cell: 0,
            animation: Animation::new(&IDLE),
            frame_delay: 8,
            facing: Facing::Down,
            walking: false,
        }
    }

    /// Lets one tick pass. `run` is the speed that the player asks for.
    pub fn update(&mut self, run: f64, gravity: f64, map: &Map) {
        self.climb_out(map);
        self.velocity.x += (run - self.velocity.x).clamp(-GRIP, GRIP);
        self.velocity.y += gravity;
        let limit = Vec2::splat(TOP_SPEED);
        self.velocity = self.velocity.clamp(-limit, limit);
        // One axis at a time: whatever a step runs into was hit along that axis.
        self.move_x(map);
        self.move_y(map);
        self.animation.update(self.frame_delay);
        self.face(Vec2::new(run, 0.0));
        self.choose_animation(run != 0.0);
        self.cell = self.facing as usize * COLUMNS + self.animation.cell();
        if !self.on_ground {
            self.cell = self.facing as usize * COLUMNS + LEAP;
        }
    }

    pub fn hitbox(&self) -> Rect {
        Rect::around(self.position, BOX_WIDTH, BOX_HEIGHT)
    }

    /// Moving never ends inside a tile, but `--set` can put the hero there.
    fn climb_out(&mut self, map: &Map) {
        while map.has(SOLID, self.hitbox()) {
            self.position.y -= 1.0;
        }
    }

    fn move_x(&mut self, map: &Map) {
        self.position.x += self.velocity.x;
        if let Some(tile) = map.find(SOLID, self.hitbox()).first() {
            if self.velocity.x > 0.0 {
                self.position.x = tile.left() - BOX_WIDTH / 2.0;
            } else {
                self.position.x = tile.right() + BOX_WIDTH / 2.0;
            }
            self.velocity.x = 0.0;
        }
    }

    fn move_y(&mut self, map: &Map) {
        self.position.y += self.velocity.y;
        self.on_ground = false;
        if let Some(tile) = map.find(SOLID, self.hitbox()).first() {
            if self.velocity.y > 0.0 {
                self.position.y = tile.top() - BOX_HEIGHT / 2.0;
                self.on_ground = true;
            } else {
                self.position.y = tile.bottom() + BOX_HEIGHT / 2.0;
            }
            self.velocity.y = 0.0;
        }
    }

    /// Turns toward `direction`. If that is zero, the hero faces as it did.
    pub fn face(&mut self, direction: Vec2) {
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
        // Raised, so that its feet are at the bottom of its hitbox.
        let center = self.position.round() - Vec2::new(0.0, (size - BOX_HEIGHT) / 2.0);
        canvas.draw_pixel_art(&self.cells[self.cell], Rect::around(center, size, size));
    }
}
