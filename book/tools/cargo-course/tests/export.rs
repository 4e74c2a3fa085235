//! `cargo course export`. The page is tried in `tests/browser/export.test.js`.

mod support;

use std::env::consts::EXE_SUFFIX;
use std::fs;

use support::{Sandbox, run};

#[test]
#[ignore = "compiles every library three times"]
fn an_export_plays_as_its_crate_does_with_the_course_gone() {
    let sandbox = Sandbox::for_compiling();
    let _ = fs::remove_dir_all(sandbox.root.join("exports"));
    // This lesson imports another, and includes the course's assets.
    sandbox.course("start bricks --from 11").ok();
    sandbox.write("work/shared art/face.txt", "a face");
    sandbox.write("work/shared art/LICENSE", "Drawn by a friend.");
    let main = "work/bricks/src/main.rs";
    let include = r#"const _: &str = include_str!("../../shared art/face.txt");"#;
    sandbox.write(main, &(sandbox.read(main) + include));
    let options = "--ticks 200 --replay lessons/11-breakout/demo.replay --trace -";
    let own = format!("run --manifest-path work/bricks/Cargo.toml -- {options}");
    let expected = sandbox.cargo(&own).ok().out;
    sandbox.course("export bricks").ok();

    let export = sandbox.root.join("exports/bricks");
    let program = export.join(format!("bricks{EXE_SUFFIX}"));
    let played = run(sandbox.command(&program).args(options.split(' ')));
    assert_eq!(played.ok().out, expected);
    let bytes = String::from_utf8_lossy(&fs::read(&program).unwrap()).into_owned();
    for notice in ["Bitstream", "minifb", "Rust Project", "Drawn by a friend."] {
        assert!(bytes.contains(notice), "{notice}");
    }
    assert!(!bytes.contains(sandbox.root.to_str().unwrap()));

    let away = tempfile::tempdir().unwrap();
    let source = away.path().join("my source");
    for path in support::files_in(&export.join("source")) {
        course::mirror(&export.join("source").join(&path), &source.join(&path)).unwrap();
    }
    course::mirror(&export.join("source/work"), &source.join("work")).unwrap();
    fs::remove_dir_all(sandbox.root.join("work/shared art")).unwrap();
    let cargo = |line: &str| {
        let mut cargo = sandbox.command(env!("CARGO"));
        cargo.env("CARGO_TARGET_DIR", sandbox.root.join("target/away"));
        run(cargo.current_dir(&source).args(line.split(' '))).ok()
    };
    let demo = "lessons/11-breakout/demo.replay";
    course::mirror(&sandbox.root.join(demo), &source.join(demo)).unwrap();
    let ran = cargo(&format!("run -- {options}"));
    assert_eq!(ran.out, expected);
    assert!(!ran.err.contains("warning"), "{}", ran.err);
    let report = cargo("build --message-format json").out;
    assert!(!report.contains(sandbox.root.join("common").to_str().unwrap()));
    let raster = (report.lines()).find(|line| line.contains(r#""name":"raster""#));
    assert!(raster.unwrap().contains(r#""opt_level":"3""#));

    // An edit to the crate reaches the export, and one to the export is never lost.
    sandbox.write(main, "fn main() { print!(\"edited\"); }");
    sandbox.course("export bricks").ok();
    assert_eq!(run(&mut sandbox.command(&program)).ok().out, "edited");
    assert!(!export.join("source/work/shared art/face.txt").exists());
    let exported = format!("exports/bricks/source/{main}");
    sandbox.write(&exported, "mine");
    sandbox.course("export bricks").refused("main.rs");
    assert_eq!(sandbox.read(&exported), "mine");
}
