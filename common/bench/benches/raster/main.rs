//! Times the rasterizer beside vello_cpu and tiny-skia, and checks that they draw the same.
//!
//! ```text
//! cargo bench --manifest-path common/bench/Cargo.toml
//! cargo bench --manifest-path common/bench/Cargo.toml -- circles lines
//! cargo bench --manifest-path common/bench/Cargo.toml -- --varied
//! ```
//!
//! Words pick the scenes that have one of them in their names. `--varied` swaps the usual scenes
//! for other sizes, counts, canvases and clipping.

mod item;
mod ours;
mod scenes;
mod skia;
mod vello;

use std::process::ExitCode;
use std::time::{Duration, Instant};

use item::{Kind, Painter, Scene};

/// The rasterizers take turns, so that whatever else the machine does disturbs them alike.
const ROUNDS: usize = 12;

/// In its turn, each draws frames for this long, and one at least.
const TURN: Duration = Duration::from_millis(15);

/// The most that a peer's picture may differ from ours, out of 255, on average over its channels.
/// They differ along edges, which the peers place less exactly.
const TOLERANCE: f64 = 4.0;

fn main() -> ExitCode {
    // Cargo adds `--bench`.
    let mut words: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| word != "--bench")
        .collect();
    let varied = words.extract_if(.., |word| word == "--varied").count() > 0;
    let mut scenes = if varied {
        scenes::varied()
    } else {
        scenes::usual()
    };
    scenes.retain(|scene| words.is_empty() || words.iter().any(|word| scene.name.contains(word)));
    if scenes.is_empty() {
        eprintln!("No scene has any of {words:?} in its name. Try `circles`, or `--varied`.");
        return ExitCode::FAILURE;
    }

    println!("The fastest frame of each, in microseconds, its clear included. The ratio is the");
    println!("faster peer's time over ours. The peers draw text as cached pictures of letters.");
    println!(
        "`differs` is the mean difference from our picture, of 255; {TOLERANCE} is allowed.\n"
    );
    println!(
        "{:56}    ours vello_cpu tiny-skia  ratio  differs  plain fill",
        "scene (* a game scene)"
    );
    let results: Vec<Outcome> = scenes.iter().map(compare).collect();
    if results.iter().any(|outcome| !outcome.same_picture) {
        eprintln!("The pictures differ, so the times cannot be compared.");
        return ExitCode::FAILURE;
    }

    let has_games = scenes.iter().any(|scene| scene.kind == Kind::Game);
    let counted = scenes
        .iter()
        .zip(&results)
        .filter(|(scene, _)| scene.kind == Kind::Game || !has_games);
    let logs: Vec<f64> = counted.map(|(_, outcome)| outcome.ratio.ln()).collect();
    println!(
        "\ngeometric mean: {:.1}",
        (logs.iter().sum::<f64>() / logs.len() as f64).exp()
    );
    ExitCode::SUCCESS
}

struct Outcome {
    ratio: f64,
    same_picture: bool,
}

/// Times one scene, and prints its line of the table.
fn compare(scene: &Scene) -> Outcome {
    let mut painters: [&mut dyn Painter; 3] = [
        &mut ours::Ours::new(scene),
        &mut vello::Vello::new(scene),
        &mut skia::Skia::new(scene),
    ];
    let mut plain_fill = (scene.kind == Kind::Large).then(|| ours::plain_fill(scene));
    let (mut times, mut plain) = ([f64::INFINITY; 3], f64::INFINITY);
    for _ in 0..ROUNDS {
        for (painter, time) in painters.iter_mut().zip(&mut times) {
            *time = time.min(fastest(|| painter.draw()));
        }
        if let Some(plain_fill) = &mut plain_fill {
            plain = plain.min(fastest(plain_fill));
        }
    }

    let [ours, vello, skia] = times;
    let ratio = vello.min(skia) / ours;
    let [picture, peers @ ..] = painters.map(|painter| painter.picture());
    let [a, b] = peers.map(|peer| difference(&picture, &peer));
    let star = if scene.kind == Kind::Game { '*' } else { ' ' };
    let plain = plain_fill.map_or(String::new(), |_| format!("{plain:12.0}"));
    println!(
        "{star} {:54}{ours:8.0}{vello:10.0}{skia:10.0}{ratio:7.1}{a:5.1}{b:4.1}{plain}",
        scene.name
    );
    Outcome {
        ratio,
        same_picture: a.max(b) <= TOLERANCE,
    }
}

/// The time of the fastest frame of one turn, in microseconds.
fn fastest(mut frame: impl FnMut()) -> f64 {
    let (turn, mut best) = (Instant::now(), Duration::MAX);
    while best == Duration::MAX || turn.elapsed() < TURN {
        let start = Instant::now();
        frame();
        best = best.min(start.elapsed());
    }
    best.as_secs_f64() * 1e6
}

fn difference(a: &[[u8; 3]], b: &[[u8; 3]]) -> f64 {
    let (a, b) = (a.as_flattened(), b.as_flattened());
    let total: f64 = a
        .iter()
        .zip(b)
        .map(|(a, b)| f64::from(a.abs_diff(*b)))
        .sum();
    total / a.len() as f64
}
