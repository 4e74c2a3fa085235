//! A program on a computer: its command line, its files, and a window or none.

mod audio;
mod bookmark;
mod endings;
mod failure;
mod files;
mod help;
mod movie;
mod options;
mod ours;
mod outputs;
mod pictures;
mod recording;
mod saved_file;
mod screen;
mod soundtrack;
mod start;
mod trace_file;
mod whole_file;
mod window;

pub use start::{start, stop};
