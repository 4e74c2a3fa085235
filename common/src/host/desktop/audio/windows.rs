//! Windows: DirectSound, through tinyaudio.

use std::convert::Infallible;
use std::thread;
use std::time::Duration;

use tinyaudio::{OutputDeviceParameters, run_output_device};

use super::{Mixer, mixer};
use crate::Sound;

/// 20 ms. DirectSound plays one batch while the next is written, and Windows reads 10 ms ahead.
const BATCH: usize = 6 * Mixer::BLOCK;
/// tinyaudio asks for a batch a whole batch before it can write it, so we mix as late as is safe.
const WAIT: Duration = Duration::from_millis(15);

/// Plays the mixer for ever, unless there is no device.
pub fn play() -> Result<Infallible, String> {
    let format = OutputDeviceParameters {
        sample_rate: Sound::RATE as usize,
        channels_count: 1,
        channel_sample_count: BATCH,
    };
    let fill = |out: &mut [f32]| {
        thread::sleep(WAIT);
        let mut samples = [0; BATCH];
        mixer().fill(&mut samples);
        out.copy_from_slice(&samples.map(|sample| f32::from(sample) / 32_768.0));
    };
    let _device = run_output_device(format, fill).map_err(|error| error.to_string())?;
    loop {
        thread::park();
    }
}
