//! A run in a window: ticks and frames as they fall due, until the player leaves.

use std::path::Path;
use std::sync::LazyLock;
use std::thread::sleep;
use std::time::{Duration, Instant};

use super::audio::Audio;
use super::bookmark::{Bookmark, Place};
use super::failure::Failure;
use super::options::Options;
use super::outputs::Outputs;
use super::saved_file::{SavedFile, Saver};
use super::screen::Screen;
use crate::Canvas;
use crate::runner::{Player, Session};

/// Seconds between looks at the mouse. minifb tells us only whether the button is down now, and a
/// tap on a touchpad lasts about 5 ms, so looking once a frame would miss most of them.
const POLL: f64 = 0.0015;

/// Plays until Esc is pressed or the window is closed, from the start or from `place`.
///
/// `canvas` is borrowed because it must outlive the window: Windows repaints from its address.
pub fn play(
    title: &str,
    options: &Options,
    session: Session,
    place: Option<Place>,
    saved: Option<SavedFile>,
    outputs: &mut Outputs,
    canvas: &mut Canvas,
) -> Result<Session, Failure> {
    let scaled = |side| (side as f64 * options.scale.unwrap_or(1.0)).round() as usize;
    let picture = [canvas.width(), canvas.height()];
    // After an edit to its size, a game opens as it would afresh.
    let size = match place.as_ref().filter(|place| place.picture == picture) {
        Some(place) => [place.window[2], place.window[3]].map(isize::unsigned_abs),
        None => picture.map(scaled),
    };
    let mut screen = Screen::open(title, canvas, size)?;
    let mut player = Player::new(session, clock);
    let mut first_tick = 0;
    if !player.session.is_for_players {
        first_tick = options.pause_at.unwrap_or(0);
        (player.overlay, player.paused) = (options.overlay, options.pause_at.is_some());
    }
    outputs.open(&mut player.session)?;
    if let Some(place) = &place {
        screen.move_to(place.window[0], place.window[1]);
        first_tick = place.standing.played_until;
        outputs.record(&player.session, first_tick)?;
    }
    while player.session.tick() < first_tick {
        // A second of play at a time, so that the window can be closed on the way to a far tick.
        if screen.is_dismissed() {
            return Ok(player.session);
        }
        let ticks = (first_tick - player.session.tick()).min(60);
        run_ticks(ticks, &mut player, outputs)?;
        player.speaker.hush();
    }
    if let Some(place) = place {
        player.take_up(place.standing);
    }
    let unsaved = |error| Failure::writing(Path::new("the game's place"), error);
    let mut bookmark = Bookmark::create(outputs.head(), &mut player).map_err(unsaved)?;
    let mut keep_place = |player: &Player, screen: &Screen| match &mut bookmark {
        Some(bookmark) => bookmark
            .save(player, screen.place(), picture)
            .map_err(unsaved),
        None => Ok(()),
    };
    keep_place(&player, &screen)?;
    // What the ticks so far changed, nobody has played for.
    player.keeper.changes.clear();
    let saver = saved.map(Saver::start);
    let mut audio = Audio::new(options);
    while screen.read_input(&mut player) {
        if let Some(ticks) = player.due() {
            run_ticks(ticks, &mut player, outputs)?;
            audio.play(&mut player.speaker);
            if let Some(saver) = &saver {
                saver.save(&mut player.keeper.changes);
            }
            keep_place(&player, &screen)?;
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
