//! An output replaces only what a lesson wrote, and is whole however the run ends.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use course_tests::{Lesson, example, load_picture, root};

fn goal(folder: &Path, options: &str) -> Output {
    let mut command = Lesson::named("05-goal").command();
    command.current_dir(folder).args(options.split(' '));
    command.output().unwrap()
}

#[track_caller]
fn assert_refused(option: &str, name: &str, content: &[u8]) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), content).unwrap();
    let output = goal(folder.path(), &format!("--ticks 1 {option} {name}"));
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(2), "{option} {name}: {message}");
    assert!(message.contains("would overwrite"), "{message}");
    assert_eq!(fs::read(folder.path().join(name)).unwrap(), content);
}

/// How long a GIF lasts, in hundredths of a second. It must be whole.
fn length(file: &Path) -> usize {
    let bytes = fs::read(file).unwrap();
    assert_eq!(bytes.last(), Some(&b';'));
    let frames = gif::Decoder::new(&bytes[..]).unwrap().into_iter();
    frames.map(|frame| usize::from(frame.unwrap().delay)).sum()
}

#[test]
fn what_a_person_made_is_never_replaced() {
    let ball = fs::read(root().join("assets").join("ball.png")).unwrap();
    let mut drawing = gif::Encoder::new(Vec::new(), 1, 1, &[0; 6]).unwrap();
    let dot = gif::Frame::from_indexed_pixels(1, 1, [0], None);
    drawing.write_frame(&dot).unwrap();
    let drawing = drawing.into_inner().unwrap();
    for option in ["--trace", "--screenshot", "--gif"] {
        assert_refused(option, "main.rs", b"fn main() {}");
        assert_refused(option, "ball.png", &ball);
        assert_refused(option, "drawing.gif", &drawing);
        assert_refused(option, "marks.csv", b"student,mark\nA,70\n");
    }
    for table in [
        "tick,note\n0,the start\n",
        "tick,x\n0,1\n5,2\n",
        "tick,x\n0,1\n1,2,3\n",
        "tick,x\n0,1\n1,2\nit rises",
        "tick,x,y\n",
    ] {
        assert_refused("--trace", "table.csv", table.as_bytes());
    }
}

#[test]
fn a_screenshot_that_was_painted_on_is_safe() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.png");
    goal(folder.path(), "--ticks 1 --screenshot a.png");
    load_picture(&file).save(&file).unwrap();
    assert_refused("--screenshot", "a.png", &fs::read(file).unwrap());
}

#[test]
fn a_command_can_be_repeated_whatever_its_files_are_called() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name| folder.path().join(name);
    fs::write(file("a"), "tick,x,y\n0,NaN,1e-7\n1,-inf,2\n2,3").unwrap();
    for (lesson, ticks) in [("05-goal", "9"), ("01-window", "6"), ("05-goal", "3")] {
        let mut command = Lesson::named(lesson).command();
        command.args("--trace a --screenshot b --gif c --ticks".split(' '));
        course_tests::stdout_of(command.arg(ticks).current_dir(&folder));
    }
    assert_eq!(fs::read_to_string(file("a")).unwrap().lines().count(), 5);
    assert_eq!(length(&file("c")), 5);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
}

#[test]
fn no_two_options_name_one_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.csv"), "").unwrap();
    for options in ["--replay a.csv --trace ./a.csv", "--trace new --gif ./new"] {
        let output = goal(folder.path(), &format!("--ticks 1 {options}"));
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains("both name"));
    }
}

/// Starts `fragile`, whose red is its tick, with every output in `folder`.
fn fragile(folder: &Path, replay: &str) -> Command {
    fs::write(folder.join("replay"), replay).unwrap();
    let mut command = Command::new(example("course-tests", "fragile"));
    command.args("--replay replay --ticks 1000000000 --trace csv".split(' '));
    command.args("--screenshot a.png --gif a.gif".split(' '));
    command.current_dir(folder);
    command
}

#[track_caller]
fn assert_pictures_end_at_61(folder: &Path) {
    assert_eq!(load_picture(&folder.join("a.png"))[(100, 100)][0], 61);
    // 61 sixtieths are 101.7 hundredths.
    assert_eq!(length(&folder.join("a.gif")), 102);
    assert_eq!(fs::read_dir(folder).unwrap().count(), 4);
}

#[test]
fn a_panic_gives_the_pictures_of_the_run_so_far() {
    let folder = tempfile::tempdir().unwrap();
    let replay = "5 press Space\n6 release Space\n62 press Space";
    let output = fragile(folder.path(), replay).output().unwrap();
    assert_eq!(output.status.code(), Some(101));
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(message.matches("panicked").count(), 1, "{message}");
    assert_pictures_end_at_61(folder.path());
}

#[cfg(unix)]
mod unix {
    use super::*;
    use course_tests::{keep_trying, stdout_of};

    #[test]
    fn so_does_an_exit_from_inside_the_loop() {
        let folder = tempfile::tempdir().unwrap();
        stdout_of(&mut fragile(folder.path(), "62 press Q"));
        assert_pictures_end_at_61(folder.path());
    }

    #[test]
    fn so_does_ctrl_c_when_the_game_is_stuck() {
        let folder = tempfile::tempdir().unwrap();
        let mut game = fragile(folder.path(), "62 press S").spawn().unwrap();
        let trace = || fs::read_to_string(folder.path().join("csv")).ok();
        keep_trying(|| trace().filter(|csv| csv.ends_with("61,0\n"))).unwrap();
        stdout_of(Command::new("sh").args(["-c", &format!("kill -s INT {}", game.id())]));
        assert_eq!(game.wait().unwrap().code(), Some(130));
        assert_pictures_end_at_61(folder.path());
    }

    #[test]
    fn on_a_full_disk_the_old_files_stay() {
        for option in ["--gif", "--screenshot"] {
            let folder = tempfile::tempdir().unwrap();
            goal(folder.path(), &format!("--ticks 3 {option} keep"));
            let old = fs::read(folder.path().join("keep")).unwrap();
            // No file may grow past one block.
            let script =
                format!("trap '' XFSZ; ulimit -f 1; exec \"$0\" --ticks 300 {option} keep");
            let mut command = Command::new("sh");
            command.args(["-c", &script]).current_dir(&folder);
            command.arg(Lesson::named("05-goal").binary());
            assert_eq!(command.output().unwrap().status.code(), Some(1));
            assert!(fs::read(folder.path().join("keep")).unwrap() == old);
            assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
        }
    }
}
