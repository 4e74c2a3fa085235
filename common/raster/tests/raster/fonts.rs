//! A game's own font. The letters of `fonts/boxes.*` are boxes and an arch, of known sizes.

use crate::{Canvas, Color, Font, Rect, TextSize, Vec2};
use rand::RngExt;

use super::{drawn, ink, seeded};

const FILES: [&[u8]; 2] = [
    include_bytes!("fonts/boxes.ttf"),
    include_bytes!("fonts/boxes.otf"),
];

fn written(font: &Font, text: &str, height: f64) -> Canvas {
    let size = TextSize::Height(height);
    drawn(400, 200, |c| {
        c.draw_text_in(font, text, Vec2::ZERO, size, Color::WHITE)
    })
}

#[test]
fn each_letter_takes_its_own_width() {
    for font in FILES.map(Font::from_ttf) {
        for height in [10.0, 50.0, 200.0] {
            let tenth = height / 10.0;
            let size = font.measure("i\nim i", TextSize::Height(height));
            assert!(size.abs_diff_eq(Vec2::new(16.0, 20.0) * tenth, 1e-9));
            let boxes = drawn(400, 200, |canvas| {
                for lengths in [[0, 1, 1, 7], [2, 3, 8, 5], [14, 1, 1, 7]] {
                    let [x, y, w, h] = lengths.map(|n| f64::from(n) * tenth);
                    canvas.fill_rect(Rect::new(x, y, w, h), Color::WHITE);
                }
            });
            assert_eq!(written(&font, "im i", height), boxes);
        }
        let (middle, size) = (Vec2::new(60.0, 25.0), TextSize::Height(50.0));
        let centred = drawn(400, 200, |c| {
            c.draw_text_centered_in(&font, "mim-", middle, size, Color::WHITE)
        });
        assert_eq!(centred, written(&font, "mim-", 50.0));
    }
}

#[test]
fn an_arch_fills_two_thirds_of_its_box() {
    for font in FILES.map(Font::from_ttf) {
        for height in [20.0, 77.7, 200.0] {
            let expected = 2.0 / 3.0 * (0.6 * height) * (0.6 * height);
            assert!((ink(&written(&font, "n", height)) / expected - 1.0).abs() < 0.01);
        }
    }
}

#[test]
fn what_a_font_lacks_has_a_stand_in() {
    let font = Font::from_ttf(FILES[0]);
    let lacking = "\u{2212}\u{2013}\u{2014}\u{2018}\u{2019}\u{201C}\u{201D}\tЖe\u{301}i\u{301}";
    assert_eq!(
        written(&font, lacking, 20.0),
        written(&font, "---''\"\" ?éi", 20.0)
    );
}

#[test]
fn a_bad_file_is_refused_or_drawn_but_never_panics() {
    let error = Font::decode(b"wOFF, a font for web pages").unwrap_err();
    assert!(error.contains("font cannot be read") && error.contains(".ttf"));
    let mut rng = seeded(3);
    for file in FILES {
        // A file may end with three bytes of padding.
        assert!((0..file.len() - 3).all(|end| Font::decode(&file[..end]).is_err()));
        for _ in 0..500 {
            let mut file = file.to_vec();
            for _ in 0..4 {
                let at = rng.random_range(0..file.len());
                file[at] = rng.random();
            }
            if let Ok(font) = Font::decode(&file) {
                assert!(font.measure("iné?", TextSize::Huge).is_finite());
                written(&font, "iné?", 30.0);
            }
        }
    }
}
