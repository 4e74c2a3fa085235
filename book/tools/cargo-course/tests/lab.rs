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
    let in_the_lab = |folder: &str, line: &str| {
        let mut cargo = sandbox.command(env!("CARGO"));
        cargo
            .env("CARGO_HOME", home.path())
            .env("CARGO_NET_OFFLINE", "true");
        run(cargo
            .current_dir(sandbox.root.join(folder))
            .args(line.split(' ')))
        .ok();
    };
    // Finds every library of every lesson and tool, without the wait to compile them all.
    in_the_lab(".", "metadata --locked --format-version 1");
    sandbox.course("start 03-gravity").ok();
    in_the_lab("work/03-gravity", "run -- --ticks 1");
}
