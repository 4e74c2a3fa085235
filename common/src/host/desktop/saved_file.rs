//! A game's saved values, as a file in the user's data folder.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::mpsc::{Sender, channel};
use std::thread::{self, JoinHandle};
use std::{env, mem};

use super::failure::say;
use super::files::read_text;
use super::whole_file::WholeFile;
use crate::game::{Keep, Value};
use crate::runner::{Event, Store, restore, save};

const LIMIT_MIB: u64 = 1;

pub struct SavedFile {
    pub path: PathBuf,
}

impl SavedFile {
    /// There is none for a game that saves nothing.
    pub fn of(game: &str, values: &[Value]) -> Option<SavedFile> {
        values.iter().find(|value| value.keep != Keep::No)?;
        // Any system takes such a name, and games with different names get different files.
        let spelled = |letter: char| match letter.is_alphanumeric() || " -".contains(letter) {
            true => letter.to_string(),
            false => format!("_{:x}_", letter as u32),
        };
        let name: String = game.chars().map(spelled).collect();
        let folder = data_folder()?.join("rust-2d-games");
        let path = folder.join(format!("saved-{name}.txt"));
        Some(SavedFile { path })
    }

    /// The events that bring the values back. If the file cannot be read, the game starts without.
    pub fn restore(&mut self, values: &[Value]) -> Vec<(u64, Event)> {
        let events = self.in_turn(|file| restore(file, values));
        events.unwrap_or_else(|error| {
            say(&format!("Cannot read {}: {error}", self.path.display()));
            Vec::new()
        })
    }

    /// Waits for any other window of the game to be done with the file.
    fn in_turn<T>(&mut self, work: impl FnOnce(&mut SavedFile) -> io::Result<T>) -> io::Result<T> {
        let lock = self.path.with_file_name("lock");
        fs::create_dir_all(self.path.with_file_name(""))?;
        let lock = File::create(lock)?;
        lock.lock()?;
        work(self)
    }
}

impl Store for SavedFile {
    fn read(&mut self) -> io::Result<String> {
        if !self.path.try_exists()? {
            return Ok(String::new());
        }
        read_text(&self.path, "saved file", LIMIT_MIB).map_err(io::Error::other)
    }

    fn write(&mut self, text: &str) -> io::Result<()> {
        let (whole, mut file) = WholeFile::create(&self.path)?;
        file.write_all(text.as_bytes())?;
        // Or a power cut could leave the new name on an empty file.
        file.sync_all()?;
        whole.keep()
    }

    fn put_aside(&mut self) -> io::Result<()> {
        let numbered = |number: u32| self.path.with_extension(format!("damaged-{number}.txt"));
        let aside = (1..).map(numbered).find(|path| !path.exists());
        let aside = aside.unwrap_or_default();
        fs::rename(&self.path, &aside)?;
        let aside = aside.display();
        say(&format!(
            "The saved values are damaged, so the game starts afresh. They are kept in {aside}"
        ));
        Ok(())
    }
}

fn data_folder() -> Option<PathBuf> {
    let named = |variable| {
        env::var_os(variable)
            .map(PathBuf::from)
            .filter(|path| path.is_absolute())
    };
    if cfg!(windows) {
        named("APPDATA")
    } else if cfg!(target_os = "macos") {
        Some(env::home_dir()?.join("Library/Application Support"))
    } else {
        named("XDG_DATA_HOME").or_else(|| Some(env::home_dir()?.join(".local/share")))
    }
}

/// Saves on a thread of its own, so that a slow disk costs the game no frame.
pub struct Saver {
    changes: Sender<Vec<Value>>,
    thread: Option<JoinHandle<()>>,
}

impl Saver {
    pub fn start(mut file: SavedFile) -> Saver {
        let (changes, asked) = channel::<Vec<Value>>();
        let thread = thread::spawn(move || {
            let (mut waiting, mut has_failed) = (Vec::<Value>::new(), false);
            while let Ok(first) = asked.recv() {
                for change in [first].into_iter().chain(asked.try_iter()).flatten() {
                    waiting.retain(|earlier| !earlier.has_name_of(&change));
                    waiting.push(change);
                }
                match file.in_turn(|file| save(file, &waiting)) {
                    Ok(()) => waiting.clear(),
                    Err(_) if mem::replace(&mut has_failed, true) => {}
                    Err(error) => say(&format!("Cannot save to {}: {error}", file.path.display())),
                }
            }
        });
        let thread = Some(thread);
        Saver { changes, thread }
    }

    /// They are written together, so that no crash leaves half of a text.
    pub fn save(&self, changes: &mut Vec<Value>) {
        if !changes.is_empty() {
            // The thread listens for as long as this lasts.
            let _ = self.changes.send(mem::take(changes));
        }
    }
}

/// However the game ends, even by a panic, what has been asked for is written first.
impl Drop for Saver {
    fn drop(&mut self) {
        self.changes = channel().0;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
