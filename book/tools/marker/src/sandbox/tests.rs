use std::sync::{LazyLock, Mutex};
use std::{fs, thread};

use course::Source;
use exercise_checker::{
    DEFAULT_SEED, Native, Play, Program, Referee, Run, answers_of, first_failure,
};
use game_compiler::ScratchWorkspace;

use super::*;

static SANDBOX: LazyLock<Sandbox> = LazyLock::new(|| {
    let course = Course::around(env!("CARGO_MANIFEST_DIR").as_ref()).unwrap();
    Sandbox::for_marking(&course, &[]).unwrap()
});

fn files_of(source: Source) -> Files {
    let files = source.files.into_iter();
    files.map(|(path, text)| (path, text.into())).collect()
}

/// The empty game, with more `items`, and an `update` that does this.
fn game_with(items: &str, update: &str) -> Files {
    let mut source = Source::empty_game();
    let main = source.files.get_mut("src/main.rs").unwrap();
    let update = format!("fn update(&mut self, _: &common::Input) {{ {update} }}\nfn draw");
    *main = main.replace("fn draw", &update) + items;
    files_of(source)
}

fn complaint(files: &Files) -> String {
    SANDBOX.game(files).unwrap().err().expect("it compiled")
}

fn run(items: &str, update: &str) -> Run {
    let game = SANDBOX.game(&game_with(items, update)).unwrap().unwrap();
    game.run("", 3, None).unwrap()
}

#[test]
fn nothing_that_compiling_reads_outside_the_game_comes_out() {
    let folder = tempfile::tempdir().unwrap();
    let [text, code, bytes] = ["a b.txt", "c.rs", "d.bin"].map(|name| folder.path().join(name));
    fs::write(&text, "SECRET").unwrap();
    fs::write(&code, "fn SECRET( {").unwrap();
    fs::write(&bytes, b"SECRET\xff").unwrap();
    let climb = format!("../../../../{}/c.rs", course::name_of(folder.path()));
    for (items, cause) in [
        (
            format!("const A: &[u8] = include_bytes!({text:?});"),
            "outside",
        ),
        (
            format!("const A: &str = include_str!({climb:?});"),
            "outside",
        ),
        (
            format!("compile_error!(include_str!({text:?}));"),
            "outside",
        ),
        (
            format!("const A: &str = include_str!(include_str!({text:?}));"),
            "outside",
        ),
        (
            format!("#[doc = include_str!({text:?})] fn a() {{}}"),
            "outside",
        ),
        (format!("#[path = {code:?}] mod a;"), "not Rust"),
        (
            format!("compile_error!(include_str!({text:?})); #[path = {code:?}] mod a;"),
            "not Rust",
        ),
        (format!("const A: &str = include_str!({bytes:?});"), ""),
        (format!("#[path = {bytes:?}] mod a;"), ""),
        (format!("include!({text:?});"), ""),
        (
            "const A: Option<&str> = option_env!(\"PATH\");".into(),
            "environment",
        ),
        (
            "#[link(name = \"a\")] unsafe extern \"C\" {}".into(),
            "links",
        ),
        ("core::arch::global_asm!(\"\");".into(), "not stable"),
        (
            "use tempfile::TempDir;".into(),
            "only these crates: common, num_rational",
        ),
    ] {
        let said = complaint(&game_with(&items, ""));
        assert!(
            said.contains(cause) && !said.contains("SECRET"),
            "{items}: {said}"
        );
    }
}

#[test]
fn what_cargo_refuses_is_refused_here_too() {
    assert!(complaint(&game_with("const RED: u8 = 256;", "")).contains("out of range"));
    let mut files = game_with("", "");
    files.insert("Cargo.toml".into(), "[package".into());
    assert!(complaint(&files).contains("not valid TOML"));
}

#[test]
fn its_own_files_and_the_assets_are_found_and_its_own_settings_are_not_obeyed() {
    let items = "const A: [&[u8]; 3] = [include_bytes!(\"../my ball.png\"), include_bytes!(\"../../../assets/ball.png\"), \
                 include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/my ball.png\"))];";
    let mut files = game_with(items, "assert_eq!(A[0], A[2]);");
    for (path, text) in [
        ("my ball.png", "ball"),
        ("build.rs", "fn main() { panic!() }"),
        (".cargo/config.toml", "build.rustc = 'false'"),
        ("rust-toolchain.toml", "toolchain.channel = 'none'"),
    ] {
        files.insert(path.into(), text.into());
    }
    let game = SANDBOX.game(&files).unwrap().unwrap();
    assert_eq!(game.run("", 3, None).unwrap().status, Some(0));

    files.insert("src/main.rs".into(), "mod more;\nfn main() {}".into());
    files.insert("notes.rs".into(), "fn half(".into());
    files.insert("src/more.rs".into(), "\n\nfn a() {".into());
    assert!(
        complaint(&files).starts_with("src/more.rs:3"),
        "{}",
        complaint(&files)
    );
    files.insert("../out.rs".into(), Vec::new());
    assert!(complaint(&files).contains("cannot be called"));
}

#[test]
fn a_compiler_that_needs_too_much_memory_is_stopped() {
    let items = "pub static HUGE: [u8; 2_000_000_000] = [1; 2_000_000_000];";
    assert!(complaint(&game_with(items, "")).contains("MiB of memory"));
}

#[test]
fn a_running_game_has_no_files_and_only_so_much_time_and_memory() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("new.txt");
    let writes = run(
        "",
        &format!("assert!(std::fs::write({file:?}, \"\").is_err());"),
    );
    assert_eq!(
        (writes.status, writes.trace.end(), file.exists()),
        (Some(0), 4, false)
    );

    let endless = run("", "loop { std::hint::black_box(1); }");
    assert_eq!((endless.status, endless.trace.end()), (None, 1));
    let greedy = run("", "std::hint::black_box(vec![1_u8; 600 << 20]);");
    assert!(greedy.stderr.contains("512 MiB"), "{}", greedy.stderr);
    let deep = run(
        "fn a(n: u64) -> u64 { std::hint::black_box(a(n + 1)) + 1 }",
        "a(0);",
    );
    assert!(
        deep.stderr.contains("overflowed its stack"),
        "{}",
        deep.stderr
    );
    let overflows = run("", "let _ = std::hint::black_box(0_u32) - 1;");
    assert!(
        overflows.stderr.contains(" panicked at src/main.rs"),
        "{}",
        overflows.stderr
    );
}

/// `cargo course verify` holds the native games to the same verdicts.
#[test]
fn every_answer_that_verify_knows_gets_its_verdict() {
    let course = &SANDBOX.course;
    let all = course
        .lessons
        .iter()
        .flat_map(|lesson| lesson.exercises().unwrap());
    let mut workspace = ScratchWorkspace::open(course, "verify").unwrap();
    let with_solution = |exercise: course::Exercise| {
        let label = format!("{}-solution", exercise.name);
        let solution = exercise
            .solution()
            .ok()
            .map(|source| workspace.add(&label, source).unwrap());
        (exercise, solution)
    };
    let all: Vec<_> = all.map(with_solution).collect();
    workspace.compile(0).unwrap();
    let (waiting, wrong) = (Mutex::new(all.iter()), Mutex::new(Vec::new()));
    let work = || {
        while let Some((exercise, solution)) = { || waiting.lock().unwrap().next() }() {
            let solution = solution
                .as_ref()
                .map(|name| Native(workspace.binary(name).unwrap()));
            let plays = Play::all_of(course, exercise, DEFAULT_SEED).unwrap();
            for (label, source, fails) in answers_of(course, exercise).unwrap() {
                let game = SANDBOX.game(&files_of(source)).unwrap();
                let game =
                    game.unwrap_or_else(|cause| panic!("{} {label}: {cause}", exercise.name));
                let failure =
                    first_failure(Referee::new(&game, solution.as_ref()), &plays).unwrap();
                let is_right = match (&fails, &failure) {
                    (Some(words), Some(message)) => message.contains(words),
                    _ => fails.is_none() && failure.is_none(),
                };
                if !is_right {
                    wrong
                        .lock()
                        .unwrap()
                        .push(format!("{} {label}: {failure:?}", exercise.name));
                }
            }
        }
    };
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().unwrap().get() {
            scope.spawn(work);
        }
    });
    assert_eq!(wrong.into_inner().unwrap(), [""; 0]);
}
