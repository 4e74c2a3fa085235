//! `cargo course play` in a real window: an edit takes effect at the tick that is on the screen.
//!
//! Run it on Linux with `cargo test --test window_play -- --ignored`.

use std::fs::{self, File};
use std::time::Instant;

use course_tests::{Desktop, Lesson, cargo, keep_trying, root, stdout_of};

#[test]
#[ignore = "needs Xvfb"]
fn the_game_carries_on_after_an_edit_a_compile_error_and_a_panic() {
    // Two folders down, as a crate in work/ is, so that its paths to the course hold.
    let folder = tempfile::tempdir_in(root().join("target")).unwrap();
    let course = course::Course::around(root()).unwrap();
    let source = course.lesson("4").unwrap().source().unwrap();
    let tables = course.workspace_tables("../..", &[]).unwrap();
    source
        .write_crate(folder.path(), "played", &tables)
        .unwrap();
    fs::copy(root().join("Cargo.lock"), folder.path().join("Cargo.lock")).unwrap();
    stdout_of(
        cargo()
            .args(["build", "--manifest-path"])
            .arg(folder.path().join("Cargo.toml")),
    );
    stdout_of(cargo().args(["build", "-p", "game-compiler", "-p", "cargo-course"]));
    let edit = |from: &str, to: &str| {
        let text = &source.files["src/main.rs"];
        assert!(text.contains(from));
        fs::write(folder.path().join("src/main.rs"), text.replace(from, to)).unwrap();
    };

    let (desktop, outside) = (Desktop::start(), tempfile::tempdir().unwrap());
    let [said, recording] = ["said", "replay"].map(|name| outside.path().join(name));
    let says = |words: &str| {
        let has = || {
            fs::read_to_string(&said)
                .unwrap()
                .contains(words)
                .then_some(())
        };
        keep_trying(has).unwrap_or_else(|| panic!("it never said {words}"));
    };
    let mut command = cargo();
    command.args(["course", "play"]).arg(folder.path());
    command.args("-- --set ball.vx=0 --pause-at 3600 --record".split(' '));
    command.arg(&recording).stderr(File::create(&said).unwrap());
    let mut window = desktop.open_rewindable(command, "played");
    window.wait_at(3600);
    desktop.tap("p");
    window.click_until(100, 100, |row| row["ball.vx"] != 0.0);
    window.pause();
    desktop.tap("Left Left Left");
    let tick = window.settle();
    let played = fs::read_to_string(&recording).unwrap();
    let has_become = |gravity: &str| {
        let expected = Lesson::named("04-mouse").play(tick, gravity, &played);
        let is_there =
            || window.printed().lines().count() == tick + 2 && window.trace() == expected;
        keep_trying(|| is_there().then_some(())).expect(gravity);
    };

    let start = Instant::now();
    edit("gravity: 0.5", "gravity: 0.25");
    has_become("gravity=0.25");
    println!("back in {:?}", start.elapsed());
    edit("gravity: 0.5", "gravity: oops");
    says("It does not compile");
    has_become("gravity=0.25");
    edit("gravity: 0.5", "gravity: [0.5][std::env::args().count()]");
    says("The game has stopped");
    edit("gravity: 0.5", "gravity: 0.125");
    has_become("gravity=0.125");
    // The window keeps its size from build to build, but not if the game's own has changed.
    edit(
        "    fn update(",
        "    const SCALE: u32 = 2;\n    fn update(",
    );
    has_become("gravity=0.5");

    let find = "search --sync --onlyvisible --name ^played$";
    let geometry = desktop.xdotool(&format!("{find} getwindowgeometry"));
    let geometry = String::from_utf8_lossy(&geometry);
    assert!(geometry.contains("1200x1200"), "{geometry}");
    desktop.xdotool(&format!("{find} windowfocus --sync"));
    desktop.tap("Escape");
    assert!(window.exit_status().success());
    assert_eq!(fs::read_to_string(&recording).unwrap(), played);
}
