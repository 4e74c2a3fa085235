//! macOS: minifb cannot tell when the keyboard is lost, and its Quit ends the program on the spot.

use std::ffi::{CStr, c_char, c_void};
use std::mem::transmute;
use std::ptr::null_mut;

use minifb::{MouseButton, Window};

type Object = *mut c_void;

#[link(name = "objc")]
unsafe extern "C" {
    fn objc_getClass(name: *const c_char) -> Object;
    fn sel_registerName(name: *const c_char) -> Object;
    fn objc_msgSend();
}

/// Calls a method, which must take one pointer or nothing, and answer with a `T`.
unsafe fn send<T>(to: Object, method: &CStr, argument: Object) -> T {
    type Method<T> = unsafe extern "C" fn(Object, Object, Object) -> T;
    // SAFETY: `objc_msgSend` is meant to be cast to the method's type. A spare argument travels in
    // a register, which the method never reads.
    unsafe {
        let call = transmute::<unsafe extern "C" fn(), Method<T>>(objc_msgSend);
        call(to, sel_registerName(method.as_ptr()), argument)
    }
}

pub struct System;

impl System {
    /// minifb passes on AppKit's `deltaY`, which counts lines.
    pub const NOTCH: f32 = 1.0;

    /// Makes Quit close the window. The menu takes Cmd-Q before the window can hear it.
    pub fn attach(window: &Window) -> System {
        // SAFETY: these are AppKit's methods with their own types, and minifb has made the menu,
        // in which Quit is the last item of the first list. A message to nil does nothing.
        unsafe {
            let mut quit = objc_getClass(c"NSApplication".as_ptr());
            let to_list = [
                c"sharedApplication",
                c"mainMenu",
                c"itemArray",
                c"firstObject",
            ];
            for step in to_list
                .into_iter()
                .chain([c"submenu", c"itemArray", c"lastObject"])
            {
                quit = send(quit, step, null_mut());
            }
            send::<()>(quit, c"setTarget:", window.get_window_handle());
            send::<()>(
                quit,
                c"setAction:",
                sel_registerName(c"performClose:".as_ptr()),
            );
        }
        System
    }

    /// None: minifb names keys by their places here, whatever the layout.
    pub fn missed_keys(&mut self) -> Vec<(char, bool)> {
        Vec::new()
    }

    pub fn has_keyboard(window: &Window) -> bool {
        // SAFETY: the handle is an `NSWindow`, which minifb keeps even after it has been closed.
        unsafe { send::<u8>(window.get_window_handle(), c"isKeyWindow", null_mut()) != 0 }
    }

    pub fn is_down(window: &Window, button: MouseButton) -> bool {
        window.get_mouse_down(button)
    }

    pub fn join_terminal() {}

    pub fn advice(_cause: &str) -> &'static str {
        "On macOS, a window needs a desktop with Metal graphics: use Terminal on the Mac itself, \
         and not SSH or a virtual machine."
    }
}
