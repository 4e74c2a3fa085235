//! The far background: the further away a layer is, the slower it goes by.

use common::{Canvas, Color, Rect, Sprite};

use crate::{HEIGHT, WIDTH};

/// The share of the camera's movement that each layer has, from the sky forwards.
const SHARES: [f64; 4] = [0.0, 0.1, 0.25, 0.5];
const NIGHT: Color = Color::rgb(44, 20, 84);

#[derive(Clone)]
pub struct Backdrop {
    layers: Vec<Sprite>,
}

impl Backdrop {
    pub fn new() -> Backdrop {
        let sheet = Sprite::from_png(include_bytes!("../../../assets/platformer/backdrop.png"));
        Backdrop {
            layers: crate::animation::cut(&sheet, 256, 192, SHARES.len()),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, camera_x: f64, dusk: f64) {
        for (number, layer) in self.layers.iter().enumerate() {
            let shift = (camera_x * SHARES[number]).round().rem_euclid(WIDTH);
            // What slides out on the left comes in again on the right.
            for x in [-shift, WIDTH - shift] {
                canvas.draw_pixel_art(layer, Rect::new(x, 0.0, WIDTH, HEIGHT));
            }
        }
        let shade = NIGHT.with_alpha((dusk * 200.0) as u8);
        canvas.fill_rect(Rect::new(0.0, 0.0, WIDTH, HEIGHT), shade);
    }
}
