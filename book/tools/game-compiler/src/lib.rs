//! Compiles games for the tools and the tests, and asks cargo where they are.

mod cargo;
mod for_players;
mod notices;
mod scratch_workspace;
mod stand_in;
mod web;

pub use cargo::{Built, build, build_aloud, output, target_folder};
pub use for_players::{Compiled, ForPlayers, files_named_in, for_the_web};
pub use notices::{notice_files, notices};
pub use scratch_workspace::ScratchWorkspace;
pub use stand_in::{StandIn, dates_in, files_of, main_file};
pub use web::{ADD_LIVE_PLAY, FOR_THE_WEB, WEB_TARGET, can_play_live, escape, page};
