//! Hosts: they turn the outside world into input, and show what the game draws.

mod failure;
mod files;
mod help;
mod load;
mod options;
mod outputs;
mod start;
mod window;

use failure::stop;

use crate::Game;
use crate::runner::Program;

/// Plays a game in a window called `name`, until the window is closed. Call it from `main`.
///
/// `start` makes the game from a seed for its [`Random`](crate::Random) numbers. `run` also reads
/// the command line, so every game has `--help`, `--set`, `--replay` and the rest.
pub fn run<G: Game>(name: &str, start: fn(u64) -> G) {
    start::run(Program::new(name, start));
}
