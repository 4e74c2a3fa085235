use super::*;

const FORMAT: LevelFormat = LevelFormat {
    columns: 5,
    rows: 3,
    tiles: &[
        Tile::any(".", "floor"),
        Tile::any("#*/-AB", "thing"),
        Tile::one("@", "start"),
        Tile::some(">", "exit"),
    ],
    fields: &[
        Field::checked(
            "goal",
            "a word",
            |word| word.chars().all(char::is_alphabetic),
            None,
        ),
        Field::number("speed", -1.0, 9.0, 4.0),
        Field::text("name", 8),
    ],
};

#[test]
fn a_level_gives_its_tiles_and_fields() {
    let level = FORMAT.read("goal: ab\n@a×\n#.>").unwrap();
    assert_eq!((level.columns(), level.rows()), (3, 2));
    assert_eq!(level.tiles()[1..4], [(1, 0, 'A'), (2, 0, '*'), (0, 1, '#')]);
    assert_eq!((level.tile(2, 1), level.tile(3, 1)), ('>', ' '));
    assert_eq!(
        (level.text("goal"), level.number("speed")),
        ("AB".into(), 4.0)
    );
}

#[test]
fn a_level_means_the_same_however_it_is_typed() {
    let clean = FORMAT
        .read("name: A B\ngoal: AB\nspeed: -1\n@A*/\n#B->\n")
        .unwrap();
    for typed in [
        "\u{feff}NAME: a b\r\n\r\nGoal:ab  \r\nspeed = −1\r\n\t@a×÷ \r\n\r\n  #b−>",
        "; a comment: yes\r@\tA\t*\t/ ; row\r# B - >\rspeed\t-1.0\rgoal : AB\rname:\tA\tB",
    ] {
        assert_eq!(FORMAT.read(typed).unwrap(), clean, "{typed}");
    }
}

#[test]
fn in_a_text_a_semicolon_that_touches_a_word_is_kept_if_the_rest_fits() {
    for (line, name) in [
        ("name: A; B", "A; B"),
        ("name: A;B; C ; D", "A;B; C"),
        ("name: A ; B", "A"),
        ("name:; B", ""),
        ("name: A; B; far too long", "A; B"),
        ("name: A; \u{fffd}", "A"),
    ] {
        let level = FORMAT.read(&format!("goal: A; B\nspeed: 2; C\n@>; D\n{line}"));
        assert_eq!(level.unwrap().text("name"), name);
    }
}

#[test]
fn a_fault_gets_its_line_and_cause() {
    for (rest, line, cause) in [
        ("@..", 3, "no exit"),
        ("@.>\n.@.", 4, "a second start, after the one on line 3"),
        ("@?>", 3, "unknown tile `?`; the tiles are `.` (floor)"),
        ("@....>", 3, "the limit is 5"),
        ("@>\n..\n..\n..", 6, "the limit is 3 rows"),
        ("@.>\n..", 4, "2 tiles, but the first has 3"),
        ("@. .>", 3, "a space is not a tile"),
        ("# ab ba", 3, "`;` starts a comment"),
        ("# a ba", 3, "a space is not a tile"),
        ("# a ba", 3, "`;` starts a comment"),
        ("# my level", 3, "`;` starts a comment"),
        ("//notes", 3, "`;` starts a comment"),
        ("", 1, "no rows"),
        ("sped: 3", 3, "the fields are goal, speed, name"),
        ("speed: nan", 3, "from -1 to 9"),
        ("goal: B", 3, "twice"),
        ("name: far too long", 3, "up to 8"),
        ("@\0>\0", 3, "UTF-8"),
    ] {
        let message = FORMAT.read(&format!("goal: A\n\n{rest}")).unwrap_err();
        assert!(
            message.starts_with(&format!("line {line}")) && message.contains(cause),
            "{message}"
        );
    }
    assert!(FORMAT.read("@>").unwrap_err().contains("no goal"));
    assert!(
        FORMAT
            .read("goal: 1")
            .unwrap_err()
            .contains("must be a word")
    );
}

#[test]
fn a_format_accepts_whatever_it_declares() {
    const SMALL: LevelFormat = LevelFormat {
        columns: 9,
        rows: 1,
        tiles: &[
            Tile::any("oéß×:", "thing"),
            Tile::one("k", "key"),
            Tile::one("K", "door"),
        ],
        fields: &[
            Field::number("Speed", 0.0, 9.0, 0.0),
            Field::number("speed limit", 0.0, 9.0, 0.0),
            Field::number("größe", 0.0, 9.0, 0.0),
        ],
    };
    for typed in [
        "Speed: 1\nspeed limit: 2\ngröße: 3\no:éß×kK",
        "speed 1\nSPEED  LIMIT 2\nGRÖSSE=3\nO:Éß*kK",
    ] {
        let level = SMALL.read(typed).unwrap();
        let tiles: String = level.tiles().iter().map(|tile| tile.2).collect();
        assert_eq!(tiles, "o:éß×kK");
        let fields = ["Speed", "speed limit", "größe"].map(|name| level.number(name));
        assert_eq!(fields, [1.0, 2.0, 3.0]);
    }
    assert!(SMALL.read("kk").unwrap_err().contains("a second key"));
    assert!(SMALL.read("x").unwrap_err().contains("unknown tile `x`"));
}
