//! Windows: minifb loses a drag that leaves the window, and swallows Alt-F4.

use std::cell::Cell;
use std::ffi::c_void;

use minifb::{MouseButton, Window};

type Handle = *mut c_void;
type Listener = unsafe extern "system" fn(Handle, u32, usize, isize, usize, usize) -> isize;

const WM_CLOSE: u32 = 0x0010;
const WM_SYSKEYDOWN: u32 = 0x0104;
const WM_LBUTTONDOWN: u32 = 0x0201;
const WM_LBUTTONUP: u32 = 0x0202;
const WM_RBUTTONDOWN: u32 = 0x0204;
const WM_RBUTTONUP: u32 = 0x0205;
const MK_LBUTTON: usize = 1;
const MK_RBUTTON: usize = 2;
const ATTACH_PARENT_PROCESS: u32 = u32::MAX;
const VK_F4: usize = 0x73;
const ALT_IS_DOWN: isize = 1 << 29;

#[link(name = "user32")]
unsafe extern "system" {
    fn SetCapture(window: Handle) -> Handle;
    safe fn GetCapture() -> Handle;
    safe fn ReleaseCapture() -> i32;
}

#[link(name = "comctl32")]
unsafe extern "system" {
    fn SetWindowSubclass(window: Handle, listener: Listener, id: usize, data: usize) -> i32;
    fn DefSubclassProc(window: Handle, message: u32, key: usize, details: isize) -> isize;
}

#[link(name = "kernel32")]
unsafe extern "system" {
    safe fn AttachConsole(process: u32) -> i32;
}

// The buttons that were down when the window last heard of one.
thread_local!(static BUTTONS: Cell<usize> = const { Cell::new(0) });

pub struct System;

impl System {
    /// A notch of the wheel is 120 to Windows, of which minifb takes a tenth.
    pub const NOTCH: f32 = 12.0;

    /// An exported game has no console of its own. Started from a terminal, it prints there.
    pub fn join_terminal() {
        AttachConsole(ATTACH_PARENT_PROCESS);
    }

    pub fn attach(window: &Window) -> System {
        // SAFETY: the window belongs to this thread, and `listen` keeps no data.
        unsafe { SetWindowSubclass(window.get_window_handle(), listen, 0, 0) };
        System
    }

    /// None: minifb names keys by their places here, whatever the layout.
    pub fn missed_keys(&mut self) -> Vec<(char, bool)> {
        Vec::new()
    }

    pub fn has_keyboard(window: &Window) -> bool {
        window.is_active()
    }

    /// We hold the mouse from a press in the window until its release anywhere. minifb would also
    /// count a button that was already down when the pointer came in.
    pub fn is_down(window: &Window, button: MouseButton) -> bool {
        let bit = if button == MouseButton::Left {
            MK_LBUTTON
        } else {
            MK_RBUTTON
        };
        GetCapture() == window.get_window_handle() && BUTTONS.get() & bit != 0
    }

    pub fn advice(_cause: &str) -> &'static str {
        "On Windows, a window needs a desktop: use a terminal there, and not SSH or a service."
    }
}

/// Hears each of the window's messages before minifb does.
unsafe extern "system" fn listen(
    window: Handle,
    mut message: u32,
    key: usize,
    details: isize,
    _id: usize,
    _data: usize,
) -> isize {
    // SAFETY: Windows calls this with a live window, and `WM_CLOSE` reads neither of its numbers.
    unsafe {
        match message {
            // With these four, `key` has a bit for each button that is down.
            WM_LBUTTONDOWN | WM_RBUTTONDOWN => {
                BUTTONS.set(key);
                SetCapture(window);
            }
            WM_LBUTTONUP | WM_RBUTTONUP => {
                BUTTONS.set(key);
                if key & (MK_LBUTTON | MK_RBUTTON) == 0 {
                    ReleaseCapture();
                }
            }
            WM_SYSKEYDOWN if key == VK_F4 && details & ALT_IS_DOWN != 0 => message = WM_CLOSE,
            _ => {}
        }
        DefSubclassProc(window, message, key, details)
    }
}
