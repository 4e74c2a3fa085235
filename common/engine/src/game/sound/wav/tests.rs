use super::*;
use crate::game::Random;

const SAMPLES: [f64; 5] = [0.0, 0.5, -0.25, -1.0, 0.75];

fn chunk_of(name: &str, data: &[u8]) -> Vec<u8> {
    let length = (data.len() as u32).to_le_bytes();
    [name.as_bytes(), &length, data, &[0][..data.len() % 2]].concat()
}

fn format(kind: u16, channels: u16, rate: u32, bytes: u16) -> Vec<u8> {
    let per_second = rate * u32::from(channels * bytes);
    let start = [kind, channels].map(u16::to_le_bytes).concat();
    let rates = [rate, per_second].map(u32::to_le_bytes).concat();
    let sizes = [channels * bytes, 8 * bytes].map(u16::to_le_bytes).concat();
    [start, rates, sizes].concat()
}

/// With a title of odd length before the samples, and a chunk after them.
fn wav(format: &[u8], data: &[u8]) -> Vec<u8> {
    let chunks = [
        ("fmt ", format),
        ("LIST", b"odd"),
        ("data", data),
        ("id3 ", b"end"),
    ];
    let chunks = chunks.map(|(name, data)| chunk_of(name, data)).concat();
    chunk_of("RIFF", &[b"WAVE", &chunks[..]].concat())
}

fn encode(samples: &[f64], kind: u16, bytes: u16) -> Vec<u8> {
    let one = |&sample: &f64| match (kind, bytes) {
        (3, 4) => (sample as f32).to_le_bytes().to_vec(),
        (3, _) => sample.to_le_bytes().to_vec(),
        (_, 1) => vec![(128.0 + 128.0 * sample) as u8],
        _ => ((sample * 2f64.powi(31)) as i32).to_le_bytes()[4 - bytes as usize..].to_vec(),
    };
    samples.iter().flat_map(one).collect()
}

fn plain() -> Vec<u8> {
    wav(&format(1, 1, 44_100, 2), &encode(&SAMPLES, 1, 2))
}

#[test]
fn every_kind_of_sample_reads_the_same_plain_or_extensible() {
    for (kind, bytes) in [(1, 1), (1, 2), (1, 3), (1, 4), (3, 4), (3, 8)] {
        let mut extensible = format(0xfffe, 1, 44_100, bytes);
        extensible.extend([22, 0, 8 * bytes as u8, 0, 4, 0, 0, 0, kind as u8, 0]);
        extensible.extend(b"\0\0\0\0\x10\0\x80\0\0\xaa\0\x38\x9b\x71");
        for format in [format(kind, 1, 44_100, bytes), extensible] {
            let sound = Sound::decode(&wav(&format, &encode(&SAMPLES, kind, bytes)));
            assert_eq!(sound.unwrap().samples(), SAMPLES, "{kind} {bytes}");
        }
    }
}

#[test]
fn channels_are_averaged() {
    let file = wav(
        &format(1, 2, 44_100, 3),
        &encode(&[0.5, 0.0, -1.0, 0.5], 1, 3),
    );
    assert_eq!(Sound::decode(&file).unwrap().samples(), [0.25, -0.25]);
}

#[test]
fn any_rate_keeps_its_length_and_pitch() {
    for rate in [8_000, 22_050, 48_000, 96_000] {
        let wave = |i: usize, rate: f64| (std::f64::consts::TAU * 100.0 * i as f64 / rate).sin();
        let theirs: Vec<f64> = (0..rate / 10).map(|i| wave(i, rate as f64)).collect();
        let file = wav(&format(3, 1, rate as u32, 8), &encode(&theirs, 3, 8));
        let sound = Sound::decode(&file).unwrap();
        assert_eq!(sound.samples().len(), 4410);
        for (i, sample) in sound.samples()[..4400].iter().enumerate() {
            assert!((sample - wave(i, 44_100.0)).abs() < 0.001, "{rate} {i}");
        }
    }
}

#[test]
fn a_file_from_a_pipe_goes_on_to_its_end() {
    let mut file = plain()[..66].to_vec();
    file[52..56].fill(0xff);
    assert_eq!(Sound::decode(&file).unwrap().samples(), SAMPLES);
}

#[test]
fn a_refusal_names_its_cause() {
    for (file, cause) in [
        (b"ID3\x04".to_vec(), "an MP3"),
        (b"\xff\xfb\x90".to_vec(), "an MP3"),
        (b"OggS\0".to_vec(), "an OGG"),
        (b"\x89PNG".to_vec(), "not a WAV"),
        (Vec::new(), "empty"),
        (plain()[..60].to_vec(), "cut short"),
        (wav(&format(1, 1, 8_000, 2), &[]), "no samples"),
        (wav(&format(7, 1, 8_000, 1), &[0]), "compressed"),
        (wav(&format(1, 1, 1, 1), &[0; 601]), "the limit is 600"),
    ] {
        let message = Sound::decode(&file).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_damaged_file_is_refused_or_stays_in_range() {
    let mut random = Random::new(1);
    for _ in 0..3000 {
        let mut file = plain();
        for _ in 0..2 {
            let place = random.between(0.0, file.len() as f64) as usize;
            file[place] = [0, 1, 3, 4, 8, 0x7f, 0xff][random.between(0.0, 7.0) as usize];
        }
        if let Ok(sound) = Sound::decode(&file) {
            assert!(sound.samples().iter().all(|sample| sample.abs() <= 1.0));
        }
    }
}
