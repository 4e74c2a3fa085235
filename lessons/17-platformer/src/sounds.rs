//! What can happen in a tick, and how each thing sounds.

use common::{Sound, Speaker, Wave};

#[derive(Clone, Copy)]
pub enum Event {
    Jumped,
    TookCoin,
    Hurt,
    Won,
}

#[derive(Clone)]
pub struct Sounds {
    hop: Sound,
    chime: Sound,
    groan: Sound,
    note: Sound,
}

impl Sounds {
    pub fn new() -> Sounds {
        Sounds {
            hop: Sound::tone(Wave::Triangle, 260.0, 620.0, 0.12),
            chime: Sound::tone(Wave::Sine, 1320.0, 1760.0, 0.08),
            groan: Sound::tone(Wave::Saw, 330.0, 60.0, 0.35),
            note: Sound::tone(Wave::Triangle, 523.0, 523.0, 0.6),
        }
    }

    pub fn play(&self, event: Event, speaker: &mut Speaker) {
        match event {
            Event::Jumped => speaker.play(&self.hop, 0.5),
            Event::TookCoin => speaker.play(&self.chime, 0.4),
            Event::Hurt => speaker.play(&self.groan, 0.4),
            Event::Won => {
                // These pitches together make a major chord.
                for pitch in [1.0, 1.25, 1.5, 2.0] {
                    speaker.play_at_pitch(&self.note, 0.3, pitch);
                }
            }
        }
    }
}
