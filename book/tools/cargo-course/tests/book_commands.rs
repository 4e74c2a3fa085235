//! Types the commands that the README and the book give, in a copy of the course with no window.

mod support;

use std::env::consts::EXE_SUFFIX;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;

use course::read_text;
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};
use support::{Sandbox, files_in, real_course, run};

const TICKS: &str = "60";

#[test]
#[ignore = "compiles every lesson"]
fn every_command_in_the_book_succeeds() {
    let sandbox = Sandbox::for_compiling();
    let lessons = real_course().lessons;
    let packages: Vec<String> = lessons.iter().map(|lesson| lesson.package()).collect();
    sandbox
        .cargo(&format!("build -p {}", packages.join(" -p ")))
        .ok();

    let (mut typed, mut failures) = (Vec::new(), Vec::new());
    for page in pages(&sandbox.root) {
        for line in commands_in(&read_text(&sandbox.root.join(&page)).unwrap()) {
            let Some(mut command) = headless(&sandbox, &packages, &line) else {
                continue;
            };
            let ran = run(&mut command);
            // Nobody has done the exercise, so the right answer from its check is a failure.
            let is_verdict = ran
                .out
                .lines()
                .last()
                .is_some_and(|last| last.starts_with("FAIL "));
            if ran.status != Some(i32::from(is_verdict)) {
                failures.push(format!("{}: {line}\n{}", page.display(), ran.err));
            }
            typed.push(line);
        }
    }
    println!("{} commands", typed.len());
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
    for kind in ["cargo run -p", "cargo course play", "cargo course"] {
        assert!(
            typed.iter().any(|line| line.starts_with(kind)),
            "found no `{kind}`"
        );
    }
}

#[test]
fn commands_come_only_from_sh_blocks() {
    let page = "cargo run 0\n\n```sh\ncargo run 1\ncargo test\n```\n\n```text\ncargo run 2\n```\n\n\
                - item\n\n  ```sh\n  cargo course 3 \\\n  4\n  ```\n\n````text\n```sh\ncargo run 5\n```\n````\n";
    assert_eq!(commands_in(page), ["cargo run 1", "cargo course 3 4"]);
}

/// The README, then the book's pages in the order in which they are read.
fn pages(root: &Path) -> Vec<PathBuf> {
    let book = Path::new("book/src");
    let summary = read_text(&root.join(book).join("SUMMARY.md")).unwrap();
    let mut pages = Vec::from_iter(files_in(&root.join(book)));
    pages.retain(|page| page.extension().is_some_and(|ending| ending == "md"));
    pages.sort_by_key(|page| {
        let link = format!("({})", page.to_string_lossy().replace('\\', "/"));
        summary.find(&link).unwrap_or(usize::MAX)
    });
    let pages = pages.iter().map(|page| book.join(page));
    ["README.md".into()].into_iter().chain(pages).collect()
}

fn commands_in(page: &str) -> Vec<String> {
    let (mut script, mut in_sh) = (String::new(), false);
    for event in Parser::new(page) {
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind))) => in_sh = &*kind == "sh",
            Event::End(TagEnd::CodeBlock) => in_sh = false,
            Event::Text(text) if in_sh => script += &text,
            _ => {}
        }
    }
    let script = script.replace("\\\n", "");
    let is_ours = |line: &&str| line.starts_with("cargo run") || line.starts_with("cargo course");
    script
        .lines()
        .map(str::trim)
        .filter(is_ours)
        .map(String::from)
        .collect()
}

/// What stands in for `line` here. Building the book has a check of its own, and gives `None`.
fn headless(sandbox: &Sandbox, packages: &[String], line: &str) -> Option<Command> {
    // This also drops a comment.
    let words = shlex::split(line).unwrap_or_else(|| panic!("an open quote in: {line}"));
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let (words, file) = split_at(&words, ">");
    let mut command = match words {
        [_, "course", "book", ..] => return None,
        [_, "course", "play", name, options @ ..] => {
            let play = with(sandbox.tool(), &["play", name, "--"]);
            for_a_few_ticks(play, split_at(options, "--").1)
        }
        [_, "course", arguments @ ..] => with(sandbox.tool(), arguments),
        _ => game(sandbox, packages, &words[2..]),
    };
    if let [file] = file {
        command.stdout(File::create(sandbox.root.join(file)).unwrap());
    }
    Some(command)
}

/// What stands in for `cargo run` and these words.
fn game(sandbox: &Sandbox, packages: &[String], words: &[&str]) -> Command {
    let (for_cargo, options) = split_at(words, "--");
    let cargo = |verb| with(with(sandbox.command(env!("CARGO")), &[verb]), for_cargo);
    let program = match for_cargo {
        ["-p", package] if packages.iter().any(|known| known == package) => {
            let name = package.trim_start_matches("lesson-");
            sandbox.command(
                sandbox
                    .root
                    .join(format!("target/debug/{name}{EXE_SUFFIX}")),
            )
        }
        // It opens a window by itself, and has no options.
        _ if split_at(for_cargo, "--example").1.first() == Some(&"bare") => return cargo("build"),
        _ => with(cargo("run"), &["--"]),
    };
    for_a_few_ticks(program, options)
}

fn for_a_few_ticks(program: Command, options: &[&str]) -> Command {
    let mut program = with(program, options);
    if !options.iter().any(|option| option.starts_with("--ticks")) {
        program.args(["--ticks", TICKS]);
    }
    program
}

/// The words before the first `mark`, and those after it.
fn split_at<'a>(words: &'a [&'a str], mark: &str) -> (&'a [&'a str], &'a [&'a str]) {
    match words.iter().position(|word| *word == mark) {
        Some(place) => (&words[..place], &words[place + 1..]),
        None => (words, &[]),
    }
}

fn with(mut command: Command, words: &[&str]) -> Command {
    command.args(words);
    command
}
