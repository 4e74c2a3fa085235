use macroquad::prelude::*;

#[macroquad::main("circle")]
async fn main() {
    loop {
        clear_background(BLACK);
        draw_circle(300.0, 300.0, 25.0, GREEN);
        next_frame().await;
    }
}
