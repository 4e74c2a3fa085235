//! Compares a student's frame with the solution's, and sets the two side by side.

use std::path::Path;

use common::{Canvas, Color, Rect, Sprite, TextSize, Vec2};
use course::Result;

/// Colours this close count as the same, so that a smooth edge may differ by a shade.
const SHADE: u8 = 8;

const GAP: f64 = 12.0;
const TITLE: f64 = 40.0;
const RED: Color = Color::rgb(255, 90, 80);
const GREEN: Color = Color::rgb(90, 220, 110);

/// The frame in a PNG file, if the game got as far as writing one.
pub fn load(path: &Path) -> Option<Canvas> {
    let sprite = Sprite::decode(&std::fs::read(path).ok()?).ok()?;
    let mut canvas = Canvas::new(sprite.width(), sprite.height());
    canvas.draw_pixel_art(
        &sprite,
        Rect::new(0.0, 0.0, sprite.width() as f64, sprite.height() as f64),
    );
    Some(canvas)
}

/// What is wrong with `region` of a frame, and where, if more than `allowed` pixels are.
pub fn compare(
    yours: &Canvas,
    right: &Canvas,
    region: [usize; 4],
    allowed: f64,
) -> Option<(String, Option<Vec2>)> {
    let size = |canvas: &Canvas| format!("{} by {}", canvas.width(), canvas.height());
    if size(yours) != size(right) {
        return Some((
            format!(
                "the window was {}, but should be {}",
                size(yours),
                size(right)
            ),
            None,
        ));
    }
    let [left, top, w, h] = region;
    let rows = top..(top + h).min(right.height());
    let places = rows.flat_map(|y| (left..(left + w).min(right.width())).map(move |x| (x, y)));
    let rgb = |canvas: &Canvas, (x, y)| channels(canvas.pixels()[y * canvas.width() + x]);
    let differs = |&at: &(usize, usize)| {
        (0..3).any(|i| rgb(yours, at)[i].abs_diff(rgb(right, at)[i]) > SHADE)
    };
    let wrong: Vec<(usize, usize)> = places.filter(differs).collect();
    let &(x, y) = wrong
        .get(wrong.len() / 2)
        .filter(|_| wrong.len() as f64 > allowed)?;
    let (is, should) = (rgb(yours, (x, y)), rgb(right, (x, y)));
    let words = format!(
        "{} pixels were wrong; the one at x {x}, y {y} had the colour {is:?}, but should have {should:?}",
        wrong.len()
    );
    Some((words, Some(Vec2::new(x as f64 + 0.5, y as f64 + 0.5))))
}

/// A PNG of the student's frame and any right one, with a ring round `mark` in each.
pub fn side_by_side(frames: &[Canvas], tick: usize, mark: Option<Vec2>) -> Result<Vec<u8>> {
    let width = frames.iter().fold(GAP as usize, |sum, frame| {
        sum + frame.width() + GAP as usize
    });
    let height = frames.iter().map(Canvas::height).max().unwrap_or(0) + (TITLE + GAP) as usize;
    let mut sheet = Canvas::new(width, height);
    sheet.clear(Color::rgb(40, 44, 52));
    let mut left = GAP;
    for (frame, (title, color)) in frames.iter().zip([("Yours", RED), ("Right", GREEN)]) {
        sheet.draw_text(
            &format!("{title}, at tick {tick}"),
            Vec2::new(left, 8.0),
            TextSize::Large,
            color,
        );
        for (row, y) in frame.pixels().chunks(frame.width()).zip(TITLE as usize..) {
            sheet.pixels_mut()[y * width + left as usize..][..row.len()].copy_from_slice(row);
        }
        if let Some(mark) = mark {
            sheet.outline_circle(mark + Vec2::new(left, TITLE), 14.0, 2.0, color);
        }
        left += frame.width() as f64 + GAP;
    }
    output::png(sheet.pixels(), width).map_err(|error| error.to_string())
}

fn channels(pixel: u32) -> [u8; 3] {
    let color = Color::from_pixel(pixel);
    [color.r, color.g, color.b]
}
