//! Stopping for a picture or a font that cannot be read. Lessons have no error handling of their own.

use std::panic::Location;
use std::sync::OnceLock;

static STOP: OnceLock<fn(&str) -> !> = OnceLock::new();

/// Tells the rasterizer how this program shows a message and ends. `common::run` calls it.
pub fn on_fault(stop: fn(&str) -> !) {
    STOP.get_or_init(|| stop);
}

/// What was loaded. If nothing was, the program ends, naming the game's own line and the cause.
#[track_caller]
pub fn or_stop<T>(loaded: Result<T, String>) -> T {
    let caller = Location::caller();
    loaded.unwrap_or_else(|cause| stop(&format!("{caller}: {cause}")))
}

/// Shows the message, and ends the program.
pub fn stop(message: &str) -> ! {
    if let Some(stop) = STOP.get() {
        stop(message);
    }
    eprintln!("error: {message}");
    std::process::exit(1)
}
