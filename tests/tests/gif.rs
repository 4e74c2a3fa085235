//! `--gif`, played as a viewer plays it and held against `--screenshot`.

use std::fs;
use std::process::Command;

use course_tests::{Lesson, assert_near, assert_same_picture, example, run_headless, stdout_of};
use image::imageops::crop_imm;
use image::{Rgb, RgbImage};

const LESSON_BACKGROUND: [u8; 3] = [220, 230, 230];
const TARGET: [u8; 3] = [192; 3];
const BLACK: [u8; 3] = [0; 3];

struct Movie(Vec<u8>);

impl Movie {
    fn of(mut game: Command, ticks: usize) -> Movie {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("run.gif");
        stdout_of(
            game.args(["--ticks", &ticks.to_string(), "--gif"])
                .arg(&file),
        );
        Movie(fs::read(file).unwrap())
    }

    fn decoder(&self) -> gif::Decoder<&[u8]> {
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        options.check_frame_consistency(true);
        options.read_info(&self.0[..]).unwrap()
    }

    /// In hundredths of a second.
    fn delays(&self) -> Vec<usize> {
        let frames = self.decoder().into_iter();
        frames.map(|frame| frame.unwrap().delay.into()).collect()
    }

    /// What a viewer shows a hundredth of a second before the time of `tick`.
    fn at(&self, tick: usize) -> RgbImage {
        let decoder = self.decoder();
        let (width, height) = (decoder.width().into(), decoder.height().into());
        // No game here has this colour, so a pixel that is never painted shows.
        let mut screen = RgbImage::from_pixel(width, height, Rgb([255, 0, 255]));
        let mut time = 0.0;
        for frame in decoder {
            let frame = frame.unwrap();
            assert_eq!(frame.dispose, gif::DisposalMethod::Keep);
            let [left, top, width] = [frame.left, frame.top, frame.width].map(u32::from);
            for (i, rgba) in (0..).zip(frame.buffer.chunks(4)) {
                if rgba[3] > 0 {
                    screen[(left + i % width, top + i / width)] = Rgb([rgba[0], rgba[1], rgba[2]]);
                }
            }
            time += f64::from(frame.delay);
            if time > tick as f64 / 0.6 - 1.0 {
                break;
            }
        }
        screen
    }
}

fn demo() -> Command {
    let lesson = Lesson::named("05-goal");
    let mut command = lesson.command();
    command.arg("--replay").arg(lesson.demo());
    command
}

fn scene(number: u32) -> Command {
    let mut command = Command::new(example("course-tests", "scenes"));
    command.args(["--set", &format!("scene={number}")]);
    command
}

/// Compares the GIF of a run with screenshots of `ticks`, the last of which ends the run.
/// The `flat` colours must be exact, and no channel of any pixel more than `worst` off.
/// Gives the largest mean error of a frame.
#[track_caller]
fn compare(game: impl Fn() -> Command, ticks: &[usize], flat: &[[u8; 3]], worst: u8) -> f64 {
    let movie = Movie::of(game(), *ticks.last().unwrap());
    let mut mean: f64 = 0.0;
    for &tick in ticks {
        let (shown, truth) = (movie.at(tick), run_headless(game(), tick).1);
        assert_eq!(shown.dimensions(), truth.dimensions());
        let mut sum = 0.0;
        for ((x, y, truth), shown) in truth.enumerate_pixels().zip(shown.pixels()) {
            let error = (0..3).map(|i| truth[i].abs_diff(shown[i])).max().unwrap();
            let allowed = if flat.contains(&truth.0) { 0 } else { worst };
            assert!(
                error <= allowed,
                "tick {tick}, ({x}, {y}): {shown:?} for {truth:?}"
            );
            sum += f64::from(error);
        }
        mean = mean.max(sum / truth.pixels().len() as f64);
    }
    mean
}

#[test]
fn it_loops_at_true_speed_with_no_delay_that_a_browser_would_slow() {
    for ticks in [1, 2, 3, 4, 5, 61, 400] {
        let movie = Movie::of(demo(), ticks);
        let delays = movie.delays();
        assert!(delays.iter().all(|&delay| delay >= 2), "{delays:?}");
        assert_near(delays.iter().sum::<usize>() as f64, ticks as f64 / 0.6, 0.5);
        assert_eq!(movie.decoder().repeat(), gif::Repeat::Infinite);
    }
    assert_eq!(Movie::of(demo(), 60).delays(), [5; 20]);
    assert_eq!(Movie::of(demo(), 0).delays(), [2]);
}

#[test]
fn it_ends_on_the_last_frame_however_short_the_run() {
    for ticks in [0, 1, 2, 3, 4, 50] {
        compare(demo, &[ticks], &[LESSON_BACKGROUND, TARGET], 24);
    }
}

#[test]
fn a_moving_ball_leaves_nothing_behind() {
    compare(
        demo,
        &[1, 52, 151, 295, 400],
        &[LESSON_BACKGROUND, TARGET],
        24,
    );
}

#[test]
fn the_overlay_is_in_it() {
    let with_overlay = || {
        let mut command = demo();
        command.arg("--overlay");
        command
    };
    compare(with_overlay, &[60, 150], &[LESSON_BACKGROUND, TARGET], 24);
}

#[test]
fn a_trail_fades_to_true_black() {
    compare(|| scene(1), &[30, 90], &[BLACK], 24);
}

#[test]
fn ten_thousand_colours_share_the_palette_fairly() {
    // An even grid of 6 × 6 × 6 colours would be up to 26 off, and 19 on average.
    let mean = compare(|| scene(2), &[3, 12], &[BLACK], 48);
    assert!(mean < 16.0, "{mean}");
}

#[test]
fn pixel_art_is_exact_before_and_after_its_palette_changes() {
    let movie = Movie::of(scene(3), 45);
    // The caption's smooth edges lie outside the tiles, and take the frame past 255 colours.
    let tiles = |picture: RgbImage| crop_imm(&picture, 100, 100, 400, 400).to_image();
    for tick in [27, 30, 45] {
        let truth = run_headless(scene(3), tick).1;
        assert_same_picture("pixel-art", &tiles(movie.at(tick)), &tiles(truth));
    }
}

#[test]
fn a_still_picture_is_one_frame_for_as_long_as_a_delay_can_last() {
    assert_eq!(Movie::of(scene(0), 600).delays(), [1000]);
    assert_eq!(Movie::of(scene(0), 39_600).delays(), [65_535, 465]);
}

#[test]
fn ten_seconds_of_lesson_05_are_under_500_kb() {
    let folder = tempfile::tempdir().unwrap();
    let lesson = Lesson::named("05-goal");
    let thrown = |top: usize| {
        let file = folder.path().join(format!("{top}.replay"));
        let place = |n: usize| format!("{} {}", n * 371 % 600, top + n * 97 % (600 - top));
        let throw = |n| format!("{} click {}\n", 10 * n + 1, place(n));
        fs::write(&file, (0..60).map(throw).collect::<String>()).unwrap();
        let mut command = lesson.command();
        // With no reach there is no win, which would stop the ball.
        command.args(["--set", "reach=0", "--replay"]).arg(file);
        command
    };
    // Along the floor the ball is far from the target, so each frame is at its largest.
    for game in [lesson.command(), demo(), thrown(0), thrown(550)] {
        let size = Movie::of(game, 600).0.len();
        assert!(size < 500_000, "{size} bytes");
    }
}
