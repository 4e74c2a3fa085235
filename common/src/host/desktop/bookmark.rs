//! For `cargo course play`: keeps the run on disk, so that the next build can carry on from it.
//!
//! The program may be ended at any moment, so both files are always up to date.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::PathBuf;

use super::recording::Recording;
use crate::runner::{Player, Standing};

/// Names the folder for the files. Only `cargo course play` sets it.
const FOLDER_VARIABLE: &str = "COURSE_BOOKMARK";

fn path(name: &str) -> Option<PathBuf> {
    std::env::var_os(FOLDER_VARIABLE).map(|folder| PathBuf::from(folder).join(name))
}

/// Where the last build had got to.
pub struct Place {
    /// The run, as a replay.
    pub replay: String,
    pub standing: Standing,
    /// The window's left, top, width and height.
    pub window: [isize; 4],
    /// The canvas's width and height.
    pub picture: [usize; 2],
}

impl Place {
    pub fn left_by_last_build() -> Option<Place> {
        let text = fs::read_to_string(path("place")?).ok()?;
        let numbers: Vec<i64> = text.split_whitespace().flat_map(str::parse).collect();
        let [
            tick,
            played_until,
            replay_end,
            paused,
            overlay,
            x,
            y,
            w,
            h,
            wide,
            high,
        ] = numbers[..]
        else {
            return None;
        };
        Some(Place {
            replay: fs::read_to_string(path("run.replay")?).ok()?,
            standing: Standing {
                tick: tick as u64,
                played_until: played_until as u64,
                replay_end: replay_end as u64,
                paused: paused == 1,
                overlay: overlay == 1,
            },
            window: [x, y, w, h].map(|number| number as isize),
            picture: [wide as usize, high as usize],
        })
    }
}

pub struct Bookmark {
    recording: Recording,
    place: File,
}

impl Bookmark {
    /// There is none unless `cargo course play` started the program. `head` begins its replay.
    pub fn create(head: String, player: &mut Player) -> io::Result<Option<Bookmark>> {
        let (Some(replay), Some(place)) = (path("run.replay"), path("place")) else {
            return Ok(None);
        };
        let mut recording = Recording::create(&replay, head, &mut player.session)?;
        recording.keeps_takes = false;
        let place = File::create(place)?;
        Ok(Some(Bookmark { recording, place }))
    }

    pub fn save(
        &mut self,
        player: &Player,
        [x, y, w, h]: [isize; 4],
        [wide, high]: [usize; 2],
    ) -> io::Result<()> {
        let Standing {
            tick,
            played_until,
            replay_end,
            paused,
            overlay,
        } = player.standing();
        self.recording
            .save(&player.session, played_until.max(replay_end))?;
        let [paused, overlay] = [paused, overlay].map(u8::from);
        let text = format!(
            "{tick} {played_until} {replay_end} {paused} {overlay} {x} {y} {w} {h} {wide} {high}"
        );
        self.place.rewind()?;
        // Padded, so that one write covers all of the last.
        self.place.write_all(format!("{text:160}").as_bytes())
    }
}
