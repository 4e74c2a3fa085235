//! Comparing pictures by pixel, and showing where they differ.

use std::path::Path;
use std::{env, fs};

use image::{Rgb, RgbImage};

use crate::lesson::target_folder;
use crate::root;

pub fn load_picture(file: &Path) -> RgbImage {
    let picture = image::open(file).unwrap_or_else(|error| panic!("{}: {error}", file.display()));
    picture.into_rgb8()
}

/// Fails unless every pixel is the same. It then leaves both pictures, and one of their
/// difference, in `target/differences/`.
#[track_caller]
pub fn assert_same_picture(name: &str, actual: &RgbImage, expected: &RgbImage) {
    if let Some(report) = report_difference(name, actual, expected) {
        panic!("{report}");
    }
}

/// Holds `actual` against `tests/pictures/NAME.png`. Under `cargo bless`, it replaces that file.
#[track_caller]
pub fn assert_reference_picture(name: &str, actual: &RgbImage) {
    let folder = root().join("tests").join("pictures");
    let file = folder.join(format!("{name}.png"));
    // Sharing insta's switch lets one command update snapshots and pictures alike.
    if env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always") {
        // Another encoder writes other bytes for the same pixels, which git would call a change.
        if !image::open(&file).is_ok_and(|old| old.to_rgb8() == *actual) {
            fs::create_dir_all(folder).unwrap();
            actual.save(file).unwrap();
        }
        return;
    }
    assert!(file.exists(), "{name} has no picture: run `cargo bless`");
    if let Some(report) = report_difference(name, actual, &load_picture(&file)) {
        panic!("{report}\nIf you meant to change it, run `cargo bless`.");
    }
}

fn report_difference(name: &str, actual: &RgbImage, expected: &RgbImage) -> Option<String> {
    if actual == expected {
        return None;
    }
    let (picture, count) = difference(actual, expected);
    let folder = target_folder().join("differences");
    fs::create_dir_all(&folder).unwrap();
    let file = |kind: &str| folder.join(format!("{name}.{kind}.png"));
    actual.save(file("actual")).unwrap();
    expected.save(file("expected")).unwrap();
    picture.save(file("difference")).unwrap();
    Some(format!(
        "{name}: {count} pixels differ. They are red in {}, which lies beside the two pictures.",
        file("difference").display()
    ))
}

/// A pale copy of `expected` with the differing pixels in red, and how many those are.
/// A pixel that only one of the pictures has differs too.
pub fn difference(actual: &RgbImage, expected: &RgbImage) -> (RgbImage, usize) {
    let width = actual.width().max(expected.width());
    let height = actual.height().max(expected.height());
    let mut count = 0;
    let picture = RgbImage::from_fn(width, height, |x, y| {
        match [actual, expected].map(|picture| picture.get_pixel_checked(x, y)) {
            [Some(a), Some(b)] if a == b => Rgb(a.0.map(|channel| 192 + channel / 4)),
            [None, None] => Rgb([255; 3]),
            _ => {
                count += 1;
                Rgb([255, 0, 0])
            }
        }
    });
    (picture, count)
}
