//! Lesson 14, judged by the sound that `--sound` writes.

use std::f64::consts::TAU;

use common::{Random, Sound};
use course_tests::{Lesson, assert_near, stdout_of};

const TICK: usize = 735;
/// The least difference between two samples of a 16-bit file.
const STEP: f64 = 1.0 / 32_768.0;

/// The samples of a run. `settings` are `NAME=VALUE`, with spaces between them.
fn listen(ticks: usize, settings: &str) -> Vec<f64> {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("run.wav");
    let mut command = Lesson::named("14-sound").command();
    command.args(["--ticks", &ticks.to_string(), "--sound"]);
    command.arg(&file);
    for setting in settings.split_whitespace() {
        command.args(["--set", setting]);
    }
    stdout_of(&mut command);
    let sound = Sound::decode(&std::fs::read(file).unwrap()).unwrap();
    sound.samples().to_vec()
}

/// One thud, without the silence round it: a ball of clay hits the floor, and stays there.
fn one_thud(settings: &str) -> Vec<f64> {
    let clay = "gravity=0 drag=0 bounciness=0 ball.vx=0 ball.y=575 ball.vy=40";
    let samples = listen(65, &format!("{clay} {settings}"));
    let first = samples.iter().position(|&s| s != 0.0).unwrap();
    let last = samples.iter().rposition(|&s| s != 0.0).unwrap();
    samples[first - 1..last + 2].to_vec()
}

fn peak(samples: &[f64]) -> f64 {
    samples.iter().fold(0.0, |most, s| s.abs().max(most))
}

/// How much of one frequency the samples hold: a term of their Fourier transform.
fn strength(samples: &[f64], hertz: f64) -> f64 {
    let (mut x, mut y) = (0.0, 0.0);
    for (i, sample) in samples.iter().enumerate() {
        let (sin, cos) = (TAU * hertz * i as f64 / 44_100.0).sin_cos();
        (x, y) = (x + sample * cos, y + sample * sin);
    }
    x.hypot(y)
}

#[test]
fn the_strongest_frequency_is_the_pitch() {
    let mut random = Random::new(14);
    for _ in 0..6 {
        let pitch = random.between(80.0, 2000.0);
        let thud = one_thud(&format!("pitch={pitch}"));
        // Quarter tones, for two octaves each way.
        let of = |step: i32| strength(&thud, pitch * (f64::from(step) / 24.0).exp2());
        let strongest = (-48..=48).max_by(|&a, &b| of(a).total_cmp(&of(b)));
        assert_eq!(strongest, Some(0), "pitch={pitch}");
    }
}

#[test]
fn a_harder_hit_is_louder_in_proportion_on_every_wall() {
    let full = peak(&one_thud(""));
    assert!((0.6..0.96).contains(&full), "{full}");
    let mut random = Random::new(15);
    let walls = [
        "x=25 ball.vx=-",
        "x=575 ball.vx=",
        "y=25 ball.vy=-",
        "y=575 ball.vy=",
    ];
    for wall in walls {
        for speed in [random.between(1.0, 10.0), random.between(10.0, 22.0), 30.0] {
            let hit = listen(
                10,
                &format!("gravity=0 drag=0 ball.vx=0 ball.{wall}{speed}"),
            );
            let share = (1.8 * speed / 40.0).min(1.0);
            assert_near(peak(&hit), full * share, 2.0 * STEP);
        }
    }
}

#[test]
fn a_thud_lasts_its_time_and_clicks_at_neither_end() {
    let mut random = Random::new(16);
    for _ in 0..20 {
        let (pitch, seconds) = (random.between(40.0, 400.0), random.between(0.05, 1.0));
        let settings = format!("pitch={pitch} seconds={seconds}");
        let thud = one_thud(&settings);
        // The last of the fade is too faint for 16 bits.
        assert_near(thud.len() as f64 / 44_100.0 / seconds, 0.97, 0.03);
        assert!(peak(&thud[thud.len() * 98 / 100..]) < 0.005, "{settings}");
        // No step is steeper than the two waves can be together.
        let steepest = 0.6 * (1.0 + 0.6 * 2.7) * TAU * pitch / 44_100.0;
        let steps: Vec<f64> = thud.windows(2).map(|two| two[1] - two[0]).collect();
        assert!(peak(&steps) <= steepest + STEP, "{settings}");
    }
}

#[test]
fn a_ball_that_rests_or_rolls_is_silent() {
    let mut random = Random::new(17);
    for round in 0..24 {
        let gravity = random.between(-5.0, 5.0);
        let y = if gravity > 0.0 { 575 } else { 25 };
        let drag = [0.0, 0.01, random.between(0.0, 1.0)][round % 3];
        let bounciness = [1.0, random.between(0.0, 1.0)][round % 2];
        let vx = random.between(-5.0, 5.0);
        let settings = format!(
            "gravity={gravity} drag={drag} bounciness={bounciness} ball.y={y} ball.vx={vx}"
        );
        assert_eq!(peak(&listen(30, &settings)), 0.0, "{settings}");
    }
}

#[test]
fn a_dropped_ball_is_silent_until_it_lands_and_once_it_has_settled() {
    let trace = Lesson::named("04-mouse").play(600, "", "");
    let on_floor = |tick: &usize| trace.row(*tick)["ball.y"] == 575.0;
    let lands = (0..600).find(on_floor).unwrap();
    let settles = (0..600).rfind(|tick| !on_floor(tick)).unwrap() + 1;
    let samples = listen(600, "");
    assert_eq!(peak(&samples[..(lands - 1) * TICK]), 0.0);
    assert!(peak(&samples[(lands - 1) * TICK..lands * TICK]) > 0.3);
    assert_eq!(peak(&samples[(settles + 16) * TICK..]), 0.0);
}
