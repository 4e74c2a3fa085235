//! Adds up all that is playing, for the window, the page and `--sound` alike.

use std::mem;

use super::Sound;
use super::speaker::{Request, Speaker};

const BLOCK: usize = Mixer::BLOCK;
const VOICE_LIMIT: usize = 32;
/// The blocks over which a volume or a pitch changes: one tick.
const GLIDE: u32 = 5;
/// How much louder each block may be, once a loud moment is over: twice in a quarter of a second.
const RECOVERY: f64 = 1.01;

/// Turns a [`Speaker`]'s requests into samples.
pub struct Mixer {
    voices: Vec<Voice>,
    /// The next block to go out. It is mixed early, so that the gain can fall before a peak comes.
    held: [f64; BLOCK],
    gain: f64,
}

impl Default for Mixer {
    fn default() -> Mixer {
        Mixer {
            voices: Vec::new(),
            held: [0.0; BLOCK],
            gain: 1.0,
        }
    }
}

impl Mixer {
    /// The samples that are mixed at a time, and by which every sound is late: a fifth of a tick.
    pub const BLOCK: usize = 147;

    /// Empties `speaker`, and does what it was asked.
    pub fn take(&mut self, speaker: &mut Speaker) {
        let Speaker { is_hushed, ticks } = mem::take(speaker);
        if is_hushed {
            self.voices.iter_mut().for_each(Voice::end);
        }
        for mut requests in ticks {
            for voice in self.voices.iter_mut().filter(|v| v.loops && !v.is_ending()) {
                let is_same = |request: &Request| request.loops && request.sound == voice.sound;
                match requests
                    .iter()
                    .position(is_same)
                    .map(|i| requests.remove(i))
                {
                    Some(request) => voice.glide_to(request.volume, request.pitch),
                    None => voice.end(),
                }
            }
            requests.into_iter().for_each(|request| self.start(request));
        }
    }

    fn start(&mut self, request: Request) {
        self.voices.push(Voice::new(request));
        let playing = self.voices.iter_mut().filter(|voice| !voice.is_ending());
        let playing: Vec<&mut Voice> = playing.collect();
        if playing.len() > VOICE_LIMIT {
            // Of equals the newest goes, so that too many loops don't take turns.
            let newest_first = playing.into_iter().rev();
            let spare = newest_first.min_by(|a, b| a.time_left().total_cmp(&b.time_left()));
            spare.into_iter().for_each(Voice::end);
        }
        self.voices.retain(|voice| !voice.is_over());
    }

    /// Whether nothing is left to be heard.
    pub fn is_idle(&self) -> bool {
        self.voices.is_empty() && self.held == [0.0; BLOCK]
    }

    /// Fills `samples`, which is a whole number of blocks long, with what comes next.
    pub fn fill(&mut self, samples: &mut [i16]) {
        for block in samples.chunks_exact_mut(BLOCK) {
            if self.is_idle() {
                self.gain = 1.0;
                block.fill(0);
            } else {
                self.fill_block(block);
            }
        }
    }

    fn fill_block(&mut self, block: &mut [i16]) {
        let mut next = [0.0; BLOCK];
        self.voices.iter_mut().for_each(|v| v.add_to(&mut next));
        self.voices.retain(|voice| !voice.is_over());
        // The gain slides between two values that both suit this block, so it cannot clip.
        let both = self.held.iter().chain(&next);
        let peak = both.fold(1.0, |peak, sample| sample.abs().max(peak));
        let gain = (self.gain * RECOVERY).min(1.0 / peak);
        for (i, sample) in block.iter_mut().enumerate() {
            let now = self.gain + (gain - self.gain) * i as f64 / BLOCK as f64;
            *sample = (self.held[i] * now * 32_768.0).round() as i16;
        }
        (self.held, self.gain) = (next, gain);
    }
}

/// One sound, on its way through.
struct Voice {
    sound: Sound,
    loops: bool,
    /// Counted in the sound's samples, and often between two.
    place: f64,
    volume: f64,
    pitch: f64,
    /// The volume and the pitch that it will have after `blocks_to_go`.
    aim: (f64, f64),
    blocks_to_go: u32,
}

impl Voice {
    fn new(request: Request) -> Voice {
        Voice {
            sound: request.sound,
            loops: request.loops,
            place: 0.0,
            // A loop need not begin at rest, so it fades in.
            volume: if request.loops { 0.0 } else { request.volume },
            pitch: request.pitch,
            aim: (request.volume, request.pitch),
            blocks_to_go: GLIDE,
        }
    }

    fn glide_to(&mut self, volume: f64, pitch: f64) {
        if self.aim != (volume, pitch) {
            (self.aim, self.blocks_to_go) = ((volume, pitch), GLIDE);
        }
    }

    /// Fades it out, unless none of it has been heard.
    fn end(&mut self) {
        if !self.loops && self.place == 0.0 {
            self.volume = 0.0;
        }
        self.glide_to(0.0, self.aim.1);
    }

    fn is_ending(&self) -> bool {
        self.aim.0 == 0.0
    }

    fn is_over(&self) -> bool {
        self.time_left() <= 0.0 || (self.is_ending() && self.volume == 0.0)
    }

    fn time_left(&self) -> f64 {
        match self.loops {
            true => f64::INFINITY,
            false => (self.sound.samples().len() as f64 - self.place) / self.pitch,
        }
    }

    /// This crate isn't optimised, so the loop here calls nothing, not even an iterator.
    fn add_to(&mut self, block: &mut [f64; BLOCK]) {
        let samples = self.sound.samples();
        let (count, length) = (samples.len(), samples.len() as f64);
        let after_last = if self.loops { samples[0] } else { 0.0 };
        let steps = f64::from(self.blocks_to_go) * BLOCK as f64;
        let louder = (self.aim.0 - self.volume) / steps;
        let higher = (self.aim.1 - self.pitch) / steps;
        let mut i = 0;
        while i < BLOCK && self.place < length {
            let at = self.place as usize;
            let next = if at + 1 < count {
                samples[at + 1]
            } else {
                after_last
            };
            let height = samples[at] + (next - samples[at]) * (self.place - at as f64);
            block[i] += height * self.volume;
            self.place += self.pitch;
            while self.loops && self.place >= length {
                self.place -= length;
            }
            self.volume += louder;
            self.pitch += higher;
            i += 1;
        }
        match self.blocks_to_go {
            1 => (self.volume, self.pitch) = self.aim,
            _ => self.blocks_to_go -= 1,
        }
    }
}

#[cfg(test)]
mod tests;
