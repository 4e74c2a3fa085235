//! A sound for each thing that can happen.

use common::{Sound, Speaker, Wave};

#[derive(Clone, Copy)]
pub enum Event {
    Rustle,
    Catch,
    /// With the score that this berry makes.
    Pick(u32),
    Spoil,
}

#[derive(Clone)]
pub struct Sounds {
    /// What has happened in this tick, if anything.
    pub event: Option<Event>,
    chirp: Sound,
    rustle: Sound,
    growl: Sound,
}

impl Sounds {
    pub fn new() -> Sounds {
        Sounds {
            event: None,
            chirp: Sound::tone(Wave::Triangle, 520.0, 1040.0, 0.12),
            rustle: Sound::tone(Wave::Noise, 3000.0, 900.0, 0.09),
            growl: Sound::tone(Wave::Saw, 220.0, 50.0, 0.6),
        }
    }

    pub fn play(&self, speaker: &mut Speaker) {
        match self.event {
            Some(Event::Rustle) => speaker.play(&self.rustle, 0.3),
            Some(Event::Catch) => speaker.play(&self.growl, 0.5),
            Some(Event::Pick(score)) => {
                // Each berry sounds a little higher than the last.
                speaker.play_at_pitch(&self.chirp, 0.7, 1.0 + f64::from(score) / 30.0);
            }
            Some(Event::Spoil) => speaker.play_at_pitch(&self.growl, 0.3, 4.0),
            None => {}
        }
    }
}
