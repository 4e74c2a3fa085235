//! The values that a play draws from ranges, so that no answer can be fitted to its numbers.

use common::Random;
use course::{Result, TomlTable};

use crate::formula::{Constants, Formula};

const LIMIT: f64 = 1e9;

/// What the `draw` of the play called `play` comes to with `seed`.
pub fn draw(table: &TomlTable, play: &str, seed: u64) -> Result<Constants> {
    let what = "such as { WIND = [0.1, 0.4] }: names in capitals, each with its least and its \
                greatest value, between minus and plus a billion";
    let ranges = table.get("draw", what, |item| {
        let ranges = item.as_table_like()?.iter().map(|(name, range)| {
            let ends = range.as_array()?;
            let numbers = ends.iter().map(|end| {
                let number = end.as_float().or(end.as_integer().map(|n| n as f64));
                number.filter(|number| number.abs() <= LIMIT)
            });
            let [low, high] = numbers.collect::<Option<Vec<_>>>()?.try_into().ok()?;
            let is_whole = ends.iter().all(|end| end.is_integer());
            (is_name(name) && low <= high).then(|| (name.to_owned(), low, high, is_whole))
        });
        ranges.collect::<Option<Vec<_>>>()
    })?;
    let mut drawn = Constants::new();
    for (name, low, high, is_whole) in ranges.unwrap_or_default() {
        // Only the two names stir the seed, so other plays and values may come and go.
        let stir = |sum: u64, byte| sum.wrapping_mul(1_000_003).wrapping_add(u64::from(byte));
        let mut random = Random::new(play.bytes().chain(name.bytes()).fold(seed, stir));
        let value = if is_whole {
            random.whole(low as i32, high as i32).into()
        } else {
            // Four places are few enough to read in a message.
            ((random.between(low, high) * 1e4).round() / 1e4).clamp(low, high)
        };
        drawn.insert(name, value);
    }
    Ok(drawn)
}

fn is_name(name: &str) -> bool {
    let fits = |c: char| c.is_ascii_uppercase() || c.is_ascii_digit() || c == '_';
    name.starts_with(|c: char| c.is_ascii_uppercase()) && name.chars().all(fits)
}

/// `text`, with a number in place of each formula of constants in braces, such as `{X + 10}`.
pub fn filled_in(text: &str, constants: &Constants) -> String {
    let mut pieces = text.split('{');
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let worked_out = piece.split_once('}').and_then(|(formula, rest)| {
            let value = Formula::parse(formula, constants).ok()?.constant()?;
            Some(format!("{}{rest}", (value * 1e9).round() / 1e9 + 0.0))
        });
        filled += &worked_out.unwrap_or_else(|| format!("{{{piece}"));
    }
    filled
}

#[cfg(test)]
mod tests {
    use super::*;

    fn table(text: &str) -> TomlTable {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, text).unwrap();
        TomlTable::read(file.path()).unwrap()
    }

    #[test]
    fn draws_fill_their_ranges_and_depend_on_no_other_draw() {
        let both = table("draw = { DIE = [1, 6], WIND = [-1, 0.5] }");
        let alone = table("[draw]\nWIND = [-1, 0.5]");
        let drawn = |table, play, seed| draw(table, play, seed).unwrap();
        let (mut faces, mut winds) = ([0; 6], [0; 3]);
        for seed in (0..599).chain([u64::MAX]) {
            let values = drawn(&both, "A", seed);
            assert_eq!(values["DIE"].fract(), 0.0);
            assert!((-1.0..=0.5).contains(&values["WIND"]));
            assert_eq!(values["WIND"], drawn(&alone, "A", seed)["WIND"]);
            faces[values["DIE"] as usize - 1] += 1;
            winds[((values["WIND"] + 1.0) * 1.9999) as usize] += 1;
        }
        // 100 and 200 are expected, give or take four standard deviations.
        assert!(faces.iter().all(|n| (63..=137).contains(n)), "{faces:?}");
        assert!(winds.iter().all(|n| (153..=247).contains(n)), "{winds:?}");
        assert_ne!(drawn(&alone, "A", 0), drawn(&alone, "B", 0));
    }

    #[test]
    fn a_faulty_range_is_refused() {
        for faulty in [
            "3",
            "{ A = 1 }",
            "{ A = [1] }",
            "{ A = [1, 2, 3] }",
            "{ A = [2, 1] }",
            "{ a = [1, 2] }",
            "{ A = [0, inf] }",
            "{ A = [nan, 1] }",
            "{ A = [0, 3000000000] }",
            "{ A = ['1', '2'] }",
        ] {
            let table = table(&format!("draw = {faulty}"));
            assert!(draw(&table, "A", 0).is_err(), "{faulty}");
        }
    }

    #[test]
    fn only_formulas_of_constants_are_filled_in() {
        let constants = Constants::from([("X".into(), 0.1)]);
        assert_eq!(
            filled_in("{X + 0.2} {-X} {ball.x} {} {{X}} {", &constants),
            "0.3 -0.1 {ball.x} {} {0.1} {"
        );
    }
}
