//! `--record`: a replay file that is whole at every moment, however the program ends.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::failure::say;
use crate::game::Value;
use crate::runner::{Event, Session};

pub struct Recording {
    path: PathBuf,
    file: File,
    head: String,
    values: Vec<Value>,
    /// The session's revision that the file holds events of, how many, and where they end.
    revision: Option<u64>,
    events: usize,
    bytes: u64,
    /// The length of the whole file.
    length: usize,
    /// The tick that it lasts until.
    end: u64,
    pub keeps_takes: bool,
}

impl Recording {
    /// `head` is the lines that come before the events.
    pub fn create(path: &Path, head: String, session: &mut Session) -> io::Result<Recording> {
        Ok(Recording {
            path: path.into(),
            file: File::create(path)?,
            head,
            values: session.values().to_vec(),
            revision: None,
            events: 0,
            bytes: 0,
            length: 0,
            end: 0,
            keeps_takes: true,
        })
    }

    /// Brings the file up to date, as a run that lasts until tick `end`.
    pub fn save(&mut self, session: &Session, end: u64) -> io::Result<()> {
        let mut text = String::new();
        if self.revision.replace(session.revision()) != Some(session.revision()) {
            if session.tick() == 0 && self.end > 0 && self.keeps_takes {
                self.keep_take()?;
            }
            (self.events, self.bytes) = (0, 0);
            text += &self.head;
        }
        let new = session.events()[self.events..]
            .iter()
            .take_while(|&&(tick, _)| tick <= end);
        for &(tick, event) in new {
            self.events += 1;
            if event != Event::Wait {
                text += &event.line(tick, &self.values);
            }
        }
        self.file.seek(SeekFrom::Start(self.bytes))?;
        let old_text = self.length.saturating_sub(self.bytes as usize);
        self.bytes += text.len() as u64;
        // The last line gives the length. The next save writes over it.
        let last = Event::Wait.line(end, &self.values);
        text += &last;
        self.length = self.bytes as usize + last.len();
        // Blank lines cover what is left of a dropped future, in case the program is stopped
        // before the file has been cut short.
        text += &"\n".repeat(old_text.saturating_sub(text.len()));
        self.file.write_all(text.as_bytes())?;
        self.end = end;
        self.file.set_len(self.length as u64)
    }

    /// Copies the file before a restart empties it: `b.replay` to `b.take-1.replay`, or the next free.
    fn keep_take(&self) -> io::Result<()> {
        let numbered = |number: u32| {
            let mut ending = OsString::from(format!("take-{number}"));
            ending.extend(
                self.path
                    .extension()
                    .iter()
                    .flat_map(|old| [".".as_ref(), *old]),
            );
            self.path.with_extension(ending)
        };
        let free = (1..).map(numbered).find(|path| !path.exists());
        let path = free.unwrap_or_default();
        File::create_new(&path)?.write_all(&fs::read(&self.path)?)?;
        say(&format!(
            "The game before the restart is kept in {}",
            path.display()
        ));
        Ok(())
    }
}
