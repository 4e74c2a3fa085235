use std::cell::Cell;

use super::*;
use crate::game::{Game, Input, Inspector, Random};
use crate::runner::{Program, Replay};

thread_local!(static TIME: Cell<f64> = const { Cell::new(0.0) });

/// A game in which any difference in the input changes `digest` for good.
#[derive(Clone, Default)]
struct Digest {
    digest: f64,
    clicks: usize,
    lefts: usize,
    knob: f64,
}

impl Game for Digest {
    const SIZE: Vec2 = Vec2::new(600.0, 600.0);

    fn update(&mut self, input: &Input) {
        let clicks: f64 = input.clicks().iter().map(|at| at.x + 3.0 * at.y).sum();
        let keys = [Key::Mouse, Key::Left, Key::W].map(|key| f64::from(input.is_down(key)));
        let seen = input.mouse().x + clicks + keys[0] + 2.0 * keys[1] + 4.0 * keys[2] + self.knob;
        self.digest = (self.digest * 1.37 + seen + input.presses().len() as f64 / 7.0) % 1000.0;
        self.clicks += input.clicks().len();
        self.lefts += usize::from(input.pressed(Key::Left));
    }

    fn draw(&self, _canvas: &mut Canvas) {}

    fn inspect(&mut self, show: &mut Inspector) {
        show.readout("digest", self.digest);
        show.readout("clicks", self.clicks);
        show.readout("lefts", self.lefts);
        show.setting("knob", &mut self.knob, 0.0..=9.0);
    }
}

fn session(replay: &str) -> Session {
    let program = Program::new("digest", |_| Digest::default());
    let values = Session::new(&program, 0, Vec::new()).values().to_vec();
    Session::new(&program, 0, Replay::parse(replay, &values).unwrap().events)
}

impl Player {
    fn of(replay: &str) -> Player {
        TIME.set(0.0);
        let mut player = Player::new(session(replay), || TIME.get());
        player.has_widgets = true;
        TIME.set(0.001);
        player
    }

    fn pass(&mut self, sixtieths: u32) {
        for _ in 0..sixtieths {
            for _ in 0..self.due().unwrap() {
                self.prepare();
                self.step();
            }
            TIME.set(TIME.get() + 1.0 / 60.0);
        }
    }

    fn named_key(&mut self, name: &str, down: bool) {
        self.key(Stroke::named(name).unwrap(), down);
    }

    fn tap(&mut self, keys: &str) {
        for key in keys.split(' ') {
            self.named_key(key, true);
            self.named_key(key, false);
        }
    }

    fn value(&mut self, place: usize) -> f64 {
        self.session.values()[place].number
    }

    fn recording(&mut self) -> String {
        let values = self.session.values().to_vec();
        self.session
            .events()
            .iter()
            .map(|&(tick, event)| event.line(tick, &values))
            .collect()
    }
}

#[test]
fn whatever_a_person_does_the_recording_reaches_the_same_state() {
    let keys = ["Mouse", "Mouse", "W", "Left", "Left", "Right", "P", "L"];
    for seed in 0..40 {
        let mut random = Random::new(seed);
        let mut player =
            Player::of(["", "0 set knob 2\n9 press W\n70 click 5 6"][seed as usize % 2]);
        for _ in 0..600 {
            let key = keys[random.between(0.0, 8.0) as usize];
            match random.between(0.0, 200.0) as u32 {
                0 => player.tap("Backspace"),
                1 => player.release_all(),
                2..4 => player.set(3, random.between(0.0, 9.0)),
                4..8 => player.go_to(random.between(0.0, 200.0) as u64),
                8..40 => player.point_at(Vec2::splat(random.between(0.0, 600.0))),
                40..70 => player.tap(key),
                70..130 => player.named_key(key, random.sign() > 0.0),
                _ => player.pass(random.between(1.0, 9.0) as u32),
            }
            if random.between(0.0, 20.0) < 1.0 {
                let mut again = session(&player.recording());
                (0..player.session.tick()).for_each(|_| again.step());
                assert_eq!(again.values()[0].number, player.value(0), "seed {seed}");
            }
        }
    }
}

#[test]
fn the_last_minute_can_be_stepped_through_and_no_more_is_kept() {
    let mut player = Player::of("");
    let mut digests = vec![0.0];
    for tick in 1..=5040 {
        player.point_at(Vec2::splat(f64::from(tick % 97)));
        player.pass(1);
        digests.push(player.value(0));
    }
    assert_eq!(player.ticks(), 1440..=5040);
    player.tap("P");
    for (key, ticks) in [
        ("Left", (1440..5040).rev().collect::<Vec<_>>()),
        ("Right", (1441..=5040).collect()),
    ] {
        for tick in ticks {
            player.tap(key);
            player.pass(1);
            assert_eq!(
                (player.session.tick(), player.value(0)),
                (tick, digests[tick as usize])
            );
        }
    }
    assert_eq!(
        player.value(2),
        0.0,
        "stepping must not reach the game as Left"
    );
}

#[test]
fn playing_on_from_the_past_drops_the_persons_future_but_not_the_replays() {
    let mut player = Player::of("20 click 1 1");
    player.pass(30);
    player.tap("Mouse");
    player.pass(10);
    assert_eq!(player.value(1), 2.0);
    player.go_to(10);
    player.tap("P");
    player.pass(40);
    assert_eq!((player.session.tick(), player.value(1)), (50, 1.0));
}

#[test]
fn a_held_arrow_repeats_at_its_own_rate() {
    let mut player = Player::of("");
    player.pass(100);
    player.tap("P");
    for _ in 0..60 {
        player.named_key("Left", true);
        player.pass(1);
    }
    // One at once, and one at each of 20, 22 ... 60 sixtieths.
    assert_eq!(player.session.tick(), 100 - 1 - 21);
}

#[test]
fn slow_motion_goes_round_and_loses_no_click() {
    let mut player = Player::of("");
    for ticks in [30, 15, 6, 60] {
        let before = player.session.tick();
        player.tap("L Mouse");
        player.pass(60);
        assert_eq!(player.session.tick() - before, ticks);
    }
    assert_eq!(player.value(1), 4.0);
}

#[test]
fn a_restart_keeps_settings_and_nothing_else() {
    let mut player = Player::of("");
    player.tap("Mouse");
    player.pass(4000);
    player.set(3, 7.0);
    player.tap("Backspace");
    assert_eq!(
        (player.ticks(), player.value(1), player.value(3)),
        (0..=0, 0.0, 7.0)
    );
}

#[test]
fn what_the_sliders_show_is_what_play_and_restart_use() {
    for seed in 0..200 {
        let mut random = Random::new(seed);
        let mut player = Player::of("");
        for _ in 0..30 {
            let number = random.between(0.0, 9.0).floor();
            match random.between(0.0, 4.0) as u32 {
                0 => player.set(3, number),
                1 => player.go_to(number as u64),
                action => {
                    let shown = player.value(3);
                    player.paused = false;
                    if action == 2 {
                        player.tap("Backspace");
                        player.pass(2);
                        player.go_to(0);
                    }
                    player.pass(2);
                    assert_eq!(player.value(3), shown, "seed {seed}");
                }
            }
        }
    }
}

#[test]
fn each_function_key_does_what_its_letter_does() {
    let after = |keys: &str| {
        let mut player = Player::of("");
        player.pass(5);
        player.tap(keys);
        player.pass(10);
        (player.session.tick(), player.overlay, player.shows_keys)
    };
    for (letter, function) in [
        ("H", "F1"),
        ("O", "F2"),
        ("L", "F3"),
        ("Backspace", "F5"),
        ("P", "F6"),
    ] {
        assert_eq!(after(function), after(letter));
        assert_ne!(after(function), after("Z"));
    }
}

#[test]
fn a_recording_has_one_move_a_tick_and_whole_clicks() {
    let mut player = Player::of("");
    player.point_at(Vec2::new(1.0, 1.0));
    player.point_at(Vec2::new(2.0, 1.0 / 3.0));
    player.pass(2);
    player.point_at(Vec2::new(8.0, 9.0));
    player.tap("Mouse");
    player.named_key("W", true);
    player.pass(2);
    player.release_all();
    player.pass(1);
    assert_eq!(
        player.recording(),
        "1 move 2 0.33\n3 click 8 9\n3 press W\n5 release W\n"
    );
}

#[test]
fn taking_over_drops_the_rest_of_the_replay() {
    let mut player = Player::of("5 click 1 1\n50 click 2 2");
    player.pass(10);
    assert_eq!((player.replay_end(), player.ticks()), (50, 0..=50));
    player.take_over();
    assert_eq!((player.replay_end(), player.ticks()), (0, 0..=10));
    player.pass(60);
    assert_eq!(player.value(1), 1.0);
}

#[test]
fn the_table_moves_out_from_under_the_pointer() {
    let mut player = Player::of("");
    player.tap("O");
    for (pointer, table, clear) in [(300.0, 590, 10), (560.0, 10, 590)] {
        let mut canvas = Canvas::new(600, 600);
        player.point_at(Vec2::new(pointer, 60.0));
        player.draw(&mut canvas);
        let is_black = |x| canvas.pixel(x, 60) == Some(crate::Color::BLACK);
        assert!(!is_black(table) && is_black(clear));
    }
}
