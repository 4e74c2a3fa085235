//! Sound in the page. The other half is `common/web/sound.js`.

use crate::game::{Mixer, Speaker};

mod script {
    #[allow(unsafe_code)]
    #[link(wasm_import_module = "sound")]
    // SAFETY: the script has each of these. It only reads what is pointed at, and keeps no pointer.
    unsafe extern "C" {
        /// How many samples it has room for, or less than 0 if nobody can hear them.
        pub safe fn room() -> isize;
        pub safe fn queue(samples: *const i16, count: usize);
    }
}

#[derive(Default)]
pub struct Audio {
    mixer: Mixer,
}

impl Audio {
    /// Call this for every frame of the screen, after its ticks.
    pub fn play(&mut self, speaker: &mut Speaker) {
        self.mixer.take(speaker);
        if self.mixer.is_idle() {
            return;
        }
        match usize::try_from(script::room()) {
            Ok(..Mixer::BLOCK) => {}
            Ok(room) => {
                let mut samples = vec![0; room - room % Mixer::BLOCK];
                self.mixer.fill(&mut samples);
                script::queue(samples.as_ptr(), samples.len());
            }
            // Or else they would all be heard together later.
            Err(_) => self.mixer = Mixer::default(),
        }
    }
}
