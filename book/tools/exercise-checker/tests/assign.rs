//! `assign`, on a copy of the lessons: what students get of a private exercise, and what they don't.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use course::{Course, Kind, list, mirror, name_of, read_text, write_if_changed};
use exercise_checker::Play;
use tempfile::TempDir;

const PUBLIC: &str = "course/lessons/03-gravity/exercises/gale";
const HEAD: &str = r#"# SECRET
lesson = "3" # SECRET
task = "Add a wind. #1: replay `lessons/03-gravity/exercises/gale/gust.replay`."
hints = [ # SECRET
    "Look at gravity.", # SECRET
    # SECRET
]
fails = "SECRET"
also = []
"#;
const HIDDEN: &str = r#"
[[play]]
name = "SECRET"
hidden = true
ticks = 1
draw = { WIND = [0.1, 0.5] }
[[play.expect]]
says = "SECRET"
picture = [0, 0, 9, 9]
"#;
const OPEN: &str = r#"
# SECRET
[[play]] # SECRET
name = "A wind blows"
ticks = 2
set = "wind=WIND"
[play.draw] # SECRET
# SECRET
WIND = [0.1, # SECRET
    0.5]
[[play.expect]]
says = "a wind of {WIND}"
value = "wind"
is = "WIND"
# SECRET
"#;

struct Desk(TempDir);

impl Desk {
    /// A course, and beside it the private exercise `gale`, as Notepad would save it.
    fn new() -> Desk {
        let desk = Desk(TempDir::new().unwrap());
        let real = Course::around(env!("CARGO_MANIFEST_DIR").as_ref())
            .unwrap()
            .root;
        for path in ["Cargo.toml", "lessons/03-gravity"] {
            mirror(&real.join(path), &desk.path("course").join(path)).unwrap();
        }
        mirror(
            &real.join("lessons/03-gravity/exercises/wind"),
            &desk.path("gale"),
        )
        .unwrap();
        desk.write(
            "gale/exercise.toml",
            &format!("\u{feff}{HEAD}{HIDDEN}{OPEN}").replace('\n', "\r\n"),
        );
        desk.write("gale/gust.replay", "1 wait");
        desk.write("gale/gust", "SECRET");
        desk
    }

    fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    fn write(&self, path: &str, text: &str) {
        write_if_changed(&self.path(path), text).unwrap();
    }

    /// What it printed, or its error.
    fn assign(&self, folder: &str) -> Result<String, String> {
        let mut command = Command::new(env!("CARGO_BIN_EXE_exercise-checker"));
        command.current_dir(self.path("course"));
        let output = command.args(["assign", folder]).output().unwrap();
        match output.status.success() {
            true => Ok(String::from_utf8(output.stdout).unwrap()),
            false => Err(String::from_utf8(output.stderr).unwrap()),
        }
    }

    /// The names of the public files, none of which may hold a secret.
    fn published(&self) -> Vec<String> {
        let files = list(&self.path(PUBLIC)).unwrap_or_default();
        for text in files.iter().map(|file| read_text(file).unwrap()) {
            assert!(!text.contains("SECRET"), "{text}");
        }
        files.iter().map(|file| name_of(file)).collect()
    }
}

#[test]
fn the_public_half_has_the_same_task_and_open_plays_and_no_secret() {
    let desk = Desk::new();
    desk.assign("../gale/").unwrap();
    assert_eq!(desk.published(), ["exercise.toml", "gust.replay"]);
    let course = Course::around(&desk.path("course")).unwrap();
    let private = course
        .exercise_or_folder(desk.path("gale").to_str().unwrap())
        .unwrap();
    let public = course.exercise("gale").unwrap();
    assert!(private.has_solution() && !public.has_solution());
    assert_eq!(
        (&public.task, &public.hints),
        (&private.task, &private.hints)
    );
    for seed in [0, 1, u64::MAX] {
        let plays = |exercise| Play::all_of(&course, exercise, seed).unwrap();
        assert_eq!(
            format!("{:?}", plays(&public)),
            format!("{:?}", &plays(&private)[1..])
        );
    }
}

#[test]
fn a_bug_hunt_keeps_its_starter_and_is_said_to_be_no_secret() {
    let desk = Desk::new();
    let bug = read_text(&desk.path("course/lessons/03-gravity/exercises/soft-floor/bug.patch"));
    fs::remove_file(desk.path("gale/solution.patch")).unwrap();
    desk.write("gale/bug.patch", &format!("SECRET\n{}", bug.unwrap()));
    assert!(desk.assign("../gale").unwrap().contains("no secret"));
    assert_eq!(
        desk.published(),
        ["bug.patch", "exercise.toml", "gust.replay"]
    );
    let course = Course::around(&desk.path("course")).unwrap();
    let starter = |name| course.exercise(name).unwrap().starter(&course).unwrap();
    assert_eq!(starter("gale"), starter("soft-floor"));

    fs::remove_file(desk.path("gale/bug.patch")).unwrap();
    desk.assign("../gale").unwrap();
    assert_eq!(course.exercise("gale").unwrap().kind, Kind::Extension);
}

#[test]
fn what_students_could_not_check_is_refused() {
    let desk = Desk::new();
    let refusal = |text: String| {
        desk.write("gale/exercise.toml", &text);
        let error = desk.assign("../gale").unwrap_err();
        assert!(desk.published().is_empty());
        error
    };
    let compares = OPEN.replace("is = \"WIND\"", "is = \"solution(wind)\"");
    for (text, cause) in [
        (format!("{HEAD}{compares}"), "A wind blows"),
        (
            HEAD.to_owned() + &HIDDEN.replace("true", "false"),
            "hidden = true",
        ),
        (
            HEAD.to_owned() + &HIDDEN.replace("true", "'yes'"),
            "true or false",
        ),
        (
            HEAD.to_owned() + &HIDDEN.replace("hidden", "hiden"),
            "no key `hiden`",
        ),
        (format!("{HEAD}{HIDDEN}"), "every play is hidden"),
        (HEAD.replace("lesson =", "#") + OPEN, "must name its lesson"),
    ] {
        let error = refusal(text);
        assert!(error.contains(cause), "{error}");
    }
    // The advice about the lesson's plays can be pasted in.
    let head = HEAD.replace("also = []", "");
    let error = refusal(format!("{head}{OPEN}"));
    let skip = &error[error.find("skip = ").unwrap()..];
    desk.write("gale/exercise.toml", &format!("{head}{skip}{OPEN}"));
    desk.assign("../gale").unwrap();
}

#[test]
fn nothing_but_an_earlier_public_half_is_replaced() {
    let desk = Desk::new();
    let refused = |folder, cause| {
        let error = desk.assign(folder).unwrap_err();
        assert!(error.contains(cause), "{error}");
    };
    for (name, cause) in [
        ("../wind", "already has"),
        ("../gravity", "not a lesson's"),
        ("../a b", "no spaces"),
    ] {
        mirror(&desk.path("gale"), &desk.path(&name[3..])).unwrap();
        refused(name, cause);
    }
    refused("wind", "outside the course");
    refused("../absent", "not a folder");
    for file in ["notes.txt", "exercise.toml"] {
        desk.write(&format!("{PUBLIC}/{file}"), "task = 'Mine'");
        refused("../gale", "already has");
    }
    assert_eq!(
        read_text(&desk.path(PUBLIC).join("exercise.toml")).unwrap(),
        "task = 'Mine'"
    );
}
