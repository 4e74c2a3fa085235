//! `cargo course start`.

mod support;

use std::fs;

use course::Source;
use support::{Sandbox, real_course};

#[test]
fn a_lesson_starts_from_its_parent_and_a_free_project_from_the_lesson() {
    let (sandbox, course) = (Sandbox::new(), real_course());
    let source_in = |name: &str| {
        Source::read(&sandbox.root.join("work").join(name))
            .unwrap()
            .files
    };
    for lesson in &course.lessons {
        let (name, number) = (&lesson.name, &lesson.name[..2]);
        let said = sandbox.course(&format!("start {number}")).ok().out;
        assert!(said.contains(&format!("work/{name}/src/main.rs")));
        assert!(said.contains(&format!("cargo course play {name}")));
        assert_eq!(source_in(name), course.start_of(lesson).unwrap().files);

        sandbox
            .course(&format!("start game{number} --from {number}"))
            .ok();
        assert_eq!(
            source_in(&format!("game{number}")),
            lesson.source().unwrap().files
        );
    }
    assert_eq!(source_in("01-window"), Source::empty_game().files);
}

#[test]
fn starting_again_changes_nothing() {
    let sandbox = Sandbox::new();
    for (folder, lines) in [
        (
            "work/03-gravity",
            ["start 3", "start gravity", "start 03-gravity"],
        ),
        (
            "work/mine",
            ["start mine --from 6", "start mine --from 2", "start mine"],
        ),
    ] {
        sandbox.course(lines[0]).ok();
        let files = ["src/main.rs", "src/extra.rs", "Cargo.toml", "Cargo.lock"];
        let files = files.map(|file| format!("{folder}/{file}"));
        files
            .iter()
            .for_each(|file| sandbox.write(file, "my [work"));
        for line in lines {
            let said = sandbox.course(line).ok().out;
            assert!(said.contains("nothing was changed") && said.contains(&files[0]));
            assert!(said.contains(&folder.replace("work/", "cargo course play ")));
            assert!(files.iter().all(|file| sandbox.read(file) == "my [work"));
        }
    }
}

#[test]
fn a_folder_that_has_lost_its_manifest_is_left_alone() {
    let sandbox = Sandbox::new();
    sandbox.write("work/03-gravity/src/main.rs", "mine");
    sandbox.course("start 3").refused("has no Cargo.toml");
    assert_eq!(sandbox.read("work/03-gravity/src/main.rs"), "mine");
}

#[test]
fn bad_names_are_refused() {
    let sandbox = Sandbox::new();
    let long = "a".repeat(41);
    for name in [
        "", ".", "..", "../up", "a/b", "a\\b", "C:", "my game", "game.", "a\"b", "spél", "-x",
        "con", "NUL", "Com1", "lpt9", "aux.rs", &long,
    ] {
        sandbox
            .course(&format!("start --from 2 -- '{name}'"))
            .refused("cannot be the name");
    }
    sandbox
        .course("start pong --from 6")
        .refused("start my-pong --from 6");
    assert!(!sandbox.root.join("work").exists());
}

#[test]
fn two_crates_never_share_a_program() {
    let sandbox = Sandbox::new();
    sandbox.course("start my-game --from 2").ok();
    sandbox
        .course("start My-Game --from 2")
        .refused("work/my-game");
    sandbox
        .course("start my_game --from 2")
        .refused("work/my-game");
    fs::rename(
        sandbox.root.join("work/my-game"),
        sandbox.root.join("work/old"),
    )
    .unwrap();
    sandbox
        .course("start my-game --from 2")
        .refused("work/old/Cargo.toml");
}

#[test]
#[ignore = "compiles crates"]
fn a_crate_plays_as_its_lesson_does_and_compiles_no_library_again() {
    let sandbox = Sandbox::for_compiling();
    let options = "-- --ticks 120 --trace -";
    // These are the names of a library, of the shared crate and of the tool.
    for (name, lesson) in [
        ("rand", "03-gravity"),
        ("common", "05-goal"),
        ("course", "07-rect-bounce"),
    ] {
        let expected = sandbox
            .cargo(&format!("run -p lesson-{lesson} {options}"))
            .ok();
        sandbox
            .course(&format!("start {name} --from {lesson}"))
            .ok();
        let ran = sandbox
            .cargo(&format!(
                "run --manifest-path work/{name}/Cargo.toml {options}"
            ))
            .ok();
        assert_eq!(ran.out, expected.out);
        assert!(!ran.err.contains("warning"), "{}", ran.err);
        let compiled = ran
            .err
            .lines()
            .filter_map(|line| line.trim().strip_prefix("Compiling "));
        let compiled: Vec<&str> = compiled
            .filter(|line| !line.starts_with("common "))
            .collect();
        assert_eq!(compiled.len(), 1, "{compiled:?}");
        assert!(compiled[0].starts_with(&format!("work-{name} ")));
    }
}

#[test]
#[ignore = "compiles crates"]
fn a_crate_is_optimized_as_a_lesson_is() {
    let sandbox = Sandbox::for_compiling();
    sandbox.course("start 1").ok();
    let profiles = |which: &str, program: &str| {
        let report = sandbox
            .cargo(&format!("build --message-format json {which}"))
            .ok()
            .out;
        ["raster", program].map(|name| {
            let line = report
                .lines()
                .find(|line| line.contains(&format!(r#""name":"{name}""#)));
            let profile = line.unwrap().split_once(r#""profile":{"#).unwrap().1;
            profile.split_once('}').unwrap().0.to_owned()
        })
    };
    let own = profiles(
        "--manifest-path work/01-window/Cargo.toml",
        "work-01-window",
    );
    assert_eq!(own, profiles("-p lesson-01-window", "01-window"));
    assert!(own[0].contains(r#""opt_level":"3""#));
}

#[test]
#[ignore = "needs git"]
fn git_sees_nothing() {
    let sandbox = Sandbox::new();
    sandbox.git("init").ok();
    sandbox.git("add .").ok();
    let before = sandbox.git("status --porcelain").ok().out;
    sandbox.course("start 3").ok();
    assert_eq!(sandbox.git("status --porcelain").ok().out, before);
}

#[test]
#[ignore = "needs git"]
fn a_crate_is_a_repository_that_outlives_git_clean() {
    let sandbox = Sandbox::new();
    sandbox.git("init").ok();
    sandbox.git("add .").ok();
    sandbox.course("start wind").ok();
    sandbox.write("work/wind/src/main.rs", "mine");
    sandbox.course("hint wind").ok();
    sandbox.git("clean -xfd").ok();
    assert_eq!(sandbox.read("work/.progress/wind.hints"), "1");
    assert_eq!(sandbox.read("work/wind/src/main.rs"), "mine");
    sandbox.git("-C work/wind add .").ok();
    let files = sandbox.git("-C work/wind ls-files").ok().out;
    assert_eq!(files, "Cargo.lock\nCargo.toml\nbuild.rs\nsrc/main.rs\n");
}

#[test]
fn a_crate_starts_where_there_is_no_git() {
    let sandbox = Sandbox::new();
    support::run(sandbox.tool().args(["start", "wind"]).env("PATH", "")).ok();
    assert!(sandbox.read("work/wind/src/main.rs").contains("fn main"));
}

#[test]
#[ignore = "compiles crates"]
fn a_broken_crate_does_not_reach_the_course() {
    let sandbox = Sandbox::for_compiling();
    let workspace = || {
        sandbox
            .cargo("metadata --no-deps --format-version 1")
            .ok()
            .out
    };
    let (before, lock) = (workspace(), sandbox.read("Cargo.lock"));
    sandbox.course("start 3").ok();
    sandbox.write("work/03-gravity/src/main.rs", "fn main( {");
    sandbox.write("work/03-gravity/Cargo.toml", "[package");
    // The workspace is all that `cargo test` and the alias look at.
    assert_eq!(workspace(), before);
    sandbox.cargo("run -p lesson-03-gravity -- --ticks 1").ok();
    assert_eq!(sandbox.read("Cargo.lock"), lock);
    for line in ["list", "diff 3", "start 4"] {
        sandbox.course(line).ok();
    }
    sandbox
        .course("diff 3 work/03-gravity")
        .refused("Cargo.toml");
}

#[test]
fn a_manifest_is_short_and_has_the_libraries_of_every_lesson() {
    let (sandbox, course) = (Sandbox::new(), real_course());
    sandbox.course("start 1").ok();
    let text = sandbox.read("work/01-window/Cargo.toml");
    assert!(text.lines().count() <= 15, "{text}");
    let read =
        |folder: &std::path::Path| course::read_manifest(&folder.join("Cargo.toml")).unwrap();
    let (own, top) = (
        read(&sandbox.root.join("work/01-window")),
        read(&course.root),
    );
    let edition = top["workspace"]["package"]["edition"].as_str();
    assert_eq!(own["package"]["edition"].as_str(), edition);
    for lesson in &course.lessons {
        for (name, _) in read(&lesson.folder)["dependencies"].as_table().unwrap() {
            assert!(
                own["workspace"]["dependencies"].get(name).is_some(),
                "{name}"
            );
        }
    }
}
