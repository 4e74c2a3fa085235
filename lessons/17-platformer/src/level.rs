//! What a level file may hold, and the levels that come with the game.

use common::{Field, Level, LevelFormat, Tile};

pub const FORMAT: LevelFormat = LevelFormat {
    columns: 1000,
    rows: 100,
    tiles: &[
        Tile::any(".", "air"),
        Tile::any("#B", "ground"),
        Tile::any("*Y", "plant"),
        Tile::any("o", "coin"),
        Tile::any("^", "spikes"),
        Tile::one("@", "start"),
        Tile::some("F|", "flag"),
    ],
    fields: &[
        Field::text("name", 24),
        Field::number("dusk", 0.0, 1.0, 0.0),
    ],
};

pub fn built_in() -> Vec<Level> {
    vec![
        FORMAT.load(include_str!("../../../assets/platformer/1-meadow.txt")),
        FORMAT.load(include_str!("../../../assets/platformer/2-ruins.txt")),
        FORMAT.load(include_str!("../../../assets/platformer/3-summit.txt")),
    ]
}
