//! Windows: minifb loses a drag that leaves the window, and swallows Alt-F4.

use std::ffi::c_void;

use minifb::Window;

type Handle = *mut c_void;
type Listener = unsafe extern "system" fn(Handle, u32, usize, isize, usize, usize) -> isize;

const WM_CLOSE: u32 = 0x0010;
const WM_SYSKEYDOWN: u32 = 0x0104;
const WM_LBUTTONDOWN: u32 = 0x0201;
const WM_LBUTTONUP: u32 = 0x0202;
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

pub struct System;

impl System {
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
    pub fn button_is_down(window: &Window) -> bool {
        GetCapture() == window.get_window_handle()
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
            WM_LBUTTONDOWN => _ = SetCapture(window),
            WM_LBUTTONUP => _ = ReleaseCapture(),
            WM_SYSKEYDOWN if key == VK_F4 && details & ALT_IS_DOWN != 0 => message = WM_CLOSE,
            _ => {}
        }
        DefSubclassProc(window, message, key, details)
    }
}
