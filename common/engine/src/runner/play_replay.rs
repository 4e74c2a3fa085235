//! A replay as a test.

use super::{Program, Replay, Session};
use crate::Game;

/// Plays the text of a replay with no window, and gives the game as it is at the last tick, for a
/// test to look at. `new` is what `main` gives to `run`. A mistake in the replay fails the test.
///
/// ```
/// # use common::{Canvas, Game, Input, Key, Vec2};
/// # #[derive(Clone)]
/// # struct World { jumps: u32 }
/// # impl World { fn new(_seed: u64) -> World { World { jumps: 0 } } }
/// # impl Game for World {
/// #     const SIZE: Vec2 = Vec2::ONE;
/// #     fn update(&mut self, input: &Input) { self.jumps += u32::from(input.pressed(Key::Space)); }
/// #     fn draw(&self, _canvas: &mut Canvas) {}
/// # }
/// let world = common::play_replay(World::new, "5 press Space\n60 wait");
/// assert_eq!(world.jumps, 1);
/// ```
pub fn play_replay<G: Game>(new: fn(u64) -> G, replay: &str) -> G {
    let session = play_to_end(Program::new("the game", new), replay);
    session
        .unwrap_or_else(|cause| panic!("{cause}"))
        .into_game()
}

fn play_to_end(mut program: Program, text: &str) -> Result<Session, String> {
    let Replay { seed, events } = program.read_replay(text)?;
    let end = events.last().map_or(0, |&(tick, _)| tick);
    let mut session = Session::new(&program, seed.unwrap_or(0), events);
    (0..end).for_each(|_| session.step());
    Ok(session)
}
