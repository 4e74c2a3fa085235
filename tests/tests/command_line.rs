//! The options that every lesson shares, and the replay files that they read.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Output, Stdio};

use common::Vec2;
use course_tests::Lesson;
use tempfile::TempDir;

/// An empty folder to run lesson 05 in.
struct Desk(TempDir);

impl Desk {
    fn new() -> Desk {
        Desk(tempfile::tempdir().unwrap())
    }

    fn with(self, name: &str, content: impl AsRef<[u8]>) -> Desk {
        fs::write(self.0.path().join(name), content).unwrap();
        self
    }

    fn read(&self, name: &str) -> Option<String> {
        fs::read_to_string(self.0.path().join(name)).ok()
    }

    fn run(&self, args: &str) -> Output {
        let mut command = Lesson::named("05-goal").command();
        command.current_dir(self.0.path()).args(args.split(' '));
        command.output().unwrap()
    }

    #[track_caller]
    fn prints(&self, args: &str) -> String {
        let output = self.run(args);
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    fn refuses(&self, args: &str, cause: &str) {
        let output = self.run(args);
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(2), "{args}: {message}");
        assert!(message.contains(cause), "{args}: {message}");
        assert!(
            message.lines().count() == 1 && message.len() < 500,
            "{message}"
        );
        assert!(output.stdout.is_empty());
    }
}

#[test]
fn help_lists_options_controls_and_values() {
    let help = Desk::new().prints("--help");
    let line = |start: &str| {
        help.lines()
            .find(|line| line.trim().starts_with(start))
            .unwrap()
    };
    assert!(line("--screenshot FILE").contains("PNG"));
    assert!(line("Click").contains("throw"));
    assert!(line("gravity").contains("0.5") && line("gravity").contains("-5 to 5"));
    assert!(line("won").contains("read only"));
}

#[test]
fn a_bad_option_is_named_before_any_output_is_touched() {
    let desk = Desk::new().with("old.csv", "tick\n0\n");
    for (args, cause) in [
        ("--tiks 3", "--ticks, --replay"),
        ("gravity=1", "is not an option"),
        ("--seed", "needs a value"),
        ("--replay --seed 1", "needs a value"),
        ("--seed -1", "whole number"),
        ("--ticks 2", "twice"),
        ("--scale 0.5", "from 1 to 4"),
        ("--scale nan", "from 1 to 4"),
        ("--set gravity", "NAME=VALUE"),
        ("--set gravty=1", "gravity, drag, bounciness"),
        ("--set gravity=NaN", "from -5 to 5"),
        ("--set gravity=inf", "from -5 to 5"),
        ("--set gravity=5.1", "from -5 to 5"),
        ("--set gravity=0,5", "with a point"),
        ("--set ball.vx=1001", "from -1000 to 1000"),
        ("--set won=1", "read but not set"),
        ("--replay absent.replay", "absent.replay"),
        ("--replay .", "cannot read"),
    ] {
        desk.refuses(
            &format!("--ticks 1 --trace old.csv --screenshot new.png {args}"),
            cause,
        );
    }
    desk.refuses(
        "--ticks 1 --trace old.csv --screenshot absent/a.png",
        "cannot write",
    );
    desk.refuses("--ticks 1 --trace new.csv --screenshot .", "cannot write");
    assert_eq!(desk.read("old.csv").unwrap(), "tick\n0\n");
    assert_eq!(fs::read_dir(desk.0.path()).unwrap().count(), 1);
}

#[test]
fn a_trace_starts_at_row_0_and_reads_back_exactly() {
    let csv = Desk::new().prints("--ticks 0 --trace -");
    assert!(csv.starts_with("tick,ball.x,ball.y,ball.vx,ball.vy,gravity,"));
    assert!(
        csv.ends_with("\n0,300,300,5,0,0.5,0.01,0.8,0.1,40,100,0,15,0\n"),
        "{csv}"
    );
    for number in [0.1 + 0.2, 1.0 / 3.0, 5e-324, -999.999_999_999_999_9] {
        let trace = Lesson::named("02-ball").play(0, &format!("ball.vx={number:e}"), "");
        assert_eq!(trace.last()["ball.vx"], number);
    }
}

#[test]
fn a_trace_streams_and_a_closed_pipe_ends_the_run_quietly() {
    let mut command = Lesson::named("05-goal").command();
    command.args(["--ticks", "1000000000000000", "--trace", "-"]);
    let mut child = command
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let row = BufReader::new(child.stdout.take().unwrap()).lines().nth(3);
    assert!(row.unwrap().unwrap().starts_with("2,"));
    let output = child.wait_with_output().unwrap();
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{output:?}"
    );
}

#[test]
fn a_replay_means_the_same_however_it_is_typed() {
    let play = |text: &[u8]| {
        Desk::new()
            .with("r", text)
            .prints("--ticks 50 --replay r --trace -")
    };
    let clean = play(b"seed 7\n10 click 120 200\n20 set gravity 0.2\n30 press Mouse\n");
    assert_ne!(clean, play(b""));
    for typed in [
        &b"\xEF\xBB\xBFseed 7\r\n10 click 120 200\r\n\r\n20 set gravity 0.2\r\n30 press Mouse"[..],
        b"30 PRESS mouse\n\t20\tSet  GRAVITY=.2 \n010 Click 120.0 +200#caf\xE9\n SEED 7\n",
        b"# old line ends\r10 click 120 200\r20 set gravity 0.2\r30 press Mouse\r99 wait\r",
    ] {
        assert_eq!(play(typed), clean, "{}", String::from_utf8_lossy(typed));
    }
}

#[test]
fn events_reach_their_own_tick_in_file_order() {
    let lesson = Lesson::named("04-mouse");
    let replay = "2 set drag 0.3\n0 set drag 0.1\n0 set push 0.5\n2 set drag 0.2";
    let trace = lesson.play(2, "push=0.7", replay);
    assert_eq!(
        trace.rows().map(|row| row["drag"]).collect::<Vec<_>>(),
        [0.1, 0.1, 0.2]
    );
    assert_eq!(trace.row(0)["push"], 0.7);

    let kick = |replay| {
        lesson
            .play(1, "gravity=0 drag=0 ball.vx=0", replay)
            .last()
            .velocity("ball")
    };
    assert_eq!(kick("1 click 400 300\n1 move 0 0"), Vec2::new(10.0, 0.0));
    assert_eq!(
        kick("1 click 400 300\n1 click 300 400"),
        Vec2::new(10.0, 10.0)
    );
    assert_eq!(
        kick("1 move 400 300\n1 press Mouse\n1 press Mouse"),
        Vec2::new(10.0, 0.0)
    );
}

#[test]
fn a_faulty_replay_gets_its_file_line_and_cause() {
    let long = "x".repeat(100_000);
    for (line, cause) in [
        ("click 1 2", "begins with a tick"),
        (&long, "begins with a tick"),
        ("1.5 wait", "whole number"),
        ("-3 wait", "whole number"),
        ("3", "after the tick"),
        ("3 clik 1 2", "`click X Y`"),
        ("3 click 1", "`click X Y`"),
        ("3 click 1 2 3", "`click X Y`"),
        ("3 move nan 2", "X must be a number"),
        ("3 move 2 1e99", "Y must be a number"),
        ("3 press Spcae", "Mouse, Space"),
        ("3 set drag 2", "from 0 to 1"),
        ("3 set dreg 1", "gravity, drag"),
        ("seed 2", "already 1"),
        ("level ###", "write █"),
        ("3\0 \0w\0a\0i\0t\0", "UTF-8"),
    ] {
        let desk = Desk::new().with("bad.replay", format!("seed 1\r\n\r\n{line}\r\n"));
        desk.refuses("--ticks 1 --replay bad.replay", cause);
        desk.refuses("--ticks 1 --replay bad.replay", "bad.replay, line 3: ");
    }
}

#[test]
fn a_replay_over_64_mib_is_refused() {
    let desk = Desk::new();
    let file = fs::File::create(desk.0.path().join("huge")).unwrap();
    file.set_len(64 * 1024 * 1024 + 1).unwrap();
    desk.refuses("--ticks 1 --replay huge", "up to 64 MiB");
}

#[test]
fn the_seed_comes_from_the_option_then_the_replay_then_0() {
    let serve = |option: &[&str], line: &str| {
        let desk = Desk::new().with("r", format!("{line}\n1 press Space"));
        let mut command = Lesson::named("06-pong").command();
        command.current_dir(desk.0.path()).args(option);
        let args = ["--ticks", "90", "--replay", "r", "--trace", "-"];
        String::from_utf8(command.args(args).output().unwrap().stdout).unwrap()
    };
    assert_ne!(serve(&[], "seed 1"), serve(&[], "seed 2"));
    assert_eq!(serve(&["--seed", "1"], "seed 2"), serve(&[], "seed 1"));
    assert_eq!(serve(&[], ""), serve(&[], "seed 0"));
}
