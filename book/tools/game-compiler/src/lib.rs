//! Compiles games for the tools and the tests, and asks cargo where they are.

mod cargo;
mod stand_in;
mod workshop;

pub use cargo::{Built, build, output, target_folder};
pub use stand_in::{StandIn, files_of};
pub use workshop::Workshop;
