//! The coins: unlike tiles, they spin and can be taken away.

use common::{Canvas, Rect, Sprite};

use crate::animation::Animation;
use crate::map::Map;

#[derive(Clone)]
pub struct Coins {
    /// The square of each coin that is still there.
    pub left: Vec<Rect>,
    pub taken: usize,
    cells: Vec<Sprite>,
    spin: Animation,
}

impl Coins {
    pub fn new(map: &Map) -> Coins {
        let sheet = Sprite::from_png(include_bytes!("../../../assets/platformer/coin.png"));
        Coins {
            left: map.find("o", map.bounds()),
            taken: 0,
            cells: crate::animation::cut(&sheet, 16, 16, 4),
            spin: Animation::new(&[0, 0, 0, 1, 2, 3]),
        }
    }

    /// Lets one tick pass, and takes the coins that `hitbox` overlaps.
    pub fn update(&mut self, hitbox: Rect) {
        self.spin.update(6);
        let before = self.left.len();
        self.left.retain(|coin| !coin.overlaps(hitbox));
        self.taken += before - self.left.len();
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for &coin in &self.left {
            canvas.draw_pixel_art(&self.cells[self.spin.cell()], coin);
        }
    }
}
