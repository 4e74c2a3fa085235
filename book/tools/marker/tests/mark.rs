//! Marks a small class, from the zip that Moodle would give to the sheet and the pages.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::process::{Command, Output};

use course::{Course, Source, read_text, write_if_changed};
use zip::write::{SimpleFileOptions, ZipWriter};

fn course() -> Course {
    Course::around(env!("CARGO_MANIFEST_DIR").as_ref()).unwrap()
}

fn mark(what: &str, class: &Path, output: &Path) -> Output {
    let mut marker = Command::new(env!("CARGO_BIN_EXE_marker"));
    marker.args(["mark", what]).arg(class).arg("--output");
    marker.arg(output).output().unwrap()
}

fn main_of(source: course::Result<Source>) -> String {
    source.unwrap().files["src/main.rs"].clone()
}

#[test]
fn a_class_is_marked() {
    let course = course();
    let wind = course.exercise("wind").unwrap();
    let (starter, solution) = (main_of(wind.starter(&course)), main_of(wind.solution()));
    let own = solution.replace("settle_sideways", "rest");
    let copied = format!("// My own work.\n{own}").replace('\n', "\r\n\r\n");
    // It fails only the two plays that end against a wall.
    let nearly = solution.replace("self.ball.settle_sideways(self.wind);", "");
    let broken = solution.replace("wind: 0.0,", "");
    let nosy = format!("{solution}\nconst X: &str = include_str!(\"../../../Cargo.toml\");");
    let forgetful = format!("{solution}\nconst X: &[u8] = include_bytes!(\"../fox.png\");");
    let hand_ins: [(&str, &str, &[u8]); 12] = [
        ("=1+1_1", "main.rs", starter.as_bytes()),
        ("Broken_2", "src/main.rs", broken.as_bytes()),
        ("Copier_3", "mine.rs", copied.as_bytes()),
        ("Latin_4", "main.rs", b"// caf\xe9"),
        ("Nearly_5", "a b/wind/src/main.rs", nearly.as_bytes()),
        ("Nosy_6", "main.rs", nosy.as_bytes()),
        ("Reader_7", "main.rs", solution.as_bytes()),
        ("Torn_8", "wind.zip", b"PK"),
        ("Twice_9", "old/main.rs", starter.as_bytes()),
        ("Twice_9", "new/main.rs", own.as_bytes()),
        ("Was at home_11", "src/main.rs", forgetful.as_bytes()),
        ("Zoë_10", "wind/src/main.rs", own.as_bytes()),
    ];
    let top = tempfile::tempdir().unwrap();
    let (class, output) = (top.path().join("class.zip"), top.path().join("marks"));
    let mut zip = ZipWriter::new(File::create(&class).unwrap());
    for (who, path, bytes) in hand_ins {
        let path = format!("{who}_assignsubmission_file_/{path}");
        zip.start_file(path, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap();

    let ran = mark("wind", &class, &output);
    assert!(ran.status.success(), "{ran:?}");
    let sheet = output.join("marks.csv");
    let rows = csv::Reader::from_path(&sheet).unwrap().into_records();
    let rows: Vec<_> = rows.map(Result::unwrap).collect();
    // The lesson's plays follow the exercise's, and the starter passes only those.
    let plays = |name| {
        course
            .exercise(name)
            .unwrap()
            .file
            .tables("play")
            .unwrap()
            .len() as f64
    };
    let score = |failed: f64| (100.0 - 100.0 * failed / (plays("wind") + plays("3"))).round();
    let first_four = |row: &csv::StringRecord| Vec::from_iter(row.iter().take(4)).join("|");
    assert_eq!(
        Vec::from_iter(rows.iter().map(first_four)),
        [
            &format!("'=1+1|fail|{}|the starter", score(plays("wind"))),
            "Broken|does not compile|0|",
            "Copier|pass|100|Zoë",
            "Latin|unreadable||",
            &format!("Nearly|fail|{}|", score(2.0)),
            "Nosy|does not compile|0|",
            "Reader|pass|100|the published solution",
            "Torn|unreadable||",
            "Twice|unreadable||",
            "Was at home|unreadable||",
            "Zoë|pass|100|Copier",
        ]
    );
    let page = |row: usize| read_text(&output.join(&rows[row][6])).unwrap();
    for page in (0..rows.len()).map(page) {
        for private in [&course.root, top.path()] {
            assert!(!page.contains(&*private.to_string_lossy()), "{page}");
        }
    }
    assert!(page(1).contains("missing field `wind`") && !page(2).contains("Zoë"));
    assert_eq!(page(4).matches("data:image/png").count(), 2);

    // The starter has no `wind`, so it could not play a replay that sets it.
    assert!(page(0).contains("no value `wind`") && !page(0).contains("wind-2.replay"));

    let part = mark("7.2", &class, &output);
    assert!(String::from_utf8_lossy(&part.stderr).contains("a part has no score"));
    fs::write(&sheet, "edited").unwrap();
    assert_eq!(mark("wind", &class, &output).status.code(), Some(2));
    assert_eq!(fs::read(&sheet).unwrap(), b"edited");
}

#[test]
fn a_gallery_has_each_game_that_compiles() {
    let top = tempfile::tempdir().unwrap();
    let (class, output) = (top.path().join("class"), top.path().join("gallery"));
    let game = main_of(course().lesson("2").unwrap().source());
    write_if_changed(&class.join("R&D/src/main.rs"), game).unwrap();
    write_if_changed(&class.join("Broken.rs"), "fn main() { oops }").unwrap();

    let ran = mark("--gallery", &class, &output);
    assert!(ran.status.success(), "{ran:?}");
    assert!(String::from_utf8_lossy(&ran.stdout).contains("Left out Broken"));
    let index = read_text(&output.join("index.html")).unwrap();
    assert!(index.contains(r#"<a href="games/R-D-game.html" target="game">R&amp;D</a>"#));
    assert!(index.contains(r#"sandbox="allow-scripts""#) && !index.contains("Broken"));
    let page = read_text(&output.join("games/R-D-game.html")).unwrap();
    // How every wasm file begins, in base64.
    assert!(page.contains("AGFzbQ"));

    fs::remove_dir_all(class.join("R&D")).unwrap();
    assert!(mark("--gallery", &class, &output).status.success());
    assert_eq!(fs::read_dir(output.join("games")).unwrap().count(), 0);
}
