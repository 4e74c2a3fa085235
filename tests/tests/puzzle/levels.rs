//! The levels that come with the game, and those that people type.

use std::fs;
use std::sync::LazyLock;

use course_tests::{Trace, root, run_headless};

use crate::solver::{Maze, Value};
use crate::{lesson, play, run, taps, with_level};

struct Solved {
    name: String,
    maze: Maze,
    keys: String,
    workings: usize,
}

static LEVELS: LazyLock<Vec<Solved>> = LazyLock::new(|| {
    let folder = fs::read_dir(root().join("assets").join("puzzle")).unwrap();
    let mut files: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
    files.retain(|file| file.extension().is_some_and(|end| end == "txt"));
    files.sort();
    let solve = |file: &std::path::PathBuf| {
        let name = file.file_stem().unwrap().to_string_lossy().into_owned();
        let maze = Maze::read(&fs::read_to_string(file).unwrap());
        let (keys, workings) = maze.solve();
        let keys = keys.unwrap_or_else(|| panic!("{name} can't be won"));
        println!("{name}: {keys} {workings:?}");
        Solved {
            name,
            maze,
            keys,
            workings: workings.len(),
        }
    };
    files.iter().map(solve).collect()
});

#[test]
fn every_level_is_won_by_the_solvers_last_key() {
    assert!(LEVELS.len() >= 10);
    for (index, Solved { name, keys, .. }) in LEVELS.iter().enumerate() {
        let trace = lesson().play(keys.len(), &format!("level={}", index + 1), &taps(keys));
        let won = trace.rows().position(|row| row["won"] == 1.0);
        assert_eq!(won, Some(keys.len()), "{name}");
    }
}

#[test]
fn space_leads_through_all_the_levels_and_back_to_the_first() {
    let keys: String = LEVELS
        .iter()
        .map(|level| level.keys.clone() + "_")
        .collect();
    let trace = lesson().play(keys.len(), "", &taps(&keys));
    let wins = trace.rows().filter(|row| row["won"] == 1.0);
    assert!(wins.map(|row| row["level"] as usize).eq(1..=LEVELS.len()));
    assert_eq!(trace.last()["level"], 1.0);
}

#[test]
fn levels_get_longer_and_need_a_thought() {
    assert!(LEVELS.is_sorted_by_key(|level| level.keys.len()));
    // The first three each teach a rule.
    for Solved {
        name,
        maze,
        workings,
        ..
    } in &LEVELS[3..]
    {
        assert_eq!(*workings, 1, "{name}");
        assert!(!maze.greed_wins(), "{name}");
    }
}

#[test]
fn the_solver_knows_a_hopeless_level_and_an_easy_one() {
    assert_eq!(Maze::read("goal: 2\n@21>").solve().0, None);
    let easy = Maze::read("goal: 3\n@21>");
    assert_eq!(easy.solve().0.unwrap(), "DDD");
    assert!(easy.greed_wins());
}

#[test]
fn the_demo_wins_a_number_level_and_a_word_level() {
    let mut command = lesson().command();
    command.arg("--replay").arg(lesson().demo());
    let trace = Trace::parse(&run_headless(command, lesson().demo_ticks()).0);
    let wins = trace.rows().filter(|row| row["won"] == 1.0);
    let goals = wins.map(|row| &LEVELS[row["level"] as usize - 1].maze.goal);
    let words: Vec<bool> = goals.map(|goal| matches!(goal, Value::Word(_))).collect();
    assert!(words.contains(&true) && words.contains(&false));
}

#[test]
fn a_level_plays_the_same_however_it_is_typed() {
    let keys = taps("DDDDDDD");
    let clean = run("goal: -2/3\n@-1*2/3>\nAX......", &keys, 7);
    assert_eq!(clean.0.last()["won"], 1.0);
    for typed in [
        "\u{feff}GOAL:\t−2/3  \r\n\r\n\t@−1×2÷3> \r\n\r\nax......\r\n",
        "@ - 1 * 2 / 3 > ; spread out\na\tx\t.\t.\t.\t.\t.\t.\nGoal = -4 ÷ 6",
    ] {
        assert!(run(typed, &keys, 7) == clean, "{typed}");
    }
}

#[test]
fn the_largest_level_can_be_crossed() {
    let floor = format!("{}\n", ".".repeat(18)).repeat(10);
    let level = format!("goal: 0\n@{0}\n{floor}{0}>", ".".repeat(17));
    let trace = play(&level, &("D".repeat(17) + &"S".repeat(11)));
    assert_eq!(trace.last()["won"], 1.0);
}

#[test]
fn a_faulty_level_gets_its_file_line_and_cause() {
    let wide = format!("goal: 1\n@>{}", ".".repeat(17));
    let tall = format!("goal: 1\n@>{}", "\n..".repeat(12));
    for (level, line, cause) in [
        ("goal: 1\n@1.", 2, "no exit"),
        ("goal: 1\n.1>", 2, "no start"),
        ("goal: 1\n@1>\n\n.@.", 4, "a second start"),
        ("goal: 1\n@1>\n.%.", 3, "unknown tile `%`"),
        (&wide, 2, "the limit is 18"),
        (&tall, 14, "the limit is 12"),
        ("@1>", 1, "no goal"),
    ] {
        assert_refused(level, line, cause);
    }
    let goals = "|0.5|1/0|1 1/2|A1|TWO WORDS|CAFÉ|ABCDEFGHIJKLM|2147483648|1/-2147483648|-|1/2/3";
    for goal in goals.split('|') {
        assert_refused(&format!("@1>\ngoal: {goal}"), 2, "goal must be");
    }
}

fn assert_refused(level: &str, line: usize, cause: &str) {
    let folder = tempfile::tempdir().unwrap();
    let mut command = with_level(folder.path(), level);
    let output = command.args(["--ticks", "1"]).output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(2), "{level}: {message}");
    for part in ["mine.txt", &format!("line {line}"), cause] {
        assert!(message.contains(part), "{level}: {message}");
    }
}
