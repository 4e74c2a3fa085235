//! The text of `--help`.

use super::options::OPTIONS;
use super::saved_file::SavedFile;
use crate::game::{Kind, Value};
use crate::runner::{Program, runner_keys};

pub fn help(program: &Program, values: &[Value]) -> String {
    let mut text = format!("Usage: {} [OPTIONS]\n", program.name);
    if !program.is_for_players {
        text += "After `cargo run`, put -- before the options.\n";
    }
    text += "\nOptions:\n";
    let has = |name| !(program.is_for_players && matches!(name, "overlay" | "pause-at"));
    for (name, wants, meaning) in OPTIONS.iter().filter(|option| has(option.0)) {
        text += &format!("  {:<19} {meaning}\n", format!("--{name} {wants}"));
    }
    text += "\nControls:\n";
    if !program.controls.is_empty() {
        text += &format!("  {}\n", program.controls);
    }
    let keys = runner_keys(program.takes_all_keys);
    for (key, meaning) in keys.iter().filter(|_| !program.is_for_players) {
        text += &format!("  {key}: {meaning}\n");
    }
    if !values.is_empty() {
        text += "\nValues, for --set and --trace:\n";
    }
    for value in values {
        let range = match value.kind {
            Kind::Readout => "read only".into(),
            _ if value.whole => format!("{} to {}, whole", value.min, value.max),
            _ => format!("{} to {}", value.min, value.max),
        };
        text += &format!("  {value:<14} {:<10} {range}\n", value.number);
    }
    if let Some(file) = SavedFile::of(&program.name, values) {
        text += &format!(
            "\nTo forget the saved values, delete {}\n",
            file.path.display()
        );
    }
    text
}
