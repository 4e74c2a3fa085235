//! Sound: a list of numbers, a speaker that takes a game's requests, and the mixer that hosts play.

mod mixer;
mod speaker;
mod tone;
mod wav;

use std::fmt;
use std::sync::Arc;

pub use mixer::Mixer;
pub use speaker::Speaker;
pub use tone::Wave;

/// The longest tone or file, in seconds. That many samples fill 212 MB.
const LONGEST: f64 = 600.0;

/// A sound: where the loudspeaker's cone should be, from -1 to 1, 44,100 times a second.
///
/// Make it once, keep it in the game, and give it to the [`Speaker`]. Clones share their samples.
///
/// ```
/// # use common::{Sound, Wave};
/// let jump = Sound::tone(Wave::Square, 300.0, 600.0, 0.1);
/// assert_eq!(jump.clone(), jump);
/// ```
#[derive(Clone)]
pub struct Sound(Arc<Vec<f64>>);

impl Sound {
    /// The samples in a second.
    ///
    /// ```
    /// # use common::Sound;
    /// let samples_in_a_tick = Sound::RATE / 60.0;
    /// assert_eq!(samples_in_a_tick, 735.0);
    /// ```
    pub const RATE: f64 = 44_100.0;

    /// A sound of your own samples, each from -1 to 1. Any beyond that are cut off, and NaN is 0.
    ///
    /// They are played as they are, so a sound that doesn't begin and end near 0 clicks.
    ///
    /// ```
    /// # use common::Sound;
    /// let mut samples = Vec::new();
    /// for i in 0..4410 {
    ///     let height = if i % 100 < 50 { 0.5 } else { -0.5 };
    ///     samples.push(height * (1.0 - i as f64 / 4410.0));
    /// }
    /// let beep = Sound::from_samples(&samples);
    /// ```
    pub fn from_samples(samples: &[f64]) -> Sound {
        Sound::keeping(samples.to_vec())
    }

    /// Its samples, of which there are [`Sound::RATE`] for each second.
    ///
    /// ```
    /// # use common::Sound;
    /// let click = Sound::from_samples(&[0.5, -3.0]);
    /// assert_eq!(click.samples(), [0.5, -1.0]);
    /// ```
    pub fn samples(&self) -> &[f64] {
        &self.0
    }

    fn keeping(mut samples: Vec<f64>) -> Sound {
        for sample in &mut samples {
            *sample = match *sample {
                -1.0..=1.0 => continue,
                1.0.. => 1.0,
                ..-1.0 => -1.0,
                _not_a_number => 0.0,
            };
        }
        Sound(Arc::new(samples))
    }
}

impl PartialEq for Sound {
    fn eq(&self, other: &Sound) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0 == other.0
    }
}

impl fmt::Debug for Sound {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Sound({} samples)", self.0.len())
    }
}

/// How many samples last `seconds`, unless that is too long.
fn length_of(seconds: f64) -> Result<usize, String> {
    if seconds > LONGEST {
        return Err(format!(
            "the sound lasts {seconds:.1} seconds, but the limit is {LONGEST}"
        ));
    }
    Ok((seconds * Sound::RATE).round() as usize)
}
