//! Turns the book's blocks into listings and pictures, and proves each chapter complete.
//!
//! From the bottom up: `outline` finds the items and statements of a file, `change` lines two
//! versions of a file up, and `progress` applies a chapter's steps to them, which `parts` does for
//! a whole chapter. `page` finds the blocks of a page, and `render` replaces them, with
//! `picture_maker` compiling whatever draws a picture.

mod calls;
mod change;
mod folds;
mod gallery;
mod html;
mod listing;
mod outline;
mod page;
mod parts;
mod picture;
mod picture_maker;
mod play_block;
mod progress;
mod public_items;
mod quote;
mod render;
mod stages;
mod timetable;
mod uncarried;

pub use folds::without_folds;
pub use page::Page;
pub use parts::{PART_LIMIT, PartCode, follow};
pub use progress::prove;
pub use render::{Edition, Rendered, render};
