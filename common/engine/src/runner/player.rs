//! A person at the controls of a session: real time, live input, and the runner's own keys.
//!
//! A host passes on keys and the pointer as they come. Whenever it can, it asks [`Player::due`]
//! how many ticks to run, and calls [`Player::prepare`] and [`Player::step`] for each.

#[cfg(any(target_arch = "wasm32", test))]
mod widgets;

use super::captions;
use super::history::History;
use super::live_input::{LiveInput, two_decimals};
use super::pace::Pace;
use super::replay::Event;
use super::saved::Keeper;
use super::session::Session;
use super::stroke::Stroke;
use crate::game::{Kind, Value};
use crate::{Canvas, Key, Speaker, Vec2};

/// How many times slower each press of L makes the game.
const SLOW_MOTIONS: [u32; 4] = [1, 2, 4, 10];
/// A held arrow begins to repeat after this many sixtieths of a second, and then steps every other.
const REPEAT_DELAY: u32 = 20;

/// Where a [`Player`] is in its run.
#[derive(Clone, Copy)]
pub struct Standing {
    pub tick: u64,
    pub played_until: u64,
    pub replay_end: u64,
    pub paused: bool,
    pub overlay: bool,
}

pub struct Player {
    pub session: Session,
    pub speaker: Speaker,
    pub keeper: Keeper,
    pub paused: bool,
    pub overlay: bool,
    /// Whether it is in a page, which has a button that shows a pause, and a slider for each setting.
    pub has_widgets: bool,
    shows_keys: bool,
    history: History,
    live: LiveInput,
    /// The last tick of the replay that it was given. After it, the person has the controls.
    replay_end: u64,
    /// The runner's own keys that are down, each with the sixtieths for which it has been.
    own_keys: Vec<(Stroke, u32)>,
    /// Steps asked for and not yet taken. Those back are negative.
    steps: i64,
    slow_motion: usize,
    sixtieths: u32,
    /// Gives the time in seconds.
    clock: fn() -> f64,
    pace: Pace,
    /// The seconds that an update and a draw have lately taken.
    costs: [f64; 2],
}

impl Player {
    pub fn new(mut session: Session, clock: fn() -> f64) -> Player {
        session.follow_paths();
        Player {
            speaker: Speaker::default(),
            keeper: Keeper::starting_at(session.values()),
            paused: false,
            overlay: false,
            has_widgets: false,
            shows_keys: false,
            history: History::new(&session.now),
            live: LiveInput::default(),
            replay_end: session.events().last().map_or(0, |&(tick, _)| tick),
            own_keys: Vec::new(),
            steps: 0,
            slow_motion: 0,
            sixtieths: 0,
            clock,
            pace: Pace::starting_at(clock()),
            costs: [0.0; 2],
            session,
        }
    }

    /// A key went down or up.
    pub fn key(&mut self, stroke: Stroke, down: bool) {
        let stroke = self.meaning_of(stroke);
        if !down {
            self.own_keys.retain(|&(held, _)| held != stroke);
        } else if self.own_keys.iter().any(|&(held, _)| held == stroke) {
            return;
        } else if self.obey(stroke) {
            self.own_keys.push((stroke, 0));
            return;
        }
        if let Stroke::Game(key) = stroke {
            self.live.change(key, down);
        }
    }

    /// What a key stands for in this game.
    pub fn meaning_of(&self, stroke: Stroke) -> Stroke {
        match self.session.takes_all_keys() {
            true => stroke,
            false => stroke.with_letters(),
        }
    }

    pub fn turn_wheel(&mut self, notches: f64) {
        self.live.wheel += notches;
    }

    pub fn type_letter(&mut self, letter: char) {
        self.live.type_letter(letter);
    }

    /// Does what the key says, if it is one of the runner's own.
    fn obey(&mut self, stroke: Stroke) -> bool {
        match stroke {
            _ if self.session.is_for_players => return false,
            Stroke::Pause => self.paused = !self.paused,
            Stroke::Overlay => self.overlay = !self.overlay,
            Stroke::ListKeys => self.shows_keys = !self.shows_keys,
            Stroke::SlowMotion => self.slow_motion = (self.slow_motion + 1) % SLOW_MOTIONS.len(),
            Stroke::Restart => self.restart(),
            Stroke::Game(Key::Left | Key::Right) if self.paused => self.steps += direction(stroke),
            Stroke::Game(_) => return false,
        }
        true
    }

    pub fn standing(&self) -> Standing {
        Standing {
            tick: self.session.tick(),
            played_until: self.played_until(),
            replay_end: self.replay_end,
            paused: self.paused,
            overlay: self.overlay,
        }
    }

    /// Takes up another player's standing, once its events have been played again.
    pub fn take_up(&mut self, standing: Standing) {
        self.history.go_to(&mut self.session, standing.tick);
        (self.paused, self.overlay) = (standing.paused, standing.overlay);
        self.replay_end = standing.replay_end;
    }

    /// The pointer is at this place on the canvas.
    pub fn point_at(&mut self, place: Vec2) {
        self.live.pointer = Some((place / self.session.scale).map(two_decimals));
    }

    /// Call this on losing the keyboard, since keys that come up elsewhere are never reported.
    pub fn release_all(&mut self) {
        self.own_keys.clear();
        self.live.release_all();
    }

    /// Goes back to tick 0, with the same seed and what has been saved since. A replay that wasn't taken over plays again.
    pub fn restart(&mut self) {
        let shown = self.session.values().to_vec();
        self.history.restart(&mut self.session);
        self.drop_future();
        self.steps = 0;
        self.speaker.hush();
        if self.replay_end > 0 {
            return;
        }
        let mut carried = self.keeper.settings();
        let on_slider =
            |(_, value): &(usize, &Value)| self.has_widgets && value.kind == Kind::Setting;
        let sliders = shown.iter().enumerate().filter(on_slider);
        carried.extend(sliders.map(|(place, value)| (place, value.number)));
        for (place, number) in carried {
            if self.session.values().get(place).map(|value| value.number) != Some(number) {
                self.change_setting(place, number);
            }
        }
    }

    fn change_setting(&mut self, place: usize, number: f64) {
        self.session.add(Event::Set(place, number));
        if self.session.tick() == 0 {
            // It is part of how the run begins, so no rewind can undo it.
            self.history = History::new(&self.session.now);
        }
    }

    /// Seconds until [`Player::due`] will have something.
    pub fn wait(&self) -> f64 {
        self.pace.wait((self.clock)())
    }

    /// How many ticks to run before showing a frame, or `None` if it isn't time for a frame.
    pub fn due(&mut self) -> Option<u64> {
        let sixtieths = self.pace.take_ticks((self.clock)());
        if sixtieths == 0 {
            return None;
        }
        let ticks: u64 = (0..sixtieths).map(|_| u64::from(self.beat())).sum();
        let steps = std::mem::take(&mut self.steps);
        if steps < 0 {
            let earlier = self.session.tick().saturating_add_signed(steps);
            self.history.go_to(&mut self.session, earlier);
        }
        if self.paused {
            self.live.forget_changes();
            self.speaker.hush();
        }
        Some(ticks + steps.max(0).unsigned_abs())
    }

    /// Lets a sixtieth of a second pass, and answers whether the game plays a tick in it.
    fn beat(&mut self) -> bool {
        for (stroke, held_for) in &mut self.own_keys {
            *held_for += 1;
            if self.paused && *held_for >= REPEAT_DELAY && *held_for % 2 == 0 {
                self.steps += direction(*stroke);
            }
        }
        self.sixtieths = (self.sixtieths + 1) % SLOW_MOTIONS[self.slow_motion];
        !self.paused && self.sixtieths == 0
    }

    /// Settles the events of the next tick, so that they can be saved before the game sees them.
    pub fn prepare(&mut self) {
        let tick = self.session.tick();
        let is_past = tick < self.played_until();
        // At the latest tick, all that can lie ahead is a slider's move that a rewind has undone.
        let is_undone = !is_past && tick >= self.replay_end && self.session.has_future();
        if is_undone || (is_past && !self.paused) {
            self.drop_future();
        }
        if tick < self.replay_end {
            self.live.forget_changes();
            self.live.pointer = None;
        } else if tick == *self.history.ticks().end() {
            for event in self.live.take_events(self.session.input()) {
                self.session.add(event);
            }
        }
    }

    pub fn step(&mut self) {
        let before = self
            .keeper
            .is_needed()
            .then(|| self.session.values().to_vec());
        let start = (self.clock)();
        self.session.step();
        self.note_cost(0, start);
        if let Some(before) = before {
            self.keeper.note(&before, self.session.values());
        }
        if !self.paused {
            self.session.sound(&mut self.speaker);
        }
        self.history.note(&self.session.now);
    }

    /// The latest tick that has been played, which is later than the session's after a rewind.
    pub fn played_until(&self) -> u64 {
        *self.history.ticks().end()
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        let start = (self.clock)();
        self.session.draw_game(canvas);
        self.note_cost(1, start);
        if self.overlay {
            let row = |name: &str, cost: f64| (name.into(), format!("{:.3} ms", cost * 1000.0));
            let costs = [row("update", self.costs[0]), row("draw", self.costs[1])];
            let pointer = self.live.pointer.map(|place| place * self.session.scale);
            self.session.draw_overlay(canvas, &costs, pointer);
        }
        let says_paused = self.paused && !self.has_widgets;
        match (says_paused, SLOW_MOTIONS[self.slow_motion]) {
            (true, _) => {
                let (tick, key) = (self.session.tick(), self.session.key_name("P", "F6"));
                let text = format!("Paused at tick {tick}   Left, Right: step   {key}: play");
                captions::draw_top_line(canvas, &text);
            }
            (false, 1) => self.session.draw_controls(canvas),
            (false, times) => {
                let key = self.session.key_name("L", "F3");
                captions::draw_top_line(canvas, &format!("Speed 1/{times}   {key}: change"))
            }
        }
        if self.shows_keys {
            captions::draw_keys(canvas, self.session.controls, self.session.takes_all_keys());
        }
    }

    fn note_cost(&mut self, which: usize, start: f64) {
        let cost = (self.clock)() - start;
        let average = &mut self.costs[which];
        // An average, so that the digits can be read; and held still on a paused screen.
        if *average == 0.0 {
            *average = cost;
        } else if !self.paused {
            *average += (cost - *average) / 16.0;
        }
    }

    fn drop_future(&mut self) {
        self.history.end_at(self.session.tick());
        self.session.drop_future(self.replay_end);
    }
}

fn direction(stroke: Stroke) -> i64 {
    match stroke {
        Stroke::Game(Key::Left) => -1,
        Stroke::Game(Key::Right) => 1,
        _ => 0,
    }
}

#[cfg(test)]
mod tests;
