//! Follows the instructors' recipe for a lab with no network.

mod support;

use std::fs;

use course::write_if_changed;
use support::{Sandbox, run};

#[test]
#[ignore = "copies every library, and compiles some"]
fn the_recipe_gives_a_course_that_needs_no_network() {
    let sandbox = Sandbox::kept_in("lab/rust-games");
    let lab = sandbox.root.parent().unwrap();
    let page = sandbox.read("book/src/instructors/handing-out.md");
    let recipe = page.split_once("## A lab with no network").unwrap().1;
    let block = |fence| {
        recipe
            .split(fence)
            .nth(1)
            .unwrap()
            .split("```")
            .next()
            .unwrap()
    };

    let config = lab.join(".cargo/config.toml");
    // It is not there the first time.
    let _ = fs::remove_file(&config);
    let vendor = block("```sh").split_whitespace().skip(1);
    run(sandbox.command(env!("CARGO")).current_dir(lab).args(vendor)).ok();
    write_if_changed(&config, block("```toml")).unwrap();

    // A machine that has downloaded nothing, and cannot.
    let home = tempfile::tempdir().unwrap();
    let in_the_lab = |program: &str, line: &str| {
        let mut command = sandbox.command(program);
        command
            .env("CARGO_HOME", home.path())
            .env("CARGO_NET_OFFLINE", "true");
        run(command.args(line.split(' ')))
    };
    let course = |line| in_the_lab(env!("CARGO_BIN_EXE_course"), line);
    // Finds every library of every lesson and tool, without the wait to compile them all.
    in_the_lab(env!("CARGO"), "metadata --locked --format-version 1").ok();
    in_the_lab(env!("CARGO"), "run -p lesson-03-gravity -- --ticks 1").ok();
    course("start shivering-ball").ok();
    course("play shivering-ball -- --ticks 1").ok();
    let check = course("check shivering-ball");
    assert!(check.out.contains("Expected"), "{check:?}");
}
