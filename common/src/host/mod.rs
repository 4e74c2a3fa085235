//! Hosts: they turn the outside world into input, and show what the game draws.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(target_arch = "wasm32")]
#[cfg_attr(feature = "for-marking", path = "marked.rs")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
use desktop::{start, stop};
#[cfg(target_arch = "wasm32")]
use web::{start, stop};

use crate::Game;
use crate::runner::Program;

/// Plays a game in a window called `name`, until the window is closed. Call it from `main`.
///
/// `new` makes the game from a seed for its [`Random`](crate::Random) numbers. `run` also reads
/// the command line, so every game has `--help`, `--set`, `--replay` and the rest, and it adds the
/// keys that pause, step and rewind.
pub fn run<G: Game>(name: &str, new: fn(u64) -> G) {
    raster::on_fault(stop);
    let mut program = Program::new(name, new);
    program.is_for_players = cfg!(feature = "for-players");
    start(program);
}

/// Text from outside the wasm. `write` gives its length, and writes it if there is the room.
#[cfg(target_arch = "wasm32")]
fn text_from(write: impl Fn(&mut [u8]) -> usize) -> String {
    let mut text = vec![0; write(&mut [])];
    write(&mut text);
    String::from_utf8_lossy(&text).into_owned()
}
