//! Lesson 18: the searches against an oracle, and the animals against the hedges.

use std::collections::BTreeSet;
use std::fs;

use common::{Random, Vec2};
use course_tests::{Lesson, Row, Trace, root};

type Cell = (i32, i32);

const FOX: Cell = (9, 15);
const WOLF: Cell = (9, 5);
const RADIUS: f64 = 12.0;
const FAR: i32 = 1000;

fn play(ticks: usize, settings: &str, replay: &str) -> Trace {
    Lesson::named("18-chase").play(ticks, settings, replay)
}

fn center((column, row): Cell) -> Vec2 {
    Vec2::new(column.into(), row.into()) * 32.0 + 16.0
}

fn cell_at(point: Vec2) -> Cell {
    ((point.x / 32.0) as i32, (point.y / 32.0) as i32)
}

fn click(tick: usize, cell: Cell) -> String {
    format!("{tick} click {} {}\n", center(cell).x, center(cell).y)
}

fn put(tick: usize, animal: &str, cell: Cell) -> String {
    let Vec2 { x, y } = center(cell);
    format!("{tick} set {animal}.x {x}\n{tick} set {animal}.y {y}\n")
}

/// The test's own record of where the grass is.
struct Maze {
    grass: BTreeSet<Cell>,
    /// What makes the lesson's maze the same, in tick 1.
    clicks: String,
}

impl Maze {
    fn of_the_lesson() -> Maze {
        let plan = fs::read_to_string(root().join("assets/chase/maze.txt")).unwrap();
        let mut grass = BTreeSet::new();
        for (row, line) in (0..).zip(plan.lines()) {
            let dots = (0..).zip(line.chars()).filter(|&(_, letter)| letter == '.');
            grass.extend(dots.map(|(column, _)| (column, row)));
        }
        let clicks = String::new();
        Maze { grass, clicks }
    }

    /// From an open field to a thicket of separate pockets.
    fn random(random: &mut Random) -> Maze {
        let mut maze = Maze::of_the_lesson();
        let share = random.between(0.0, 0.45);
        for cell in (1..18).flat_map(|column| (1..18).map(move |row| (column, row))) {
            let is_grass = random.between(0.0, 1.0) > share || cell == FOX || cell == WOLF;
            if is_grass != maze.grass.contains(&cell) {
                maze.clicks += &click(1, cell);
                _ = maze.grass.remove(&cell) || maze.grass.insert(cell);
            }
        }
        maze
    }

    fn any_grass(&self, random: &mut Random) -> Cell {
        random.choose(&Vec::from_iter(self.grass.iter().copied()))
    }

    /// The steps from `start` to each cell of grass. It has no queue and no guess: it lowers each
    /// cell to one more than its least neighbour, over and over, until nothing changes.
    fn distances(&self, start: Cell) -> impl Fn(Cell) -> i32 + use<> {
        let number = |(column, row): Cell| (row * 19 + column) as usize;
        let mut steps = [FAR; 19 * 19];
        steps[number(start)] = 0;
        loop {
            let before = steps;
            for at in self.grass.iter().copied().map(number) {
                for beside in [at - 1, at + 1, at - 19, at + 19] {
                    steps[at] = steps[at].min(steps[beside] + 1);
                }
            }
            if steps == before {
                return move |cell| steps[number(cell)];
            }
        }
    }

    #[track_caller]
    fn assert_outside_hedges(&self, row: Row, animal: &str) {
        let point = row.position(animal);
        let (column, line) = cell_at(point);
        for cell in (0..9).map(|n| (column + n % 3 - 1, line + n / 3 - 1)) {
            let gap = ((point - center(cell)).abs() - 16.0).max(Vec2::ZERO);
            let is_clear = self.grass.contains(&cell) || gap.length() > RADIUS - 1e-9;
            assert!(is_clear, "{animal} is in the hedge at {cell:?}: {row}");
        }
    }
}

#[test]
fn both_searches_find_the_oracles_length_and_a_star_visits_no_more() {
    let (mut found, mut shut_off) = (0, 0);
    for seed in 0..25 {
        let mut random = Random::new(seed);
        let maze = Maze::random(&mut random);
        let mut replay = maze.clicks.clone();
        let mut pairs = Vec::new();
        while pairs.len() < 40 {
            let (start, goal) = (maze.any_grass(&mut random), maze.any_grass(&mut random));
            if start != goal {
                let tick = pairs.len() + 2;
                replay += &(put(tick, "chaser", start) + &put(tick, "hero", goal));
                pairs.push((tick, start, goal));
            }
        }
        let [breadth, star] = ["way=1", "way=2"].map(|way| play(41, way, &replay));
        for (tick, start, goal) in pairs {
            let (breadth, star) = (breadth.row(tick), star.row(tick));
            let steps = maze.distances(start);
            let within = |most| maze.grass.iter().filter(|&&c| steps(c) <= most).count() as f64;
            let nearer = within(steps(goal) - 1);
            let length = if steps(goal) == FAR {
                shut_off += 1;
                assert_eq!([breadth["visited"], star["visited"]], [nearer; 2]);
                -1
            } else {
                found += 1;
                assert!((nearer + 1.0..=within(steps(goal))).contains(&breadth["visited"]));
                assert!(star["visited"] <= breadth["visited"], "seed {seed}: {star}");
                steps(goal)
            };
            for row in [breadth, star] {
                assert_eq!(row["path_length"], f64::from(length), "seed {seed}: {row}");
            }
        }
    }
    assert!(found > 500 && shut_off > 50, "{found} and {shut_off}");
}

#[test]
fn the_wolf_catches_a_still_fox_just_when_there_is_a_way_and_cuts_no_corner() {
    let mut outcomes = [0, 0];
    for seed in 0..60 {
        let mut random = Random::new(seed);
        let maze = Maze::random(&mut random);
        let goal = maze.any_grass(&mut random);
        let speed = random.between(1.5, 8.0);
        let settings = format!(
            "wait=0 chaser.speed={speed} way={} look_ahead={} agility={}",
            random.whole(1, 2),
            random.whole(1, 12),
            random.between(0.1, 1.0),
        );
        let steps = maze.distances(WOLF)(goal);
        // The time to go from centre to centre, and a little for each turn.
        let ticks = match steps {
            FAR => 200,
            _ => 20 + (f64::from(steps) * (32.0 / speed + 8.0)) as usize,
        };
        let replay = maze.clicks.clone() + &put(2, "hero", goal);
        let trace = play(ticks, &settings, &replay);
        for (before, row) in trace.steps() {
            maze.assert_outside_hedges(row, "chaser");
            let step = row.position("chaser").distance(before.position("chaser"));
            // A hedge pushes no further than the step went in, so nothing leaps through one.
            assert!(step <= 2.0 * speed, "seed {seed} leaps: {row}");
        }
        let last = trace.last();
        assert_eq!(last["caught"] == 1.0, steps < FAR, "seed {seed}: {last}");
        outcomes[usize::from(steps < FAR)] += 1;
    }
    assert!(outcomes[0] > 3 && outcomes[1] > 30, "{outcomes:?}");
}

#[test]
fn no_keys_take_either_animal_into_a_hedge() {
    for seed in 0..15 {
        let mut random = Random::new(seed);
        let maze = Maze::random(&mut random);
        let mut replay = maze.clicks.clone();
        for tick in (2..400).step_by(4) {
            let action = random.choose(&["press", "release"]);
            let key = random.choose(&["Left", "Right", "Up", "Down"]);
            replay += &format!("{tick} {action} {key}\n");
        }
        let settings = format!("speed={} way={}", 8 - seed % 5, seed % 3);
        for row in play(400, &settings, &replay).rows().skip(1) {
            maze.assert_outside_hedges(row, "hero");
            maze.assert_outside_hedges(row, "chaser");
        }
    }
}

#[test]
fn the_fox_slides_along_a_flat_hedge_at_an_even_pace() {
    let trace = play(100, "hero.x=48 hero.y=564", "1 press Right\n1 press Down");
    for (before, row) in trace.steps() {
        let step = row.position("hero") - before.position("hero");
        assert!(step.distance(Vec2::X * 3.0 / 2f64.sqrt()) < 1e-9, "{row}");
    }
}

#[test]
fn a_wolf_that_runs_straight_sticks_on_the_hedge_between() {
    let last = play(600, "way=0", "");
    assert_eq!(last.last()["caught"], 0.0);
    let stuck = Vec2::new(304.0, 10.0 * 32.0 - RADIUS);
    assert!(last.last().position("chaser").distance(stuck) < 1e-9);
}

#[test]
fn looking_ahead_gets_there_sooner() {
    let caught_at = |settings| {
        let trace = play(600, settings, "");
        let tick = trace.rows().position(|row| row["caught"] == 1.0);
        tick.unwrap()
    };
    assert!(caught_at("look_ahead=6") < caught_at("look_ahead=1"));
}

#[test]
fn a_click_buries_nobody_and_never_opens_the_outer_hedge() {
    // Cutting the outer hedge beside these would give a way of 4 steps round the one between.
    let replay = [(5, 0), (6, 0), (7, 0), (5, 1), (7, 1)].map(|cell| click(1, cell));
    let replay = put(0, "chaser", (5, 1)) + &put(0, "hero", (7, 1)) + &replay.concat();
    let trace = play(2, "", &(replay + "1 click -50 9000\n" + &click(2, (6, 1))));
    let length = |tick| trace.row(tick)["path_length"];
    assert_eq!([length(1), length(2)], [6.0, 2.0]);
}

#[test]
fn a_berry_can_grow_only_on_grass() {
    let maze = Maze::of_the_lesson();
    let steps = maze.distances(FOX);
    assert!((0..81).all(|n| steps((n % 9 * 2 + 1, n / 9 * 2 + 1)) < FAR));
}

#[test]
fn berries_spoil_only_while_the_wolf_has_no_path() {
    let pen = [(8, 5), (10, 5), (9, 4), (9, 6)].map(|cell| click(1, cell));
    let trace = play(200, "score=5", &(pen.concat() + &click(91, (9, 4))));
    assert_eq!(trace.row(90)["path_length"], -1.0);
    assert_eq!([trace.row(90)["score"], trace.last()["score"]], [2.0; 2]);
}

#[test]
fn space_starts_another_go_with_the_first_maze_and_keeps_the_best() {
    let replay = put(1, "hero", (13, 13)) + &click(1, (9, 10)) + "400 press Space";
    let trace = play(400, "", &replay);
    let (before, after) = (trace.row(399), trace.last());
    assert_eq!(["caught", "score", "best"].map(|n| before[n]), [1.0; 3]);
    assert_eq!(["caught", "score"].map(|n| after[n]), [0.0; 2]);
    assert_eq!(after["best"], 1.0);
    let steps = Maze::of_the_lesson().distances(WOLF)(FOX);
    assert_eq!(after["path_length"], f64::from(steps));
}
