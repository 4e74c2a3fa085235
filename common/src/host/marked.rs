//! A game that is being marked: built for wasm, it plays one replay and tells the marker all of it.
//!
//! The other half is `book/tools/marker/src/sandbox/interpreter.rs`.

use std::panic;

use crate::runner::{Program, Session};

mod marker {
    #[allow(unsafe_code)]
    #[link(wasm_import_module = "marker")]
    // SAFETY: the marker has each of these. It keeps no pointer, and only `replay` writes.
    unsafe extern "C" {
        /// Gives the replay's length, and writes it at `text` if there is the `room`.
        pub fn replay(text: *mut u8, room: usize) -> usize;
        pub safe fn ticks() -> u32;
        /// 0 for no picture of the last tick, 1 for a plain one, and 2 for one with the overlay.
        pub safe fn wanted_picture() -> u32;
        pub safe fn name(text: *const u8, length: usize);
        pub safe fn row(numbers: *const f64, count: usize);
        pub safe fn picture(pixels: *const u32, width: usize, height: usize);
        /// Ends the run, as a program would with this status and message.
        pub safe fn exit(status: i32, message: *const u8, length: usize) -> !;
    }
}

pub fn start(mut program: Program) {
    panic::set_hook(Box::new(|panic| exit(101, &format!("the game {panic}"))));
    program.check().unwrap_or_else(|cause| stop(&cause));
    let replay = program.read_replay(&replay());
    let replay = replay.unwrap_or_else(|cause| exit(2, &format!("error: the replay, {cause}")));
    let mut session = Session::new(&program, replay.seed.unwrap_or(0), replay.events);
    if marker::wanted_picture() == 2 {
        session.follow_paths();
    }
    for name in session.values().iter().map(ToString::to_string) {
        marker::name(name.as_ptr(), name.len());
    }
    let mut row = Vec::new();
    for tick in 0..=marker::ticks() {
        if tick > 0 {
            session.step();
        }
        row.clear();
        row.extend(session.values().iter().map(|value| value.number));
        marker::row(row.as_ptr(), row.len());
    }
    if marker::wanted_picture() > 0 {
        let mut canvas = program.canvas();
        session.draw(&mut canvas, marker::wanted_picture() == 2);
        marker::picture(canvas.pixels().as_ptr(), canvas.width(), canvas.height());
    }
}

#[allow(unsafe_code)]
fn replay() -> String {
    // SAFETY: `text` has as much room as the marker is told.
    super::text_from(|text| unsafe { marker::replay(text.as_mut_ptr(), text.len()) })
}

/// Ends the game, for a fault that it cannot go on from.
pub fn stop(message: &str) -> ! {
    exit(1, &format!("error: {message}"))
}

fn exit(status: i32, message: &str) -> ! {
    marker::exit(status, message.as_ptr(), message.len())
}
