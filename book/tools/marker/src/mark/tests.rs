//! Hand-ins as people and learning platforms pack them.

use std::io::{Cursor, Write};

use course::write_if_changed;
use zip::write::{SimpleFileOptions, ZipWriter};

use super::*;

type Packed<'a> = &'a [(&'a str, &'a [u8])];

const GAME: &[u8] = b"fn main() {}\n";
const OTHER: &[u8] = b"fn main() { other() }\n";

fn zip(files: Packed) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(*path, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn games_at(path: &Path) -> Result<Vec<(String, Result<Files>)>> {
    let files = [
        ("src/main.rs", "fn main() { old() }"),
        ("src/bat.rs", "old"),
    ];
    let starter = Source {
        files: files.map(|(path, text)| (path.into(), text.into())).into(),
    };
    let game = |it: Student| (it.name, game::find(it.entries, Some(("wind", &starter))));
    Ok(class::read(path)?.into_iter().map(game).collect())
}

fn games_in_zip(bytes: &[u8]) -> Result<Vec<(String, Result<Files>)>> {
    let top = tempfile::tempdir().unwrap();
    write_if_changed(&top.path().join("class.zip"), bytes)?;
    games_at(&top.path().join("class.zip"))
}

/// Each student's game, which must be the same from a folder as from a zip.
fn games(files: Packed) -> Vec<(String, Result<Files>)> {
    let top = tempfile::tempdir().unwrap();
    for (path, bytes) in files {
        write_if_changed(&top.path().join(path), bytes).unwrap();
    }
    let found = games_at(top.path()).unwrap();
    assert_eq!(games_in_zip(&zip(files)).unwrap(), found);
    found
}

fn only_game(files: Packed) -> Result<Files> {
    let [(_, game)] = games(&[("ada.zip", &zip(files))]).try_into().unwrap();
    game
}

fn replaced(mut bytes: Vec<u8>, old: &[u8], new: &[u8]) -> Vec<u8> {
    for at in 0..=bytes.len() - old.len() {
        if bytes[at..].starts_with(old) {
            bytes[at..at + new.len()].copy_from_slice(new);
        }
    }
    bytes
}

#[test]
fn a_game_is_found_however_it_was_packed() {
    let inner = zip(&[("wind/src/main.rs", GAME)]);
    let packings: [Packed; 11] = [
        &[("my gäme/wind/src/main.rs", GAME), ("report.pdf", b"\xff")],
        &[("src/main.rs", GAME), ("target/debug/out/main.rs", OTHER)],
        &[("main.rs", b"\xef\xbb\xbffn main() {}\r\n")],
        &[("Ada's answer.rs", GAME)],
        &[("wind\\src\\main.rs", GAME)],
        &[
            ("./src/main.rs", GAME),
            ("src/main.rs:Zone.Identifier", b""),
        ],
        &[("a/main.rs", GAME), ("__MACOSX/a/main.rs", b"\xff")],
        &[("main.rs", GAME), ("._main.rs", b"\xff")],
        &[("inner.ZIP", &inner)],
        &[("inner.zip", &inner), ("wind/src/main.rs", GAME)],
        &[
            ("work/pong/Cargo.toml", b"name = \"work-06-pong\""),
            ("work/pong/src/main.rs", OTHER),
            ("work/wind/src/main.rs", GAME),
        ],
    ];
    let expected = [("src/main.rs", GAME), ("src/bat.rs", b"old")];
    let expected = Files::from(expected.map(|(path, bytes)| (path.into(), bytes.into())));
    for packing in packings {
        assert_eq!(only_game(packing), Ok(expected.clone()), "{}", packing[0].0);
    }
    assert_eq!(
        only_game(&[("bat.rs", b"new")]).unwrap()["src/bat.rs"],
        b"new"
    );
}

#[test]
fn a_picture_is_where_the_code_looks_for_it() {
    let loose = only_game(&[("main.rs", GAME), ("balo\u{301}n.png", b"ball")]).unwrap();
    assert_eq!(loose["balón.png"], b"ball");
    assert_eq!(loose["src/balón.png"], b"ball");
    for (path, is_own) in [
        ("src/../Ball.PNG", true),
        ("src/..\\art\\ball.png", true),
        ("src/../../../assets/Ball.png", true),
        ("src/../../ball.png", false),
        ("/Users/ada/ball.png", false),
    ] {
        let complaint = format!("src/main.rs:1:1: error: couldn't read `{path}`: it is not there");
        assert_eq!(game::lacks_own_file(&complaint), is_own, "{path}");
    }
}

#[test]
fn a_whole_crate_keeps_its_own_files_and_gets_no_others() {
    let crates: [Packed; 3] = [
        &[
            ("Cargo.toml", b""),
            ("art.zip", b"not opened"),
            ("notes/try.rs", b"// caf\xe9"),
            ("src/bin/tool/main.rs", OTHER),
            ("src/main.rs", GAME),
            ("src/target/mod.rs", b""),
        ],
        &[("Cargo.toml", b""), ("src/bin/game.rs", GAME)],
        &[
            ("Cargo.toml", b"[[bin]]\npath='main.rs'"),
            ("main.rs", GAME),
        ],
    ];
    for files in crates {
        let found = only_game(files).unwrap();
        assert!(
            found.keys().eq(files.iter().map(|file| file.0)),
            "{found:?}"
        );
    }
}

#[test]
fn what_cannot_be_read_gives_its_cause() {
    let large = vec![0; 65 << 20];
    let cases: [(Packed, &str); 10] = [
        (&[("main.rs", b"f\0n\0")], "main.rs is not UTF-8"),
        (&[("a/main.rs", GAME), ("b/main.rs", OTHER)], "ada.zip/b/"),
        (&[("main.rs", GAME), ("main (1).rs", OTHER)], "main (1).rs"),
        (&[("main.rs", b"// caf\xe9")], "main.rs is not UTF-8"),
        (&[("game.7z", b"")], "no Rust file"),
        (&[("mine.rs", b"fn f() {}")], "no `fn main`"),
        (&[("game.zip", b"half a zip")], "read ada.zip/game.zip"),
        (&[("main.rs", GAME), ("..\\x", b"")], "leads outside"),
        (&[("main.rs", GAME), ("C:/x", b"")], "leads outside"),
        (&[("main.rs", GAME), ("film", &large)], "more than 64 MiB"),
    ];
    for (files, cause) in cases {
        let error = only_game(files).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_zip_is_held_to_the_sizes_that_it_states() {
    let honest = zip(&[("main.rs", &[b' '; 0x12345])]);
    for (size, cause) in [(2_u32 << 30, "more than 1024 MiB"), (9, "ada.zip/main.rs")] {
        let lying = replaced(honest.clone(), &[0x45, 0x23, 1, 0], &size.to_le_bytes());
        let error = games(&[("ada.zip", &lying)]).remove(0).1.unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn students_are_told_apart_by_the_platforms_names() {
    let found = games(&[
        ("Zoë Li_12_assignsubmission_file_/main.rs", GAME),
        ("Zoë Li_12_assignsubmission_onlinetext_/text.html", b""),
        ("Zoë Li_13_assignsubmission_file/main.rs", GAME),
        ("Flat_14_assignsubmission_file_main.rs", GAME),
        ("Flat_14_assignsubmission_file_bat.rs", b"new"),
        ("kimjo_LATE_1234_5678_main-1.rs", GAME),
        ("kimjo_LATE_1234_5679_bat-2.rs", b"new"),
        ("anon_x7Kq2_5680_my_game.rs", GAME),
        ("lab_3_1001_ada.rs", GAME),
        ("st. john/main.rs", GAME),
        ("target/main.rs", GAME),
        ("target.rs", GAME),
        ("target.pdf", b""),
        ("README.md", b""),
        (".DS_Store", b""),
    ]);
    let bat = |files: &Result<Files>| files.as_ref().unwrap()["src/bat.rs"] == b"new";
    assert_eq!(
        Vec::from_iter(found.iter().map(|(name, files)| (&**name, bat(files)))),
        [
            ("anon", false),
            ("Flat", true),
            ("kimjo", true),
            ("lab_3_1001_ada", false),
            ("st. john", false),
            ("target", false),
            ("target.rs", false),
            ("Zoë Li (12)", false),
            ("Zoë Li (13)", false),
        ]
    );
}

#[test]
fn a_file_that_may_be_a_students_only_one_gets_a_row() {
    let found = games(&[("ada.pdf", b""), ("bo.rs.txt", GAME), ("notes.txt", b"")]);
    let rows = Vec::from_iter(found.iter().map(|(name, game)| (&**name, game.is_err())));
    assert_eq!(rows, [("ada", true), ("bo", true)]);
}

#[test]
fn a_class_zip_may_be_wrapped_and_have_names_in_any_encoding() {
    let class = zip(&[("all/RenX/main.rs", GAME), ("all/ZoXX/main.rs", GAME)]);
    // Code page 437, and UTF-8 that is not declared.
    let class = replaced(class, b"RenX", b"Ren\x82");
    let class = replaced(class, b"ZoXX", "Zoë".as_bytes());
    let names = games_in_zip(&class).unwrap().into_iter().map(|it| it.0);
    assert_eq!(Vec::from_iter(names), ["René", "Zoë"]);
}

#[test]
fn what_is_not_a_class_is_refused() {
    for (bytes, cause) in [
        (b"half a zip".to_vec(), "cannot read class.zip"),
        (zip(&[("a.rs", GAME), ("../b.rs", GAME)]), "leads outside"),
        (zip(&[("src/main.rs", GAME)]), "one game, not a class"),
        (zip(&[]), "no hand-ins"),
    ] {
        let error = games_in_zip(&bytes).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[cfg(unix)]
#[test]
fn no_link_is_followed() {
    let top = tempfile::tempdir().unwrap();
    let at = |path: &str| top.path().join(path);
    write_if_changed(&at("private/main.rs"), GAME).unwrap();
    write_if_changed(&at("class/b/bat.rs"), "").unwrap();
    write_if_changed(&at("class/c/src/main.rs"), GAME).unwrap();
    for (link, to) in [("a", ""), ("b/main.rs", "main.rs"), ("c/art", "")] {
        std::os::unix::fs::symlink(at("private").join(to), at("class").join(link)).unwrap();
    }
    let [a, b, c] = games_at(&at("class")).unwrap().try_into().unwrap();
    assert!(a.1.unwrap_err().contains("link") && b.1.unwrap_err().contains("link"));
    assert!(c.1.unwrap().keys().eq(["src/bat.rs", "src/main.rs"]));
}

#[test]
fn a_public_half_is_not_marked_in_place_of_the_private_exercise() {
    let course = Course::around(env!("CARGO_MANIFEST_DIR").as_ref()).unwrap();
    let mut wind = course.exercise("wind").unwrap();
    assert_eq!(check_is_whole(&course, &wind), Ok(()));
    wind.is_assigned = true;
    assert!(
        check_is_whole(&course, &wind)
            .unwrap_err()
            .contains("private folder")
    );
}
