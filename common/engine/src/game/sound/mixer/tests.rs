use super::*;
use crate::game::Wave;

const TICK: usize = 735;

/// What is heard over `ticks` ticks, from -1 to 1, without the block by which the mixer is late.
fn hear(ticks: usize, game: impl Fn(usize, &mut Speaker)) -> Vec<f64> {
    let (mut mixer, mut speaker) = (Mixer::default(), Speaker::default());
    let mut samples = vec![0; ticks * TICK];
    for (tick, samples) in samples.chunks_mut(TICK).enumerate() {
        speaker.begin_tick();
        game(tick, &mut speaker);
        mixer.take(&mut speaker);
        mixer.fill(samples);
    }
    let heard = samples[BLOCK..].iter();
    heard.map(|&sample| f64::from(sample) / 32_768.0).collect()
}

fn level(height: f64, length: usize) -> Sound {
    Sound::from_samples(&vec![height; length])
}

fn largest_step(samples: &[f64]) -> f64 {
    let steps = samples.windows(2).map(|two| (two[1] - two[0]).abs());
    steps.fold(0.0, f64::max)
}

#[test]
fn a_sound_is_played_as_given_at_its_volume_and_pitch() {
    let sound = Sound::from_samples(&[-1.0, 0.5, 0.25, 0.75]);
    for (volume, pitch, expected) in [
        (1.0, 1.0, [-1.0, 0.5, 0.25, 0.75, 0.0]),
        (9.0, 1.0, [-1.0, 0.5, 0.25, 0.75, 0.0]),
        (0.5, 2.0, [-0.5, 0.125, 0.0, 0.0, 0.0]),
        (1.0, 0.5, [-1.0, -0.25, 0.5, 0.375, 0.25]),
        (f64::NAN, 1.0, [0.0; 5]),
        (1.0, f64::NAN, [0.0; 5]),
        (-1.0, 1.0, [0.0; 5]),
        (1.0, f64::INFINITY, [-1.0, 0.0, 0.0, 0.0, 0.0]),
    ] {
        let heard = hear(1, |_, speaker| speaker.play_at_pitch(&sound, volume, pitch));
        assert_eq!(heard[..5], expected, "{volume} {pitch}");
    }
}

#[test]
fn a_loud_chord_is_turned_down_whole_and_the_volume_comes_back() {
    let (tone, quiet) = (Sound::tone(Wave::Sine, 441.0, 441.0, 0.5), level(0.25, 99));
    let heard = hear(120, |tick, speaker| match tick {
        0 => (0..20).for_each(|_| speaker.play(&tone, 1.0)),
        _ => speaker.keep_playing(&quiet, f64::from(tick >= 30), 1.0),
    });
    // Twenty of height 0.5 become one of height 1, with the same shape.
    for (i, sample) in tone.samples()[..20_000].iter().enumerate().skip(1000) {
        assert!((heard[i] - 2.0 * sample).abs() < 0.001, "{i}");
    }
    // Such a wave is at its steepest 2π/100 a sample, and near its top for one sample at a time.
    assert!(largest_step(&heard) < 0.07);
    assert!(!heard.windows(2).any(|two| two[0].min(two[1]) > 0.9995));
    assert_eq!(heard.last(), Some(&0.25));
}

#[test]
fn a_loop_fades_in_follows_its_volume_and_fades_out() {
    let heard = hear(12, |tick, speaker| match tick {
        // A sound that is made afresh is still the same sound.
        0..4 => speaker.keep_playing(&level(0.5, 7), 1.0, 16.0),
        4..8 => speaker.keep_playing(&level(0.5, 7), 0.5, 0.3),
        _ => {}
    });
    assert_eq!(heard[0], 0.0);
    assert_eq!(heard[TICK..4 * TICK], [0.5; 3 * TICK]);
    assert_eq!(heard[5 * TICK..8 * TICK], [0.25; 3 * TICK]);
    assert_eq!(heard[9 * TICK..11 * TICK], [0.0; 2 * TICK]);
    assert!(largest_step(&heard) < 0.001);
}

#[test]
fn a_loop_changes_pitch_without_a_jump() {
    let wave = (0..100).map(|i| (std::f64::consts::TAU * f64::from(i) / 100.0).sin());
    let wave = Sound::from_samples(&wave.collect::<Vec<_>>());
    let pitch = |tick| if tick < 3 { 1.0 } else { 2.0 };
    let heard = hear(12, |tick, speaker| {
        speaker.keep_playing(&wave, 1.0, pitch(tick))
    });
    let falls = heard[4 * TICK..][..5000].windows(2);
    assert_eq!(
        falls.filter(|two| two[0] > 0.0 && two[1] <= 0.0).count(),
        100
    );
    assert!(largest_step(&heard) < 0.127);
}

#[test]
fn past_the_limit_the_sound_with_least_left_gives_way() {
    let (music, blip) = (level(0.25, 90_000), level(1.0 / 128.0, 9_000));
    let hum = level(0.125, 10);
    let heard = hear(8, |tick, speaker| {
        speaker.keep_playing(&hum, 1.0, 1.0);
        match tick {
            0 => speaker.play(&music, 1.0),
            2 | 4 => (0..500).for_each(|_| speaker.play(&blip, 1.0)),
            _ => {}
        }
    });
    for tick in [2, 3, 5, 6] {
        assert_eq!(heard[tick * TICK], 0.25 + 0.125 + 30.0 / 128.0, "{tick}");
    }
    assert!(largest_step(&heard[4 * TICK..]) < 0.001);
}

#[test]
fn a_hush_fades_what_is_playing_and_drops_what_was_to_come() {
    let long = level(0.5, 90_000);
    let heard = hear(6, |tick, speaker| {
        if tick != 1 {
            speaker.play(&long, 1.0);
        }
        if tick >= 2 {
            speaker.hush();
        }
    });
    assert_eq!(heard[2 * TICK], 0.5);
    assert_eq!(heard[3 * TICK..5 * TICK], [0.0; 2 * TICK]);
    assert!(largest_step(&heard) < 0.001);
}
