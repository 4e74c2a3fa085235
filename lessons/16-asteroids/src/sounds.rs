//! What the game sounds like.

use common::{Sound, Speaker, Wave};

/// Something that has happened in this tick, and should be heard.
#[derive(Clone, Copy)]
pub enum Event {
    Fired,
    /// A rock of this size has broken.
    Broke(u32),
    Crashed,
    Cleared,
}

#[derive(Clone)]
pub struct Sounds {
    laser: Sound,
    boom: Sound,
    dive: Sound,
    chime: Sound,
}

impl Sounds {
    pub fn new() -> Sounds {
        Sounds {
            laser: fading(Sound::tone(Wave::Square, 1300.0, 200.0, 0.16)),
            boom: fading(Sound::tone(Wave::Noise, 3600.0, 400.0, 0.3)),
            dive: fading(Sound::tone(Wave::Saw, 400.0, 30.0, 1.3)),
            chime: fading(Sound::tone(Wave::Triangle, 523.0, 523.0, 1.4)),
        }
    }

    pub fn play(&self, event: Event, speaker: &mut Speaker) {
        match event {
            Event::Fired => speaker.play(&self.laser, 0.25),
            // Played more slowly, one sound is deeper and longer: right for a larger rock.
            Event::Broke(size) => speaker.play_at_pitch(&self.boom, 0.8, 1.0 / f64::from(size)),
            Event::Crashed => {
                speaker.play_at_pitch(&self.boom, 1.0, 0.2);
                speaker.play(&self.dive, 0.6);
            }
            Event::Cleared => {
                // These four pitches make a major chord.
                for pitch in [1.0, 1.25, 1.5, 2.0] {
                    speaker.play_at_pitch(&self.chime, 0.35, pitch);
                }
            }
        }
    }
}

/// The same sound, but dying away as a real bang does.
fn fading(sound: Sound) -> Sound {
    let mut samples = Vec::new();
    for (index, sample) in sound.samples().iter().enumerate() {
        let left = 1.0 - index as f64 / sound.samples().len() as f64;
        samples.push(sample * left * left);
    }
    Sound::from_samples(&samples)
}
