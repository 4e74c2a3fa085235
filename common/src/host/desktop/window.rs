//! A run in a window: ticks and frames as they fall due, until the player leaves.

use std::sync::LazyLock;
use std::thread::sleep;
use std::time::{Duration, Instant};

use super::failure::Failure;
use super::options::Options;
use super::outputs::Outputs;
use super::screen::Screen;
use crate::Canvas;
use crate::runner::{Player, Session};

/// Seconds between looks at the mouse. minifb tells us only whether the button is down now, and a
/// tap on a touchpad lasts about 5 ms, so looking once a frame would miss most of them.
const POLL: f64 = 0.0015;

/// Plays until Esc is pressed or the window is closed.
///
/// `canvas` is borrowed because it must outlive the window: Windows repaints from its address.
pub fn play(
    title: &str,
    options: &Options,
    session: Session,
    outputs: &mut Outputs,
    canvas: &mut Canvas,
) -> Result<Session, Failure> {
    let mut screen = Screen::open(title, canvas, options.scale.unwrap_or(1.0))?;
    let mut player = Player::new(session, clock);
    player.overlay = options.overlay;
    player.paused = options.pause_at.is_some();
    outputs.open(&mut player.session)?;
    let first_tick = options.pause_at.unwrap_or(0);
    while player.session.tick() < first_tick {
        // A second of play at a time, so that the window can be closed on the way to a far tick.
        if screen.is_dismissed() {
            return Ok(player.session);
        }
        let ticks = (first_tick - player.session.tick()).min(60);
        run_ticks(ticks, &mut player, outputs)?;
    }
    while screen.read_input(&mut player) {
        if let Some(ticks) = player.due() {
            run_ticks(ticks, &mut player, outputs)?;
            player.draw(canvas);
            outputs.reached(&player.session);
            screen.show(canvas)?;
        } else {
            sleep(Duration::from_secs_f64(player.wait().min(POLL)));
            screen.poll();
        }
    }
    outputs.record(&player.session, player.played_until())?;
    Ok(player.session)
}

fn run_ticks(ticks: u64, player: &mut Player, outputs: &mut Outputs) -> Result<(), Failure> {
    for _ in 0..ticks {
        player.prepare();
        let end = player.played_until().max(player.session.tick() + 1);
        outputs.record(&player.session, end)?;
        outputs.reached(&player.session);
        player.step();
        outputs.after_tick(&mut player.session)?;
    }
    outputs.flush(player.session.tick())
}

/// Seconds since it was first asked.
fn clock() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64()
}
