//! Colours by hue and by mixing, and rectangles that overlap.

use crate::{Color, Rect};
use rand::RngExt;

use super::seeded;

#[test]
fn hues_follow_the_textbooks_six_sectors() {
    let mut rng = seeded(1);
    for _ in 0..2000 {
        let (hue, s, v): (f64, f64, f64) = (rng.random_range(0.0..6.0), rng.random(), rng.random());
        let f = hue.fract();
        let (p, q, t) = (1.0 - s, 1.0 - s * f, 1.0 - s * (1.0 - f));
        let sectors = [
            [1.0, t, p],
            [q, 1.0, p],
            [p, 1.0, t],
            [p, q, 1.0],
            [t, p, 1.0],
            [1.0, p, q],
        ];
        let [r, g, b] = sectors[hue as usize].map(|light| (255.0 * v * light).round() as u8);
        let turns = f64::from(rng.random_range(-3..3));
        assert_eq!(
            Color::hsv(60.0 * hue + 360.0 * turns, s, v),
            Color::rgb(r, g, b)
        );
    }
    assert_eq!(Color::hsv(120.0, 7.0, 7.0), Color::GREEN);
    assert_eq!(Color::hsv(f64::NAN, 1.0, 1.0), Color::BLACK);
}

#[test]
fn a_mix_stays_between_its_ends_and_takes_no_colour_from_the_invisible() {
    let (a, b) = (Color::rgba(10, 200, 30, 40), Color::rgba(250, 0, 90, 200));
    for (amount, expected) in [(0.0, a), (-1.0, a), (f64::NAN, a), (1.0, b), (9.0, b)] {
        assert_eq!(a.mix(b, amount), expected);
    }
    // `b` is five times as solid, so it has five sixths of the say.
    assert_eq!(a.mix(b, 0.5), Color::rgba(210, 33, 80, 120));
    assert_eq!(
        Color::RED.mix(Color::TRANSPARENT, 0.6),
        Color::RED.with_alpha(102)
    );
}

#[test]
fn rectangles_overlap_when_they_share_a_square() {
    let mut rng = seeded(2);
    for _ in 0..3000 {
        let [a, b] = [(); 2].map(|()| [(); 4].map(|()| rng.random_range(-1..5)));
        let has = |[x, y, w, h]: [i32; 4], i, j| (x..x + w).contains(&i) && (y..y + h).contains(&j);
        let shared = (-1..9).any(|i| (-1..9).any(|j| has(a, i, j) && has(b, i, j)));
        let [a, b] = [a, b]
            .map(|r| r.map(f64::from))
            .map(|[x, y, w, h]| Rect::new(x, y, w, h));
        assert_eq!(a.overlaps(b), shared, "{a:?} {b:?}");
        assert!(!a.overlaps(Rect { x: f64::NAN, ..a }));
    }
}
