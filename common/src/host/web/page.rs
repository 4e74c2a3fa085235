//! What the page does for the game. The other half is in `common/web/game.js`.

use std::io;

use crate::game::{Kind, Value};
use crate::runner::{Player, Session, Store};
use crate::{Button, Canvas};

mod script {
    #[allow(unsafe_code)]
    #[link(wasm_import_module = "page")]
    // SAFETY: the script has each of these. It keeps no pointer, and only `stored` writes.
    unsafe extern "C" {
        pub safe fn seconds() -> f64;
        pub safe fn seed() -> u32;
        /// Throws, so it never returns.
        pub safe fn fail(message: *const u8, length: usize) -> !;
        pub safe fn controls(text: *const u8, length: usize, all_keys: bool, for_players: bool);
        pub safe fn name(text: *const u8, length: usize);
        pub safe fn store(key: *const u8, key_length: usize, text: *const u8, length: usize);
        /// Gives the length of the text under `key`, and writes it at `text` if there is the `room`.
        pub fn stored(key: *const u8, key_length: usize, text: *mut u8, room: usize) -> usize;
        pub safe fn value(name: *const u8, length: usize, number: f64);
        /// Makes the value that was last listed a setting.
        pub safe fn setting(min: f64, max: f64, whole: bool);
        pub safe fn button(label: *const u8, length: usize, x: f64, y: f64);
        /// What the last command has to say.
        pub safe fn answer(text: *const u8, length: usize);
        pub safe fn picture(rgba: *const u32, width: usize, height: usize);
        pub safe fn state(
            tick: f64,
            first: f64,
            last: f64,
            paused: bool,
            overlay: bool,
            demo: bool,
            reading: bool,
        );
    }
}

pub fn clock() -> f64 {
    script::seconds()
}

pub fn fresh_seed() -> u64 {
    script::seed().into()
}

/// Ends the game, for a fault that it cannot go on from. The page shows the message.
pub fn stop(message: &str) -> ! {
    script::fail(message.as_ptr(), message.len())
}

pub fn introduce(name: &str, session: &Session) {
    script::name(name.as_ptr(), name.len());
    let (text, all_keys) = (session.controls, session.takes_all_keys());
    script::controls(text.as_ptr(), text.len(), all_keys, session.is_for_players);
}

/// A game's saved values, under this key in the browser's storage.
pub struct Storage(pub String);

impl Store for Storage {
    #[allow(unsafe_code)]
    fn read(&mut self) -> io::Result<String> {
        let key = &self.0;
        // SAFETY: `text` has as much room as the script is told.
        Ok(crate::host::text_from(|text| unsafe {
            script::stored(key.as_ptr(), key.len(), text.as_mut_ptr(), text.len())
        }))
    }

    fn write(&mut self, text: &str) -> io::Result<()> {
        script::store(self.0.as_ptr(), self.0.len(), text.as_ptr(), text.len());
        Ok(())
    }

    fn put_aside(&mut self) -> io::Result<()> {
        Storage(format!("damaged {}", self.0)).write(&self.read()?)?;
        self.write("")
    }
}

pub fn answer(text: &str) {
    script::answer(text.as_ptr(), text.len());
}

/// `rgba` is only room to work in, kept from frame to frame.
pub fn show_picture(canvas: &Canvas, rgba: &mut Vec<u32>) {
    // Our pixels are 0x00RRGGBB. A page wants the bytes red, green, blue and alpha, in that order.
    let reorder = |pixel: &u32| (pixel << 8 | 0xff).swap_bytes();
    rgba.clear();
    rgba.extend(canvas.pixels().iter().map(reorder));
    script::picture(rgba.as_ptr(), canvas.width(), canvas.height());
}

pub fn show_state(player: &mut Player) {
    let (first, last) = player.ticks().into_inner();
    let [tick, first, last] = [player.session.tick(), first, last].map(|tick| tick as f64);
    let demo = player.replay_end() > 0;
    let reading = player.session.input().is_reading();
    script::state(
        tick,
        first,
        last,
        player.paused,
        player.overlay,
        demo,
        reading,
    );
    player.session.values().iter().for_each(show_value);
    for (label, middle) in Button::take_drawn() {
        let at = middle * player.session.scale;
        script::button(label.as_ptr(), label.len(), at.x, at.y);
    }
}

fn show_value(value: &Value) {
    let name = value.to_string();
    script::value(name.as_ptr(), name.len(), value.number);
    if value.kind == Kind::Setting {
        script::setting(value.min, value.max, value.whole);
    }
}
