//! Works out the numbers that a sound is made of.

use std::f64::consts::TAU;

use common::{Sound, Vec2};

/// How far the wave swings. It leaves room for a second wave on top, below the limit of 1.
const LOUDNESS: f64 = 0.6;
/// How many times as high the knock is. A whole number would sound like a musical note.
const KNOCK: f64 = 2.7;

/// A sound that swings `pitch` times a second.
pub fn thud(pitch: f64, seconds: f64) -> Sound {
    let count = (seconds * Sound::RATE) as usize;
    let mut samples = Vec::new();
    for i in 0..count {
        let time = i as f64 / Sound::RATE;
        let mut sample = sine(pitch * time);
        // The share of the sound that is still to come: 1 at its start, and 0 at its end.
        let left = 1.0 - time / seconds;
        let fade = left * left;
        // In a real ball, the quick shivers die away before the slow ones.
        sample += 0.6 * sine(KNOCK * pitch * time) * fade * fade;
        // A wave that stopped in the middle of a swing would click.
        sample *= fade;
        sample *= LOUDNESS;
        samples.push(sample);
    }
    Sound::from_samples(&samples)
}

/// The height, from -1 to 1, of a point that has gone round a circle `turns` times.
fn sine(turns: f64) -> f64 {
    Vec2::from_angle(turns * TAU).y
}
