//! What a level file may hold, and the levels that come with the game.

use common::{Field, Level, LevelFormat, Tile};

use crate::answer::Answer;

const TILES: [Tile; 7] = [
    Tile::any(".", "floor"),
    Tile::any("#", "wall"),
    Tile::one("@", "start"),
    Tile::some(">", "exit"),
    Tile::any("+-*/", "sign"),
    Tile::any("0123456789", "digit"),
    Tile::any("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "letter"),
];

const GOAL: &str = "a whole number, a fraction such as -3/4 or a word from the letters A to Z, \
    in up to 12 characters and with no number beyond 2147483647";

pub const FORMAT: LevelFormat = LevelFormat {
    columns: 18,
    rows: 12,
    tiles: &TILES,
    fields: &[
        Field::checked("goal", GOAL, |text| Answer::read(text).is_some(), None),
        Field::text("hint", 60),
    ],
};

const FILES: [&str; 12] = [
    include_str!("../../../assets/puzzle/01-ten.txt"),
    include_str!("../../../assets/puzzle/02-thirds.txt"),
    include_str!("../../../assets/puzzle/03-fox.txt"),
    include_str!("../../../assets/puzzle/04-below-zero.txt"),
    include_str!("../../../assets/puzzle/05-twenty.txt"),
    include_str!("../../../assets/puzzle/06-level.txt"),
    include_str!("../../../assets/puzzle/07-hundred.txt"),
    include_str!("../../../assets/puzzle/08-quarters.txt"),
    include_str!("../../../assets/puzzle/09-pixel.txt"),
    include_str!("../../../assets/puzzle/10-fifty.txt"),
    include_str!("../../../assets/puzzle/11-star.txt"),
    include_str!("../../../assets/puzzle/12-last-door.txt"),
];

pub fn built_in() -> Vec<Level> {
    FILES.map(|text| FORMAT.load(text)).to_vec()
}
