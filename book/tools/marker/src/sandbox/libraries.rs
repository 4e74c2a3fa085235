//! The crates that a hand-in may use, built from our own manifest.

use std::collections::BTreeSet;
use std::env;
use std::path::PathBuf;
use std::process::Command;

use course::{Course, MANIFEST, Result, mirror, write_if_changed};
use game_compiler::{ADD_LIVE_PLAY, ScratchWorkspace, build, can_play_live, for_the_web, output};

pub struct Libraries {
    /// The compiler itself, and not rustup's stand-in, which a hand-in's files could steer.
    pub rustc: PathBuf,
    /// What tells it where they are.
    pub arguments: Vec<String>,
    /// As a game calls them.
    pub names: Vec<String>,
    pub packages: BTreeSet<PathBuf>,
}

impl Libraries {
    pub fn build(course: &Course, feature: &str, allowed: &[String]) -> Result<Libraries> {
        if !can_play_live() {
            return Err(format!(
                "hand-ins are compiled for wasm, so first run: {ADD_LIVE_PLAY}"
            ));
        }
        let workspace = ScratchWorkspace::open(course, &format!("marker/{feature}"))?;
        let taught = course.taught_libraries()?;
        let mut manifest =
            String::from("[package]\nname = 'libraries'\nedition = '2024'\n[dependencies]\n");
        manifest.extend(
            taught
                .iter()
                .map(|name| format!("{name}.workspace = true\n")),
        );
        let mut wanted: Vec<(&str, &str)> = taught.iter().map(|name| (&**name, "")).collect();
        for word in allowed {
            let (name, version) = word.split_once('@').unwrap_or((word, ""));
            if name.is_empty()
                || word.contains(|c: char| !c.is_ascii_alphanumeric() && !"-_.@".contains(c))
            {
                return Err(format!(
                    "--allow takes a crate's name, such as itertools or itertools@0.14, not `{word}`"
                ));
            }
            if wanted.iter().all(|known| known.0 != name) {
                manifest += &format!(
                    "{name} = '{}'\n",
                    if version.is_empty() { "*" } else { version }
                );
                wanted.push((name, version));
            }
        }
        manifest += &course.workspace_tables(&course.root.to_string_lossy(), &[])?;
        write_if_changed(&workspace.folder.join(MANIFEST), manifest)?;
        write_if_changed(&workspace.folder.join("src/lib.rs"), "")?;
        mirror(
            &course.root.join("Cargo.lock"),
            &workspace.folder.join("Cargo.lock"),
        )?;
        let mut cargo = for_the_web(course, feature);
        cargo
            .arg("--target-dir")
            .arg(workspace.folder.with_file_name("built"));
        let built = build(
            cargo
                .arg("--manifest-path")
                .arg(workspace.folder.join(MANIFEST)),
        )?;

        let (mut arguments, mut names) = (BTreeSet::new(), Vec::new());
        for library in &built.libraries {
            let folder = library.file.with_file_name("");
            arguments.insert(format!("-Ldependency={}", folder.display()));
            let is_it = |(name, version): &(&str, &str)| library.is(name, version);
            // A crate that build scripts use too is also built for this machine.
            let is_usable = library.is_macro || folder.to_string_lossy().contains("wasm32");
            if is_usable && wanted.iter().any(is_it) && !names.contains(&library.name) {
                arguments.insert(format!(
                    "--extern={}={}",
                    library.name,
                    library.file.display()
                ));
                names.push(library.name.clone());
            }
        }
        names.sort();
        let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
        let sysroot = output(rustc.current_dir(&course.root).arg("--print=sysroot"))?;
        Ok(Libraries {
            rustc: PathBuf::from(sysroot.trim()).join("bin").join("rustc"),
            arguments: arguments.into_iter().collect(),
            names,
            packages: built.packages,
        })
    }
}
