//! How the course's tools and tests read replays and traces. A game needs none of this.

use crate::runner::Replay;
pub use crate::runner::level_lines;

/// What a replay says, whichever game it is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outline {
    pub seed: Option<u64>,
    /// How long it lasts: until its latest tick.
    pub ticks: u64,
}

impl Outline {
    /// Reads a replay as a game does. An error begins with the line number.
    pub fn of(replay: &str) -> Result<Outline, String> {
        let Replay { seed, events, .. } = Replay::read(replay, None)?;
        let ticks = events.last().map_or(0, |&(tick, _)| tick);
        Ok(Outline { seed, ticks })
    }
}

/// What `--trace` wrote: a game's values at each tick that it finished.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trace {
    pub names: Vec<String>,
    /// A number for each name, from tick 0 on.
    pub rows: Vec<Vec<f64>>,
}

impl Trace {
    /// Reads up to the first line that is not a whole row, as a game that was stopped may leave.
    pub fn parse(csv: &str) -> Trace {
        let lines = csv
            .split_inclusive('\n')
            .filter(|line| line.ends_with('\n'));
        let mut lines = lines.map(|line| line.trim_end().split(','));
        let names: Vec<String> = lines
            .next()
            .into_iter()
            .flatten()
            .map(String::from)
            .collect();
        let rows = lines.map_while(|cells| {
            let row: Option<Vec<f64>> = cells.map(|cell| cell.parse().ok()).collect();
            row.filter(|row| row.len() == names.len())
        });
        Trace {
            rows: rows.collect(),
            names,
        }
    }

    /// The first tick that it has no row for.
    pub fn end(&self) -> usize {
        self.rows.len()
    }

    /// NaN after the end. An error is the name, if there is no such value in any letter case.
    pub fn value(&self, name: &str, tick: usize) -> Result<f64, String> {
        let mut names = self.names.iter();
        let column = names
            .position(|known| known.eq_ignore_ascii_case(name))
            .ok_or(name)?;
        Ok(self.rows.get(tick).map_or(f64::NAN, |row| row[column]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_outline_takes_every_form_that_a_game_does() {
        let replay = "\u{feff}SEED=7\r90 Set gravity=2# late\r\n30 click 1 2\n# 99 wait";
        assert_eq!(
            Outline::of(replay),
            Ok(Outline {
                seed: Some(7),
                ticks: 90
            })
        );
        assert!(Outline::of("\n5 jump").unwrap_err().starts_with("line 2:"));
    }

    #[test]
    fn a_trace_ends_before_half_a_row() {
        for rest in ["", "2,1", "2\n", "hello,1\n"] {
            let trace = Trace::parse(&format!("tick,X\r\n0,-inf\n1,2.5\n{rest}"));
            assert_eq!(trace.rows, [[0.0, f64::NEG_INFINITY], [1.0, 2.5]]);
            assert_eq!(trace.value("x", 1), Ok(2.5));
        }
    }
}
