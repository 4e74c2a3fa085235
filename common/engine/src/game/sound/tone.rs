//! Sounds made from a few numbers.

use std::f64::consts::TAU;

use raster::or_stop;

use super::{Sound, length_of};
use crate::game::Random;

/// Half of what a speaker can do, so that two tones fit at once.
const HEIGHT: f64 = 0.5;
/// The samples over which a tone fades in, and out: 5 ms.
const FADE: f64 = 220.0;

/// The shape of a [`Sound::tone`].
///
/// ```
/// # use common::{Sound, Wave};
/// let crash = Sound::tone(Wave::Noise, 2000.0, 100.0, 0.5);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wave {
    /// Pure, like a whistle.
    Sine,
    /// Hollow, like an old console.
    Square,
    /// Soft, like a flute.
    Triangle,
    /// Buzzing, like an engine.
    Saw,
    /// A hiss when it is high, and a rumble when it is low.
    Noise,
}

impl Sound {
    /// A wave whose pitch slides evenly from one number of hertz to another, for up to 600 seconds.
    ///
    /// It swings from -0.5 to 0.5, and fades in and out over 5 ms so that it doesn't click.
    ///
    /// ```
    /// # use common::{Sound, Wave};
    /// let laser = Sound::tone(Wave::Saw, 900.0, 200.0, 0.2);
    /// assert_eq!(laser.samples().len(), 8820);
    /// ```
    #[track_caller]
    pub fn tone(wave: Wave, from_hertz: f64, to_hertz: f64, seconds: f64) -> Sound {
        let length = or_stop(length_of(seconds));
        let mut samples = Vec::with_capacity(length);
        let mut random = Random::new(0);
        let mut noise = random.between(-1.0, 1.0);
        // How far through one wave it is, from 0 to 1.
        let mut phase: f64 = 0.0;
        for i in 0..length {
            let height = match wave {
                Wave::Sine => libm::sin(TAU * phase),
                Wave::Square if phase < 0.5 => 1.0,
                Wave::Square => -1.0,
                Wave::Triangle => 1.0 - 4.0 * (phase - 0.5).abs(),
                Wave::Saw => 2.0 * phase - 1.0,
                Wave::Noise => noise,
            };
            let fade = (i.min(length - 1 - i) as f64 / FADE).min(1.0);
            samples.push(HEIGHT * fade * height);

            let hertz = from_hertz + (to_hertz - from_hertz) * i as f64 / length as f64;
            let next = (phase + hertz.abs() / Sound::RATE).fract();
            // Noise jumps wherever a square wave would, but to anywhere.
            if (next < 0.5) != (phase < 0.5) {
                noise = random.between(-1.0, 1.0);
            }
            phase = next;
        }
        Sound::keeping(samples)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slide_has_the_waves_of_its_mean_pitch_and_begins_and_ends_at_rest() {
        for wave in [Wave::Sine, Wave::Square, Wave::Triangle, Wave::Saw] {
            let tone = Sound::tone(wave, 200.0, 600.0, 0.5);
            let samples = tone.samples();
            let falls = samples
                .windows(2)
                .filter(|two| two[0] > 0.0 && two[1] < 0.0);
            assert!(falls.count().abs_diff(200) <= 1, "{wave:?}");
            assert_eq!([samples[0], samples[22_049]], [0.0; 2], "{wave:?}");
            let peak = samples.iter().copied().fold(0.0, f64::max);
            assert!((0.49..=0.5).contains(&peak), "{wave:?}");
        }
    }

    #[test]
    fn noise_jumps_twice_a_wave() {
        let noise = Sound::tone(Wave::Noise, 500.0, 500.0, 1.0);
        let half_a_second = &noise.samples()[1000..23_050];
        let jumps = half_a_second.windows(2).filter(|two| two[0] != two[1]);
        assert!(jumps.count().abs_diff(500) <= 1);
    }

    #[test]
    fn senseless_numbers_make_silence() {
        for seconds in [0.0, -1.0, f64::NAN] {
            assert_eq!(Sound::tone(Wave::Sine, 1.0, 1.0, seconds).samples(), []);
        }
        for hertz in [f64::NAN, f64::INFINITY] {
            let tone = Sound::tone(Wave::Sine, hertz, 1.0, 0.01);
            assert_eq!(tone.samples(), [0.0; 441]);
        }
    }
}
