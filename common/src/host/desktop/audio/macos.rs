//! macOS: an audio queue, which hands back each buffer to be filled again once it has been played.
//!
//! tinyaudio would do the same, but only after compiling bindgen and its twenty crates.

use std::convert::Infallible;
use std::ffi::c_void;
use std::ptr::null_mut;
use std::{slice, thread};

use super::{Mixer, mixer};
use crate::Sound;

/// 10 ms.
const BATCH: usize = 3 * Mixer::BLOCK;
const BATCH_BYTES: u32 = 2 * BATCH as u32;
const BUFFERS: usize = 4;
const SIGNED_AND_PACKED: u32 = 0b1100;

type Pointer = *mut c_void;

/// `AudioStreamBasicDescription`.
#[repr(C)]
struct Format {
    rate: f64,
    kind: u32,
    flags: u32,
    bytes_per_packet: u32,
    frames_per_packet: u32,
    bytes_per_frame: u32,
    channels: u32,
    bits: u32,
    reserved: u32,
}

/// The start of an `AudioQueueBuffer`.
#[repr(C)]
struct Buffer {
    capacity: u32,
    samples: *mut i16,
    bytes: u32,
}

#[link(name = "AudioToolbox", kind = "framework")]
unsafe extern "C" {
    fn AudioQueueNewOutput(
        format: *const Format,
        refill: unsafe extern "C" fn(Pointer, Pointer, *mut Buffer),
        user_data: Pointer,
        run_loop: Pointer,
        run_loop_mode: Pointer,
        flags: u32,
        queue: *mut Pointer,
    ) -> i32;
    fn AudioQueueAllocateBuffer(queue: Pointer, bytes: u32, buffer: *mut *mut Buffer) -> i32;
    fn AudioQueueEnqueueBuffer(
        queue: Pointer,
        buffer: *mut Buffer,
        count: u32,
        packets: Pointer,
    ) -> i32;
    fn AudioQueueStart(queue: Pointer, time: Pointer) -> i32;
}

/// Plays the mixer for ever, unless there is no device.
pub fn play() -> Result<Infallible, String> {
    let check = |status| match status {
        0 => Ok(()),
        _ => Err(format!("no sound device opens (Core Audio error {status})")),
    };
    let format = Format {
        rate: Sound::RATE,
        kind: u32::from_be_bytes(*b"lpcm"),
        flags: SIGNED_AND_PACKED,
        bytes_per_packet: 2,
        frames_per_packet: 1,
        bytes_per_frame: 2,
        channels: 1,
        bits: 16,
        reserved: 0,
    };
    let (none, mut queue) = (null_mut(), null_mut());
    // SAFETY: the types are those of AudioQueue.h, and the queue and its buffers are used only once
    // they are made. With no run loop, the queue calls `refill` on a thread of its own.
    unsafe {
        check(AudioQueueNewOutput(
            &format, refill, none, none, none, 0, &mut queue,
        ))?;
        for _ in 0..BUFFERS {
            let mut buffer = null_mut();
            check(AudioQueueAllocateBuffer(queue, BATCH_BYTES, &mut buffer))?;
            refill(none, queue, buffer);
        }
        check(AudioQueueStart(queue, none))?;
    }
    loop {
        thread::park();
    }
}

unsafe extern "C" fn refill(_user_data: Pointer, queue: Pointer, buffer: *mut Buffer) {
    // SAFETY: the buffer has room for a batch, and is ours until it is queued again.
    unsafe {
        (*buffer).samples.write_bytes(0, BATCH);
        mixer().fill(slice::from_raw_parts_mut((*buffer).samples, BATCH));
        (*buffer).bytes = BATCH_BYTES;
        AudioQueueEnqueueBuffer(queue, buffer, 0, null_mut());
    }
}
