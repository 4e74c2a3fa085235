//! A game that uses all that no early lesson does: every key, a wide world, a scale, sound and saving.

use common::{
    Camera, Canvas, Color, Game, Input, Inspector, Key, Rect, Sound, Speaker, Vec2, Wave,
};

fn main() {
    common::run("own game", |_seed| OwnGame::default());
}

#[derive(Clone, Default)]
struct OwnGame {
    mouse: Vec2,
    player: Vec2,
    /// One for each press of the right button, where it was pressed.
    rocks: Vec<Vec2>,
    /// Each key's number in `Key`, added up as it goes down.
    presses: usize,
    shift_is_down: bool,
    shift_releases: usize,
    wheel: f64,
    name: String,
    /// Space scores 10, and a digit from 1 to 3 sets the volume.
    score: u32,
    best: u32,
    volume: u32,
}

impl Game for OwnGame {
    const SIZE: Vec2 = Vec2::new(200.0, 150.0);
    const SCALE: u32 = 3;
    const TAKES_ALL_KEYS: bool = true;

    fn update(&mut self, input: &Input) {
        self.mouse = input.mouse();
        if input.pressed(Key::RightMouse) {
            self.rocks.push(self.camera().to_world(self.mouse));
        }
        for key in input.presses() {
            self.presses += key as usize;
            match key {
                Key::Space => self.score += 10,
                Key::Digit1 | Key::Digit2 | Key::Digit3 => {
                    self.volume = key as u32 - Key::Digit0 as u32
                }
                _ => {}
            }
        }
        self.best = self.best.max(self.score);
        self.shift_is_down = input.is_down(Key::Shift);
        self.shift_releases += usize::from(input.released(Key::Shift));
        self.wheel += input.wheel();
        input.type_into(&mut self.name);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Color::BLACK);
        canvas.set_camera(self.camera());
        canvas.fill_rect(Rect::new(1990.0, 110.0, 1.0, 1.0), Color::WHITE);
        canvas.reset_camera();
    }

    fn sound(&self, speaker: &mut Speaker) {
        if self.shift_is_down {
            speaker.play(&Sound::tone(Wave::Sine, 440.0, 440.0, 0.02), 0.5);
        }
    }

    fn inspect(&mut self, show: &mut Inspector) {
        show.world(Rect::new(0.0, 0.0, 3000.0, 150.0));
        show.point("player", &mut self.player);
        show.bodies("rocks", &self.rocks, |&rock| (rock, Vec2::X));
        show.readout("mouse_x", self.mouse.x);
        show.readout("presses", self.presses);
        show.readout("shift", self.shift_is_down);
        show.readout("shift_releases", self.shift_releases);
        show.readout("wheel", self.wheel);
        show.readout("name", self.name.chars().map(u32::from).sum::<u32>());
        show.readout("score", self.score);
        show.best("best", &mut self.best, 0..=1000);
        show.saved("volume", &mut self.volume, 0..=3);
        show.saved_text("text", &mut self.name);
    }
}

impl OwnGame {
    fn camera(&self) -> Camera {
        Camera::looking_at(self.player, OwnGame::SIZE)
    }
}
