//! An installed lesson carries all that it needs: it runs from anywhere, with its source gone.
//!
//! Run them with `cargo test --test install -- --ignored`.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use course_tests::{Lesson, assert_same_picture, cargo, root, run_headless, stdout_of};
use tempfile::TempDir;

/// It has a sprite and text, which are what a program might look for on disk.
const LESSON: &str = "05-goal";

#[test]
#[ignore = "builds a lesson afresh, and needs git"]
fn a_lesson_installed_from_a_path_runs_without_it() {
    let checkout = copy_of_the_course();
    let home = tempfile::tempdir().unwrap();
    let lesson = checkout.path().join("lessons").join(LESSON);
    stdout_of(install_into(home.path()).arg("--path").arg(lesson));
    checkout.close().unwrap();
    assert_plays_the_demo(home.path());
}

#[test]
#[ignore = "builds a lesson afresh, and needs git"]
fn a_lesson_installed_from_git_runs_without_it() {
    let checkout = copy_of_the_course();
    let commit =
        "-c user.name=test -c user.email=test@example.invalid commit --no-gpg-sign -m copy";
    for arguments in ["init", "add .", commit] {
        git(checkout.path(), arguments);
    }
    let home = tempfile::tempdir().unwrap();
    let path = checkout.path().to_str().unwrap().replace('\\', "/");
    let url = format!("file:///{}", path.trim_start_matches('/'));
    stdout_of(install_into(home.path()).args(["--git", &url, &format!("lesson-{LESSON}")]));
    remove_cargos_clones_of(checkout.path());
    checkout.close().unwrap();
    assert_plays_the_demo(home.path());
}

fn git(folder: &Path, arguments: &str) -> String {
    let mut git = Command::new("git");
    git.current_dir(folder).args(arguments.split(' '));
    String::from_utf8(stdout_of(&mut git)).unwrap()
}

/// The files that git doesn't ignore, as they are now, in a folder with a random name.
fn copy_of_the_course() -> TempDir {
    let copy = TempDir::with_prefix("install-test-").unwrap();
    let files = git(root(), "ls-files -z --cached --others --exclude-standard");
    for file in files.split('\0').filter(|file| root().join(file).is_file()) {
        let destination = copy.path().join(file);
        fs::create_dir_all(destination.parent().unwrap()).unwrap();
        fs::copy(root().join(file), destination).unwrap();
    }
    copy
}

fn install_into(home: &Path) -> Command {
    let mut command = cargo();
    command.args(["install", "--locked", "--debug", "--root"]);
    command.arg(home);
    // Both kinds of install get the same quick settings and one folder, to share what they build.
    command.args(["--config", ".cargo/config.toml"]);
    command.args(["--config", "profile.dev.package.common.opt-level=0"]);
    command.arg("--target-dir");
    command.arg(Path::new(env!("CARGO_TARGET_TMPDIR")).join("install"));
    command
}

/// Cargo builds from a clone of its own, named after the repository, and that must go too.
fn remove_cargos_clones_of(repository: &Path) {
    let name = repository.file_name().unwrap().to_str().unwrap();
    let prefix = format!("{name}-").to_lowercase();
    let cache = Path::new(&env::var_os("CARGO_HOME").unwrap()).join("git");
    for kind in ["db", "checkouts"] {
        let mut clones = fs::read_dir(cache.join(kind)).unwrap().map(Result::unwrap);
        let ours = clones.find(|clone| {
            let name = clone.file_name().to_string_lossy().to_lowercase();
            name.starts_with(&prefix)
        });
        fs::remove_dir_all(ours.expect("cargo made no clone").path()).unwrap();
    }
}

/// The installed program must play exactly as the one built here does.
fn assert_plays_the_demo(home: &Path) {
    let lesson = Lesson::named(LESSON);
    let elsewhere = tempfile::tempdir().unwrap();
    fs::copy(lesson.demo(), elsewhere.path().join("demo.replay")).unwrap();
    let play = |program: &Path| {
        let mut command = Command::new(program);
        command.current_dir(&elsewhere);
        // Cargo tells a running test where the source is. A student's shell would not.
        command.env_remove("CARGO_MANIFEST_DIR");
        command.args(["--replay", "demo.replay"]);
        run_headless(command, lesson.demo_ticks())
    };
    let (trace, frame) = play(&home.join("bin").join(LESSON));
    let (expected_trace, expected_frame) = play(&lesson.binary());
    assert!(trace == expected_trace, "the traces differ");
    assert_same_picture("installed", &frame, &expected_frame);
}
