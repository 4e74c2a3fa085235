//! The scenes. Places and colours are random, and the same in every run.

use std::f64::consts::TAU;

use common::{Color, Random, Rect, TextSize, Vec2};

use crate::item::{Item, Kind, Look, Picture, Scene};

/// What each item of a scene is. Sizes are in pixels, and a circle's is its width.
#[derive(Clone, Copy)]
enum Stamp {
    Circle(f64),
    Ring(f64, f64),
    Rect(f64, f64),
    /// A rectangle at whole pixels.
    Tile(f64, f64),
    Frame(f64, f64, f64),
    Line(f64, f64),
    /// A line that is level or upright.
    Rule(f64, f64),
    /// A sprite at its own size and at whole pixels.
    Sprite(usize),
    Scaled(usize, f64),
    /// The same, turned by any angle, and perhaps as pixel art.
    Turned(usize, f64, bool),
    Text(TextSize),
    Triangle(f64),
    /// A polygon with this many corners, every other one a dent.
    Star(usize, f64),
    StarOutline(usize, f64, f64),
    Ellipse(f64, f64),
    Rounded(f64, f64, f64),
}

/// A canvas, and how far beyond it an item's middle may lie.
#[derive(Clone, Copy)]
struct Stage(usize, usize, f64);

const USUAL: Stage = Stage(600, 600, 0.0);
const SOLID: u8 = 255;
const HALF: u8 = 128;

pub fn usual() -> Vec<Scene> {
    use Kind::{Game, Large, Other};
    use Stamp::*;
    let scene = |kind, count, stamp, alpha| scatter(kind, USUAL, count, stamp, alpha);
    vec![
        Scene {
            name: "clear alone".into(),
            ..scene(Large, 0, Circle(1.0), SOLID)
        },
        lesson_05(),
        scene(Game, 1000, Circle(30.0), SOLID),
        scene(Game, 10_000, Circle(8.0), SOLID),
        scene(Game, 1000, Circle(50.0), HALF),
        scene(Game, 1000, Rect(50.0, 20.0), SOLID),
        scene(Game, 1000, Sprite(64), SOLID),
        scene(Game, 1000, Scaled(64, 50.0), SOLID),
        scene(Game, 1000, Line(100.0, 2.0), SOLID),
        scene(Other, 1000, Ring(30.0, 2.0), SOLID),
        scene(Other, 1000, Frame(50.0, 20.0, 2.0), SOLID),
        scene(Other, 200, Text(TextSize::Medium), SOLID),
        scene(Other, 1000, Triangle(40.0), SOLID),
        scene(Other, 1000, Star(12, 60.0), SOLID),
        scene(Other, 1000, StarOutline(12, 60.0, 2.0), SOLID),
        scene(Other, 1000, Ellipse(50.0, 24.0), SOLID),
        scene(Other, 1000, Rounded(60.0, 30.0, 8.0), SOLID),
        scene(Other, 1000, Turned(64, 50.0, false), SOLID),
        scene(Other, 1000, Turned(16, 48.0, true), SOLID),
        scrolling_game(),
        scene(Large, 100, Rect(300.0, 200.0), HALF),
        scene(Large, 100, Circle(300.0), HALF),
        scene(Large, 100, Rect(300.0, 200.0), SOLID),
    ]
}

/// Other sizes, counts, canvases and clipping, to show up whatever suits only the usual scenes.
pub fn varied() -> Vec<Scene> {
    use Stamp::*;
    let mut scenes = Vec::new();
    for (count, stamp, alpha) in [
        (20_000, Circle(1.5), SOLID),
        (20_000, Circle(3.0), SOLID),
        (10_000, Circle(5.0), HALF),
        (3000, Circle(13.0), SOLID),
        (300, Circle(77.0), SOLID),
        (30, Circle(411.0), SOLID),
        (3000, Ring(9.0, 1.0), SOLID),
        (100, Ring(230.0, 3.0), SOLID),
        (300, Ring(90.0, 25.0), HALF),
        (10_000, Rect(3.0, 3.0), SOLID),
        (1000, Rect(2.0, 170.0), SOLID),
        (1000, Rect(170.0, 2.0), SOLID),
        (1000, Rect(37.0, 41.0), HALF),
        (1000, Tile(32.0, 32.0), SOLID),
        (10, Tile(555.0, 444.0), HALF),
        (300, Frame(210.0, 130.0, 1.0), SOLID),
        (5000, Line(7.0, 1.0), SOLID),
        (200, Line(500.0, 1.0), HALF),
        (300, Line(140.0, 19.0), SOLID),
        (300, Rule(250.0, 1.0), SOLID),
        (5000, Sprite(13), SOLID),
        (1000, Scaled(32, 32.0), SOLID),
        (100, Scaled(24, 150.0), SOLID),
        (200, Text(TextSize::Small), HALF),
        (50, Text(TextSize::Huge), SOLID),
        (5000, Triangle(9.0), SOLID),
        (30, Triangle(430.0), HALF),
        (30, Star(200, 350.0), SOLID),
        (30, StarOutline(30, 450.0, 3.0), HALF),
        (300, Ellipse(190.0, 21.0), HALF),
        (100, Rounded(270.0, 150.0, 3.0), HALF),
        (100, Turned(200, 170.0, false), SOLID),
    ] {
        scenes.push(scatter(Kind::Other, USUAL, count, stamp, alpha));
    }
    for stage in [
        Stage(61, 47, 0.0),
        Stage(1024, 768, 0.0),
        Stage(1917, 1080, 0.0),
        Stage(333, 251, 400.0),
    ] {
        for stamp in [
            Circle(21.0),
            Circle(95.0),
            Rect(45.0, 27.0),
            Line(160.0, 3.0),
            Scaled(64, 41.0),
        ] {
            scenes.push(scatter(Kind::Other, stage, 1000, stamp, SOLID));
        }
    }
    scenes
}

/// A border, a target and a ball.
fn lesson_05() -> Scene {
    Scene {
        name: "lesson 05's frame".into(),
        items: vec![
            Item::Frame(Rect::new(10.0, 10.0, 580.0, 580.0), 1.0, Color::WHITE),
            Item::Circle(Vec2::new(411.3, 150.0), 35.0, Color::rgb(240, 80, 60)),
            Item::Sprite(
                Picture::ball(64),
                Rect::new(120.4, 333.7, 50.0, 50.0),
                Look::default(),
            ),
        ],
        ..scatter(Kind::Other, USUAL, 0, Stamp::Circle(1.0), SOLID)
    }
}

/// A far background, a map of tiles, coins, enemies, sparks and a score.
fn scrolling_game() -> Scene {
    let stage = Stage(1280, 720, 0.0);
    let art = Look {
        pixel_art: true,
        ..Look::default()
    };
    let (sky, tile) = (Picture::tile(240), Picture::tile(16));
    let mut items = Vec::new();
    for x in [-111.3, 608.7] {
        items.push(Item::Sprite(
            sky.clone(),
            Rect::new(x, 0.0, 720.0, 720.0),
            art,
        ));
    }
    for column in 0..28 {
        for row in 15 - (2 + column * 7 % 6)..15 {
            let to = Rect::new(
                f64::from(column) * 48.0 - 17.2,
                f64::from(row) * 48.0,
                48.0,
                48.0,
            );
            items.push(Item::Sprite(tile.clone(), to, art));
        }
    }
    for (count, stamp, alpha) in [
        (40, Stamp::Scaled(32, 28.0), SOLID),
        (20, Stamp::Turned(16, 48.0, true), SOLID),
        (300, Stamp::Circle(6.0), HALF),
        (2, Stamp::Rounded(220.0, 36.0, 8.0), HALF),
        (3, Stamp::Text(TextSize::Large), SOLID),
    ] {
        items.extend(scatter(Kind::Other, stage, count, stamp, alpha).items);
    }
    Scene {
        name: "a scrolling game's frame, 1280x720".into(),
        items,
        ..scatter(Kind::Other, stage, 0, Stamp::Circle(1.0), SOLID)
    }
}

/// Corners round a circle `size` across, at any angle. Every other one is at `dent` of the radius.
fn star(random: &mut Random, center: Vec2, corners: usize, size: f64, dent: f64) -> Vec<Vec2> {
    let start = random.between(0.0, TAU);
    let corner = |i: usize| {
        let angle = start + TAU * i as f64 / corners as f64;
        center + Vec2::from_angle(angle) * [1.0, dent][i % 2] * size / 2.0
    };
    (0..corners).map(corner).collect()
}

fn scatter(kind: Kind, stage: Stage, count: usize, stamp: Stamp, alpha: u8) -> Scene {
    let Stage(width, height, beyond) = stage;
    let mut random = Random::new(1);
    let picture = Picture::ball(match stamp {
        Stamp::Sprite(side) | Stamp::Scaled(side, _) | Stamp::Turned(side, ..) => side,
        _ => 1,
    });
    let item = |_| {
        let [x, y] = [width, height].map(|side| random.between(-beyond, side as f64 + beyond));
        let [r, g, b] = [(); 3].map(|()| random.between(0.0, 256.0) as u8);
        let (at, color) = (Vec2::new(x, y), Color::rgba(r, g, b, alpha));
        let whole = |w: f64, h: f64| Rect::new((x - w / 2.0).floor(), (y - h / 2.0).floor(), w, h);
        match stamp {
            Stamp::Circle(size) => Item::Circle(at, size / 2.0, color),
            Stamp::Ring(size, thickness) => Item::Ring(at, size / 2.0, thickness, color),
            Stamp::Rect(w, h) => Item::Rect(Rect::around(at, w, h), color),
            Stamp::Tile(w, h) => Item::Rect(whole(w, h), color),
            Stamp::Frame(w, h, thickness) => Item::Frame(Rect::around(at, w, h), thickness, color),
            Stamp::Line(length, width) => {
                let half = Vec2::from_angle(random.between(0.0, TAU)) * length / 2.0;
                Item::Line(at - half, at + half, width, color)
            }
            Stamp::Rule(length, width) => {
                let is_level = random.sign() > 0.0;
                let along = if is_level { Vec2::X } else { Vec2::Y };
                let half = along * length / 2.0;
                Item::Line(at - half, at + half, width, color)
            }
            Stamp::Sprite(side) => Item::Sprite(
                picture.clone(),
                whole(side as f64, side as f64),
                Look::default(),
            ),
            Stamp::Scaled(_, size) => Item::Sprite(
                picture.clone(),
                Rect::around(at, size, size),
                Look::default(),
            ),
            Stamp::Turned(_, size, pixel_art) => {
                let look = Look {
                    angle: random.between(0.0, TAU),
                    pixel_art,
                };
                Item::Sprite(picture.clone(), Rect::around(at, size, size), look)
            }
            Stamp::Triangle(size) => Item::Polygon(star(&mut random, at, 3, size, 1.0), color),
            Stamp::Star(corners, size) => {
                Item::Polygon(star(&mut random, at, corners, size, 0.55), color)
            }
            Stamp::StarOutline(corners, size, thick) => {
                Item::Loop(star(&mut random, at, corners, size, 0.55), thick, color)
            }
            Stamp::Ellipse(w, h) => Item::Ellipse(Rect::around(at, w, h), color),
            Stamp::Rounded(w, h, radius) => Item::Rounded(Rect::around(at, w, h), radius, color),
            Stamp::Text(size) => {
                let text = format!("Score {:05}, lives: 3", random.between(0.0, 1e5) as u32);
                let top_left = (at - size.measure(&text) / 2.0).floor();
                Item::Text(text, top_left, size, color)
            }
        }
    };
    let items = (0..count).map(item).collect();
    let clear = if alpha == SOLID { "" } else { "half-clear " };
    let mut name = format!("{count} {clear}{}", describe(stamp));
    if (width, height) != (USUAL.0, USUAL.1) {
        name += &format!(
            ", {} {width}x{height}",
            if beyond > 0.0 { "around" } else { "on" }
        );
    }
    Scene {
        name,
        kind,
        width,
        height,
        items,
    }
}

fn describe(stamp: Stamp) -> String {
    match stamp {
        Stamp::Circle(size) => format!("circles, {size} across"),
        Stamp::Ring(size, thick) => format!("circle outlines, {size} across, {thick} thick"),
        Stamp::Rect(w, h) => format!("rectangles, {w}x{h}"),
        Stamp::Tile(w, h) => format!("whole-pixel rectangles, {w}x{h}"),
        Stamp::Frame(w, h, thick) => format!("rectangle outlines, {w}x{h}, {thick} thick"),
        Stamp::Line(length, width) => format!("lines, {length} long, {width} wide"),
        Stamp::Rule(length, width) => {
            format!("level and upright lines, {length} long, {width} wide")
        }
        Stamp::Sprite(side) => format!("sprites, {side}x{side}"),
        Stamp::Scaled(side, size) => format!("sprites, {side}x{side} scaled to {size}x{size}"),
        Stamp::Turned(side, size, false) => {
            format!("turned sprites, {side}x{side} at {size}x{size}")
        }
        Stamp::Turned(side, size, true) => {
            format!("turned pixel art, {side}x{side} at {size}x{size}")
        }
        Stamp::Triangle(size) => format!("triangles, {size} across"),
        Stamp::Star(corners, size) => format!("polygons of {corners} corners, {size} across"),
        Stamp::StarOutline(corners, size, _) => {
            format!("polygon outlines of {corners} corners, {size} across")
        }
        Stamp::Ellipse(w, h) => format!("ellipses, {w}x{h}"),
        Stamp::Rounded(w, h, _) => format!("rounded rectangles, {w}x{h}"),
        Stamp::Text(size) => format!("texts of 21 letters, {size:?}"),
    }
}
