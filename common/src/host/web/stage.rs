//! The game in a page: the commands that it obeys, and a demo that loops until it is taken over.

use std::str::FromStr;

use super::audio::Audio;
use super::page::{self, Storage, stop};
use crate::runner::{Player, Program, Replay, Session, Stroke, restore, save};
use crate::{Canvas, Key, Vec2};

pub struct Stage {
    program: Program,
    player: Player,
    canvas: Canvas,
    audio: Audio,
    /// There is none for a demo, which is nobody's game.
    storage: Option<Storage>,
    rgba: Vec<u32>,
    /// The tick that the page is showing, unless a command has changed the picture since.
    shown: Option<u64>,
}

impl Stage {
    pub fn new(program: Program) -> Stage {
        let (player, storage) = own_game(&program);
        page::introduce(&program.name, &player.session);
        Stage {
            player,
            storage: Some(storage),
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
            ["go", tick] => player.go_to(read(tick)),
            ["back"] => player.go_to(player.session.tick().saturating_sub(1)),
            ["forward"] => {
                player.paused = true;
                self.step();
            }
            ["set", place, number] => player.set(read(place), read(number)),
            ["demo", ..] => self.play_demo(&command["demo".len()..]),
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
        if let (Some(storage), [_, ..]) = (&mut self.storage, &changes[..]) {
            // The script reports no failure: where a page may store nothing, the game plays on.
            let _ = save(storage, &changes);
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
        if stroke == Stroke::Game(Key::Mouse) {
            self.player.paused = false;
        }
        let is_games = matches!(self.player.meaning_of(stroke), Stroke::Game(_));
        if is_games && !self.player.paused && self.player.replay_end() > 0 {
            self.player.take_over();
        }
        self.player.key(stroke, true);
    }

    fn play_demo(&mut self, text: &str) {
        let replay = Replay::parse(text, self.player.session.values())
            .unwrap_or_else(|cause| stop(&format!("demo.replay, {cause}")));
        let overlay = self.player.overlay;
        self.player = player(&self.program, replay);
        self.player.overlay = overlay;
        self.storage = None;
    }
}

/// The reader's own game, which begins with what they have saved.
fn own_game(program: &Program) -> (Player, Storage) {
    let mut storage = Storage(format!("saved {}", program.name));
    let events = restore(&mut storage, Session::new(program, 0, Vec::new()).values());
    let replay = Replay {
        seed: program.is_for_players.then(page::fresh_seed),
        events: events.unwrap_or_default(),
    };
    (player(program, replay), storage)
}

fn player(program: &Program, replay: Replay) -> Player {
    // The seed that `--ticks` would use, so that the page agrees with the chapter's figures.
    let session = Session::new(program, replay.seed.unwrap_or(0), replay.events);
    let mut player = Player::new(session, page::clock);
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
