//! The sound device. It has a thread of its own, so that neither it nor the game waits for the other.

// Each file has the same `play`.
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "alsa.rs")]
#[allow(unsafe_code)]
mod system;

use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::thread;

use super::failure::say;
use super::options::Options;
use crate::game::{Mixer, Speaker};

pub struct Audio {
    /// Whether the next sound is to open the device. It gets one try.
    will_open: bool,
}

impl Audio {
    pub fn new(options: &Options) -> Audio {
        Audio {
            will_open: !options.mute,
        }
    }

    /// Call this once a frame, after its ticks.
    pub fn play(&mut self, speaker: &mut Speaker) {
        let mut mixer = mixer();
        mixer.take(speaker);
        if self.will_open && !mixer.is_idle() {
            self.will_open = false;
            thread::spawn(|| {
                let Err(cause) = system::play();
                say(&format!("note: the game plays on with no sound: {cause}"));
            });
        }
    }
}

/// The game's thread gives it sounds, and the device's takes samples.
fn mixer() -> MutexGuard<'static, Mixer> {
    static MIXER: LazyLock<Mutex<Mixer>> = LazyLock::new(Mutex::default);
    MIXER.lock().unwrap_or_else(PoisonError::into_inner)
}
