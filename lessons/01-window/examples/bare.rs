//! Lesson 01's picture with minifb alone: the loop that `common::run` is built around.

use minifb::{Key, Window, WindowOptions};

const WIDTH: usize = 600;
const HEIGHT: usize = 600;

fn main() -> Result<(), minifb::Error> {
    // On Linux, minifb crashes if this variable names an input method that isn't running.
    #[allow(unsafe_code)]
    // SAFETY: no other thread exists yet, so none can be reading the environment.
    unsafe {
        std::env::set_var("XMODIFIERS", "@im=none");
    }

    let mut pixels = vec![0xDC_E6_E6; WIDTH * HEIGHT];
    for x in 2..WIDTH - 2 {
        pixels[2 * WIDTH + x] = 0x40_40_40;
        pixels[(HEIGHT - 3) * WIDTH + x] = 0x40_40_40;
    }
    for y in 2..HEIGHT - 2 {
        pixels[y * WIDTH + 2] = 0x40_40_40;
        pixels[y * WIDTH + WIDTH - 3] = 0x40_40_40;
    }

    let mut window = Window::new("bare (Esc quits)", WIDTH, HEIGHT, WindowOptions::default())?;
    window.set_target_fps(60);
    while window.is_open() && !window.is_key_down(Key::Escape) {
        // Shows the pixels, reads the keyboard and waits for the next frame.
        window.update_with_buffer(&pixels, WIDTH, HEIGHT)?;
    }
    Ok(())
}
