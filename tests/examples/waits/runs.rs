//! The waits of a program that is already compiled.

use std::fs;
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use course_tests::{Desktop, root, stdout_of};

use crate::checkout::{Checkout, edit, report_growth, seconds};

const GOAL: &str = "run --quiet -p lesson-05-goal --";

pub fn drawing(checkout: &Checkout) {
    checkout.run("course start drawing --from 1");
    course::mirror(
        &checkout.course.join("tests/waits/drawing.rs"),
        &checkout.course.join("work/drawing/src/main.rs"),
    )
    .unwrap();
    let [plain, release] = ["", " --release"].map(|flag| {
        let printed = checkout.run(&format!(
            "run --manifest-path work/drawing/Cargo.toml{flag}"
        ));
        1000.0 * printed.trim().parse::<f64>().unwrap()
    });
    println!(
        "a busy frame: {plain:.2} ms, with --release {release:.2} ms, ratio {:.2}",
        plain / release
    );
}

pub fn long_runs(checkout: &Checkout) {
    // Two clicks a second keep the ball moving, and its numbers long.
    let play = |ticks: usize| {
        let click = |tick: usize| format!("{tick} click {} {}\n", tick * 7 % 600, tick * 13 % 590);
        fs::write(
            checkout.course.join("long.replay"),
            (1..ticks).step_by(30).map(click).collect::<String>(),
        )
        .unwrap();
        format!("{GOAL} --ticks {ticks} --replay long.replay")
    };
    let million = play(1_000_000);
    println!("a million ticks: {:.2} s", checkout.time(&million));
    println!(
        "a million ticks, traced: {:.2} s",
        checkout.time(&format!("{million} --trace long.csv"))
    );
    report_growth("a replay, by ticks", 3_000_000, |ticks| {
        checkout.time(&play(ticks))
    });
    report_growth("a GIF, by ticks", 600, |ticks| {
        checkout.time(&format!("{} --gif a.gif", play(ticks)))
    });

    checkout.run("course start picture --from 5");
    report_growth("a screenshot, by pixels", 360_000, |pixels| {
        let main = checkout.course.join("work/picture/src/main.rs");
        fs::copy(checkout.course.join("lessons/05-goal/src/main.rs"), &main).unwrap();
        edit(
            &main,
            "Vec2::new(WIDTH, HEIGHT)",
            &format!("Vec2::splat({:?})", (pixels as f64).sqrt()),
        );
        checkout.time(
            "run --quiet --manifest-path work/picture/Cargo.toml -- --ticks 1 --screenshot a.png",
        )
    });
}

pub fn frames_and_rewinds(checkout: &Checkout) {
    checkout.run("build -p lesson-08-ball-bounce");
    let desktop = Desktop::start();
    let crowd = |count: usize| {
        checkout.cargo(&format!(
            "run --quiet -p lesson-08-ball-bounce -- --set count={count}"
        ))
    };
    for count in [1000, 10_000] {
        let window = desktop.open_game(crowd(count), "08-ball-bounce");
        let (tick, time) = (window.tick(), window.processor_time());
        sleep(Duration::from_secs(5));
        let (ticks, time) = (window.tick() - tick, window.processor_time() - time);
        let frame = 1000.0 * time.as_secs_f64() / ticks as f64;
        println!(
            "a frame of {count} balls in a window: {frame:.2} ms of processor, {ticks} ticks in 5 s"
        );
    }
    // The worst step: back to just before a copy, which plays 59 ticks from the one before.
    report_growth("the slowest step back, by balls", 1000, |count| {
        let mut game = crowd(count);
        game.args(["--pause-at", "600"]);
        let window = desktop.open_rewindable(game, "08-ball-bounce");
        window.wait_at(600);
        seconds(|| {
            desktop.tap("Left");
            window.wait_at(599);
        })
    });
}

/// Uses the book and the browser tests' tools in the course itself, as `.ci/run` leaves them.
pub fn frame_in_the_page(_checkout: &Checkout) {
    let printed = stdout_of(Command::new("node").arg(root().join("tests/browser/frame-time.js")));
    let printed = String::from_utf8_lossy(&printed);
    printed
        .lines()
        .filter(|line| line.starts_with("a frame"))
        .for_each(|line| println!("{line}"));
}
