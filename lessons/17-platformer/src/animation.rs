//! Cutting a sprite sheet into cells, and showing them one after another.

use common::Sprite;

/// Cuts out `count` cells of `width` by `height`, in the order of reading.
pub fn cut(sheet: &Sprite, width: usize, height: usize, count: usize) -> Vec<Sprite> {
    let columns = sheet.width() / width;
    let mut cells = Vec::new();
    for number in 0..count {
        let x = number % columns * width;
        let y = number / columns * height;
        cells.push(sheet.part(x, y, width, height));
    }
    cells
}

#[derive(Clone)]
pub struct Animation {
    /// The cell that each frame shows. A cell may be used more than once.
    frames: Vec<usize>,
    /// Which frame is showing, counted from 0.
    pub frame: usize,
    /// For how many ticks it has been showing.
    waited: u32,
}

impl Animation {
    pub fn new(frames: &[usize]) -> Animation {
        Animation {
            frames: frames.to_vec(),
            frame: 0,
            waited: 0,
        }
    }

    pub fn cell(&self) -> usize {
        self.frames[self.frame]
    }

    /// Lets one tick pass. Each frame lasts for `delay` ticks.
    pub fn update(&mut self, delay: u32) {
        self.waited += 1;
        // Not `==`: the delay may have been cut to less than we have waited.
        if self.waited >= delay {
            self.waited = 0;
            self.frame = (self.frame + 1) % self.frames.len();
        }
    }
}
