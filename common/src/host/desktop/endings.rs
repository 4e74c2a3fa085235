//! Sees that a run's pictures are written however it ends: also by Ctrl-C, by a panic, or by
//! Cmd-Q, which on macOS ends the program from inside the window's own code.

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{panic, process, thread};

use super::failure::Failure;
use super::pictures::Pictures;
use crate::runner::Session;

/// What shells expect of a program that Ctrl-C has ended.
const INTERRUPTED: i32 = 130;
/// As much as a program's first thread has, on which the game has run so far.
const STACK_BYTES: usize = 8 << 20;

/// Whoever takes them out writes them.
static PICTURES: Mutex<Option<Pictures>> = Mutex::new(None);
static INTERRUPTS: AtomicU32 = AtomicU32::new(0);

/// From now on, `pictures` are written even if [`finish`] is never reached.
pub fn guard(pictures: Pictures) {
    *lock() = Some(pictures);
    on_interrupt(count_interrupt as *const () as libc::sighandler_t);
    #[allow(unsafe_code)]
    // SAFETY: `rescue` lasts as long as the program, and lets no panic out.
    unsafe {
        libc::atexit(rescue);
    }
    // A thread of its own, since Ctrl-C is most often pressed when the game is stuck.
    thread::spawn(|| {
        while interrupts() == 0 {
            thread::sleep(Duration::from_millis(20));
        }
        let pictures = lock().take();
        if let Some(pictures) = pictures {
            write_apart(pictures);
            process::exit(INTERRUPTED);
        }
    });
}

/// Lends the pictures that are being guarded.
pub fn with_pictures<T>(work: impl FnOnce(&mut Pictures) -> T) -> T {
    let done = lock().as_mut().map(work);
    done.unwrap_or_else(|| wait_for_the_end())
}

/// Writes the pictures of a run that has ended in good order, on `last`.
pub fn finish(last: &mut Session) -> Result<(), Failure> {
    let pictures = lock().take();
    let pictures = pictures.unwrap_or_else(|| wait_for_the_end());
    pictures.finish(Some(last))?;
    if interrupts() > 0 {
        process::exit(INTERRUPTED);
    }
    Ok(())
}

/// Writes the pictures of the run so far, if any are still to be written.
pub extern "C" fn rescue() {
    let pictures = lock().take();
    if let Some(pictures) = pictures {
        write_apart(pictures);
    }
}

/// Gives up on the pictures, and leaves the old files as they were.
pub fn abandon() {
    lock().take();
}

/// How many times Ctrl-C has been pressed.
pub fn interrupts() -> u32 {
    INTERRUPTS.load(Ordering::Relaxed)
}

/// On a new thread, because this one may be half shut down, and the game may panic again.
fn write_apart(pictures: Pictures) {
    panic::set_hook(Box::new(|_| {}));
    let writer = thread::Builder::new().stack_size(STACK_BYTES);
    if let Ok(writer) = writer.spawn(|| pictures.finish(None).map_err(|failure| failure.report())) {
        let _ = writer.join();
    }
}

/// Ctrl-C has taken the pictures, and will end the program once they are written.
fn wait_for_the_end() -> ! {
    loop {
        thread::park();
    }
}

fn lock() -> MutexGuard<'static, Option<Pictures>> {
    PICTURES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The first Ctrl-C ends the run, the second cuts the GIF short, and the third ends the program.
extern "C" fn count_interrupt(_signal: libc::c_int) {
    // Windows forgets the handler each time.
    on_interrupt(match INTERRUPTS.fetch_add(1, Ordering::Relaxed) {
        0 => count_interrupt as *const () as libc::sighandler_t,
        _ => libc::SIG_DFL,
    });
}

fn on_interrupt(handler: libc::sighandler_t) {
    #[allow(unsafe_code)]
    // SAFETY: our one handler only adds to an atomic number and calls this, as a handler may.
    unsafe {
        libc::signal(libc::SIGINT, handler);
    }
}
