//! A game and the events that happen to it, one tick at a time.

use std::any::Any;

use super::any_game::{AnyGame, Program};
use super::captions;
use super::overlay::{self, Paths};
use super::replay::Event;
use crate::game::{Kind, Value};
use crate::{Camera, Canvas, Input, Inspector, Key, Rect, Speaker, Vec2};

/// All that changes as a game is played. Going back to a copy of it rewinds the game.
#[derive(Clone)]
pub struct Moment {
    /// How many updates have run.
    pub tick: u64,
    game: Box<dyn AnyGame>,
    input: Input,
    /// How many of the session's events have happened.
    events_seen: usize,
    paths: Option<Paths>,
    /// If the last thing to happen to the game was a setting: its place, its old number, and the old game.
    before_setting: Option<(usize, f64, Box<dyn AnyGame>)>,
}

pub struct Session {
    pub now: Moment,
    /// Every event with its tick, in order: those that have happened, and those to come.
    events: Vec<(u64, Event)>,
    /// Counts the times that the future was dropped.
    revision: u64,
    inspector: Inspector,
    pub controls: &'static str,
    pub is_for_players: bool,
    /// What a game with a scale draws on. The runner's own words go on the enlargement, to be legible.
    small: Option<Canvas>,
    pub scale: f64,
    /// The last camera that the game drew through.
    camera: Camera,
}

impl Session {
    pub fn new(program: &Program, seed: u64, events: Vec<(u64, Event)>) -> Session {
        let mut session = Session {
            now: Moment {
                tick: 0,
                game: program.start(seed),
                input: Input::new(program.size / 2.0, program.takes_all_keys),
                events_seen: 0,
                paths: None,
                before_setting: None,
            },
            events,
            revision: 0,
            inspector: Inspector::new(program.size),
            controls: program.controls,
            is_for_players: program.is_for_players,
            small: (program.scale > 1)
                .then(|| Canvas::new(program.size.x as usize, program.size.y as usize)),
            scale: program.scale.into(),
            camera: Camera::NONE,
        };
        session.play_events();
        session
    }

    /// The game itself, which must be a `G`.
    pub fn into_game<G: 'static>(self) -> G {
        let game: Box<dyn Any> = self.now.game;
        *game
            .downcast()
            .expect("the program was made from this type")
    }

    /// From now on, notes where the bodies go, which the overlay needs.
    pub fn follow_paths(&mut self) {
        self.now.paths = Some(Paths::starting_at(self.values()));
    }

    pub fn tick(&self) -> u64 {
        self.now.tick
    }

    pub fn input(&self) -> &Input {
        &self.now.input
    }

    pub fn events(&self) -> &[(u64, Event)] {
        &self.events
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Whether any event is yet to happen.
    pub fn has_future(&self) -> bool {
        self.now.events_seen < self.events.len()
    }

    /// Runs one tick.
    pub fn step(&mut self) {
        self.now.tick += 1;
        self.play_events();
        self.now.input.begin_tick();
        self.now.game.update(&self.now.input);
        self.now.input.end_tick();
        self.now.before_setting = None;
        if let Some(mut paths) = self.now.paths.take() {
            paths.extend(self.values());
            self.now.paths = Some(paths);
        }
    }

    /// Has the game play the sounds of the tick that has just run.
    pub fn sound(&self, speaker: &mut Speaker) {
        speaker.begin_tick();
        self.now.game.sound(speaker);
    }

    /// Makes `event` happen, for the next tick to see, in place of any that were to come.
    pub fn add(&mut self, event: Event) {
        self.events.truncate(self.now.events_seen);
        let is_setup = self.now.tick == 0 && matches!(event, Event::Set(..));
        let tick = if is_setup { 0 } else { self.now.tick + 1 };
        self.events.push((tick, event));
        self.now.events_seen += 1;
        self.apply(event);
    }

    /// Forgets the events that are yet to happen and are later than tick `keep`.
    pub fn drop_future(&mut self, keep: u64) {
        let kept = self.events.partition_point(|&(tick, _)| tick <= keep);
        self.events.truncate(kept.max(self.now.events_seen));
        self.revision += 1;
    }

    /// The game's values as they are now.
    pub fn values(&mut self) -> &[Value] {
        self.inspector.begin(None);
        self.now.game.inspect(&mut self.inspector);
        self.inspector.values()
    }

    /// Paints the frame for a file: the same on every run, so with no timings.
    pub fn draw(&mut self, canvas: &mut Canvas, with_overlay: bool) {
        self.draw_game(canvas);
        if with_overlay && !self.is_for_players {
            self.draw_overlay(canvas, &[], None);
        }
        self.draw_controls(canvas);
    }

    pub fn draw_game(&mut self, canvas: &mut Canvas) {
        let own = self.small.as_mut().unwrap_or(canvas);
        self.now.game.draw(own);
        self.camera = own.end_frame();
        if let Some(small) = &self.small {
            let whole = Rect::new(0.0, 0.0, canvas.width() as f64, canvas.height() as f64);
            canvas.draw_pixel_art(&small.to_sprite(), whole);
        }
    }

    pub fn draw_controls(&self, canvas: &mut Canvas) {
        if !self.is_for_players {
            let line = format!("{}   {}: all keys", self.controls, self.key_name("H", "F1"));
            captions::draw_top_line(canvas, line.trim_start());
        }
    }

    pub fn takes_all_keys(&self) -> bool {
        self.is_for_players || self.now.input.takes_text()
    }

    /// Which of the two names for one of the runner's keys works in this game.
    pub fn key_name(&self, letter: &'static str, function: &'static str) -> &'static str {
        if self.takes_all_keys() {
            function
        } else {
            letter
        }
    }

    /// `more` are further rows for its table, which keeps out from under `pointer`.
    pub fn draw_overlay(
        &mut self,
        canvas: &mut Canvas,
        more: &[(String, String)],
        pointer: Option<Vec2>,
    ) {
        self.inspector.crowd = Some(Vec::new());
        self.values();
        let crowd = self.inspector.crowd.take().unwrap_or_default();
        let values = self.inspector.values();
        let on_screen = |place: Vec2| self.camera.to_screen(place) * self.scale;
        if let Some(paths) = &self.now.paths {
            paths.draw(canvas, values, &on_screen);
        }
        for (position, velocity) in crowd {
            overlay::draw_body(canvas, position, velocity, &on_screen);
        }
        overlay::draw_table(canvas, self.now.tick, values, more, pointer);
    }

    fn play_events(&mut self) {
        while let Some(&(tick, event)) = self.events.get(self.now.events_seen)
            && tick <= self.now.tick
        {
            self.now.events_seen += 1;
            self.apply(event);
        }
    }

    fn apply(&mut self, event: Event) {
        let input = &mut self.now.input;
        match event {
            Event::Move(to) => input.move_to(to),
            Event::Click(at) => {
                input.move_to(at);
                input.release(Key::Mouse);
                input.press(Key::Mouse);
                input.release(Key::Mouse);
            }
            Event::Press(key) => input.press(key),
            Event::Release(key) => input.release(key),
            Event::Wheel(notches) => input.turn_wheel(notches),
            Event::Type(letter) => input.type_letter(letter),
            Event::Set(place, number) => self.set(place, number),
            Event::Wait => {}
        }
    }

    /// A game may rebuild much when a setting changes. So that changing it back undoes all that, a
    /// second change of the same setting, with nothing between, starts from before the first.
    fn set(&mut self, place: usize, number: f64) {
        let now = self
            .values()
            .get(place)
            .filter(|value| value.kind == Kind::Setting);
        match (
            now.map(|value| value.number),
            self.now.before_setting.take(),
        ) {
            (Some(_), Some((same, old, game))) if same == place => {
                self.now.game = game.clone();
                self.now.before_setting = Some((place, old, game));
                if number == old {
                    return;
                }
            }
            (old, _) => {
                self.now.before_setting = old.map(|old| (place, old, self.now.game.clone()))
            }
        }
        self.inspector.begin(Some((place, number)));
        self.now.game.inspect(&mut self.inspector);
    }
}
