//! The waits that are mostly compiling.

use std::fs;
use std::path::Path;

use course_tests::Desktop;

use crate::checkout::{Checkout, cargo_in, edit, median, report_growth, seconds};

pub fn first_window_and_edits(checkout: &Checkout) {
    let peer = checkout.outside.path().join("circle");
    course::mirror(&checkout.course.join("tests/waits/circle"), &peer).unwrap();
    course_tests::stdout_of(&mut cargo_in(&peer, "fetch"));
    let desktop = Desktop::start();
    let to_window = |folder: &Path, package: &str, title: &str| {
        seconds(|| {
            desktop.open_program(
                cargo_in(folder, &format!("run --quiet -p {package}")),
                title,
            )
        })
    };
    let games = [
        (
            &checkout.course,
            "lesson-05-goal",
            "05-goal",
            "lessons/05-goal/src/main.rs",
        ),
        (&peer, "circle", "circle", "src/main.rs"),
    ];
    // In turns, so that whatever else the machine does disturbs them alike.
    let mut rounds = [(); 5].map(|()| {
        games.map(|(folder, package, title, _)| {
            let _ = fs::remove_dir_all(folder.join("target"));
            to_window(folder, package, title)
        })
    });
    rounds.sort_by(|a, b| (a[0] / a[1]).total_cmp(&(b[0] / b[1])));
    let [ours, theirs] = rounds[2];
    println!(
        "clone to window: {ours:.1} s, macroquad {theirs:.1} s, ratio {:.2}",
        ours / theirs
    );
    let [ours, theirs] = games.map(|(folder, package, title, file)| {
        median(|| {
            // The radius: 25.0, then 25.01, 25.011 and so on.
            edit(&folder.join(file), "25.0", "25.01");
            to_window(folder, package, title)
        })
    });
    println!("edit to window: {ours:.2} s, macroquad {theirs:.2} s");
}

pub fn second_lessons(checkout: &Checkout) {
    checkout.run("build -p lesson-05-goal");
    for (before, lesson) in [
        ("--version", "06-pong"),
        ("course list", "11-breakout"),
        ("test --no-run", "13-puzzle"),
    ] {
        checkout.run(before);
        let mut log = Vec::new();
        let time = seconds(|| {
            log = checkout
                .cargo(&format!("build -p lesson-{lesson}"))
                .output()
                .unwrap()
                .stderr
        });
        let log = String::from_utf8_lossy(&log);
        let compiled = log
            .lines()
            .filter_map(|line| line.trim().strip_prefix("Compiling ")?.split(' ').next());
        println!(
            "{lesson}, after `cargo {before}`: {time:.2} s, compiling {:?}",
            compiled.collect::<Vec<_>>()
        );
    }
}

pub fn diff_and_check(checkout: &Checkout) {
    report_growth(
        "cargo course diff, by lines of which a tenth differ",
        1000,
        |lines| {
            for (name, factor) in [("old", 1), ("new", 2)] {
                checkout.run(&format!("course start {name} --from 1"));
                let line = |n: usize| {
                    format!(
                        "const C{n}: usize = {};\n",
                        if n.is_multiple_of(10) { factor } else { n }
                    )
                };
                let file = checkout.course.join("work").join(name).join("src/main.rs");
                fs::write(file, (0..lines).map(line).collect::<String>()).unwrap();
            }
            checkout.time("course diff work/old work/new")
        },
    );

    let check = |name: &str| {
        let file = checkout.course.join("work").join(name).join("src/main.rs");
        let source = checkout.course.join("lessons").join(name).join("src");
        checkout.run(&format!("course start {name}"));
        course::mirror(&source, file.parent().unwrap()).unwrap();
        checkout.run(&format!("course check {name}"));
        median(|| {
            edit(
                &file,
                "fn main() {",
                "fn main() {\n    std::hint::black_box(line!());",
            );
            seconds(|| checkout.run(&format!("course check {name}")))
        })
    };
    for name in [
        "03-gravity",
        "05-goal",
        "06-pong",
        "08-ball-bounce",
        "10-spin",
    ] {
        println!("edit to a passed check of {name}: {:.2} s", check(name));
    }
    report_growth("cargo course check, by ticks played", 3600, |ticks| {
        let play = format!(
            "[[play]]\nname = 'Long'\nticks = {ticks}\n\
             [[play.expect]]\nsays = 'the same'\nvalue = 'ball.y'\nis = 'solution(ball.y)'\n"
        );
        fs::write(
            checkout
                .course
                .join("lessons/03-gravity/exercises/03-gravity/exercise.toml"),
            play,
        )
        .unwrap();
        checkout.time("course check 03-gravity")
    });
}

pub fn book(checkout: &Checkout) {
    checkout.run("fetch --manifest-path book/tools/book-builder/Cargo.toml");
    println!(
        "the book, the first time: {:.0} s",
        seconds(|| checkout.run("course book"))
    );
    let time = median(|| {
        edit(
            &checkout.course.join("book/src/lessons/03-gravity.md"),
            "ticks: ",
            "ticks: 1",
        );
        seconds(|| checkout.run("course book"))
    });
    println!("the book, after a change to one chapter: {time:.2} s");
}
