//! The game in a page: the commands that it obeys, and a demo that loops until it is taken over.

use std::str::FromStr;

use super::audio::Audio;
use super::page::{self, Storage, stop};
use crate::runner::{Event, Player, Program, Replay, Session, Stroke, restore, save};
use crate::{Canvas, Key, Vec2};

/// A replay is played from its start to reach any tick, so a page takes none of more than an hour.
const REPLAY_TICKS_LIMIT: u64 = 60 * 60 * 60;

pub struct Stage {
    program: Program,
    player: Player,
    seed: u64,
    /// Whether the run is the reader's. If not, it began as a replay, and nothing of it is saved.
    is_own: bool,
    /// The settings whose sliders the reader has moved since the replay began, by their places.
    moved: Vec<usize>,
    pointer: Option<Vec2>,
    canvas: Canvas,
    audio: Audio,
    rgba: Vec<u32>,
    /// The tick that the page is showing, unless a command has changed the picture since.
    shown: Option<u64>,
}

impl Stage {
    pub fn new(program: Program) -> Stage {
        // The seed that `--ticks` would use, so that the book's page agrees with its figures.
        let seed = if program.is_for_players {
            page::fresh_seed()
        } else {
            0
        };
        let player = own_game(&program, seed);
        page::introduce(&program.name, &player.session);
        Stage {
            player,
            seed,
            is_own: true,
            moved: Vec::new(),
            pointer: None,
            canvas: program.canvas(),
            audio: Audio::default(),
            rgba: Vec::new(),
            shown: None,
            program,
        }
    }

    pub fn obey(&mut self, command: &str) {
        let player = &mut self.player;
        match *command.splitn(3, ' ').collect::<Vec<_>>() {
            ["point", x, y] => {
                // A drag can go on outside the picture. The window stops it at the edge too.
                let size = Vec2::new(self.canvas.width() as f64, self.canvas.height() as f64);
                let place = Vec2::new(read(x), read(y)).clamp(Vec2::ZERO, size - 1.0);
                self.pointer = Some(place);
                // Only a tick can show that the pointer has moved.
                return player.point_at(place);
            }
            ["press", key] => self.press(stroke(key)),
            ["release", key] => player.key(stroke(key), false),
            ["release"] => player.release_all(),
            ["wheel", notches] => player.turn_wheel(read(notches)),
            ["type", ..] => command
                .chars()
                .skip("type ".len())
                .for_each(|letter| player.type_letter(letter)),
            ["pause"] => player.paused = true,
            ["play"] => player.paused = false,
            ["go", tick] => player.go_to(read(tick)),
            ["back"] => player.go_to(player.session.tick().saturating_sub(1)),
            ["forward"] => {
                player.paused = true;
                self.step();
            }
            ["set", place, number] => {
                // It ends the demo, which would leave the reader in the middle of the demo's game.
                if !(self.is_own || player.paused || player.session.controls.is_empty()) {
                    self.begin_own_game();
                }
                self.moved.push(read(place));
                self.moved.dedup();
                self.player.set(read(place), read(number));
            }
            ["replay", ..] => {
                let fault = self.play_replay(&command["replay".len()..]).err();
                page::answer(&fault.unwrap_or_default());
            }
            ["record"] => {
                let (end, values) = (player.played_until(), player.session.values().to_vec());
                let lines = Replay::lines(player.session.events(), end, &values);
                page::answer(&(Replay::head(&self.program, self.seed) + &lines));
            }
            _ => stop(&format!("the page sent an unknown command: {command}")),
        }
        self.shown = None;
    }

    pub fn frame(&mut self) {
        for _ in 0..self.player.due().unwrap_or(0) {
            self.step();
        }
        self.audio.play(&mut self.player.speaker);
        let changes = std::mem::take(&mut self.player.keeper.changes);
        if self.is_own && !changes.is_empty() {
            // The script reports no failure: where a page may store nothing, the game plays on.
            let _ = save(&mut storage(&self.program), &changes);
        }
        let tick = Some(self.player.session.tick());
        if self.shown != tick {
            self.shown = tick;
            self.player.draw(&mut self.canvas);
            page::show_picture(&self.canvas, &mut self.rgba);
            page::show_state(&mut self.player);
        }
    }

    fn step(&mut self) {
        let player = &mut self.player;
        if !(1..=player.session.tick()).contains(&player.replay_end()) {
            player.prepare();
            player.step();
        } else if !player.paused {
            player.restart();
        }
    }

    fn press(&mut self, stroke: Stroke) {
        if matches!(stroke, Stroke::Game(Key::Mouse | Key::Space | Key::Enter)) {
            self.player.paused = false;
        }
        let takes_over = match self.player.meaning_of(stroke) {
            Stroke::Game(_) => !self.player.paused,
            Stroke::Restart => self.player.replay_end() == 0,
            _ => false,
        };
        if takes_over && !self.is_own {
            self.begin_own_game();
        }
        self.player.key(stroke, true);
    }

    /// Of the replay's run it keeps only what the reader's sliders show.
    fn begin_own_game(&mut self) {
        let (shown, paused) = (self.player.session.values().to_vec(), self.player.paused);
        self.begin(own_game(&self.program, 0), 0, true);
        self.player.paused = paused;
        for place in std::mem::take(&mut self.moved) {
            self.player.set(place, shown[place].number);
        }
        self.pointer
            .into_iter()
            .for_each(|place| self.player.point_at(place));
    }

    /// If the text has a fault, the run goes on as it was.
    fn play_replay(&mut self, text: &str) -> Result<(), String> {
        let old_level = self.program.level.take();
        let read = self
            .program
            .read_replay(text)
            .and_then(|replay| match replay.events.last() {
                Some(&(1..=REPLAY_TICKS_LIMIT, _)) => Ok(replay),
                _ => Err("in a page, a replay must last from one tick to an hour".into()),
            });
        let Replay { seed, events } = read.inspect_err(|_| self.program.level = old_level)?;
        let seed = seed.unwrap_or(0);
        self.begin(player(&self.program, seed, events), seed, false);
        self.moved.clear();
        Ok(())
    }

    fn begin(&mut self, mut player: Player, seed: u64, is_own: bool) {
        player.overlay = self.player.overlay;
        player.speaker.hush();
        (self.player, self.seed, self.is_own) = (player, seed, is_own);
    }
}

fn storage(program: &Program) -> Storage {
    Storage(format!("saved {}", program.name))
}

/// It begins with what the reader has saved.
fn own_game(program: &Program, seed: u64) -> Player {
    let events = restore(
        &mut storage(program),
        Session::new(program, 0, Vec::new()).values(),
    );
    player(program, seed, events.unwrap_or_default())
}

fn player(program: &Program, seed: u64, events: Vec<(u64, Event)>) -> Player {
    let mut player = Player::new(Session::new(program, seed, events), page::clock);
    player.has_widgets = true;
    player
}

fn stroke(name: &str) -> Stroke {
    Stroke::named(name).unwrap_or_else(|| stop(&format!("the page sent an unknown key: {name}")))
}

fn read<N: FromStr>(word: &str) -> N {
    let number = word.parse();
    number.unwrap_or_else(|_| stop(&format!("the page sent `{word}` in place of a number")))
}
