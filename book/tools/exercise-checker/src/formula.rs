//! The formulas in which an expectation is written, such as `speed(ball) - start(speed(ball))`.

use std::collections::BTreeMap;
use std::iter::Peekable;
use std::vec::IntoIter;

use common::Vec2;
use common::tools::Trace;
use course::Result;

const LENGTH_LIMIT: usize = 1000;

#[derive(Clone, Debug)]
pub struct Formula {
    pub text: String,
    tree: Tree,
}

#[derive(Clone, Debug)]
enum Tree {
    Number(f64),
    Name(String),
    Sum(Box<Tree>, char, Box<Tree>),
    Call(String, Vec<Tree>),
}

/// Where a formula is worked out.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub trace: &'a Trace,
    pub solution: &'a Trace,
    pub tick: usize,
}

/// The numbers that a formula may name.
pub type Constants = BTreeMap<String, f64>;

type Words = Peekable<IntoIter<String>>;

impl Formula {
    pub fn parse(text: &str, constants: &Constants) -> Result<Formula> {
        let spaced: String = text
            .chars()
            .map(|c| {
                if "+-*/(),".contains(c) {
                    format!(" {c} ")
                } else {
                    c.into()
                }
            })
            .collect();
        let known = |word: &str| constants.get(word).map_or(word.into(), f64::to_string);
        let words: Vec<String> = spaced.split_whitespace().map(known).collect();
        let mut words = words.into_iter().peekable();
        let tree = (text.len() <= LENGTH_LIMIT)
            .then(|| chain(&mut words, ["+", "-"]))
            .flatten();
        let tree = tree.filter(|_| words.next().is_none());
        let tree = tree.ok_or_else(|| {
            format!("`{text}` is not a formula; see \"Adding an exercise\" in the book")
        })?;
        Ok(Formula {
            text: text.into(),
            tree,
        })
    }

    /// Its value, if it needs nothing from a game.
    pub fn constant(&self) -> Option<f64> {
        let trace = &Trace::default();
        self.at(Place {
            trace,
            solution: trace,
            tick: 0,
        })
        .ok()
    }

    /// Its value, or the name that it needs and the game doesn't list.
    pub fn at(&self, place: Place) -> Result<f64> {
        self.tree.at(place)
    }
}

/// Parts with one of `signs` between them: products for `+` and `-`, and atoms for `*` and `/`.
fn chain(words: &mut Words, signs: [&str; 2]) -> Option<Tree> {
    let part = |words: &mut Words| {
        if signs[0] == "+" {
            chain(words, ["*", "/"])
        } else {
            atom(words)
        }
    };
    let mut tree = part(words)?;
    while let Some(sign) = words.next_if(|word| signs.contains(&&**word)) {
        tree = Tree::Sum(tree.into(), sign.chars().next()?, part(words)?.into());
    }
    Some(tree)
}

fn atom(words: &mut Words) -> Option<Tree> {
    let word = words.next()?;
    if word == "-" {
        return Some(Tree::Sum(
            Tree::Number(0.0).into(),
            '-',
            atom(words)?.into(),
        ));
    } else if word == "(" {
        return chain(words, ["+", "-"]).filter(|_| words.next_if_eq(")").is_some());
    } else if !word.starts_with(char::is_alphabetic) {
        return word.replace('_', "").parse().ok().map(Tree::Number);
    } else if words.next_if_eq("(").is_none() {
        return Some(Tree::Name(word));
    }
    let mut arguments = vec![chain(words, ["+", "-"])?];
    while words.next_if_eq(",").is_some() {
        arguments.push(chain(words, ["+", "-"])?);
    }
    words.next_if_eq(")")?;
    let is_known = matches!(
        (&*word, &arguments[..]),
        ("abs" | "before" | "start" | "solution", [_])
            | ("speed", [Tree::Name(_)])
            | ("distance" | "gap", [Tree::Name(_), Tree::Name(_)])
    );
    is_known.then_some(Tree::Call(word, arguments))
}

impl Tree {
    fn at(&self, place: Place) -> Result<f64> {
        match self {
            Tree::Number(number) => Ok(*number),
            Tree::Name(name) => place.trace.value(name, place.tick),
            Tree::Sum(left, sign, right) => {
                let (left, right) = (left.at(place)?, right.at(place)?);
                Ok(match sign {
                    '+' => left + right,
                    '-' => left - right,
                    '*' => left * right,
                    _ => left / right,
                })
            }
            Tree::Call(function, arguments) => call(function, arguments, place),
        }
    }
}

fn call(function: &str, arguments: &[Tree], place: Place) -> Result<f64> {
    let pair = |body: &str, parts: [&str; 2]| -> Result<Vec2> {
        let [x, y] = parts.map(|part| place.trace.value(&format!("{body}.{part}"), place.tick));
        Ok(Vec2::new(x?, y?))
    };
    let position = |body| pair(body, ["x", "y"]);
    match (function, arguments) {
        ("speed", [Tree::Name(body)]) => Ok(pair(body, ["vx", "vy"])?.length()),
        ("distance", [Tree::Name(a), Tree::Name(b)]) => Ok(position(a)?.distance(position(b)?)),
        ("gap", [Tree::Name(body), Tree::Name(rect)]) => {
            let (point, corner) = (position(body)?, position(rect)?);
            Ok(point.distance(point.max(corner).min(corner + pair(rect, ["w", "h"])?)))
        }
        ("before", _) => arguments[0].at(Place {
            tick: place.tick.saturating_sub(1),
            ..place
        }),
        ("start", _) => arguments[0].at(Place { tick: 0, ..place }),
        ("solution", _) => arguments[0].at(Place {
            trace: place.solution,
            ..place
        }),
        _ => Ok(arguments[0].at(place)?.abs()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formulas_work_out_as_on_paper() {
        let head = "tick,b.x,b.y,b.vx,b.vy,r.x,r.y,r.w,r.h\n";
        let trace = Trace::parse(&format!(
            "{head}0,1,1,0,0,0,0,1,1\n1,2,2,0,0,0,0,1,1\n2,16,28,3,-4,1,8,10,8\n"
        ));
        let solution = Trace::parse("tick,b.x\n0,0\n1,0\n2,7\n");
        let place = Place {
            trace: &trace,
            solution: &solution,
            tick: 2,
        };
        let constants = Constants::from([("goal::DEPTH".into(), -3.0)]);
        let value = |text| Formula::parse(text, &constants).unwrap().at(place);
        for (text, expected) in [
            ("10 - 3 - 2 * -2 / 8", 7.5),
            ("(1 + tick) * 0.5", 1.5),
            ("speed(b) + abs(b.vy)", 9.0),
            ("distance(b, r)", 25.0),
            ("b.x - goal::DEPTH", 19.0),
            ("gap(b, r)", 13.0),
            ("before(b.x) * 10 + start(b.x)", 21.0),
            ("b.x - solution(b.x)", 9.0),
        ] {
            assert_eq!(value(text), Ok(expected), "{text}");
        }
        assert_eq!(value("speed(r)"), Err("r.vx".into()));
        for faulty in [
            "", "1 +", "(1", "1 2", "sped(b)", "speed(1)", "gap(b)", "b.x < 3",
        ] {
            assert!(Formula::parse(faulty, &constants).is_err(), "{faulty}");
        }
    }
}
