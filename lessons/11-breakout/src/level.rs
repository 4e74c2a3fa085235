//! What a level file may hold, and the levels that come with the game.

use common::{Field, Level, LevelFormat, Tile};

pub const FORMAT: LevelFormat = LevelFormat {
    columns: 11,
    rows: 12,
    tiles: &[Tile::any(".", "gap"), Tile::some("#ROYGBP*", "brick")],
    // Each has its least value, its greatest, and the one to use if it is left out.
    fields: &[
        Field::number("paddle", 10.0, 440.0, 100.0),
        Field::number("speed", 1.0, 30.0, 5.0),
    ],
};

pub fn built_in() -> Vec<Level> {
    vec![
        FORMAT.load(include_str!("../../../assets/breakout/1-gate.txt")),
        FORMAT.load(include_str!("../../../assets/breakout/2-rainbow.txt")),
        FORMAT.load(include_str!("../../../assets/breakout/3-heart.txt")),
        FORMAT.load(include_str!("../../../assets/breakout/4-visitor.txt")),
        FORMAT.load(include_str!("../../../assets/breakout/5-castle.txt")),
        FORMAT.load(include_str!("../../../assets/breakout/6-diamond.txt")),
    ]
}
