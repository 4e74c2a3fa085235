//! The web page: a lesson built for wasm, which `common/web/game.js` drives.
//!
//! The page calls the lesson's `main`, which ends up in [`start`] and returns at once. From then on
//! it sends commands as text, and asks for a frame whenever the screen can show one.

mod audio;
mod page;
mod stage;

use std::cell::RefCell;
use std::panic;

use crate::runner::Program;
pub use page::stop;
use stage::Stage;

thread_local! {
    static STAGE: RefCell<Option<Stage>> = const { RefCell::new(None) };
    static INBOX: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

pub fn start(program: Program) {
    // Without this, all that a browser says of a panic is "unreachable".
    panic::set_hook(Box::new(|panic| stop(&panic.to_string())));
    STAGE.set(Some(Stage::new(program)));
}

fn with_stage(act: impl FnOnce(&mut Stage)) {
    STAGE.with_borrow_mut(|stage| match stage {
        Some(stage) => act(stage),
        None => stop("`main` must call `common::run`"),
    });
}

/// Makes room for a command of `length` bytes, and says where the page is to write it.
#[allow(unsafe_code)]
// SAFETY: the page finds it by this name, which nothing else in the program has.
#[unsafe(no_mangle)]
extern "C" fn page_inbox(length: usize) -> *mut u8 {
    INBOX.with_borrow_mut(|inbox| {
        inbox.resize(length, 0);
        inbox.as_mut_ptr()
    })
}

/// Carries out the command in the inbox.
#[allow(unsafe_code)]
// SAFETY: the page finds it by this name, which nothing else in the program has.
#[unsafe(no_mangle)]
extern "C" fn page_obey() {
    INBOX.with_borrow(|inbox| with_stage(|stage| stage.obey(&String::from_utf8_lossy(inbox))));
}

/// Runs the ticks that are due, and shows the page a frame if anything has changed.
#[allow(unsafe_code)]
// SAFETY: the page finds it by this name, which nothing else in the program has.
#[unsafe(no_mangle)]
extern "C" fn page_frame() {
    with_stage(Stage::frame);
}
