//! `cargo course diff`.

mod support;

use std::fs;

use course::{Source, marked_lines};
use similar::ChangeTag::{Delete, Equal, Insert};
use support::{Sandbox, real_course, run};

const PATCH: &str = "\
--- a/src/main.rs
+++ b/src/main.rs
@@ -1,2 +1,2 @@
 // A ball.
-let speed = 4;
+let speed = 5;
--- /dev/null
+++ b/src/wind.rs
@@ -0,0 +1 @@
+// Wind.
";

/// A course with the crates `work/old` and `work/new`, which differ by [`PATCH`].
fn two_crates() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("work/old/Cargo.toml", "[dependencies]\n");
    sandbox.write("work/old/src/main.rs", "// A ball.\nlet speed = 4;\n");
    sandbox.write("work/new/Cargo.toml", "# Mine.\r\n[dependencies] \r\n");
    sandbox.write(
        "work/new/src/main.rs",
        "\u{feff}// A ball.\r\nlet speed = 5;\r\n",
    );
    sandbox.write("work/new/src/wind.rs", "// Wind.\n");
    sandbox
}

#[test]
fn a_pipe_gets_a_plain_patch_however_the_files_were_saved() {
    let ran = two_crates().course("diff work/old work/new/").ok();
    assert_eq!((&*ran.out, &*ran.err), (PATCH, ""));
}

#[test]
fn stat_sums_it_up() {
    let table = two_crates()
        .course("diff work/old work/new --stat")
        .ok()
        .out;
    let words: Vec<&str> = table.split_whitespace().collect();
    assert_eq!(
        words.join(" "),
        "src/main.rs +1 -1 src/wind.rs +1 -0 in all +2 -1"
    );
}

#[test]
fn color_marks_the_changed_word_unless_it_is_turned_off() {
    let sandbox = two_crates();
    let mut tool = sandbox.tool();
    tool.args(["diff", "work/old", "work/new"])
        .env("CLICOLOR_FORCE", "1")
        .env("TERM", "xterm");
    let painted = run(&mut tool).ok().out;
    assert!(
        painted.contains("\x1b[31m-let speed = \x1b[7m4;"),
        "{painted:?}"
    );
    assert!(
        painted.contains("\x1b[32m+let speed = \x1b[7m5;"),
        "{painted:?}"
    );
    assert_eq!(run(tool.env("NO_COLOR", "1")).ok().out, PATCH);
}

#[test]
fn marked_lines_are_numbered_on_each_side() {
    let hunks = marked_lines("a\nb\nx = 4\nc\n", "new\na\nb\nx = 5\nc");
    let rows = hunks[0]
        .iter()
        .map(|row| (row.tag, row.old_number, row.new_number));
    let expected = [(Insert, None, Some(1)), (Equal, Some(1), Some(2))];
    assert_eq!(rows.take(2).collect::<Vec<_>>(), expected);
    let removed = hunks[0].iter().find(|row| row.tag == Delete).unwrap();
    assert_eq!(removed.pieces, [(false, "x = ".into()), (true, "4".into())]);
}

#[test]
fn one_name_means_against_the_parent() {
    let sandbox = Sandbox::new();
    let expected = sandbox.course("diff 2 6").ok().out;
    assert!(expected.contains("+++ b/src/paddle.rs"));
    for name in [
        "6",
        "06",
        "pong",
        "06-pong",
        "Pong",
        "lesson-06-pong",
        "lessons/06-pong/",
    ] {
        assert_eq!(sandbox.course(&format!("diff {name}")).ok().out, expected);
    }
    let first = Source::empty_game().patched(&sandbox.course("diff 1").ok().out);
    assert_eq!(first, real_course().lessons[0].source());
    two_crates()
        .course("diff work/new")
        .refused("cargo course diff LESSON work/new");
}

#[test]
fn remarks_stay_out_of_the_patch() {
    let sandbox = Sandbox::new();
    let ran = sandbox.course("diff 7").ok();
    assert!(ran.err.contains("Cargo.toml differs") && ran.err.contains("[lib]"));
    assert!(!ran.out.contains("[lib]"));
    let ran = sandbox.course("diff 3 3").ok();
    assert_eq!(
        (&*ran.out, &*ran.err),
        ("", "The Rust files are the same.\n")
    );
}

#[test]
fn output_makes_folders_and_replaces_only_a_patch() {
    let sandbox = two_crates();
    sandbox.course("diff 4 --output a/b/bug.patch").ok();
    assert_eq!(
        sandbox
            .course("diff work/old work/new --output a/b/bug.patch")
            .ok()
            .out,
        ""
    );
    assert_eq!(sandbox.read("a/b/bug.patch"), PATCH);

    sandbox.write("notes.patch", &format!("{PATCH}My notes on it.\n"));
    for path in ["work/old/src/main.rs", "notes.patch"] {
        let before = sandbox.read(path);
        sandbox
            .course(&format!("diff 4 --output {path}"))
            .refused("is not a patch");
        assert_eq!(sandbox.read(path), before);
    }
    sandbox
        .course("diff 4 --output work")
        .refused("is not a patch");
}

#[test]
#[ignore = "needs git"]
fn git_apply_leads_from_any_lesson_to_any_other() {
    let lessons = real_course().lessons;
    for crlf in [false, true] {
        let sandbox = Sandbox::new();
        if crlf {
            sandbox.use_crlf();
        }
        sandbox.git("init").ok();
        for (old, new) in lessons
            .iter()
            .flat_map(|a| lessons.iter().map(move |b| (a, b)))
        {
            if old.name == new.name {
                continue;
            }
            sandbox.write(
                "step.patch",
                &sandbox
                    .course(&format!("diff {} {}", old.name, new.name))
                    .ok()
                    .out,
            );
            sandbox
                .course(&format!("start mine --from {}", old.name))
                .ok();
            for folder in ["work/mine", &format!("lessons/{}", old.name)] {
                let rust_files = || {
                    let mut files = Source::read(&sandbox.root.join(folder)).unwrap().files;
                    files.remove("Cargo.toml");
                    files
                };
                let mut expected = new.source().unwrap().files;
                expected.remove("Cargo.toml");
                sandbox
                    .git(&format!("-C {folder} apply ../../step.patch"))
                    .ok();
                assert!(
                    rust_files() == expected,
                    "{} to {} in {folder}",
                    old.name,
                    new.name
                );
                sandbox
                    .git(&format!("-C {folder} apply --reverse ../../step.patch"))
                    .ok();
            }
            fs::remove_dir_all(sandbox.root.join("work")).unwrap();
            if crlf {
                sandbox.use_crlf();
            }
        }
    }
}
