//! Linux: ALSA, whose default device leads to PipeWire or PulseAudio where there is one.
//!
//! It is loaded when it is first needed. Linking to it would make every build need its development
//! files.

use std::convert::Infallible;
use std::ffi::{CStr, c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::mem::transmute_copy;
use std::ptr::null_mut;
use std::thread::sleep;
use std::time::{Duration, Instant};

use super::{Mixer, mixer};
use crate::Sound;

const PLAYBACK: c_int = 0;
const S16_LE: c_int = 2;
const RW_INTERLEAVED: c_int = 3;
/// How much sound the device keeps in hand.
const BUFFER_MICROSECONDS: c_uint = 30_000;
const BATCH: usize = 2 * Mixer::BLOCK;

type Pcm = *mut c_void;
type Complain = extern "C" fn(Text, c_int, Text, c_int, Text, *mut c_void);
type Text = *const c_char;

/// Plays the mixer until the device fails.
pub fn play() -> Result<Infallible, String> {
    // SAFETY: each function has the type that pcm.h or error.h gives it, `pcm` is used only once it
    // is open, and `write` is told the true length of the samples.
    unsafe {
        let complain_to: unsafe extern "C" fn(Complain) -> *mut c_void =
            alsa(c"snd_lib_error_set_local")?;
        let describe: unsafe extern "C" fn(c_int) -> Text = alsa(c"snd_strerror")?;
        let open: unsafe extern "C" fn(*mut Pcm, Text, c_int, c_int) -> c_int =
            alsa(c"snd_pcm_open")?;
        let set_up: unsafe extern "C" fn(
            Pcm,
            c_int,
            c_int,
            c_uint,
            c_uint,
            c_int,
            c_uint,
        ) -> c_int = alsa(c"snd_pcm_set_params")?;
        let write: unsafe extern "C" fn(Pcm, *const i16, c_ulong) -> c_long =
            alsa(c"snd_pcm_writei")?;
        let recover: unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int = alsa(c"snd_pcm_recover")?;
        let check = |code: c_int| match code {
            0.. => Ok(()),
            _ => Err(format!(
                "ALSA's default device cannot be used ({})",
                CStr::from_ptr(describe(code)).to_string_lossy()
            )),
        };

        complain_to(say_nothing);
        let mut pcm = null_mut();
        check(open(&mut pcm, c"default".as_ptr(), PLAYBACK, 0))?;
        let (channels, rate, may_resample) = (1, Sound::RATE as c_uint, 1);
        check(set_up(
            pcm,
            S16_LE,
            RW_INTERLEAVED,
            channels,
            rate,
            may_resample,
            BUFFER_MICROSECONDS,
        ))?;
        let (mut samples, mut due) = ([0; BATCH], Instant::now());
        loop {
            mixer().fill(&mut samples);
            let mut rest = &samples[..];
            while !rest.is_empty() {
                match write(pcm, rest.as_ptr(), rest.len() as c_ulong) {
                    written @ 0.. => rest = &rest[written as usize..],
                    // It ran dry, or the computer slept.
                    code => check(recover(pcm, code as c_int, 1))?,
                }
            }
            keep_pace(&mut due);
        }
    }
}

/// A real device makes us wait for it, but ALSA's `null` would take all that a processor can mix.
/// So never go much faster than the sound itself, leaving room for a device whose clock gains.
fn keep_pace(due: &mut Instant) {
    let now = Instant::now();
    *due = now.max(*due) + Duration::from_secs_f64(0.998 * BATCH as f64 / Sound::RATE);
    let head_start = Duration::from_micros(BUFFER_MICROSECONDS.into());
    sleep(due.saturating_duration_since(now + head_start));
}

/// With no device, ALSA would print a screenful.
extern "C" fn say_nothing(_: Text, _: c_int, _: Text, _: c_int, _: Text, _: *mut c_void) {}

/// One of ALSA's functions, whose type must be `F`.
unsafe fn alsa<F>(name: &CStr) -> Result<F, String> {
    // SAFETY: the library is never unloaded, and a function's address is a pointer.
    unsafe {
        let library = libc::dlopen(c"libasound.so.2".as_ptr(), libc::RTLD_LAZY);
        if library.is_null() {
            return Err("ALSA's library, libasound.so.2, is not installed".into());
        }
        let function = libc::dlsym(library, name.as_ptr());
        if function.is_null() {
            return Err(format!("libasound.so.2 has no {name:?}"));
        }
        Ok(transmute_copy(&function))
    }
}
