//! One thing that a play expects, and whether a game's values bear it out.

use std::ops::RangeInclusive;

use course::{Result, TomlTable};

use crate::draw::filled_in;
use crate::formula::{Constants, Formula, Place};

#[derive(Clone, Debug)]
pub struct Expect {
    /// Finishes the sentence "Expected ...".
    pub says: String,
    pub ticks: RangeInclusive<usize>,
    pub within: f64,
    pub test: Test,
}

#[derive(Clone, Debug)]
pub enum Test {
    Value(Box<Bounds>),
    /// The part of the frame to compare: x, y, width and height.
    Picture([usize; 4]),
}

#[derive(Clone, Debug)]
pub struct Bounds {
    value: Formula,
    min: Option<Formula>,
    max: Option<Formula>,
    only_while: Option<Formula>,
    pub sometime: bool,
}

impl Expect {
    /// `last` is the play's last tick.
    pub fn read(table: &TomlTable, last: usize, constants: &Constants) -> Result<Expect> {
        table.allow(&[
            "says", "value", "min", "max", "is", "within", "at", "from", "to", "while", "sometime",
            "picture",
        ])?;
        let at = table.whole("at", 0, last)?;
        let from = at.or(table.whole("from", 0, last)?).unwrap_or(last.min(1));
        let to = at.or(table.whole("to", from, last)?).unwrap_or(last);
        let within = table.get("within", "a number", |item| {
            item.as_float().or(item.as_integer().map(|n| n as f64))
        })?;
        let region = table.get("picture", "[X, Y, W, H], in whole pixels", |item| {
            let numbers = item
                .as_array()?
                .iter()
                .map(|n| u16::try_from(n.as_integer()?).ok().map(usize::from));
            numbers.collect::<Option<Vec<_>>>()?.try_into().ok()
        })?;
        Ok(Expect {
            says: filled_in(&table.need("says", table.text("says")?)?, constants),
            ticks: if region.is_some() { to..=to } else { from..=to },
            within: within.unwrap_or(0.001),
            test: match region {
                Some(region) => Test::Picture(region),
                None => Test::Value(Bounds::read(table, constants)?.into()),
            },
        })
    }

    pub fn needs_solution(&self) -> bool {
        match &self.test {
            Test::Value(bounds) => bounds.needs_solution(),
            Test::Picture(_) => true,
        }
    }
}

impl Bounds {
    fn read(table: &TomlTable, constants: &Constants) -> Result<Bounds> {
        let formula = |key| {
            let text = table.get(key, "a number, or a formula in quotes", |item| {
                let number = item.as_float().or(item.as_integer().map(|n| n as f64));
                item.as_str()
                    .map(String::from)
                    .or(number.map(|number| number.to_string()))
            })?;
            text.map(|text| Formula::parse(&text, constants).map_err(|cause| table.blame(&cause)))
                .transpose()
        };
        let (min, max) = (
            formula("is")?.or(formula("min")?),
            formula("is")?.or(formula("max")?),
        );
        table.need("is`, `min` or `max", min.as_ref().or(max.as_ref()))?;
        Ok(Bounds {
            value: table.need("value", formula("value")?)?,
            min,
            max,
            only_while: formula("while")?,
            sometime: table.flag("sometime")?,
        })
    }

    pub fn needs_solution(&self) -> bool {
        let others = [&self.min, &self.max, &self.only_while]
            .into_iter()
            .flatten();
        others
            .chain([&self.value])
            .any(|formula| formula.text.contains("solution"))
    }

    /// How things stand at one tick, unless that tick doesn't count. An error is a missing name.
    pub fn measure(&self, place: Place) -> Result<Option<Measure>> {
        let work_out = |formula: &Option<Formula>| {
            formula
                .as_ref()
                .map(|formula| formula.at(place))
                .transpose()
        };
        if work_out(&self.only_while)?.is_some_and(|number| number <= 0.0) {
            return Ok(None);
        }
        Ok(Some(Measure {
            tick: place.tick,
            value: self.value.at(place)?,
            min: work_out(&self.min)?.unwrap_or(f64::NEG_INFINITY),
            max: work_out(&self.max)?.unwrap_or(f64::INFINITY),
        }))
    }

    /// Such as "ball.vx was -4, but should be at least 1".
    pub fn describe(&self, measure: &Measure, within: f64) -> String {
        let [value, min, max] = [measure.value, measure.min, measure.max].map(short);
        let wanted = match (&self.min, &self.max) {
            (Some(_), None) => format!("at least {min}"),
            (None, Some(_)) => format!("at most {max}"),
            _ if min != max => format!("from {min} to {max}"),
            _ if within > 0.001 => format!("{min}, give or take {within}"),
            _ => min,
        };
        format!("{} was {value}, but should be {wanted}", self.value.text)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Measure {
    pub tick: usize,
    value: f64,
    min: f64,
    max: f64,
}

impl Measure {
    /// How far the value is outside its bounds. One that is not a number is as far as can be.
    pub fn miss(&self) -> f64 {
        if [self.value, self.min, self.max]
            .iter()
            .any(|number| number.is_nan())
            || self.value.is_infinite()
        {
            return f64::INFINITY;
        }
        (self.min - self.value).max(self.value - self.max).max(0.0)
    }
}

fn short(number: f64) -> String {
    match number {
        _ if number.is_nan() => "NaN (not a number, as from 0 / 0)".into(),
        _ if number.abs() >= 1e12 => format!("{number:.3e}"),
        // Adding zero turns -0 into 0.
        _ => ((number * 1e4).round() / 1e4 + 0.0).to_string(),
    }
}
