//! What a game asks to have played. It only keeps a list: the mixer does the playing.

use super::Sound;

/// What [`Game::sound`](crate::Game::sound) plays its sounds on.
///
/// A volume goes from 0, which is silent, to 1, which is the sound as it is. A pitch goes from 1/16
/// to 16. Numbers beyond those count as the nearest, and NaN plays nothing.
///
/// Up to 32 sounds play at once: one more ends the one that had least left. If together they would
/// be too loud, all are turned down.
///
/// ```
/// # use common::{Canvas, Game, Sound, Speaker, Vec2};
/// #[derive(Clone)]
/// struct World {
///     thud: Sound,
///     /// `update` sets this afresh on every tick.
///     has_landed: bool,
/// }
///
/// impl Game for World {
///     # const SIZE: Vec2 = Vec2::ONE;
///     # fn draw(&self, _: &mut Canvas) {}
///     fn sound(&self, speaker: &mut Speaker) {
///         if self.has_landed {
///             speaker.play(&self.thud, 1.0);
///         }
///     }
/// }
/// ```
#[derive(Default)]
pub struct Speaker {
    /// Whether what was playing before `ticks` must stop.
    pub(super) is_hushed: bool,
    /// What each tick has asked for, since the mixer last took them.
    pub(super) ticks: Vec<Vec<Request>>,
}

pub(super) struct Request {
    pub sound: Sound,
    pub volume: f64,
    pub pitch: f64,
    pub loops: bool,
}

impl Speaker {
    /// Starts a sound, which plays to its end.
    ///
    /// ```
    /// # use common::{Sound, Speaker, Wave};
    /// # let mut speaker = Speaker::default();
    /// # let coin = Sound::tone(Wave::Square, 900.0, 1400.0, 0.1);
    /// speaker.play(&coin, 0.5);
    /// ```
    pub fn play(&mut self, sound: &Sound, volume: f64) {
        self.ask(sound, volume, 1.0, false);
    }

    /// Starts a sound at another speed. A pitch of 2 is an octave up, and lasts half as long.
    ///
    /// ```
    /// # use common::{Sound, Speaker, Wave};
    /// # let mut speaker = Speaker::default();
    /// # let (coin, streak) = (Sound::tone(Wave::Square, 900.0, 1400.0, 0.1), 3.0);
    /// speaker.play_at_pitch(&coin, 0.5, 1.0 + 0.1 * streak);
    /// ```
    pub fn play_at_pitch(&mut self, sound: &Sound, volume: f64, pitch: f64) {
        self.ask(sound, volume, pitch, false);
    }

    /// Plays a sound round and round, for as long as every tick asks for it. Then it fades out.
    ///
    /// The volume and the pitch may differ from tick to tick, and change smoothly.
    ///
    /// ```
    /// # use common::{Sound, Speaker, Wave};
    /// # let mut speaker = Speaker::default();
    /// # let (engine, is_thrusting, speed) = (Sound::tone(Wave::Noise, 200.0, 200.0, 1.0), true, 4.0);
    /// if is_thrusting {
    ///     speaker.keep_playing(&engine, 0.4, 1.0 + speed / 10.0);
    /// }
    /// ```
    pub fn keep_playing(&mut self, sound: &Sound, volume: f64, pitch: f64) {
        self.ask(sound, volume, pitch, true);
    }

    fn ask(&mut self, sound: &Sound, volume: f64, pitch: f64, loops: bool) {
        let can_be_heard = volume > 0.0 && !pitch.is_nan() && !sound.samples().is_empty();
        if let Some(requests) = self.ticks.last_mut().filter(|_| can_be_heard) {
            requests.push(Request {
                sound: sound.clone(),
                volume: volume.min(1.0),
                pitch: pitch.clamp(1.0 / 16.0, 16.0),
                loops,
            });
        }
    }

    /// Call this before each `Game::sound`.
    #[doc(hidden)]
    pub fn begin_tick(&mut self) {
        self.ticks.push(Vec::new());
    }

    /// Drops what has been asked for, and lets all that is sounding die away.
    #[doc(hidden)]
    pub fn hush(&mut self) {
        self.ticks.clear();
        self.is_hushed = true;
    }
}
