//! A program on a computer: its command line, its files, and a window or none.

mod failure;
mod files;
mod help;
mod movie;
mod options;
mod outputs;
mod recording;
mod screen;
mod start;
mod trace_file;
mod window;

pub use failure::stop;
pub use start::start;
