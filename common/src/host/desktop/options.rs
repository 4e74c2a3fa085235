//! The command line, which is the same for every game.

use std::path::PathBuf;

use lexopt::{Arg, Parser};

use engine::typed_text::{number, quoted, whole_number};

/// Each option's name, what follows it, and its meaning.
pub const OPTIONS: &[(&str, &str, &str)] = &[
    (
        "ticks",
        "N",
        "no window: run N ticks as fast as possible, then exit",
    ),
    (
        "replay",
        "FILE",
        "take input from FILE; in a window, you take over when it ends",
    ),
    (
        "seed",
        "N",
        "seed the random numbers (default: fresh in a window, 0 with --ticks)",
    ),
    (
        "set",
        "NAME=VALUE",
        "change a value before the first tick; may be repeated",
    ),
    (
        "trace",
        "FILE",
        "write every value at every tick, as CSV; - is standard output",
    ),
    ("screenshot", "FILE", "write the last frame, as PNG"),
    ("gif", "FILE", "write the run, as a GIF at true speed"),
    ("sound", "FILE", "write the run's sound, as WAV"),
    ("mute", "", "play no sound"),
    (
        "record",
        "FILE",
        "save what was played, as a replay; FILE must be new",
    ),
    (
        "overlay",
        "",
        "start with the overlay on; also for --screenshot and --gif",
    ),
    (
        "pause-at",
        "N",
        "in a window, play up to tick N at once and pause there",
    ),
    (
        "scale",
        "S",
        "a window S times as large, from 1 to 4, such as 1.5",
    ),
    (
        "level",
        "FILE",
        "where a lesson takes levels: play the one in FILE",
    ),
    ("help", "", "show this text"),
];

#[derive(Debug, Default)]
pub struct Options {
    pub ticks: Option<u64>,
    pub replay: Option<PathBuf>,
    pub seed: Option<u64>,
    /// Names and values, which can be checked only against a game.
    pub settings: Vec<(String, String)>,
    pub trace: Option<PathBuf>,
    pub screenshot: Option<PathBuf>,
    pub gif: Option<PathBuf>,
    pub sound: Option<PathBuf>,
    pub mute: bool,
    pub record: Option<PathBuf>,
    pub overlay: bool,
    pub pause_at: Option<u64>,
    pub scale: Option<f64>,
    pub level: Option<PathBuf>,
    pub help: bool,
}

impl Options {
    pub fn from_command_line() -> Result<Options, String> {
        let mut parser = Parser::from_env();
        let mut options = Options::default();
        let mut seen = Vec::new();
        while let Some(arg) = parser.next().map_err(|error| error.to_string())? {
            let (name, wants) = look_up(arg)?;
            if seen.contains(&name) && name != "set" {
                return Err(format!("--{name} is given twice; keep one"));
            }
            seen.push(name);
            let value = match wants {
                "" => Default::default(),
                // A forgotten value must not turn the next option into a file's name.
                _ => (parser.value().ok())
                    .filter(|value| !value.is_empty() && !value.to_string_lossy().starts_with("--"))
                    .ok_or_else(|| format!("--{name} needs a value: --{name} {wants}"))?,
            };
            options.take(name, value.into())?;
        }
        Ok(options)
    }

    fn take(&mut self, name: &str, value: PathBuf) -> Result<(), String> {
        let text = value.to_string_lossy();
        match name {
            "ticks" => self.ticks = Some(whole_number(&text, "--ticks")?),
            "replay" => self.replay = Some(value),
            "seed" => self.seed = Some(whole_number(&text, "--seed")?),
            "set" => {
                let (name, number) = text.split_once('=').ok_or_else(|| {
                    format!(
                        "--set takes NAME=VALUE, with no spaces, not {}",
                        quoted(&text)
                    )
                })?;
                self.settings.push((name.into(), number.into()));
            }
            "trace" => self.trace = Some(value),
            "screenshot" => self.screenshot = Some(value),
            "gif" => self.gif = Some(value),
            "sound" => self.sound = Some(value),
            "mute" => self.mute = true,
            "record" => self.record = Some(value),
            "overlay" => self.overlay = true,
            "pause-at" => self.pause_at = Some(whole_number(&text, "--pause-at")?),
            "level" => self.level = Some(value),
            "scale" => self.scale = Some(number(&text, &"--scale", 1.0, 4.0)?),
            _ => self.help = true,
        }
        Ok(())
    }
}

/// The option's name, and what must follow it.
fn look_up(arg: Arg) -> Result<(&'static str, &'static str), String> {
    let typed = match arg {
        Arg::Short('h') => "--help".into(),
        Arg::Short(letter) => format!("-{letter}"),
        Arg::Long(name) => format!("--{name}"),
        Arg::Value(word) => word.to_string_lossy().into_owned(),
    };
    let found = OPTIONS
        .iter()
        .find(|option| typed.strip_prefix("--") == Some(option.0));
    found.map(|&(name, wants, _)| (name, wants)).ok_or_else(|| {
        let names: Vec<String> = OPTIONS
            .iter()
            .map(|option| format!("--{}", option.0))
            .collect();
        format!(
            "{} is not an option; the options are {}",
            quoted(&typed),
            names.join(", ")
        )
    })
}
