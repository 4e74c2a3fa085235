//! A game for tests of sound. Space clicks, Up hums while it is held, and Enter makes a din.

use std::{env, fs};

use common::{Canvas, Color, Game, Input, Inspector, Key, Sound, Speaker, Vec2, Wave};

fn main() {
    common::run("noisy", Noisy::new);
}

#[derive(Clone)]
struct Noisy {
    click: Sound,
    hum: Sound,
    tones: [Sound; 5],
    clicks: usize,
    is_clicking: bool,
    is_dinning: bool,
    hummed_for: usize,
}

impl Noisy {
    fn new(_seed: u64) -> Noisy {
        let waves = [
            Wave::Sine,
            Wave::Square,
            Wave::Triangle,
            Wave::Saw,
            Wave::Noise,
        ];
        Noisy {
            click: Sound::from_samples(&[0.5; 100]),
            hum: Sound::tone(Wave::Sine, 220.0, 220.0, 2.0),
            tones: waves.map(|wave| Sound::tone(wave, 900.0, 200.0, 0.4)),
            clicks: 0,
            is_clicking: false,
            is_dinning: false,
            hummed_for: 0,
        }
    }
}

impl Game for Noisy {
    const SIZE: Vec2 = Vec2::new(400.0, 400.0);

    fn update(&mut self, input: &Input) {
        self.is_clicking = input.pressed(Key::Space);
        self.clicks += usize::from(self.is_clicking);
        self.is_dinning = input.pressed(Key::Enter);
        self.hummed_for = if input.is_down(Key::Up) {
            self.hummed_for + 1
        } else {
            0
        };
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::WHITE);
    }

    fn sound(&self, speaker: &mut Speaker) {
        if self.is_clicking {
            speaker.play(&self.click, 1.0);
            // Tells a test how many bytes a virtual device had played by this tick.
            if let Some(file) = env::var_os("NOISY_DEVICE") {
                eprintln!("{}", fs::metadata(file).map_or(0, |file| file.len()));
            }
        }
        if self.hummed_for > 0 {
            speaker.keep_playing(&self.hum, 0.8, 1.0 + self.hummed_for as f64 / 100.0);
        }
        if self.is_dinning {
            for i in 0..40 {
                speaker.play_at_pitch(&self.tones[i % 5], 0.7, 0.5 + i as f64 / 30.0);
            }
        }
    }

    fn inspect(&mut self, show: &mut Inspector) {
        show.readout("clicks", self.clicks);
    }
}
