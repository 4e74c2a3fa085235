//! X11: minifb drops every key that types a letter of another alphabet.
//!
//! So we listen to the window too. A digit or a Latin letter that the layout lacks is given to the key that
//! has it on a US keyboard.

use std::ffi::{CStr, c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::mem::transmute_copy;
use std::ptr::null_mut;

use libc::{RTLD_LAZY, dlopen, dlsym};
use minifb::{MouseButton, Window};

/// The rows of digits and letters, each with the code of its first key.
const ROWS: [(c_uint, &str); 4] = [
    (10, "1234567890"),
    (24, "qwertyuiop"),
    (38, "asdfghjkl"),
    (52, "zxcvbnm"),
];
const KEY_PRESS: c_int = 2;
const PRESSES_AND_RELEASES: c_long = 0b11;

type Display = *mut c_void;

/// Xlib's `XKeyEvent`, with room for any other event.
#[derive(Default)]
#[repr(C)]
struct KeyEvent {
    kind: c_int,
    _serial_to_time: [c_ulong; 7],
    _places_and_state: [c_int; 5],
    code: c_uint,
    _room: [c_long; 24],
}

/// One of Xlib's functions, whose type must be `F`. Linking to them would make every build need
/// X11's development files, and every run its libraries.
unsafe fn xlib<F>(name: &CStr) -> F {
    // SAFETY: minifb has loaded this library already, and a function's address is a pointer.
    unsafe {
        let function = dlsym(dlopen(c"libX11.so.6".as_ptr(), RTLD_LAZY), name.as_ptr());
        assert!(!function.is_null(), "libX11 has no {name:?}");
        transmute_copy(&function)
    }
}

pub struct System {
    /// A connection of our own, which lasts as long as the program. It is null if the server
    /// would take no more.
    display: Display,
    window: c_ulong,
    next_event: unsafe extern "C" fn(Display, c_ulong, c_long, *mut KeyEvent) -> c_int,
    symbol: unsafe extern "C" fn(Display, u8, c_int, c_int) -> c_ulong,
}

impl System {
    /// What minifb counts for a notch of the wheel: 1 as its button goes down, and 1 as it comes up.
    pub const NOTCH: f32 = 2.0;

    /// The window must have been updated, so that the server knows of it.
    pub fn attach(window: &Window) -> System {
        let window = window.get_window_handle() as c_ulong;
        // SAFETY: each function has the type that Xlib.h or XKBlib.h gives it.
        unsafe {
            let open: unsafe extern "C" fn(*const c_char) -> Display = xlib(c"XOpenDisplay");
            let listen: unsafe extern "C" fn(Display, c_ulong, c_long) -> c_int =
                xlib(c"XSelectInput");
            let repeat_without_releases: unsafe extern "C" fn(Display, c_int, *mut c_int) -> c_int =
                xlib(c"XkbSetDetectableAutoRepeat");
            let display = open(null_mut());
            if !display.is_null() {
                listen(display, window, PRESSES_AND_RELEASES);
                repeat_without_releases(display, 1, null_mut());
            }
            System {
                display,
                window,
                next_event: xlib(c"XCheckWindowEvent"),
                symbol: xlib(c"XkbKeycodeToKeysym"),
            }
        }
    }

    /// The digits and capital letters that have gone down or up, and that minifb cannot have reported.
    pub fn missed_keys(&mut self) -> Vec<(char, bool)> {
        let events = std::iter::from_fn(|| self.next_key());
        let letters = events.filter_map(|event| {
            let in_row = |&(first, row): &(c_uint, &str)| {
                row.chars().nth(event.code.checked_sub(first)? as usize)
            };
            let letter = ROWS.iter().find_map(in_row)?;
            let change = (letter.to_ascii_uppercase(), event.kind == KEY_PRESS);
            (!self.layout_has(letter)).then_some(change)
        });
        letters.collect()
    }

    fn next_key(&self) -> Option<KeyEvent> {
        let mut event = KeyEvent::default();
        // SAFETY: the connection is open, and `event` is larger than an `XEvent`.
        let found = !self.display.is_null()
            && unsafe {
                (self.next_event)(self.display, self.window, PRESSES_AND_RELEASES, &mut event) != 0
            };
        found.then_some(event)
    }

    /// Looks where minifb does: in the first layout, without Shift.
    fn layout_has(&self, letter: char) -> bool {
        // SAFETY: the connection is open, since it gave an event. An unused code has the symbol 0.
        (8..=255)
            .any(|code| unsafe { (self.symbol)(self.display, code, 0, 0) } == letter as c_ulong)
    }

    pub fn has_keyboard(window: &Window) -> bool {
        window.is_active()
    }

    pub fn is_down(window: &Window, button: MouseButton) -> bool {
        window.get_mouse_down(button)
    }

    pub fn join_terminal() {}

    pub fn advice(cause: &str) -> &'static str {
        if cause.contains("XOpenDisplay") {
            "There is no display here, as over SSH or in a container: use a terminal on a desktop."
        } else if cause.contains("failed to load") {
            "On Linux, a window needs the libraries libX11 and libXcursor."
        } else {
            "This display cannot show our window, which needs X11 or XWayland with 24-bit colour."
        }
    }
}
