//! Reading what `--trace` writes.

use std::fmt;
use std::ops::Index;

use common::{Rect, Vec2, tools};

/// A whole run. Row 0 is the start, and row N follows the Nth update.
#[derive(Clone, Debug, PartialEq)]
pub struct Trace {
    pub names: Vec<String>,
    numbers: Vec<f64>,
}

impl Trace {
    pub fn parse(csv: &str) -> Trace {
        let tools::Trace { names, rows } = tools::Trace::parse(csv);
        let rest = csv.lines().nth(rows.len() + 1);
        assert!(
            !names.is_empty() && rest.is_none(),
            "not a whole trace: {rest:?}"
        );
        let numbers = rows.concat();
        Trace { names, numbers }
    }

    pub fn rows(&self) -> impl DoubleEndedIterator<Item = Row<'_>> + ExactSizeIterator {
        let names = &self.names;
        let rows = self.numbers.chunks(names.len());
        rows.map(move |numbers| Row { names, numbers })
    }

    /// Each row but the last, with the one after it.
    pub fn steps(&self) -> impl Iterator<Item = (Row<'_>, Row<'_>)> {
        self.rows().zip(self.rows().skip(1))
    }

    pub fn row(&self, tick: usize) -> Row<'_> {
        let width = self.names.len();
        Row {
            names: &self.names,
            numbers: &self.numbers[tick * width..][..width],
        }
    }

    pub fn last(&self) -> Row<'_> {
        self.rows().next_back().unwrap()
    }
}

/// The values after one tick, read as `row["ball.x"]`. It displays them all, for failure messages.
#[derive(Clone, Copy, PartialEq)]
pub struct Row<'a> {
    names: &'a [String],
    numbers: &'a [f64],
}

impl Row<'_> {
    pub fn tick(&self) -> usize {
        self.numbers[0] as usize
    }

    pub fn position(&self, body: &str) -> Vec2 {
        Vec2::new(self.part(body, ".x"), self.part(body, ".y"))
    }

    pub fn velocity(&self, body: &str) -> Vec2 {
        Vec2::new(self.part(body, ".vx"), self.part(body, ".vy"))
    }

    pub fn rect(&self, body: &str) -> Rect {
        let [x, y, w, h] = [".x", ".y", ".w", ".h"].map(|part| self.part(body, part));
        Rect::new(x, y, w, h)
    }

    fn part(&self, body: &str, part: &str) -> f64 {
        self[&[body, part].concat()]
    }
}

impl Index<&str> for Row<'_> {
    type Output = f64;

    fn index(&self, name: &str) -> &f64 {
        let column = self.names.iter().position(|n| n == name);
        &self.numbers[column.unwrap_or_else(|| panic!("no {name} among {:?}", self.names))]
    }
}

impl fmt::Display for Row<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut cells = self.names.iter().zip(self.numbers);
        cells.try_for_each(|(name, number)| write!(f, "{name}={number} "))
    }
}

impl fmt::Debug for Row<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
