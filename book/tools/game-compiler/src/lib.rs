//! Compiles games for the tools and the tests, and asks cargo where they are.

mod cargo;
mod scratch_workspace;
mod stand_in;

pub use cargo::{Built, build, build_aloud, output, target_folder};
pub use scratch_workspace::ScratchWorkspace;
pub use stand_in::{StandIn, files_of};
