//! Bricks, and how a level's tiles become a wall of them.

use crate::{BORDER, COURT};
use common::{Canvas, Color, Level, Rect, Vec2};

/// Larger than a ball both ways, so that a ball fits where one brick stood.
const SIZE: Vec2 = Vec2::new(40.0, 20.0);

#[derive(Clone)]
pub struct Brick {
    pub rect: Rect,
    /// The character that stands for it in the level.
    pub tile: char,
}

pub fn build_wall(level: &Level) -> Vec<Brick> {
    let left = COURT.center().x - level.columns() as f64 * SIZE.x / 2.0;
    let mut bricks = Vec::new();
    for (column, row, tile) in level.tiles() {
        if tile != '.' {
            let x = left + column as f64 * SIZE.x;
            let y = COURT.top() + row as f64 * SIZE.y;
            let rect = Rect::new(x, y, SIZE.x, SIZE.y);
            bricks.push(Brick { rect, tile });
        }
    }
    bricks
}

impl Brick {
    fn color(&self) -> Color {
        match self.tile {
            'R' => Color::rgb(220, 60, 70),
            'O' => Color::rgb(245, 145, 50),
            'Y' => Color::rgb(240, 200, 50),
            'G' => Color::rgb(70, 175, 100),
            'B' => Color::rgb(60, 140, 220),
            'P' => Color::rgb(150, 95, 200),
            '*' => BORDER,
            _ => Color::rgb(185, 110, 85),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        // The mortar is only paint. To the ball, neighbours touch.
        canvas.fill_rect(self.rect.grown(-1.0), self.color());
        if self.tile == '*' {
            canvas.outline_circle(self.rect.center(), 6.0, 2.0, Color::WHITE);
        }
    }
}
