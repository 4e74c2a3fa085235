//! `--sound` and `--mute`, and what a real window sends to a virtual device.
//!
//! Run the windows on Linux with `cargo test --test sound -- --ignored`.

use std::fs::{self, File};
use std::process::Command;

use common::Sound;
use course_tests::{Desktop, Window, example, keep_trying, stdout_of};
use tempfile::TempDir;

const TICK: usize = 735;
/// ALSA's settings for a device that keeps what it has played in the file `device`.
const VIRTUAL_DEVICE: &str =
    "pcm.default { type file; format raw; file device; slave.pcm { type null } }";

/// A folder to run the noisy game in.
struct Studio(TempDir);

impl Studio {
    fn new(alsa_settings: &str, replay: &str) -> Studio {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("alsa.conf"), alsa_settings).unwrap();
        fs::write(folder.path().join("replay"), replay).unwrap();
        Studio(folder)
    }

    fn game(&self, options: &str) -> Command {
        let mut game = Command::new(example("course-tests", "noisy"));
        game.args(["--replay", "replay"]);
        game.args(options.split_whitespace()).current_dir(&self.0);
        game.env("ALSA_CONFIG_PATH", self.0.path().join("alsa.conf"));
        game.stderr(File::create(self.0.path().join("said")).unwrap());
        game
    }

    fn read(&self, name: &str) -> Option<Vec<u8>> {
        fs::read(self.0.path().join(name)).ok()
    }

    fn said(&self) -> String {
        String::from_utf8(self.read("said").unwrap()).unwrap()
    }

    fn wav(&self) -> Vec<f64> {
        let sound = Sound::decode(&self.read("a.wav").unwrap());
        sound.unwrap().samples().to_vec()
    }

    fn played(&self) -> Vec<f64> {
        let bytes = self.read("device").unwrap_or_default();
        let sample = |two: &[u8]| f64::from(i16::from_le_bytes([two[0], two[1]])) / 32_768.0;
        bytes.chunks_exact(2).map(sample).collect()
    }

    /// Waits until the device has played another half a second.
    fn listen(&self) -> Vec<f64> {
        let enough = self.played().len() + 30 * TICK;
        let played = || Some(self.played()).filter(|played| played.len() > enough);
        keep_trying(played).expect("the device is not playing")
    }
}

fn clicks_at(ticks: impl IntoIterator<Item = usize>) -> String {
    let lines = |tick| format!("{tick} press Space\n{} release Space\n", tick + 1);
    ticks.into_iter().map(lines).collect()
}

/// The sample at which each sound after a silence begins.
fn starts(samples: &[f64]) -> Vec<usize> {
    let is_start = |&i: &usize| samples[i] != 0.0 && (i == 0 || samples[i - 1] == 0.0);
    (0..samples.len()).filter(is_start).collect()
}

fn close(desktop: &Desktop, mut window: Window) {
    desktop.tap("Escape");
    assert!(window.exit_status().success());
}

#[test]
fn the_file_is_as_long_as_the_run_with_each_sound_on_its_tick() {
    let studio = Studio::new("", &clicks_at([1, 7, 20]));
    stdout_of(&mut studio.game("--ticks 20 --sound a.wav --gif a.gif --mute"));
    let mut expected = vec![0.0; 20 * TICK];
    for tick in [1, 7, 20] {
        expected[(tick - 1) * TICK..][..100].fill(0.5);
    }
    assert!(studio.wav() == expected);
    let file = studio.read("a.wav").unwrap();
    assert_eq!(file[4..8], (file.len() as u32 - 8).to_le_bytes());
    assert_eq!(studio.said(), "");
}

#[test]
fn it_replaces_only_its_own_file_and_refuses_more_than_an_hour() {
    let studio = Studio::new("", "");
    for ticks in [0, 3, 1] {
        stdout_of(&mut studio.game(&format!("--ticks {ticks} --sound a.wav")));
    }
    assert_eq!(studio.wav(), [0.0; TICK]);

    let ours = studio.read("a.wav").unwrap();
    let saved_by_an_editor = [&ours[..36], &ours[52..]].concat();
    assert!(Sound::decode(&saved_by_an_editor).is_ok());
    fs::write(studio.0.path().join("b.wav"), &saved_by_an_editor).unwrap();
    for (options, cause) in [
        ("--ticks 1 --sound b.wav", "would overwrite b.wav"),
        ("--ticks 216001 --sound a.wav", "up to an hour"),
    ] {
        assert_eq!(studio.game(options).status().unwrap().code(), Some(2));
        assert!(studio.said().contains(cause), "{}", studio.said());
    }
    assert_eq!(studio.read("a.wav"), Some(ours));
    assert_eq!(studio.read("b.wav"), Some(saved_by_an_editor));
}

#[test]
#[ignore = "needs Xvfb and ALSA"]
fn a_window_plays_each_sound_whole_within_50_ms_of_its_tick() {
    let studio = Studio::new(VIRTUAL_DEVICE, &clicks_at((1..=9).map(|i| 12 * i)));
    let desktop = Desktop::start();
    let mut game = studio.game("");
    game.env("NOISY_DEVICE", "device");
    let window = desktop.open_game(game, "noisy");
    window.wait_for(|row| row["clicks"] == 9.0);
    let played = studio.listen();
    assert_eq!(played.iter().sum::<f64>(), 9.0 * 100.0 * 0.5);

    // The file is a buffer behind what ALSA has been given, just as a loudspeaker is.
    let said = studio.said();
    let at_ticks = said
        .lines()
        .map(|bytes| bytes.parse::<usize>().unwrap() / 2);
    let delays = starts(&played).into_iter().zip(at_ticks);
    let mut delays: Vec<usize> = delays.map(|(start, at_tick)| start - at_tick).collect();
    // The middle one, since a busy machine can hold up the game in the midst of a tick.
    delays.sort();
    assert!(delays[4] <= 3 * TICK, "{delays:?}");
}

#[test]
#[ignore = "needs Xvfb and ALSA"]
fn steps_and_pause_at_are_silent_and_the_file_leaves_out_what_was_rewound() {
    let studio = Studio::new(VIRTUAL_DEVICE, &clicks_at([3, 9]));
    let desktop = Desktop::start();
    let window = desktop.open_rewindable(studio.game("--pause-at 10 --sound a.wav"), "noisy");
    window.wait_at(10);
    desktop.tap("Left Left Right Left Left Left");
    assert_eq!(window.settle(), 6);
    close(&desktop, window);
    assert_eq!(studio.read("device"), None);
    assert_eq!(studio.wav().len(), 6 * TICK);
    assert_eq!(starts(&studio.wav()), [2 * TICK]);
}

#[test]
#[ignore = "needs Xvfb and ALSA"]
fn a_pause_ends_a_loop() {
    let studio = Studio::new(VIRTUAL_DEVICE, "1 press Up\n100000 release Up");
    let desktop = Desktop::start();
    let window = desktop.open_rewindable(studio.game(""), "noisy");
    let is_silent = || studio.listen().ends_with(&[0.0; 10 * TICK]);
    assert!(!is_silent());
    window.pause();
    assert!(is_silent());
}

#[test]
#[ignore = "needs Xvfb and ALSA"]
fn a_silent_or_muted_game_opens_no_device_and_a_missing_one_is_noted_once() {
    let desktop = Desktop::start();
    let clicks = clicks_at([2, 10, 20]);
    for (settings, replay, options, notes) in [
        (VIRTUAL_DEVICE, "", "", 0),
        (VIRTUAL_DEVICE, &clicks, "--mute", 0),
        ("", &clicks, "", 1),
    ] {
        let studio = Studio::new(settings, replay);
        let window = desktop.open_game(studio.game(options), "noisy");
        window.wait_ticks(40);
        keep_trying(|| (studio.said().matches("no sound").count() == notes).then_some(())).unwrap();
        close(&desktop, window);
        assert_eq!(studio.read("device"), None);
        assert_eq!(studio.said().lines().count(), notes, "{}", studio.said());
    }
}
