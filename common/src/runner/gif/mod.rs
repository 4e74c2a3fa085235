//! A run as an animated GIF.

use std::io::{self, Write};

use crate::Canvas;

pub struct Gif<W: Write>(W);

impl<W: Write> Gif<W> {
    /// Begins the GIF of a run that lasts `ticks` ticks.
    pub fn new(out: W, _width: usize, _height: usize, _ticks: u64) -> io::Result<Gif<W>> {
        Ok(Gif(out))
    }

    /// Whether the frame after `tick` is one that the GIF shows.
    pub fn wants(&self, _tick: u64) -> bool {
        false
    }

    pub fn add_frame(&mut self, _tick: u64, _canvas: &Canvas) -> io::Result<()> {
        Ok(())
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.0.flush()
    }
}
