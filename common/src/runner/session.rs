//! A game being played, one tick at a time.

use super::any_game::{AnyGame, Program};
use super::replay::Event;
use crate::game::Value;
use crate::{Canvas, Color, Input, Inspector, Key, TextSize, Vec2};

pub struct Session {
    game: Box<dyn AnyGame>,
    input: Input,
    inspector: Inspector,
    hint: String,
    /// How many updates have run.
    tick: u64,
    /// The events to come, each with its tick, in order.
    script: std::vec::IntoIter<(u64, Event)>,
    /// The tick of the script's last event. After it, the player has the controls.
    script_end: u64,
}

impl Session {
    pub fn new(program: &Program, seed: u64, script: Vec<(u64, Event)>) -> Session {
        let hint = format!("{}   Esc: quit", program.controls);
        let mut session = Session {
            game: (program.start)(seed),
            input: Input::new(program.size / 2.0),
            inspector: Inspector::new(program.size),
            hint: hint.trim_start().to_owned(),
            tick: 0,
            script_end: script.last().map_or(0, |&(tick, _)| tick),
            script: script.into_iter(),
        };
        session.play_script();
        session
    }

    pub fn tick(&self) -> u64 {
        self.tick
    }

    /// Runs one tick.
    pub fn step(&mut self) {
        self.tick += 1;
        self.play_script();
        self.game.update(&self.input);
        self.input.end_tick();
    }

    /// Passes on something that the player did, for the next tick to see.
    pub fn play(&mut self, event: Event) {
        if self.tick >= self.script_end {
            self.apply(event);
        }
    }

    /// Lets go of the keys that the script left held, if it has just ended.
    pub fn hand_over(&mut self) {
        if self.tick == self.script_end && self.tick > 0 {
            self.release_all();
        }
    }

    /// Lets go of every key that the player holds.
    pub fn release_all(&mut self) {
        for key in self.input.held().to_vec() {
            self.play(Event::Release(key));
        }
    }

    /// The game's values as they are now.
    pub fn values(&mut self) -> &[Value] {
        self.inspector.begin(None);
        self.game.inspect(&mut self.inspector);
        self.inspector.values()
    }

    /// Paints the game, with its controls along the top.
    pub fn draw(&self, canvas: &mut Canvas) {
        self.game.draw(canvas);
        let ink = match canvas.pixel(5, 5) {
            Some(under) if under.g < 128 => Color::rgb(170, 170, 170),
            _ => Color::rgb(64, 64, 64),
        };
        canvas.draw_text(&self.hint, Vec2::new(10.0, 7.0), TextSize::Small, ink);
    }

    fn play_script(&mut self) {
        while let Some(&(tick, event)) = self.script.as_slice().first()
            && tick <= self.tick
        {
            self.script.next();
            self.apply(event);
        }
    }

    fn apply(&mut self, event: Event) {
        match event {
            Event::Move(to) => self.input.move_to(to),
            Event::Click(at) => {
                self.input.move_to(at);
                self.input.release(Key::Mouse);
                self.input.press(Key::Mouse);
                self.input.release(Key::Mouse);
            }
            Event::Press(key) => self.input.press(key),
            Event::Release(key) => self.input.release(key),
            Event::Set(place, number) => {
                self.inspector.begin(Some((place, number)));
                self.game.inspect(&mut self.inspector);
            }
            Event::Wait => {}
        }
    }
}
