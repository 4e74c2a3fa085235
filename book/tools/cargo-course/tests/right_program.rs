//! What `cargo run` runs and `cargo course check` judges is the code in the student's folder.

mod support;

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::time::SystemTime;

use support::{Ran, Sandbox, real_course, run};

const HUNT: &str = "shivering-ball";
const MAIN: &str = "work/shivering-ball/src/main.rs";
const MANIFEST: &str = "work/shivering-ball/Cargo.toml";

fn saying(word: &str) -> String {
    format!("fn main() {{ print!(\"{word}\"); }}")
}

fn solution() -> String {
    let solution = real_course().exercise(HUNT).unwrap().solution().unwrap();
    solution.files["src/main.rs"].clone()
}

fn verdict(ran: &Ran) -> &str {
    let last = ran.out.lines().last();
    &last.unwrap_or_else(|| panic!("{ran:?}"))[..4]
}

impl Sandbox {
    fn run_crate(&self, name: &str) -> Ran {
        self.cargo(&format!(
            "run --manifest-path work/{name}/Cargo.toml -- --ticks 1"
        ))
        .ok()
    }

    fn rename(&self, from: &str, to: &str) {
        fs::rename(self.root.join(from), self.root.join(to)).unwrap();
    }

    fn edit(&self, path: &str, old: &str, new: &str) {
        assert!(self.read(path).contains(old), "no `{old}` in {path}");
        self.write(path, &self.read(path).replacen(old, new, 1));
    }
}

#[test]
#[ignore = "compiles crates"]
fn a_restored_or_copied_crate_runs_its_own_source() {
    let sandbox = Sandbox::for_compiling();
    let start = |word| {
        sandbox.course("start pet --from 2").ok();
        sandbox.write("work/pet/src/main.rs", &saying(word));
        assert_eq!(sandbox.run_crate("pet").out, word);
    };
    let _ = fs::remove_dir_all(sandbox.root.join("target/aside"));
    start("first");
    sandbox.rename("work/pet", "target/aside");
    start("second");
    fs::remove_dir_all(sandbox.root.join("work/pet")).unwrap();
    sandbox.rename("target/aside", "work/pet");
    assert_eq!(sandbox.run_crate("pet").out, "first");

    let work = sandbox.root.join("work");
    course::mirror(&work.join("pet"), &work.join("backup")).unwrap();
    sandbox.write("work/pet/src/main.rs", &saying("third"));
    for (name, word) in [("pet", "third"), ("backup", "first"), ("pet", "third")] {
        assert_eq!(sandbox.run_crate(name).out, word);
    }
    assert!(!sandbox.run_crate("pet").err.contains("Compiling"));

    fs::remove_dir_all(work.join("pet")).unwrap();
    sandbox.rename("work/backup", "work/pet");
    assert_eq!(sandbox.run_crate("pet").out, "first");
}

#[test]
#[ignore = "compiles crates"]
fn a_check_judges_the_code_that_is_there_wherever_cargo_builds() {
    let sandbox = Sandbox::for_compiling();
    sandbox.course("start shivering-ball").ok();
    // As a crate from an earlier version of the course is.
    fs::remove_file(sandbox.root.join("work/shivering-ball/build.rs")).unwrap();
    let starter = sandbox.read(MAIN);
    sandbox.write(MAIN, &solution());
    sandbox.course("check shivering-ball").ok();

    sandbox.write(MAIN, &starter);
    let file = fs::File::options()
        .write(true)
        .open(sandbox.root.join(MAIN));
    file.unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    let mut check = sandbox.tool();
    check.args(["check", HUNT]).env_remove("CARGO_TARGET_DIR");
    let elsewhere = run(check.env("CARGO_BUILD_TARGET_DIR", "target/elsewhere"));
    for ran in [elsewhere, sandbox.course("check shivering-ball")] {
        assert_eq!(verdict(&ran), "FAIL");
        assert!(ran.out.contains("At tick "), "{}", ran.out);
    }
}

#[test]
#[ignore = "compiles crates"]
fn what_runs_can_be_checked_and_its_program_is_left_alone() {
    let sandbox = Sandbox::for_compiling();
    sandbox.course("start shivering-ball").ok();
    for name in ["util", "listed", "shivering-ball/inner"] {
        let package = course::name_of(name.as_ref());
        let manifest = format!("[package]\nname = \"{package}\"\nedition = \"2024\"\n");
        sandbox.write(&format!("work/{name}/Cargo.toml"), &manifest);
        sandbox.write(&format!("work/{name}/src/lib.rs"), "pub const N: u8 = 1;");
    }
    for (table, lines) in [
        (
            "[workspace.dependencies]\n",
            "listed = { path = \"../listed\" }\n",
        ),
        (
            "[dependencies]\n",
            "listed.workspace = true\nutil = { path = \"../util\" }\ninner.path = \"inner\"\n",
        ),
    ] {
        sandbox.edit(MANIFEST, table, &format!("{table}{lines}"));
    }
    sandbox.write("work/face.png", "a face");
    sandbox.write("work/shivering-ball/src/lib.rs", "pub const N: u8 = 1;");
    let unused = sandbox.root.join("work/shivering-ball/src/old.rs");
    fs::write(unused, b"// caf\xe9").unwrap();
    let uses = r#"
        const _: u8 = util::N + listed::N + inner::N + work_shivering_ball::N;
        const _: &[u8] = include_bytes!("../../face.png");
        const _: &[u8] = include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/old.rs"));"#;
    sandbox.write(MAIN, &(sandbox.read(MAIN) + uses));
    sandbox.run_crate(HUNT);

    // Windows could not replace it while the game is open.
    let program = format!("target/debug/work-{HUNT}{EXE_SUFFIX}");
    let built = || {
        sandbox
            .root
            .join(&program)
            .metadata()
            .unwrap()
            .modified()
            .unwrap()
    };
    let before = built();
    sandbox.write(MAIN, &(solution() + uses));
    assert_eq!(
        verdict(&sandbox.course("check shivering-ball").ok()),
        "PASS"
    );
    assert_eq!(built(), before);
}

#[test]
#[ignore = "compiles the tool"]
fn the_alias_works_in_a_clone_inside_a_clone() {
    let sandbox = Sandbox::for_compiling();
    let settings = sandbox.read(".cargo/config.toml");
    sandbox.write("work/clone/.cargo/config.toml", &settings);
    let mut cargo = sandbox.command(env!("CARGO"));
    cargo.current_dir(sandbox.root.join("work/clone"));
    let listed = run(cargo.args(["course", "list"])).ok();
    assert_eq!(listed.out, sandbox.course("list").ok().out);
}
