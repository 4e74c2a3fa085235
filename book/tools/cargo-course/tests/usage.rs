//! Help, mistakes in typing, `list`, and the hand-over to the book's builder.

mod support;

use support::{Sandbox, real_course, run};

#[test]
fn help_explains_every_command() {
    let sandbox = Sandbox::new();
    let help = sandbox.course("").ok().out;
    for line in ["--help", "-h", "help"] {
        assert_eq!(sandbox.course(line).ok().out, help);
    }
    for name in ["list", "diff", "start", "export", "book"] {
        let part = sandbox.course(&format!("{name} --help")).ok().out;
        assert!(part.starts_with(&format!("cargo course {name}")) && help.contains(&part));
    }
}

#[test]
fn bad_usage_says_what_would_be_right() {
    let sandbox = Sandbox::new();
    sandbox
        .course("lsit")
        .refused("the commands are list, diff");
    for line in [
        "list 3",
        "diff",
        "diff 1 2 3",
        "diff 3 --stats",
        "diff 3 --output",
        "diff 3 --stat=1",
        "start",
        "start my game",
        "start mine --from",
    ] {
        sandbox.course(line).refused("usage: cargo course");
    }
}

#[test]
fn an_unknown_lesson_gets_the_list() {
    let sandbox = Sandbox::new();
    for line in [
        "diff 99",
        "diff 2 gravty",
        "diff ''",
        "start gravty",
        "start mine --from 0",
    ] {
        sandbox
            .course(line)
            .refused("01-window, 02-ball, 03-gravity");
    }
    assert!(!sandbox.root.join("work").exists());
}

#[test]
fn a_closed_pipe_is_quiet() {
    let sandbox = Sandbox::new();
    for (line, color) in [
        ("--help", ""),
        ("list", ""),
        ("diff 4", ""),
        ("diff 4", "1"),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut tool = sandbox.tool();
        tool.args(line.split(' ')).env("CLICOLOR_FORCE", color);
        assert_eq!(run(tool.stdout(writer)).ok().err, "");
    }
}

#[test]
fn list_finds_a_new_lesson_and_counts_its_lines() {
    let sandbox = Sandbox::new();
    let manifest = sandbox.read("lessons/03-gravity/Cargo.toml");
    let main = sandbox.read("lessons/02-ball/src/main.rs");
    sandbox.write("lessons/99-new/Cargo.toml", &manifest);
    sandbox.write("lessons/99-new/src/main.rs", &format!("{main}mod wind;\n"));
    sandbox.write("lessons/99-new/src/wind.rs", "// One.\n// Two.\n");
    let table = sandbox.course("list").ok().out;
    assert_eq!(table.lines().count(), real_course().lessons.len() + 2);
    let row: Vec<&str> = table.lines().last().unwrap().split_whitespace().collect();
    let idea = real_course().lesson("3").unwrap().idea.clone();
    assert_eq!(row.join(" "), format!("99-new 02-ball +3 {idea}"));
}

#[test]
fn commands_work_from_any_folder_of_the_course() {
    let sandbox = Sandbox::new();
    let inside = sandbox.root.join("lessons/02-ball/src");
    run(sandbox.tool().args(["start", "3"]).current_dir(inside)).ok();
    assert!(sandbox.root.join("work/03-gravity/src/main.rs").is_file());
}

#[test]
#[ignore = "compiles a crate"]
fn book_passes_on_its_arguments_and_the_status() {
    let sandbox = Sandbox::new();
    let manifest = "[package]\nname = \"site\"\nedition = \"2024\"\n[workspace]\n";
    let main = r#"fn main() {
        print!("{:?}", std::env::args().skip(1).collect::<Vec<_>>());
        std::process::exit(7);
    }"#;
    sandbox.write("book/tools/book-builder/Cargo.toml", manifest);
    sandbox.write("book/tools/book-builder/src/main.rs", main);
    let ran = sandbox.course("book --open --only 'a page'");
    assert_eq!(ran.out, r#"["--open", "--only", "a page"]"#, "{}", ran.err);
    assert_eq!(ran.status, Some(7));
}
