//! Runs cargo. Many settings can move its output, so only cargo knows where that is.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use course::{Course, Result};
use serde_json::Value;

/// The programs that one run of cargo made, or found up to date.
#[derive(Default)]
pub struct Built {
    programs: BTreeMap<String, PathBuf>,
    /// The folder of every package that went into them.
    pub packages: BTreeSet<PathBuf>,
    pub libraries: Vec<Library>,
}

pub struct Library {
    /// As code calls it.
    pub name: String,
    pub file: PathBuf,
    pub is_macro: bool,
    /// Such as `SOURCE#NAME@VERSION`.
    package: String,
}

impl Library {
    /// Whether it is of that package, in a version that begins so.
    pub fn is(&self, package: &str, version: &str) -> bool {
        // Cargo leaves out a name that is the folder's.
        let named = [
            format!("#{package}@{version}"),
            format!("/{package}#{version}"),
        ];
        named.iter().any(|it| self.package.contains(it))
    }
}

impl Built {
    pub fn program(&self, name: &str) -> Result<PathBuf> {
        let file = self.programs.get(name).cloned();
        file.ok_or_else(|| format!("cargo built no program `{name}`"))
    }

    /// For a crate that has one program.
    pub fn last_program(mut self) -> Option<PathBuf> {
        Some(self.programs.pop_last()?.1)
    }
}

/// Runs a `cargo build` command. An error is what the compiler complains of.
pub fn build(cargo: &mut Command) -> Result<Built> {
    programs_of(cargo.args(["--quiet", "--color=never"]))
}

/// The same, with the compiler speaking to the user itself, in colour and with its warnings.
pub fn build_aloud(cargo: &mut Command) -> Option<Built> {
    programs_of(cargo.stderr(Stdio::inherit())).ok()
}

fn programs_of(cargo: &mut Command) -> Result<Built> {
    let report = output(cargo.arg("--message-format=json-render-diagnostics"))?;
    let mut built = Built::default();
    for line in report.lines() {
        let message: Value = serde_json::from_str(line).unwrap_or_default();
        let name = message["target"]["name"].as_str();
        if let Some((name, file)) = name.zip(message["executable"].as_str()) {
            built.programs.insert(name.into(), file.into());
        }
        let kind = message["target"]["kind"][0].as_str().unwrap_or_default();
        if let Some((name, file)) = name.zip(message["filenames"][0].as_str())
            && ["lib", "rlib", "proc-macro"].contains(&kind)
        {
            built.libraries.push(Library {
                name: name.replace('-', "_"),
                file: file.into(),
                is_macro: kind == "proc-macro",
                package: message["package_id"].as_str().unwrap_or_default().into(),
            });
        }
        let manifest = message["manifest_path"].as_str().map(Path::new);
        (built.packages).extend(manifest.and_then(Path::parent).map(PathBuf::from));
    }
    Ok(built)
}

/// Cargo's `target/`, where the tools keep files of their own too.
pub fn target_folder(course: &Course) -> Result<PathBuf> {
    let question = ["metadata", "--no-deps", "--format-version=1"];
    let answer = output(course.cargo().args(question))?;
    let answer: Value = serde_json::from_str(&answer).unwrap_or_default();
    let folder = answer["target_directory"].as_str();
    Ok(folder.ok_or("cargo did not say where it builds")?.into())
}

/// What a command prints, or if it fails, what it complains of.
pub fn output(command: &mut Command) -> Result<String> {
    let ended = command.stdin(Stdio::null()).output();
    let ended =
        ended.map_err(|error| format!("cannot run {:?}: {error}", command.get_program()))?;
    if !ended.status.success() {
        return Err(String::from_utf8_lossy(&ended.stderr)
            .trim_start_matches("error: ")
            .into());
    }
    Ok(String::from_utf8_lossy(&ended.stdout).into())
}
