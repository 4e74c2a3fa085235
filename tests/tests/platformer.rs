//! Lesson 17: the tiles, the jump, the camera and the levels.

use std::fs;

use common::{Random, Rect, Vec2};
use course_tests::{Lesson, Trace, assert_near, root, run_headless};

const TILE: f64 = 48.0;
/// From the fox's centre to a corner of its hitbox.
const HALF: Vec2 = Vec2::new(15.0, 21.0);

fn lesson() -> Lesson {
    Lesson::named("17-platformer")
}

/// Plays a level whose rows have spaces between them.
fn play(rows: &str, ticks: usize, settings: &str, replay: &str) -> Trace {
    let line = |row: &str| format!("level {}\n", row.replace('#', "█"));
    let level: String = rows.split_whitespace().map(line).collect();
    lesson().play(ticks, settings, &(level + replay))
}

fn takeoffs(trace: &Trace) -> Vec<usize> {
    let steps = trace.steps();
    let jumps = steps.filter(|(a, b)| b["hero.vy"] < a["hero.vy"].min(0.0));
    jumps.map(|(_, row)| row.tick()).collect()
}

/// A level of 30 by 20 with a floor and random blocks, and the squares of all that is solid.
fn rubble(random: &mut Random) -> (String, Vec<Rect>) {
    let (mut rows, mut solid) = (String::new(), Vec::new());
    for row in 0..20 {
        for column in 0..30 {
            let tile = match (column, row) {
                (15, 10) => '@',
                (0, 0) => 'F',
                (_, 19) => '#',
                _ => ['#', 'B', '.'][(random.between(0.0, 10.0) as usize).min(2)],
            };
            rows.push(tile);
            if "#B".contains(tile) {
                let corner = Vec2::new(column.into(), row.into()) * TILE;
                solid.push(Rect::new(corner.x, corner.y, TILE, TILE));
            }
        }
        rows.push(' ');
    }
    (rows, solid)
}

/// Random keys, with now and then a kick of up to the greatest velocity that can be set.
fn mashing(random: &mut Random, ticks: usize) -> String {
    let mut replay = String::new();
    for tick in 1..=ticks {
        for key in ["Left", "Right", "Space"] {
            let luck = random.between(0.0, 25.0) as usize;
            if let Some(verb) = ["press", "release"].get(luck) {
                replay += &format!("{tick} {verb} {key}\n");
            }
        }
        if tick % 90 == 0 {
            for name in ["hero.vx", "hero.vy"] {
                replay += &format!("{tick} set {name} {}\n", random.between(-1000.0, 1000.0));
            }
        }
    }
    replay
}

#[test]
fn under_any_input_the_fox_is_never_in_a_tile_and_passes_through_none() {
    for seed in 0..24 {
        let mut random = Random::new(seed);
        let (rows, solid) = rubble(&mut random);
        let (speed, gravity) = (random.between(1.0, 20.0), random.between(0.05, 5.0));
        let settings = format!("speed={speed} gravity={gravity}");
        let trace = play(&rows, 1500, &settings, &mashing(&mut random, 1500));
        let is_clear = |a: Vec2, b: Vec2| {
            let size = (a - b).abs() + HALF * 2.0;
            let swept = Rect::around((a + b) / 2.0, size.x, size.y).grown(-1e-9);
            !solid.iter().any(|tile| tile.overlaps(swept))
        };
        for (before, row) in trace.steps() {
            let (from, to) = (before.position("hero"), row.position("hero"));
            let corner = Vec2::new(to.x, from.y);
            assert!(is_clear(from, corner), "seed {seed}: {row}");
            assert!(is_clear(corner, to), "seed {seed}: {row}");
            assert!((HALF.x..=30.0 * TILE - HALF.x).contains(&to.x), "{row}");
            if row["on_ground"] == 1.0 {
                assert_eq!((to.y + HALF.y) % TILE, 0.0, "seed {seed}: {row}");
            }
        }
    }
}

#[test]
fn no_seam_catches_the_fox_in_a_floor_a_ceiling_or_a_wall() {
    let (air, blocks) = (".".repeat(40), "#B".repeat(41));
    let tunnel = format!("{blocks} {air}@{air}F {blocks}");
    let shaft = format!("#@# {} #F# ###", "#.# B.B ".repeat(10));
    let mut random = Random::new(1);
    for _ in 0..8 {
        let (speed, gravity) = (random.between(0.3, 12.0), random.between(0.1, 2.0));
        let settings = format!("speed={speed} gravity={gravity}");
        for (key, way) in [("Left", -1.0), ("Right", 1.0)] {
            let hold = format!("1 press {key}\n");
            let hop = |n| format!("{0} release Space\n{0} press Space\n", 60 + n * 7);
            let hops: String = (0..10).map(hop).collect();
            let trace = play(&tunnel, 150, &settings, &(hops + &hold));
            for (before, row) in trace.steps().skip(20) {
                assert_near(row["hero.x"] - before["hero.x"], way * speed, 1e-9);
            }
            let heights = |replay| -> Vec<f64> {
                let trace = play(&shaft, 150, &settings, replay);
                trace.rows().map(|row| row["hero.y"]).collect()
            };
            assert_eq!(heights(&hold), heights(""));
        }
    }
}

#[test]
fn a_fox_that_is_put_in_the_ground_comes_out_on_top() {
    let trace = play("@.F .#. ### ###", 1, "hero.x=72 hero.y=150", "");
    assert_eq!(trace.last().position("hero"), Vec2::new(72.0, 27.0));
}

#[test]
fn a_jump_is_as_high_as_the_key_is_held() {
    for held in 1..30 {
        let replay = format!("10 press Space\n{} release Space", 10 + held);
        let trace = play("@.F ###", 70, "", &replay);
        let top = trace.rows().map(|row| row["hero.y"]).fold(27.0, f64::min);
        let rise = |speed: f64, ticks| (1..=ticks).map(move |n| speed - 0.75 * f64::from(n));
        let coast = (16.0 - 0.75 * f64::from(held)).min(6.0);
        let steps = rise(16.0, held).chain(rise(coast, 30));
        assert_eq!(27.0 - top, steps.filter(|&step| step > 0.0).sum::<f64>());
        assert_eq!(takeoffs(&trace), [10]);
    }
}

#[test]
fn a_late_press_jumps_for_just_as_long_as_the_grace_lasts() {
    let ledge = format!("@.....F ##..... {}", "....... ".repeat(9));
    let walk = play(&ledge, 40, "", "5 press Right");
    let off = walk.rows().skip(5).find(|row| row["on_ground"] == 0.0);
    let off = off.unwrap().tick();
    for grace in [0, 1, 6] {
        for late in 0..9 {
            let replay = format!("5 press Right\n{} press Space", off + late);
            let trace = play(&ledge, 40, &format!("grace={grace}"), &replay);
            assert_eq!(takeoffs(&trace).len(), usize::from(late <= grace));
        }
    }
}

#[test]
fn an_early_press_is_remembered_for_just_as_long_as_the_memory_lasts() {
    // 0.75 × (1 + 2 + ... + 20) is the first such sum to pass the drop of 147 pixels.
    let (drop, first_chance) = ("@.F ... ... ... ###", 21);
    for memory in [0, 1, 6] {
        for early in 0..9 {
            let replay = format!("{} press Space", first_chance - early);
            let trace = play(drop, 120, &format!("memory={memory}"), &replay);
            let expected = (early <= memory).then_some(first_chance);
            assert_eq!(takeoffs(&trace), Vec::from_iter(expected));
        }
    }
}

#[test]
fn a_second_press_never_jumps_in_the_air() {
    for again in 12..24 {
        let replay = format!("10 press Space\n{again} release Space\n{again} press Space");
        assert_eq!(takeoffs(&play("@.F ###", 100, "", &replay)), [10]);
    }
}

#[test]
fn the_camera_keeps_to_the_level_and_the_fox_never_shivers_against_it() {
    for seed in 0..12 {
        let mut random = Random::new(seed);
        let settings = format!("speed={}", random.between(1.0, 12.0));
        let (rows, _) = rubble(&mut random);
        let trace = play(&rows, 1500, &settings, &mashing(&mut random, 1500));
        let half = Vec2::new(384.0, 288.0);
        for (before, row) in trace.steps() {
            let camera = row.position("camera");
            let far = Vec2::new(30.0, 20.0) * TILE - half;
            assert_eq!(camera, camera.round().clamp(half, far));
            // Neither the fox in the window nor the camera ever goes against the fox's step.
            let step = row.position("hero").round() - before.position("hero").round();
            let pan = camera - before.position("camera");
            let within = pan.clamp(step.min(Vec2::ZERO), step.max(Vec2::ZERO));
            assert_eq!(pan, within, "seed {seed}: {row}");
        }
    }
}

#[test]
fn a_running_fox_is_drawn_on_the_very_same_pixels_in_every_frame() {
    let scarf = |ticks| -> Vec<(u32, u32)> {
        let mut game = lesson().command();
        game.arg("--replay").arg(lesson().demo());
        game.args(["--set", "frame_delay=120", "--set", "speed=5.3"]);
        let (_, frame) = run_headless(game, ticks);
        let pixels = frame.enumerate_pixels();
        let blue = pixels.filter(|(_, _, color)| color.0 == [46, 92, 172]);
        blue.map(|(x, y, _)| (x, y)).collect()
    };
    let first = scarf(85);
    assert!(!first.is_empty());
    for ticks in 86..=92 {
        assert_eq!(scarf(ticks), first, "tick {ticks}");
    }
}

#[test]
fn spikes_and_pits_send_the_fox_back_with_its_coins_which_count_once() {
    for rows in ["@oo^........F #############", "@oo.........F ###.........#"] {
        let trace = play(rows, 300, "", "1 press Right");
        let returns = trace.steps().filter(|(a, b)| b["hero.x"] < a["hero.x"]);
        let places: Vec<Vec2> = returns.map(|(_, row)| row.position("hero")).collect();
        assert!(places.len() > 2 && places.iter().all(|&at| at == Vec2::splat(24.0)));
        assert_eq!((trace.last()["coins"], trace.last()["won"]), (2.0, 0.0));
    }
}

#[test]
fn each_level_is_won_with_every_coin_and_enter_leads_to_the_next() {
    let files = fs::read_dir(root().join("assets").join("platformer")).unwrap();
    let mut levels: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    levels.retain(|file| file.extension().is_some_and(|end| end == "txt"));
    levels.sort();
    assert!(levels.len() >= 3);
    for (index, level) in levels.iter().enumerate() {
        let name = level.with_extension("replay");
        let replay = match index {
            0 => lesson().demo(),
            _ => (lesson().folder().join("wins")).join(name.file_name().unwrap()),
        };
        let replay = fs::read_to_string(replay).unwrap() + "15 press Enter\n16 release Enter\n";
        let trace = lesson().play(1200, "", &(replay + "1200 press Enter"));
        let text = fs::read_to_string(level).unwrap();
        let rows = text.lines().filter(|line| !line.contains(':'));
        let coins: usize = rows.map(|row| row.matches('o').count()).sum();
        let state = |tick| ["level", "won", "coins"].map(|name| trace.row(tick)[name] as usize);
        assert_eq!(state(1199), [index + 1, 1, coins], "{level:?}");
        assert_eq!(state(1200), [(index + 1) % levels.len() + 1, 0, 0]);
    }
}
